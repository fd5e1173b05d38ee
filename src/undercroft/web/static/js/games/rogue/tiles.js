// Paints one tile of Rogue's map.

import { clamp } from "../../frames.js";
import {
  brushAt,
  corridor,
  doorway,
  edgeOfKnown,
  isWall,
  shade,
  stairs,
  torch,
  wall,
} from "../../pixels/stone.js";

// The stone changes on the way down. Each has [hue, saturation] for floor and wall, and a growth.
const PALETTES = [
  { floor: [32, 12], wall: [34, 16], growth: "#6f8f45" },
  { floor: [95, 12], wall: [150, 13], growth: "#7fb54e" },
  { floor: [215, 17], wall: [222, 24], growth: "#69b9c9" },
  { floor: [275, 13], wall: [268, 22], growth: "#c07ad6" },
  { floor: [10, 16], wall: [2, 30], growth: "#f0813a" },
];
const DEPTHS_PER_PALETTE = 4;
const TORCH_EVERY = 4;

export function paletteAt(depth) {
  return PALETTES[clamp(Math.floor((depth - 1) / DEPTHS_PER_PALETTE), 0, PALETTES.length - 1)];
}

export function hasTorch(at, x, y) {
  return at(x, y) === "-" && at(x, y + 1) === "." && x % TORCH_EVERY === 3;
}

/** `at(x, y)` gives the terrain's character, and a space off the map. */
export function paintTile(pen, palette, at, x, y) {
  const glyph = at(x, y);
  const brush = brushAt(pen, palette, at, x, y);
  if (glyph === " ") edgeOfKnown(brush);
  else if (isWall(glyph)) wall(brush);
  else if (glyph === "#") corridor(brush);
  else floor(brush);
  if (glyph === "'" || glyph === "+") doorway(brush);
  if (glyph === "%") stairs(brush);
  if (hasTorch(at, x, y)) torch(brush);
}

function floor({ box, random, near, palette }) {
  const stone = palette.floor;
  const slab = (left, top, width, height) => {
    const lightness = 36 + random(5);
    box(shade(stone, lightness), left, top, width - 1, height - 1);
    box(shade(stone, lightness + 4), left, top, width - 1, 1);
  };
  box(shade(stone, 29), 0, 0, 16, 16);
  slab(0, 0, 16, 16);
  for (let n = 0; n < 3; n++) box(shade(stone, 33 + 9 * (n % 2)), random(13), 2 + random(12), 2, 1);
  const [flaw, left, top] = [random(11), 2 + random(8), 3 + random(7)];
  if (flaw < 2) {
    for (let n = 0; n < 4; n++) box(shade(stone, 29), left + n, top + n - (n % 3), 1, 2);
  } else if (flaw === 2) {
    for (let n = 0; n < 4; n++) box(palette.growth, random(5) + left, 13 + (n % 3), 1 + (n % 2), 1);
  }
  if (isWall(near(0, -1))) box("#0004", 0, 0, 16, 4);
  if (isWall(near(-1, 0))) box("#0003", 0, 0, 2, 16);
}
