import assert from "node:assert/strict";
import test from "node:test";

import { charactersOf } from "../../src/undercroft/web/static/js/input/characters.js";

const KEYS = [
  ["Caps Lock changes nothing", "A", "KeyA", ["a"]],
  ["on AZERTY the letter counts, and not its place", "w", "KeyZ", ["w"]],
  ["so does an accented letter", "é", "KeyW", ["é"]],
  ["a Cyrillic letter also stands for its place", "Ы", "KeyS", ["ы", "s"]],
  ["so does a Greek one", "ς", "KeyW", ["ς", "w"]],
  ["so does an Arabic one", "ش", "KeyA", ["ش", "a"]],
  ["so does a Hebrew one", "ד", "KeyS", ["ד", "s"]],
  ["so does the sign that Hebrew has in a letter's place", "'", "KeyW", ["'", "w"]],
  ["a foreign letter in a sign's place stands for that sign", "ю", "Period", ["ю", "."]],
  ["or with Shift for the other sign", "Ю", "Period", ["ю", ">"], { shiftKey: true }],
  ["Dvorak's comma is no W", ",", "KeyW", [","]],
  ["Dvorak's apostrophe is no Q", "'", "KeyQ", ["'"]],
  ["AZERTY's comma is no M", ",", "KeyM", [","]],
  ["a sign that AltGr types is only that sign", "@", "KeyQ", ["@"], { altKey: true }],
];

for (const [rule, key, code, characters, modifiers] of KEYS) {
  test(rule, () => {
    const event = { key, code, shiftKey: false, getModifierState: () => false, ...modifiers };
    assert.deepEqual(charactersOf(event), characters);
  });
}
