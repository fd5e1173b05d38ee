import assert from "node:assert/strict";
import test from "node:test";

import * as frames from "../../src/undercroft/web/static/js/frames.js";

const frame = frames.sampleFrame(["@..z", ".!.."], {
  you: [0, 0],
  others: [{ kind: "zombie", x: 3, y: 0, tags: ["left", "resting"] }],
  things: [{ kind: "potion", x: 1, y: 1 }],
  events: [
    { event: "moved", who: "zombie", start: [2, 1], end: [3, 1] },
    { event: "moved", who: "zombie", start: [3, 1], end: [3, 0] },
  ],
});

test("HP are low at or under the game's own percent, but not when you are dead", () => {
  const isLow = (hp, low_hp) => frames.isLowHp({ low_hp }, { status: { hp, max_hp: 100 } });
  assert.deepEqual(
    [isLow(34, 33), isLow(33, 33), isLow(33, 25), isLow(0, 33)],
    [false, true, false, false],
  );
});

test("a status of the wrong type reads as empty", () => {
  const odd = { status: { hp: "many", weapon: 3, keys: null, effects: ["x"] } };
  assert.equal(frames.statusNumber(odd, "hp"), 0);
  assert.equal(frames.statusText(odd, "weapon"), "");
  assert.deepEqual(frames.statusList(odd, "keys"), []);
  assert.deepEqual(frames.statusCounts(odd, "effects"), []);
});

test("only a tile beside you is a step, and a cursor stops at the edge", () => {
  assert.equal(frames.stepTo(frame, [0, 1]), "down");
  assert.equal(frames.stepTo(frame, [1, 1]), undefined);
  assert.deepEqual(frames.beside(frame, [3, 0], "right"), [3, 0]);
});

test("Tab visits creatures, then things, then you, and starts again", () => {
  assert.deepEqual(frames.pointsOfInterest(frame).map(String), ["3,0", "1,1", "0,0"]);
  assert.deepEqual(frames.nextOfInterest(frame, frame.you), [3, 0]);
});

test("a creature is traced back through all of its steps", () => {
  assert.deepEqual(frames.cameFrom(frame, "zombie", [3, 0]), [2, 1]);
});
