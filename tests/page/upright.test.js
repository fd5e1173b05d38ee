// @ts-check
import assert from "node:assert/strict";
import test from "node:test";

import { sampleFrame } from "../../src/undercroft/web/static/js/frames.js";
import { transposed, transposedCommand } from "../../src/undercroft/web/static/js/upright.js";

test("a frame turns its rows, places, rooms, headings and moves alike, and turns back", () => {
  const frame = sampleFrame(["@.z|", "----"], {
    seed: "step up",
    you: [0, 0],
    others: [{ kind: "zombie", x: 2, y: 0, facing: "left", threats: [{ tiles: [[1, 0]] }] }],
    rooms: [{ x: 0, y: 0, width: 3, height: 1 }],
    events: [{ event: "moved", who: "zombie", start: [3, 0], end: [2, 0] }],
    forecast: { right: 5, "use 1 down": 7, wait: 6 },
  });
  const turned = transposed(frame);
  assert.deepEqual(turned, {
    ...frame,
    map: ["@|", ".|", "z|", "-|"],
    others: [{ kind: "zombie", x: 0, y: 2, facing: "up", threats: [{ tiles: [[0, 1]] }] }],
    rooms: [{ x: 0, y: 0, width: 1, height: 3 }],
    events: [{ event: "moved", who: "zombie", start: [0, 3], end: [0, 2] }],
    forecast: { down: 5, "use 1 right": 7, wait: 6 },
  });
  assert.deepEqual(transposed(turned), frame);
});

test("a command turns its direction or its tile, and no other number", () => {
  const commands = ["preview shove up", "look 3 14", "travel 1 2", "use 2", "choose 1 3"];
  assert.deepEqual(commands.map(transposedCommand), [
    "preview shove left",
    "look 14 3",
    "travel 2 1",
    "use 2",
    "choose 1 3",
  ]);
});

test("words turn where they are directions, and nowhere else", () => {
  for (const [before, after] of [
    ["strike the zombie on the left", "strike the zombie above"],
    ["Try: shove the snake-mage down.", "Try: shove the snake-mage right."],
    ["use the bomb upward", "use the bomb to the left"],
    ["lay a mine and step right", "lay a mine and step down"],
    [
      "You hit the left zombie. The lower ogre winds up.",
      "You hit the upper zombie. The right ogre winds up.",
    ],
  ]) {
    assert.deepEqual(transposed([before, after]), [after, before]);
  }
  const same = "1 turn left. Left alone, it loses its wind-up, up to 3 tiles off. You go down.";
  assert.equal(transposed(same), same);
});
