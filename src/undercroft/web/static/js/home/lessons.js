// @ts-check
// A newcomer's way into a game that has lessons.

import { button, div, p } from "../dom.js";
import { goToRun } from "../router.js";
import { ask } from "../transport.js";
import { startAndPlay } from "../play/starting.js";
import { Dialog, topDialog } from "../shell/dialog.js";

/**
 * @typedef {import("#api").GameFacts} Game
 * @typedef {import("#api").LadderBoard} Lesson
 */

/** One that is begun goes on. @param {Game} game @param {Lesson} lesson @param {HTMLElement} control */
export async function startLesson(game, { name, board }, control) {
  /** @type {import("#api").Overview} */
  const { saved } = await ask(`${game.name}/overview`);
  const begun = saved.find(({ seed }) => seed === name);
  if (begun) goToRun(game.name, begun.slot);
  else await startAndPlay(game, { seed: name, board }, control);
}

/**
 * Calls `start`, but first offers the lesson to someone who has neither learnt the game nor begun it.
 * @param {Game} game
 * @param {import("#api").Overview} overview
 * @param {() => unknown} start
 */
export function offerLessonFirst(game, { lesson, saved }, start) {
  if (!lesson || saved.some(({ slot }) => slot !== "ladder")) return start();
  const title = `New to ${game.title}?`;
  if (topDialog()?.element.ariaLabel === title) return;
  /** @type {HTMLElement} */
  const learn = button("primary", () => startLesson(game, lesson, learn), lesson.title);
  const skip = button("", () => (dialog.close(), start()), "Skip the lessons");
  const words = p("", "A few short lessons show how it is played. They spend no ranked try.");
  const content = [words, div("flex flex-wrap justify-end gap-2", skip, learn)];
  /** @type {Dialog} */
  const dialog = new Dialog(title, content, /** @type {any} */ ({ menu: true }));
  learn.focus();
}
