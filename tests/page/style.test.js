// @ts-check
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

const sheet = new URL("../../src/undercroft/web/static/style.css", import.meta.url);

// One such rule has Chromium style the whole page again whenever any element comes or goes.
test("no rule that asks :has() is for elements of every kind", () => {
  const asking = readFileSync(sheet, "utf8").match(/^.*:has\(.*\{$/gm) ?? [];
  const forAny = (/** @type {string} */ line) =>
    /[\s>](\*|:[\w-]+)\s*[,{]/.test(line.replace(/\((?:[^()]|\([^()]*\))*\)/g, "()"));
  assert.ok(forAny("dialog:has(.choosing) > :first-child {"));
  assert.ok(asking.length > 0);
  assert.deepEqual(asking.filter(forAny), []);
});
