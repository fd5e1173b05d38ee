// @ts-check
// The home page's one bright button, beside a picture of its game.

import { catalogue } from "../catalogue.js";
import { button, div, el, fill, p, refill } from "../dom.js";
import { addressOfRun } from "../router.js";
import { uiOf } from "../play/game-ui.js";
import { startAndPlay } from "../play/starting.js";
import { link } from "../shell/widgets.js";
import { startLesson } from "./lessons.js";

/** @typedef {import("./suggestion.js").Suggestion} Suggestion */

export class NextUp {
  #picture = div({ class: "size-full", inert: true });
  #words = div("next-words");
  element = el(
    "section",
    { class: "card next-up", "aria-label": "Next" },
    div("thumbnail", this.#picture),
    this.#words,
  );
  /** @type {import("#api").GameFacts} */
  #game = catalogue.games[0];

  /** Until more is known it leads to the first game, where the api picks the run. */
  constructor() {
    this.drawPicture();
    this.draw({ kind: "play", game: this.#game });
  }

  /** A button that is being pressed stays, unless there is news. @param {Suggestion} next */
  draw(next) {
    const { game, run } = next;
    if (game !== this.#game) {
      this.#game = game;
      this.drawPicture();
    }
    this.element.dataset.game = game.name;
    refill(this.#words, { ...next, game: game.name }, () => [
      el("h2", "", game.title),
      p("", run ? (run.note ?? run.title) : game.blurb),
      control(next),
    ]);
  }

  drawPicture() {
    fill(this.#picture, uiOf(this.#game).thumbnail(this.#game));
  }
}

/** @param {Suggestion} next */
function control({ kind, game, run, lesson, detail }) {
  /** @param {string} label @param {string | null} [line] */
  const face = (label, line) => [label, line && [" ", el("small", "truncate", line)]];
  /** @param {(control: HTMLElement) => unknown} start @param {unknown} words */
  function starter(start, words) {
    /** @type {HTMLElement} */
    const pressed = button("primary", () => start(pressed), words);
    return pressed;
  }

  if (run) {
    const href = addressOfRun(game.name, run.slot);
    return el("a", { href, class: "button primary" }, face("Continue", run.where));
  }
  if (lesson) return starter((it) => startLesson(game, lesson, it), face("Play", lesson.title));
  if (kind === "daily") {
    return starter((it) => startAndPlay(game, { daily: true }, it), face("Today's run", detail));
  }
  if (kind === "play") return link("button primary", [game.name], "Play");
  return link("button primary", ["ladder", game.name], face("Climb the ladder", detail));
}
