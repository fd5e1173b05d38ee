// Paints what stands on a floor or lies in it. Each has a shape of its own, besides its colour.

import { DIRECTIONS } from "../../../frames.js";
import { OUTLINE } from "../../../pixels/sprites.js";
import { shade } from "../../../pixels/stone.js";

/** The painter for each of the map's characters. */
export const FEATURES = new Map([
  ["&", pillar],
  ["_", pit],
  ["=", gate],
  ["^", spikes],
  ["~", water],
  [",", oil],
  ['"', fire],
  ["$", mine],
]);

function pillar({ box, palette }) {
  const stone = (lightness) => shade(palette.wall, lightness);
  box("#0004", 1, 13, 15, 3);
  box(OUTLINE, 3, 0, 10, 16);
  box(OUTLINE, 2, 0, 12, 4);
  box(OUTLINE, 1, 12, 14, 4);
  box(stone(72), 4, 3, 8, 10);
  box(stone(88), 5, 3, 2, 10);
  for (const left of [8, 10, 11]) box(stone(54), left, 3, 1, 10);
  box(stone(44), 4, 3, 8, 1);
  box(stone(86), 3, 1, 10, 2);
  box(stone(86), 2, 13, 12, 1);
  box(stone(60), 2, 14, 12, 1);
}

/** Pits that touch are one hole, whose far side shows. */
function pit({ box, near, palette, tone }) {
  box("#07050b", 0, 0, 16, 16);
  if (near(0, -1) !== "_") {
    for (let left = 0; left < 16; left += 2) {
      box(shade(palette.floor, 14), left, 0, 2, 6 + (left % 3));
      box(shade(palette.floor, 24), left, 0, 2, 3 + ((left % 4) >> 1));
    }
    box(tone(16), 0, 0, 16, 1);
  }
  if (near(0, 1) !== "_") box(tone(16), 0, 15, 16, 1);
  if (near(-1, 0) !== "_") box(tone(16), 0, 0, 1, 16);
  if (near(1, 0) !== "_") box(tone(16), 15, 0, 1, 16);
}

function gate({ box }) {
  box(OUTLINE, 0, 0, 16, 16);
  for (const top of [3, 10]) box("#7f879c", 0, top, 16, 2);
  for (const left of [1, 5, 9, 13]) {
    box("#e4e8f0", left, 0, 1, 16);
    box("#9aa2b5", left + 1, 0, 1, 14);
  }
}

function spikes({ box }) {
  for (const [middle, top] of [
    [3, 1],
    [11, 1],
    [7, 8],
  ]) {
    for (let row = 0; row < 6; row++) {
      const half = row >> 1;
      box(OUTLINE, middle - half - 1, top + row, 2 * half + 3, 2);
    }
    box(OUTLINE, middle, top - 1, 1, 1);
    for (let row = 0; row < 6; row++) {
      const half = row >> 1;
      box("#f8f5ec", middle - half, top + row, half + 1, 1);
      box("#9aa2b5", middle + 1, top + row, half, 1);
    }
  }
}

/** Water that touches is one pool, with a shore. */
function water({ box, near }) {
  const shore = (dx, dy) => Number(near(dx, dy) !== "~");
  const [left, top, right, bottom] = [shore(-1, 0), shore(0, -1), shore(1, 0), shore(0, 1)];
  box("#b5e6f7", 0, 0, 16, 16);
  box("#215a99", left, top, 16 - left - right, 16 - top - bottom);
  box("#2a6fb8", left, top, 15 - left, 15 - top);
  for (const [x, y] of [
    [2, 4],
    [5, 10],
  ]) {
    for (let n = 0; n < 4; n++) box("#b5e6f7", x + 2 * n, y + (n % 2), 2, 1);
  }
}

/** A round puddle with floor all about it, so that it is never taken for a pit. */
function puddle({ box, near }, colour) {
  box(colour, 4, 3, 7, 11);
  box(colour, 2, 4, 11, 8);
  box(colour, 1, 6, 14, 4);
  for (const [dx, dy] of DIRECTIONS.values()) {
    if (',"'.includes(near(dx, dy))) box(colour, 6 + 6 * dx, 6 + 6 * dy, 4, 4);
  }
}

function oil(brush) {
  const { box } = brush;
  puddle(brush, "#2b1d3d");
  box("#c9a6ff", 5, 5, 4, 1);
  box("#c9a6ff", 4, 6, 1, 2);
  box("#45d6c0", 6, 7, 4, 1);
  box("#ebc352", 7, 10, 4, 1);
  box("#ebc352", 11, 8, 1, 2);
}

/** Blue like your own ring, since it never hurts you. */
function mine({ box }) {
  const disc = (colour, edge) => {
    box(colour, 5 - edge, 3 - edge, 6 + 2 * edge, 10 + 2 * edge);
    box(colour, 3 - edge, 5 - edge, 10 + 2 * edge, 6 + 2 * edge);
    box(colour, 4 - edge, 4 - edge, 8 + 2 * edge, 8 + 2 * edge);
  };
  box(OUTLINE, 6, 0, 4, 16);
  box(OUTLINE, 0, 6, 16, 4);
  disc(OUTLINE, 1);
  box("#f8f5ec", 7, 1, 2, 14);
  box("#f8f5ec", 1, 7, 14, 2);
  disc("#8fc1ff", 0);
  disc("#1d48b0", -1);
  box("#ffd84f", 6, 6, 4, 4);
  box("#f8f5ec", 6, 6, 2, 2);
}

function fire(brush) {
  puddle(brush, "#3d1a14");
  const heights = [4, 8, 10, 7, 9, 12, 14, 11, 8, 7, 9, 11, 7, 4];
  heights.forEach((height, n) => brush.box("#3d1a14", n, 14 - height, 3, height + 2));
  for (const [colour, lower] of [
    ["#f2702e", 0],
    ["#ffd84f", 4],
    ["#fffbe0", 8],
  ]) {
    heights.forEach((height, n) =>
      brush.box(colour, n + 1, 15 - height + lower, 1, Math.max(0, height - lower)),
    );
  }
}
