// The words of a review, beside the board: the moment with its two lines, and the list of moments.

import { gameNamed } from "../catalogue.js";
import { button, capitalised, div, el, fill, li, p, refill, span } from "../dom.js";
import { startAndPlay } from "../play/starting.js";
import { icon } from "../shell/icons.js";
import { moveFlag } from "./move-flag.js";

const LINES = { better: "Better line", played: "As played" };

export class Panel {
  #summary = p("");
  #following = 0;
  #next = button("small", () => this.onChoose(this.#following));
  #doing = span("");
  #bar = el("progress", "");
  #progress = el("label", "review-progress", this.#doing, this.#bar);
  #moment = el("section", "moment");
  #moves = el("ol", { "aria-label": "Moves" });
  #list = el("section", "grid gap-1.5 empty:hidden");
  element = div("review", this.#progress, this.#moment, this.#summary, this.#list);

  /** `onChoose` is given a moment's index, and `onMove` a number of moves and their line. */
  constructor({ onChoose, onMove }) {
    Object.assign(this, { onChoose, onMove });
  }

  drawReview({ summary, moments, has_lesson, progress }, chosen) {
    fill(this.#summary, summary);
    // Without a lesson, the summary is the main finding.
    this.#summary.className = has_lesson ? "text-sm text-muted" : "-order-1 phone:text-sm";
    this.#next.hidden = moments.length < 2;
    this.#following = (chosen + 1) % moments.length;
    fill(
      this.#next,
      `${chosen + 1} of ${moments.length}`,
      span("sr-only", ", next moment"),
      icon("right"),
    );
    this.#progress.hidden = !progress;
    if (progress) [this.#doing.textContent, this.#bar.value] = [`${progress[0]}…`, progress[1]];
    // The rows stay while their notes fill in, so that none is replaced under a finger.
    const row = ({ title }, index) =>
      li(
        "",
        button({}, () => this.onChoose(index), span("", title), el("small", "")),
      );
    const list = () => [el("h2", "caption", "Moments"), el("ol", "moments", moments.map(row))];
    refill(this.#list, moments.length, () => moments.length > 1 && list());
    this.#list.querySelectorAll("button").forEach((control, index) => {
      control.ariaCurrent = index === chosen;
      fill(control.lastChild, moments[index].note);
    });
  }

  /** `onScreen` turns the directions in a text into those of the board as it is drawn. */
  drawMoment(walk, onScreen) {
    const { moment, lines } = walk;
    const line = (name) => {
      const attributes = { class: "button small", "data-line": name };
      return button(attributes, () => this.onMove(0, name), moveFlag(name), LINES[name]);
    };
    const move = ({ words }, index) =>
      li(
        "",
        button({}, () => this.onMove(index + 1), capitalised(onScreen(words))),
      );
    const facts = [moment, onScreen("up")];
    refill(this.#moment, facts, () => [
      div("flex items-center justify-between gap-2", el("h2", "", moment.title), this.#next),
      moment.puzzle && puzzleButton(moment.puzzle),
      p("", onScreen(moment.text)),
      lines.better.length > 0 && div("lines", Object.keys(LINES).map(line)),
      this.#moves,
    ]);
    refill(this.#moves, [facts, walk.line], () => walk.moves.map(move));
    for (const control of this.#moment.querySelectorAll("[data-line]")) {
      control.ariaPressed = control.dataset.line === walk.line;
    }
    this.#moves.querySelectorAll("button").forEach((control, index) => {
      control.ariaCurrent = index + 1 === walk.made;
      if (index === Math.max(0, walk.made - 1)) this.#moves.scrollTop = control.offsetTop - 60;
    });
  }
}

function puzzleButton({ game, board }) {
  const start = () => startAndPlay(gameNamed(game), { board }, control);
  const control = button("small", start, icon("play"), `Solve it in ${gameNamed(game).title}`);
  return control;
}
