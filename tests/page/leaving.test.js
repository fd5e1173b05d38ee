import assert from "node:assert/strict";
import test from "node:test";
import { setImmediate as settled } from "node:timers/promises";

import { Queue } from "../../src/undercroft/web/static/js/input/queue.js";
import * as scope from "../../src/undercroft/web/static/js/page-scope.js";

test("a page's listeners and timers work until it is left", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const [target, heard] = [new EventTarget(), []];
  scope.pageListener(target, "ping", () => heard.push("ping"));
  for (const ms of [10, 20]) scope.pageTimeout(() => heard.push(ms), ms);
  for (let round = 0; round < 2; round++) {
    target.dispatchEvent(new Event("ping"));
    context.mock.timers.tick(10);
    scope.leavePage();
  }
  assert.deepEqual(heard, ["ping", 10]);
});

test("neither a late answer nor a late failure reaches a page that was left", async () => {
  const heard = [];
  const note = (value) => heard.push(value);
  scope.unlessLeft(settled("late")).then(note, note);
  scope.unlessLeft(settled().then(() => Promise.reject("failed"))).then(note, note);
  scope.leavePage();
  note(await scope.unlessLeft(settled("fresh")));
  await settled();
  assert.deepEqual(heard, ["fresh"]);
});

test("input waits its turn, repeats do not pile up, and leaving drops the rest", async () => {
  const [queue, done] = [new Queue(), []];
  queue.add(async () => done.push(await settled("slow")));
  queue.addIfIdle(() => done.push("repeat"));
  queue.add(() => done.push("second"));
  queue.add(scope.leavePage);
  queue.add(() => done.push("typed after leaving"));
  await settled();
  await settled();
  assert.deepEqual(done, ["slow", "second"]);
});
