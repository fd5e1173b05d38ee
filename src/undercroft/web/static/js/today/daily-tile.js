// One game's run of one day, as a button: to be played, in progress, or over.

import { button, el, refill, span } from "../dom.js";
import { startAndPlay } from "../play/starting.js";
import { showFinishedRun } from "../sharing/finished-run.js";
import { icon } from "../shell/icons.js";

const ICONS = { won: "trophy", lost: "close", abandoned: "flag", begun: "pause", open: "play" };
const OUTCOMES = { won: "Won", lost: "Lost", abandoned: "Gave up" };

export class DailyTile {
  #score = null;

  /** `options` start the run. */
  constructor(game, options) {
    Object.assign(this, { game, options });
    this.element = button({ class: "daily-tile", "data-game": game.name }, () => this.#press());
  }

  /** `score` is the first try's, once it is over. */
  draw({ score = null, begun = false, difficulty = null }) {
    this.#score = begun ? null : score;
    const state = begun ? "begun" : (score?.outcome ?? "open");
    this.element.dataset.state = state;
    const toPlay = difficulty ? `Play · ${difficulty}` : "Play";
    const line = begun ? "In progress" : score ? resultOf(this.game, score) : toPlay;
    refill(this.element, line, () => [
      el("b", "", this.game.title),
      " ",
      span("", icon(ICONS[state]), span("truncate", line)),
    ]);
  }

  #press() {
    const start = (control) => startAndPlay(this.game, this.options, control);
    if (!this.#score) return start(this.element);
    const again = button("", () => start(again), "Play again, unranked");
    return showFinishedRun(this.game, this.#score.id, again);
  }
}

function resultOf(game, { outcome, score }) {
  return `${OUTCOMES[outcome]}, ${game.score_label.toLowerCase()} ${score}`;
}
