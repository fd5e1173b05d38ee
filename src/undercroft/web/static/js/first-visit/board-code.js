// @ts-check
// Reads the board in a link, as `runs/board_links.py` packs it: zlib with a dictionary, in base 32.

const DIGITS = "abcdefghijklmnopqrstuvwxyz234567";
const CODE = /^[a-z2-7]{16,2000}$/;

/**
 * Its text, which may be anything at all, or null. What is wrong with a link is for the engine to say.
 * @param {string} code
 * @param {string} usualWords
 */
export async function boardIn(code, usualWords) {
  if (!CODE.test(code)) return null;
  const bits = [...code].map((digit) => DIGITS.indexOf(digit).toString(2).padStart(5, "0"));
  const bytes = (bits.join("").match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2));
  // Browsers take no dictionary, so it goes first, as a block that is not compressed.
  const { length } = usualWords;
  const head = Uint8Array.of(0, length, length >> 8, ~length, ~length >> 8);
  const packed = new Blob([head, usualWords, Uint8Array.from(bytes.slice(6, -4))]);
  try {
    const unpacked = packed.stream().pipeThrough(new DecompressionStream("deflate-raw"));
    return (await new Response(unpacked).text()).slice(length);
  } catch {
    return null;
  }
}
