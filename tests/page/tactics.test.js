// @ts-check

import assert from "node:assert/strict";
import test from "node:test";

import { sampleFrame } from "../../src/undercroft/web/static/js/frames.js";
import {
  drawingFrom,
  frameOf,
  resize,
  textOf,
} from "../../src/undercroft/web/static/js/games/tactics/drawing.js";
import { culpritsOf } from "../../src/undercroft/web/static/js/games/fight/culprits.js";
import { paint } from "../../src/undercroft/web/static/js/games/tactics/editor/strokes.js";
import {
  roomPoints,
  standingOf,
} from "../../src/undercroft/web/static/js/games/tactics/outcomes.js";

const topics = [
  ["zombie", "enemy", "z"],
  ["snake-mage", "enemy", "s"],
  ["oil", "terrain", ","],
  ["pit", "terrain", "_"],
].map(([kind, group, glyph]) => ({ kind, group, glyph, name: kind, text: "" }));
const game = { topics };
const kit = { first: "", limits: { enemies: 3 }, choices: { zombie: { hp: ["6", "5"] } } };
const ROOM = `Clear it in 3
z . , z
. @ _ s
you: spear, bomb, shove in 1, on oil
zombie at 4 1: hp 2, rests 1
snake-mage at 4 2: hp 7, marks 1 1, 2 2
zombie at 1 1: hp 5, on oil`;
const places = (/** @type {{x: number, y: number}[]} */ all) => all.map(({ x, y }) => [x, y]);

test("a room comes back from a drawing with its order, its ground and all that it says", () => {
  const drawing = drawingFrom(ROOM, game);
  assert.equal(textOf(drawing, game), ROOM);
  assert.deepEqual(frameOf(drawing).map, ["------", "|,.,.|", "|.,_.|", "------"]);
  assert.deepEqual(drawing.enemies[1].details, ["hp 7", "marks 1 1, 2 2"]);
});

test("a stroke never takes you away, nor adds an enemy past the limit", () => {
  const drawing = drawingFrom(ROOM, game);
  const zombie = { glyph: "z", kind: "zombie" };
  paint(drawing, [2, 2], { glyph: "_" }, kit);
  paint(drawing, [2, 2], zombie, kit);
  paint(drawing, [2, 1], zombie, kit);
  assert.equal(textOf(drawing, game), ROOM);
  paint(drawing, [4, 1], { glyph: "." }, kit);
  paint(drawing, [3, 2], zombie, kit);
  assert.deepEqual(drawing.enemies.at(-1), { kind: "zombie", x: 3, y: 2, details: ["hp 6"] });
  assert.equal(drawing.ground[1][2], ".");
});

test("a room that shrinks keeps you in it, on a tile of your own", () => {
  const drawing = drawingFrom("Clear it in 1\nz..z\n.z.@", game);
  resize(drawing, 2, 2);
  assert.deepEqual(places([drawing.you, ...drawing.enemies]), [
    [2, 2],
    [1, 1],
  ]);
});

test("of twins, only the one that would strike is blamed, where it stands now", () => {
  /** @type {import("#api").Preview} */
  const preview = {
    you: [3, 3],
    hp: 18,
    hazards: [],
    others: [
      { kind: "zombie", x: 4, y: 3 },
      { kind: "zombie", x: 1, y: 2 },
    ],
    events: [
      { event: "carried", who: "zombie", start: [5, 3], end: [4, 3], how: "pull" },
      { event: "attacked", who: "zombie", start: [4, 3], end: [3, 3], damage: 2 },
      { event: "hurt", who: "you", at: [3, 3], damage: 2, by: "zombie" },
      { event: "moved", who: "zombie", start: [1, 1], end: [1, 2] },
    ],
  };
  assert.deepEqual(culpritsOf(preview), [[5, 3]]);
});

test("a room with no points was revealed, and a stranger's recording gets only so many squares", () => {
  const frame = (/** @type {object} */ status) => sampleFrame(["."], { status });
  const run = { phase: "solved", rooms: 3, points: { 1: 3, 2: 0 } };
  assert.deepEqual(roomPoints(frame(run)), [3, 0, null]);
  assert.deepEqual(
    [1, 2].map((room) => standingOf(frame({ ...run, room }))),
    ["solved", "revealed"],
  );
  assert.equal(roomPoints(frame({ rooms: 1e9, points: "many" })).length, 12);
});
