// Which bound characters a key may stand for, on any layout.

export const SIGN = /^[^\p{L}\p{N}\s]$/u;
const NON_LATIN = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u;
// What the keys beside the letters type on a US keyboard, without and with Shift.
const SIGN_KEYS = {
  Period: ".>",
  Comma: ",<",
  Slash: "/?",
  Semicolon: ";:",
  Quote: "'\"",
  BracketLeft: "[{",
  BracketRight: "]}",
  Backquote: "`~",
};
// Dvorak and AZERTY type these signs in a letter's place, and have that letter elsewhere.
const MOVED_SIGNS = { KeyQ: "'\"", KeyW: ",<", KeyE: ".>", KeyZ: ";:", KeyM: ",?" };

/** What the key types, and then, if the layout has no Latin letters, what is in its place. */
export function charactersOf(event) {
  const { key, code, shiftKey } = event;
  const typed = key.toLowerCase();
  const letter = /^Key(.)$/.exec(code)?.[1].toLowerCase();
  if (NON_LATIN.test(key)) return [typed, letter ?? SIGN_KEYS[code]?.[Number(shiftKey)]];
  const meant =
    event.altKey || event.getModifierState("AltGraph") || MOVED_SIGNS[code]?.includes(key);
  return letter && SIGN.test(key) && !meant ? [typed, letter] : [typed];
}
