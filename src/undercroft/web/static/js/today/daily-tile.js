// One game's run of one day, as a button: to be played, in progress, or over.

import { button, el, refill, span } from "../dom.js";
import { offerLessonFirst } from "../home/lessons.js";
import { startAndPlay } from "../play/starting.js";
import { showFinishedRun } from "../sharing/finished-run.js";
import { icon } from "../shell/icons.js";

const ICONS = { won: "trophy", lost: "close", abandoned: "flag", begun: "pause", open: "play" };
const OUTCOMES = { won: "Won", lost: "Lost", abandoned: "Gave up" };

export class DailyTile {
  #score = null;
  #begun = false;
  #place = span("");

  /** `options` start the run. With the `shelf`, a newcomer is offered a lesson first. */
  constructor(game, options, shelf = null) {
    Object.assign(this, { game, options, shelf });
    this.element = button({ class: "daily-tile", "data-game": game.name }, () => this.#press());
  }

  /** `result` is the first try's, once it is over. `terms` are those on which it is to be played. */
  draw({ result = null, begun = false, terms = null }) {
    [this.#score, this.#begun] = [result?.score, begun];
    const state = result?.score.outcome ?? (begun ? "begun" : "open");
    this.element.dataset.state = state;
    const toPlay = terms ? `Play · ${briefly(this.game, terms)}` : "Play";
    const line = result ? resultOf(this.game, result) : begun ? "In progress" : toPlay;
    refill(this.element, line, () => [
      el("b", "truncate", this.game.title),
      " ",
      span(
        "",
        icon(ICONS[state]),
        span("line-clamp-2 leading-[1.15]", line, result && this.#place),
      ),
    ]);
  }

  notePlace(place) {
    this.#place.textContent = place ? `, ${place.replaceAll(" ", "\u00a0")}` : "";
  }

  async #press() {
    const start = (control) => startAndPlay(this.game, this.options, control);
    if (!this.#score && !this.shelf) return start(this.element);
    if (!this.#score) {
      this.element.ariaBusy = "true";
      const overview = await this.shelf
        .read(this.game)
        .finally(() => (this.element.ariaBusy = null));
      return offerLessonFirst(this.game, overview, () => start(this.element));
    }
    const words = this.#begun ? "Continue your replay" : "Play again, unranked";
    const again = button("", () => start(again), words);
    return showFinishedRun(this.game, this.#score.id, again);
  }
}

/** Beside other terms, the usual difficulty goes without saying. */
function briefly(game, terms) {
  const usual = game.options.find(({ name }) => name === "difficulty")?.default;
  return terms.replace(`${usual}, `, "");
}

function resultOf(game, { score: { outcome, score }, late }) {
  return `${OUTCOMES[outcome]}${late ? " late" : ""}, ${game.score_label.toLowerCase()} ${score}`;
}
