// Turns drawings, a letter a pixel, into small outlined canvases.

import { el } from "../dom.js";

export const PIXELS = 16;
/** A sprite has a pixel more on each side than a tile, for its outline. */
export const SPRITE = PIXELS + 2;

export const OUTLINE = "#17121f";
// prettier-ignore
const PALETTE = {
  k: "#2a2135", w: "#f8f5ec", W: "#d9c9a0", l: "#c3c9d6", g: "#7f879c", c: "#8fe6ee",
  s: "#f6c9a0", S: "#cf8563", b: "#9a6238", B: "#5e3a26", y: "#ffd84f", Y: "#d08e22",
  r: "#e8453f", R: "#8c1f2e", u: "#4f8ff5", U: "#2d4fa3", n: "#86cc5e", N: "#47823f",
  p: "#a374ea", P: "#4f3585", o: "#ebc352", O: "#b0862c", f: "#ff8a3c",
};
const TINTS = new Map([
  ["red", ["#f2554d", "#a3262f"]],
  ["blue", ["#5b9dff", "#2d56b5"]],
  ["green", ["#5fd06a", "#2b8442"]],
  ["yellow", ["#ffdd4a", "#c2921c"]],
  ["strength", ["#ff8a3c", "#b8501c"]],
  ["dexterity", ["#45d6c0", "#1f8a8a"]],
  ["health", ["#ff5f94", "#b02a5e"]],
  ["runeblade", ["#a5f3ff", "#8a6cf0"]],
]);
const STEEL = ["#f8f5ec", "#a9b1c4"];

export function canvasOf(width, height) {
  return el("canvas", { width, height });
}

export function colourOf(name) {
  return (TINTS.get(name) ?? STEEL)[0];
}

export function isTint(name) {
  return TINTS.has(name);
}

/** Gives `sprite(name, tint)`, which renders each of `drawings` once in each tint. */
export function spritesFrom(drawings) {
  const made = new Map();
  return (name, tint) => {
    const key = `${name} ${tint}`;
    if (!made.has(key)) made.set(key, render(drawings.get(name), TINTS.get(tint) ?? STEEL));
    return made.get(key);
  };
}

/** A copy of a sprite, as an element of its own. */
export function framed(source) {
  const copy = canvasOf(source.width, source.height);
  copy.getContext("2d").drawImage(source, 0, 0);
  copy.className = "sprite";
  copy.ariaHidden = "true";
  return copy;
}

function render(drawing, [light, dark]) {
  const rows = drawing.trim().split(/\s+/);
  const colours = { ...PALETTE, t: light, T: dark };
  const [left, top] = [rows[0].length, rows.length].map((side) => (SPRITE - side) >> 1);
  const pixels = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (letter === "." ? [] : [[left + x, top + y, colours[letter]]])),
  );
  const canvas = canvasOf(SPRITE, SPRITE);
  const pen = canvas.getContext("2d");
  pen.fillStyle = OUTLINE;
  for (const [x, y] of pixels) {
    pen.fillRect(x - 1, y, 3, 1);
    pen.fillRect(x, y - 1, 1, 3);
  }
  for (const [x, y, colour] of pixels) {
    pen.fillStyle = colour;
    pen.fillRect(x, y, 1, 1);
  }
  return canvas;
}
