// Rogue in the browser: pixel art by torchlight, or by day a map on parchment.

import { isAscii } from "../../catalogue.js";
import { div, el } from "../../dom.js";
import { sampleFrame } from "../../frames.js";
import { canvasOf, framed, PIXELS } from "../../pixels/sprites.js";
import { Board } from "./board.js";
import { picture } from "./sprites.js";
import { paintTile, paletteAt } from "./tiles.js";

export { RogueControls as Controls } from "./controls.js";
export { Scene } from "./scene.js";

export const GESTURES = [
  ["Shift+arrow", "run"],
  ["click", "travel"],
  ["hover", "look"],
];
export const TOUCHES = [
  ["Tap a tile", "travel there, or attack an enemy beside you"],
  ["Tap yourself", "let a turn pass"],
  ["The map button", "show the whole level, where a tap travels too"],
];
export const BUTTONS = [
  { action: "backpack", text: "Pack", does: "use or drop what you carry", row: true },
  { action: "exit", text: "Exit", does: "walk to the exit, and go down", row: true },
  { action: "eat", text: "Eat", does: "eat what best fits your wounds", row: true },
  { action: "explore", text: "Explore", does: "walk on until something turns up", row: true },
  {
    action: "fight",
    text: "Fight",
    does: "strike the weakest enemy beside you, or close in",
    row: true,
    repeats: true,
  },
  { action: "wield", text: "Wield", does: "take up your best weapon" },
  { action: "wait", text: "Wait" },
  { action: "look", text: "Look" },
  { action: "log", text: "Messages", lasts: true },
];

export function legend(game) {
  const glyphs = new Map(Object.entries(game.legend).map(([glyph, name]) => [name, glyph]));
  glyphs.delete("rock");
  return [...glyphs].map(([name, glyph]) => [glyphPicture(glyph, game), name]);
}

export function glyphPicture(glyph, game) {
  const name = game.legend[glyph];
  if (isAscii()) return el("kbd", "", glyph);
  if (glyph === "+") return picture({ kind: "door", colour: "red" });
  if (!/[|.#'%-]/.test(glyph)) {
    return picture({ kind: name, name: name === "weapon" ? "" : "red" });
  }
  const tile = canvasOf(PIXELS, PIXELS);
  paintTile(tile.getContext("2d"), paletteAt(1), (x, y) => (x || y ? "." : glyph), 0, 0);
  return framed(tile);
}

export function thumbnail() {
  const map = [
    "  ---+---- ",
    "  |..*..%| ",
    "##'.@.O..| ",
    "# |!...z.'#",
    "# |.k...)| ",
    "# -------- ",
  ];
  const lit = map.flatMap((row, y) => [...row].map((_, x) => [x, y])).filter(([x]) => x > 0);
  const others = [
    { kind: "ogre", x: 6, y: 2, hp: 3, max_hp: 5, tags: ["hunting"] },
    { kind: "zombie", x: 7, y: 3 },
  ];
  const things = [
    { kind: "door", x: 5, y: 0, colour: "blue" },
    { kind: "treasure", x: 5, y: 1 },
    { kind: "elixir", x: 3, y: 3, name: "health" },
    { kind: "key", x: 4, y: 4, colour: "blue" },
    { kind: "weapon", x: 8, y: 4 },
  ];
  const still = new Board({ tilesAcross: map[0].length + 1 });
  still.draw(sampleFrame(map, { you: [4, 2], others, things, marks: { lit } }), {});
  return div("stage dungeon size-full", still.element);
}
