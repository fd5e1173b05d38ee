// @ts-check
import assert from "node:assert/strict";
import test from "node:test";

import { suggestion } from "../../src/undercroft/web/static/js/home/suggestion.js";

const TODAY = "2031-05-05";
/** @param {string} slot @param {object} [more] */
const run = (slot, more) => ({ slot, ...more });
const LEARNT = { played: 1, lesson: null, ladder: "3 stars" };

/**
 * @param {{tactics?: object, rogue?: object}} overviews
 * @param {string[]} done the games whose run of today is over
 */
function offered({ tactics, rogue }, ...done) {
  /** @type {any} */
  const games = Object.entries({ tactics: { lesson: {}, ...tactics }, rogue }).map(
    ([name, its]) => ({
      game: { name },
      overview: { played: 0, saved: [], ...its },
    }),
  );
  const days = { [TODAY]: Object.fromEntries(done.map((name) => [name, {}])) };
  const next = suggestion(games, /** @type {any} */ ({ today: TODAY, days, terms: {} }));
  return [next.kind, next.game.name, next.run?.slot].join(" ").trim();
}

test("a newcomer gets a lesson, but not someone who plays another game", () => {
  assert.equal(offered({}), "lesson tactics");
  assert.equal(offered({ rogue: { played: 2 } }), "daily rogue");
  assert.equal(offered({ rogue: { played: 2 } }, "rogue"), "play rogue");
});

test("the run that you left comes first, unless another keeps your streak", () => {
  const rogue = { played: 2, left_off: true, saved: [run("run")] };
  assert.equal(offered({ tactics: LEARNT, rogue }), "continue rogue run");
  const tactics = { ...LEARNT, saved: [run("yesterday", { note: "Finish it." })] };
  assert.equal(offered({ tactics, rogue }), "continue tactics yesterday");
});

test("today's runs of your games come before older runs, and those before the ladder", () => {
  const tactics = { ...LEARNT, played: 3 };
  const rogue = { played: 2, saved: [run("run"), run("daily", { day: TODAY })] };
  assert.equal(offered({ tactics, rogue }), "daily tactics");
  assert.equal(offered({ tactics, rogue }, "tactics"), "continue rogue daily");
  assert.equal(offered({ tactics, rogue }, "tactics", "rogue"), "continue rogue run");
  assert.equal(offered({ tactics }, "tactics"), "ladder tactics");
});
