// @ts-check
// On a tall screen a wide board is drawn with its rows as columns, and up is still up on the screen.
// Doing so twice changes nothing, so these serve both from the game to the screen and back.

/** @type {Record<string, string>} */
const TWINS = Object.fromEntries(
  [
    ["up", "left"],
    ["down", "right"],
    ["above", "on the left"],
    ["below", "on the right"],
    ["upward", "to the left"],
    ["downward", "to the right"],
    ["every other row", "every other column"],
    ["-", "|"],
  ].flatMap((pair) => [pair, pair.toReversed()]),
);
/** @type {Record<string, string>} */
const SIDES = { left: "upper", upper: "left", right: "lower", lower: "right" };
/** @type {Record<string, string>} */
const FIELDS = { x: "y", y: "x", width: "height", height: "width" };
// A bare "left" or "up" is seldom a direction: "1 turn left", "it winds up".
const IN_PROSE =
  /\b(?:(?:on|to) the (?:left|right)|above|below|(?:up|down)ward|every other (?:row|column)|(?<=(?:[Ss]tep|[Vv]ault|[Ss]hove the [\w-]+) )(?:up|down|left|right)|(?<=^|[Tt]he )(left|right|upper|lower)(?= [a-z]))\b/g;

/** A command, a question or a bare direction. @param {string} command */
export function transposedCommand(command) {
  return command
    .replace(/(?<=^| )(up|down|left|right)$/, (way) => TWINS[way])
    .replace(/(?<=^(?:look|travel) )(\d+) (\d+)$/, "$2 $1");
}

/** @param {string} text */
function transposedText(text) {
  return text.replace(IN_PROSE, (words, side) => (side ? SIDES[side] : TWINS[words]));
}

/** @param {string[]} rows */
function transposedMap(rows) {
  const column = (/** @type {string} */ _, /** @type {number} */ x) =>
    rows.map((row) => TWINS[row[x]] ?? row[x] ?? " ").join("");
  return [...rows[0]].map(column);
}

/**
 * A frame, an answer, messages, or any part of those, which stands under this `name`.
 * @param {any} value
 * @param {string} [name]
 * @returns {any}
 */
export function transposed(value, name = "") {
  if (!value || ["seed", "status"].includes(name)) return value;
  if (name === "map") return transposedMap(value);
  if (typeof value === "string") {
    const isCommand = ["legal", "command", "facing", "tags"].includes(name);
    return isCommand ? transposedCommand(value) : transposedText(value);
  }
  if (Array.isArray(value)) {
    const isSpot = value.length === 2 && typeof value[0] === "number";
    return isSpot ? value.toReversed() : value.map((each) => transposed(each, name));
  }
  if (typeof value !== "object") return value;
  const field = (/** @type {[string, unknown]} */ [key, each]) => [
    Object.hasOwn(FIELDS, key) ? FIELDS[key] : transposedCommand(key),
    transposed(each, key),
  ];
  return Object.fromEntries(Object.entries(value).map(field));
}
