// Turns the drawings into small canvases, and finds the one for a creature or a thing.

import { isAscii } from "../../catalogue.js";
import { el } from "../../dom.js";
import { CREATURES } from "./creatures.js";
import { THINGS } from "./things.js";

export const PIXELS = 16;
/** A sprite has a pixel more on each side than a tile, for its outline. */
export const SPRITE = PIXELS + 2;

export const OUTLINE = "#17121f";
// prettier-ignore
const PALETTE = {
  k: "#2a2135", w: "#f8f5ec", W: "#d9c9a0", l: "#c3c9d6", g: "#7f879c", c: "#8fe6ee",
  s: "#f6c9a0", S: "#cf8563", b: "#9a6238", B: "#5e3a26", y: "#ffd84f", Y: "#d08e22",
  r: "#e8453f", R: "#8c1f2e", u: "#4f8ff5", U: "#2d4fa3", n: "#86cc5e", N: "#47823f",
  p: "#a374ea", P: "#4f3585", o: "#ebc352", O: "#b0862c",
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
// A thing is drawn as a word in its name, if that is one of these, and else as its kind.
const BY_NAME = ["apple", "loaf", "ham", "dagger", "club", "spear", "axe"];
const BY_KIND = { food: "ham", weapon: "sword" };

const DRAWINGS = new Map(Object.entries({ ...CREATURES, ...THINGS }));
const made = new Map();

export function canvasOf(width, height) {
  return el("canvas", { width, height });
}

export function colourOf(name) {
  return (TINTS.get(name) ?? STEEL)[0];
}

/** For a creature, a thing or a slot. Things on the map and older recordings have no `stat`. */
export function spriteOf({ kind, name = "", colour, stat }) {
  const said = name.split(" ");
  const known = said.includes("halberd") ? "axe" : said.find((each) => BY_NAME.includes(each));
  const drawing = [known, BY_KIND[kind], kind, "unknown"].find((each) => DRAWINGS.has(each));
  const tint = [colour, stat === "max_hp" ? "health" : stat, ...said].find((each) =>
    TINTS.has(each),
  );
  const key = `${drawing} ${tint}`;
  if (!made.has(key)) made.set(key, render(drawing, TINTS.get(tint) ?? STEEL));
  return made.get(key);
}

/** A sprite as an element of its own, for a list. */
export function picture(thing) {
  return isAscii() ? null : framed(spriteOf(thing));
}

export function framed(source) {
  const copy = canvasOf(source.width, source.height);
  copy.getContext("2d").drawImage(source, 0, 0);
  copy.className = "sprite";
  copy.ariaHidden = "true";
  return copy;
}

function render(name, [light, dark]) {
  const rows = DRAWINGS.get(name).trim().split(/\s+/);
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
