import assert from "node:assert/strict";
import test from "node:test";

import { sampleFrame } from "../../src/undercroft/web/static/js/frames.js";
import { cameraFor } from "../../src/undercroft/web/static/js/games/fight/camera.js";
import { movesOf } from "../../src/undercroft/web/static/js/games/fight/moves.js";
import {
  actorsOf,
  fateOf,
  inParts,
} from "../../src/undercroft/web/static/js/games/fight/sequence.js";
import { surpriseOf } from "../../src/undercroft/web/static/js/games/delve/surprises.js";
import { verdictWords } from "../../src/undercroft/web/static/js/games/fight/words.js";

const room = { x: 2, y: 1, width: 11, height: 8, kind: "room", pack: ["zombie"] };
const frameOf = (parts) => sampleFrame(Array(21).fill(".".repeat(41)), { rooms: [room], ...parts });

test("a move has its verb, its tile and its cost", () => {
  const frame = frameOf({
    you: [3, 3],
    others: [{ kind: "zombie", x: 4, y: 3 }],
    status: { hp: 5 },
    forecast: { right: 3, "shove right": 5, "use 1 up": 0, "use 2": 9 },
  });
  assert.deepEqual(
    movesOf(frame).map(({ verb, spot, cost, fatal, target }) => [
      verb,
      spot,
      cost,
      fatal,
      target?.kind,
    ]),
    [
      ["step", [4, 3], 2, false, "zombie"],
      ["shove", [4, 3], 0, false, undefined],
      ["use 1", [3, 2], 5, true, undefined],
      ["use 2", [3, 3], -4, false, undefined],
    ],
  );
});

test("a part of a turn in which nothing happens takes no time", () => {
  const events = ["moved", "began", "began", "marked", "moved"].map((event) => ({ event }));
  assert.deepEqual(
    inParts(events).map(({ part }) => part),
    [0, 1, 1],
  );
});

test("one who steps onto the tile where another of its kind died is told apart from it", () => {
  const who = "zombie";
  const [, living, dead] = actorsOf({
    you: [1, 1],
    others: [{ kind: who, x: 3, y: 1 }],
    events: [
      { event: "carried", who, start: [2, 1], end: [3, 1], how: "push" },
      { event: "hurt", who, at: [3, 1], damage: 2 },
      { event: "died", who, at: [3, 1] },
      { event: "moved", who, start: [3, 2], end: [3, 1] },
    ],
  });
  assert.deepEqual(
    [dead.start, fateOf(dead)],
    [[2, 1], { lost: 2, dies: true, yields: false, carried: true, states: [] }],
  );
  assert.deepEqual(
    [living.start, fateOf(living)],
    [[3, 2], { lost: 0, dies: false, yields: false, carried: false, states: [] }],
  );
});

test("from a doorway and in a fight the whole room is in view, and in a corridor you are the middle", () => {
  const size = [360, 300];
  for (const frame of [
    frameOf({ you: [1, 4] }),
    frameOf({ you: [2, 4], rooms: [{ ...room, fighting: true }] }),
  ]) {
    const { tile, corner } = cameraFor(frame, size);
    const [left, top] = [corner[0] + room.x * tile, corner[1] + room.y * tile];
    assert.ok(tile >= 26 && left >= 0 && top >= 0);
    assert.ok(left + room.width * tile <= size[0] && top + room.height * tile <= size[1]);
  }
  const { tile, corner } = cameraFor(frameOf({ you: [20, 15] }), size);
  assert.ok(Math.abs(corner[0] + 20.5 * tile - size[0] / 2) <= 1);
});

test("a pack's doorway and a fight are surprises; a turn and a won fight are not", () => {
  const at = (x, phase) => frameOf({ you: [x, 4], status: { phase } });
  const way = [at(0, "roam"), at(1, "roam"), at(2, "fight"), at(3, "fight"), at(3, "roam")];
  assert.deepEqual(
    way.slice(1).map((frame, index) => surpriseOf(way[index], frame)),
    ["pack", "fight", null, null],
  );
});

test("a bomb that hurts no enemy is said to, whoever else is hurt in that turn", () => {
  const blast = { event: "landed", who: "bomb" };
  const hurt = (who, by) => ({ event: "hurt", who, by });
  assert.deepEqual(
    [
      verdictWords({ cost: 0 }, { events: [blast, hurt("zombie", "spikes")] }),
      verdictWords({ cost: 4 }, { events: [blast, hurt("you", "bomb")] }),
      verdictWords({ cost: 0 }, { events: [blast, hurt("zombie", "bomb")] }),
      verdictWords({ cost: 0 }, { events: [] }),
    ],
    ["hurts no enemy; safe", "hurts no enemy; costs 4 HP", "safe", "safe"],
  );
});

test("an enemy that yields is shown leaving, though it does not die", () => {
  const events = [
    { event: "moved", who: "archer", start: [6, 3], end: [5, 3] },
    { event: "affected", who: "archer", at: [5, 3], how: "yielded" },
  ];
  const [, archer] = actorsOf({ events, you: [3, 3], others: [] });
  assert.deepEqual([archer.start, archer.end].flat(), [6, 3, 5, 3]);
  assert.deepEqual([fateOf(archer).yields, fateOf(archer).dies], [true, false]);
});
