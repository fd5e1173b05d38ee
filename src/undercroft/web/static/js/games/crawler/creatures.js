// The creatures and items, drawn on a tile of 100 by 100. The outline tells a creature's kind;
// its face, colour and badge each tell its threat.

import { isAscii } from "../../catalogue.js";
import { svg } from "../../dom.js";
import { tagged } from "../../frames.js";

export const TILE = 100;
export const MARKS = { prey: "▼", duel: "=", deadly: "▲" };

const BLOB = "M12 62C12 30 28 12 50 12S88 30 88 62c0 18-16 24-38 24S12 80 12 62z";
const BODIES = new Map(
  Object.entries({
    chaser:
      "M13 62c0-12 2-22 7-30L13 2l23 14c9-4 19-4 28 0L87 2l-7 30c5 8 7 18 7 30 0 18-15 24-37 24S13 80 13 62z",
    looter:
      "M17 64c0-12 3-24 10-32C8 30 6 6 23 6c9 0 15 7 15 17 8-3 16-3 24 0 0-10 6-17 15-17 17 0 15 24-4 26 7 8 10 20 10 32 0 16-14 22-33 22S17 80 17 64z",
    guard: "M12 8h17v10h12V8h18v10h12V8h17v66q0 12-12 12H24q-12 0-12-12z",
    patroller: "M43 7q7-5 14 0l31 19q4 3 4 8v30q0 5-4 8L62 86H38L12 72q-4-3-4-8V34q0-5 4-8z",
  }),
);
const MOUTHS = {
  you: ["line", "M39 55q11 11 22 0"],
  prey: ["line", "M40 59q5-6 10 0t10-1"],
  duel: ["line", "M39 58h22"],
  deadly: ["fangs", "M32 53h36l-6 12-6-8-6 8-6-8-6 8z"],
};
const BROWS = {
  prey: "M27 30l13-6M73 30l-13-6",
  duel: "M27 29h17M56 29h17",
  deadly: "M25 25l21 10M75 25L54 35",
};
const ARROW = "M96 34l18 16-18 16z";
const TURNS = { right: 0, down: 90, left: 180, up: 270 };
const ITEMS = {
  smoke: {
    cloud: "M27 74a17 17 0 01-2-34 24 24 0 0146-6 20 20 0 013 40z",
    line: "M36 56q8 7 16 0t14 0",
  },
  swap: { paper: "M20 14h60v72H20z", line: "M33 38h34l-9-9M67 62H33l9 9" },
  die: {
    paper: "M28 16h44q12 0 12 12v44q0 12-12 12H28q-12 0-12-12V28q0-12 12-12z",
    pips: "M36 33v.1M64 33v.1M36 50v.1M64 50v.1M36 67v.1M64 67v.1",
  },
};
const POTION = {
  glass: "M41 18h18v18a27 27 0 11-18 0z",
  potion: "M28 54h44a23 23 0 11-44 0z",
  cork: "M38 9h24v12H38z",
  shine: "M50 60v16M42 68h16",
};

export function threatOf(other) {
  if (other.kind === "you") return "you";
  return Object.keys(MARKS).find((threat) => tagged(other, threat)) ?? "duel";
}

export function creature(other) {
  const threat = threatOf(other);
  const resting = tagged(other, "resting");
  const heading = Object.keys(TURNS).find((way) => tagged(other, way));
  const transform = `rotate(${TURNS[heading]} 50 50)`;
  const letter = other.kind === "you" ? "@" : other.kind.charAt(0).toUpperCase();
  const figure = isAscii()
    ? svg("text", { class: "letter", x: 50, y: 62 }, letter)
    : [
        shadow(38, 9),
        path("body", BODIES.get(other.kind) ?? BLOB),
        other.kind === "you" && path("shine", "M27 34q5-11 16-14"),
        other.kind === "looter" && path("mask", "M20 33h60v17H20z"),
        resting ? path("line", "M28 41q8 7 16 0M56 41q8 7 16 0") : eyes(threat),
        path(...MOUTHS[threat]),
      ];
  return svg(
    "g",
    { class: "creature", "data-threat": threat },
    figure,
    heading && svg("path", { class: "heading", d: ARROW, transform }),
    resting && svg("text", { class: "snore", x: 86, y: 22 }, "z"),
    typeof other.hp === "number" && badge(`${MARKS[threat] ?? ""}${other.hp}`),
  );
}

export function potion() {
  if (isAscii()) return svg("text", { class: "letter potion", x: 50, y: 72 }, "!");
  return svg("g", "", shadow(26, 7), paths(POTION));
}

/** A slot with its picture. */
export function pictured(slot) {
  return { ...slot, picture: swatch(paths(ITEMS[slot.kind] ?? {})) };
}

/** A picture by itself, outside the arena. */
export function swatch(picture) {
  const attributes = { class: "swatch", viewBox: "-4 -4 108 108", "aria-hidden": "true" };
  return svg("svg", attributes, picture);
}

function eyes(threat) {
  const pupil = threat === "prey" ? 3.5 : 5;
  return [
    [36, 64].map((cx) => [
      svg("circle", { class: "eye", cx, cy: 40, r: 10 }),
      svg("circle", { class: "pupil", cx, cy: 41, r: pupil }),
    ]),
    BROWS[threat] && path("line", BROWS[threat]),
  ];
}

function badge(text) {
  const width = 8 + 20 * text.length;
  const box = svg("rect", { x: 50 - width / 2, y: 73, width, height: 31, rx: 12 });
  return svg("g", "badge", box, svg("text", { x: 50, y: 99 }, text));
}

const shadow = (rx, ry) => svg("ellipse", { class: "shadow", cx: 50, cy: 86, rx, ry });
const paths = (byClass) => Object.entries(byClass).map((part) => path(...part));

function path(classes, d) {
  return svg("path", { class: classes, d });
}
