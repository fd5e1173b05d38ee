// Paints tiles of stone. Their chips and moss follow from their place, so they never change.

import { DIRECTIONS } from "../frames.js";
import { PIXELS } from "./sprites.js";

// For even and odd courses: each brick's width, by its left edge.
const BRICKS = [
  { 0: 7, 8: 7 },
  { 0: 3, 4: 7, 12: 4 },
];

export function isWall(glyph) {
  return glyph === "-" || glyph === "|";
}

/**
 * Clears a tile, and gives what its painters need. `at(x, y)` gives the terrain's character, and a
 * space off the map. A palette has [hue, saturation] for `floor` and `wall`, and a `growth` colour.
 */
export function brushAt(pen, palette, at, x, y) {
  pen.clearRect(x * PIXELS, y * PIXELS, PIXELS, PIXELS);
  return {
    palette,
    random: randomAt(x, y),
    near: (dx, dy) => at(x + dx, y + dy),
    box(colour, left, top, width, height) {
      pen.fillStyle = colour;
      pen.fillRect(x * PIXELS + left, y * PIXELS + top, width, height);
    },
  };
}

function randomAt(x, y) {
  let state = Math.imul(x + 7, 73856093) ^ Math.imul(y + 3, 19349663);
  return (below) => {
    state = Math.imul(state ^ (state >>> 15), 2246822519) + 374761393;
    return (state >>> 9) % below;
  };
}

export function shade([hue, saturation], lightness, opacity = 1) {
  return `hsl(${hue} ${saturation}% ${lightness}% / ${opacity})`;
}

/** The known crumbles into the unknown: rubble along rock, and a haze where a floor goes on. */
export function edgeOfKnown({ box, random, near, palette }) {
  for (const [dx, dy] of DIRECTIONS.values()) {
    if (near(dx, dy) === " ") continue;
    const open = !isWall(near(dx, dy)) && near(dx, dy) !== "#";
    for (let out = 0; out < 12; out += 2) {
      const across = dx + dy < 0 ? out : PIXELS - 2 - out;
      const strip = (colour, along, length) =>
        dx ? box(colour, across, along, 2, length) : box(colour, along, across, length, 2);
      if (open) strip(shade(palette.floor, 36, 0.8 - out / 14), 0, PIXELS);
      else if (out === 0) strip(shade(palette.wall, 14), 0, PIXELS);
      else if (random(10) >= out) {
        strip(shade(palette.wall, 20 + 3 * random(4), 1 - out / 14), random(12), 2 + random(3));
      }
    }
  }
}

export function corridor({ box, random, near, palette }) {
  const earth = [palette.floor[0], palette.floor[1] + 4];
  box(shade(earth, 25), 0, 0, 16, 16);
  for (let top = 0; top < 16; top += 4) {
    for (let left = top % 8 ? 2 : 0; left < 14; left += 5) {
      const [lightness, width] = [32 + random(9), 3 + random(2)];
      box(shade(earth, lightness), left, top, width, 3);
      box(shade(earth, lightness + 5), left, top, width - 1, 1);
    }
  }
  const rock = shade(palette.wall, 15);
  for (let along = 0; along < 16; along += 2) {
    const depth = 1 + random(2);
    if (near(0, -1) === " ") box(rock, along, 0, 2, depth + 1);
    if (near(0, 1) === " ") box(rock, along, 16 - depth, 2, depth);
    if (near(-1, 0) === " ") box(rock, 0, along, depth, 2);
    if (near(1, 0) === " ") box(rock, 16 - depth, along, depth, 2);
  }
}

/** Seen from above and a little from the south: its top, and bricks where its face shows. */
export function wall({ box, random, near, palette }) {
  const stone = palette.wall;
  const height = isWall(near(0, 1)) ? 16 : 6;
  box(shade(stone, 58 + random(4)), 0, 0, 16, height);
  box(shade(stone, 49), 0, height - 1, 16, 1);
  box(shade(stone, 51), 4 + random(8), 0, 1, Math.min(7, height));
  if (height === 16) {
    box(shade(stone, 51), 0, 7, 16, 1);
    box(shade(stone, 51), 4 + random(8), 8, 1, 7);
  }
  if (!isWall(near(0, -1))) box(shade(stone, 70), 0, 0, 16, 1);
  if (!isWall(near(-1, 0))) box(shade(stone, 68), 0, 0, 1, height);
  if (!isWall(near(1, 0))) box(shade(stone, 42), 15, 0, 1, height);
  if (height === 16) return;
  box(shade(stone, 17), 0, 6, 16, 10);
  for (let course = 0; course < 3; course++) {
    for (const [left, width] of Object.entries(BRICKS[course % 2])) {
      box(shade(stone, 36 - 3 * course + random(6)), Number(left), 7 + 3 * course, width, 2);
    }
  }
  if (random(5) === 0) box(palette.growth, random(13), 5, 2, 2 + random(4));
}

export function doorway({ box, near }) {
  const across = isWall(near(-1, 0)) || isWall(near(1, 0));
  const beam = (colour, from, size) =>
    across ? box(colour, from, 0, size, 16) : box(colour, 0, from, 16, size);
  beam("#7a5230", 0, 16);
  for (const from of [5, 10]) beam("#5e3a26", from, 1);
  for (const from of [0, 14]) beam("#43291b", from, 2);
  for (const from of [0, 14]) beam("#a8733f", from, 1);
}

export function stairs({ box, palette }) {
  box("#f3c65a", 0, 0, 16, 16);
  box("#0d0a14", 1, 1, 14, 14);
  for (let step = 0; step < 4; step++) {
    box(shade(palette.wall, 72 - 14 * step), 1 + 3 * step, 2 + 3 * step, 3, 13 - 3 * step);
    box(shade(palette.wall, 86 - 14 * step), 1 + 3 * step, 2 + 3 * step, 3, 1);
  }
}

export function torch({ box }) {
  box("#ffb03a33", 3, 6, 10, 9);
  box("#2a2135", 6, 10, 4, 2);
  box("#9a6238", 7, 10, 2, 5);
  box("#f2702e", 6, 5, 4, 5);
  box("#f2702e", 8, 3, 1, 2);
  box("#ffd84f", 7, 6, 2, 4);
  box("#fffbe0", 7, 8, 2, 2);
}
