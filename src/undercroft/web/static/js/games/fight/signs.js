// The small pictures that the board, the panels and help have in common.

import { isAscii, isDark } from "../../catalogue.js";
import { div, span, svg } from "../../dom.js";
import { statusText } from "../../frames.js";
import { canvasOf, PIXELS } from "../../pixels/sprites.js";
import { traced } from "../../pixels/traced.js";
import { icon } from "../../shell/icons.js";
import { paintGround } from "./art/ground.js";
import { spriteOf } from "./art/index.js";
import { topicOf } from "./words.js";

const LETTERS = new Map(
  Object.entries({ you: "@", grave: "@", gold: "*", key: "k", door: "+", exit: "%" }),
);
const GROUP_LETTERS = new Map(
  Object.entries({ signature: "»", hero: "@", stairs: "%", oath: "/" }),
);
// Filled, on a grid of 12.
const SIGNS = {
  safe: "M0.5 6.5l1.8-1.8 2.2 2.2 5.2-5.4 1.8 1.8-7 7.2z",
  skull:
    "M6 0C2.5 0 .5 2.2.5 5c0 1.8.9 3 2 3.6V12h7V8.6c1.1-.6 2-1.8 2-3.6C11.5 2.2 9.5 0 6 0zM2.3 4.2h2.8V7H2.3zM6.9 4.2h2.8V7H6.9zM4.3 9.5h.9V12h-.9zM6.8 9.5h.9V12h-.9z",
  cross: "M1 2.8L2.8 1 6 4.2 9.2 1 11 2.8 7.8 6 11 9.2 9.2 11 6 7.8 2.8 11 1 9.2 4.2 6z",
  heart: "M6 11.5L1 6.3C-1.5 3 2.5-1.5 6 2.5c3.5-4 7.5.5 5 3.8z",
  sword: "M12 0v3L6.5 8l1.5 1.5-1.2 1.2L5 9l-3 3-2-2 3-3-1.7-1.8L2.5 4 4 5.5 9 0z",
  rest: "M1.5 0h9v2.5L7.5 6l3 3.5V12h-9V9.5l3-3.5-3-3.5zM3.5 1.5v.6L6 5l2.5-2.9v-.6z",
  flag: "M1 0h1.6v12H1zM3 .5c3-1.5 5 1.5 8.5 0v6c-3.5 1.5-5.5-1.5-8.5 0z",
  fang: "M2 0l9 6-9 6 3-6z",
};

export function sign(name) {
  const attributes = { class: `sign sign-${name}`, viewBox: "0 0 12 12", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: SIGNS[name] }));
}

/** A creature or a thing: its sprite, or with the ASCII setting its character. */
export function picture(game, kind, colour) {
  const topic = topicOf(game, kind) ?? {};
  if (!isAscii()) return traced(spriteOf(kind, { colour, group: topic.group }));
  const letter = LETTERS.get(kind) ?? topic.glyph ?? "?";
  const attributes = { class: "sprite letter", "data-kind": colour ?? kind, "aria-hidden": "true" };
  return span(attributes, letter);
}

/** A hero, a signature move, an oath or stairs, whose names may be those of other things. */
export function pictureIn(group, kind) {
  if (!isAscii()) return traced(spriteOf(kind, { group }));
  const attributes = { "data-kind": group === "hero" ? "you" : kind, "aria-hidden": "true" };
  return span({ class: "sprite letter", ...attributes }, GROUP_LETTERS.get(group));
}

/** You, as the hero of a frame, if there is one. */
export function yourPicture(frame) {
  return pictureIn("hero", frame ? statusText(frame, "hero") : "");
}

export function toneOf({ cost, fatal }) {
  return fatal ? "fatal" : cost > 0 ? "costly" : "safe";
}

/** What a move does to your HP, or if nothing, the `safe` sign. */
export function costTag(move, safe = sign("safe"), amount = [signed(-move.cost), sign("heart")]) {
  const face = move.fatal ? sign("skull") : move.cost ? amount : safe;
  const attributes = { class: "cost", "data-tone": toneOf(move), "aria-hidden": "true" };
  return span(attributes, face);
}

/** The same on the board, where a safe strike is a sword, and what else has a direction an arrow. */
export function stepTag(move) {
  const { cost, direction, target } = move;
  // On an enemy, a bare number would be taken for the damage that you deal.
  if (target) return costTag(move, sign("sword"), span("yours", `you${signed(-cost)}`));
  return costTag(move, direction ? icon(direction) : undefined);
}

export function signed(change) {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** An element that covers one tile of the board. */
export function onTile(spot, attributes, ...children) {
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  return moveTo(div({ ...all, class: `tile ${all.class}` }, ...children), spot);
}

/** Not by variables: a change in those would have every path of a sprite styled again. */
export function moveTo(tile, spot) {
  [tile.style.left, tile.style.top] = spot.map((place) => `calc(${place} * var(--tile))`);
  return tile;
}

/** A line over the board, in tiles. `points` are lists of corners. */
export function strokes(classes, lines, attributes = {}) {
  const d = lines.map((points) => `M${points.map((point) => point.join(" ")).join("L")}`).join("");
  const path = (name) => svg("path", { class: name, d });
  const box = { class: `strokes ${classes}`, viewBox: "0 0 1 1", ...attributes };
  return svg("svg", box, path("edge"), path("ink"));
}

export function middleOf(spot) {
  return spot.map((place) => place + 0.5);
}

/** A character of the map that is you, or terrain. */
export function glyphPicture(glyph, frame) {
  if (isAscii()) return span("sprite letter", glyph);
  if (glyph === "@") return yourPicture(frame);
  const act = frame ? statusText(frame, "act_name") : "crypt";
  const tile = canvasOf(PIXELS, PIXELS);
  paintGround(tile.getContext("2d"), act, isDark(), (x, y) => (x || y ? "." : glyph), 0, 0);
  return traced(tile);
}

export function tipPicture(glyph, _, frame) {
  return glyphPicture(glyph, frame);
}

export function topicPicture({ kind, group, glyph }, game) {
  if (group === "terrain") return glyphPicture(glyph);
  return GROUP_LETTERS.has(group) ? pictureIn(group, kind) : picture(game, kind);
}
