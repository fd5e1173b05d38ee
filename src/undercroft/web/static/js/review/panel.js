// The words of a review, beside the board: the moment with its two lines, and the list of moments.

import { button, capitalised, div, el, fill, li, p, refill, span } from "../dom.js";
import { moveFlag } from "./move-flag.js";

const LINES = { better: "Better", played: "You played" };

export class Panel {
  #summary = p("text-sm text-muted");
  #doing = span("");
  #bar = el("progress", "");
  #progress = el("label", "review-progress", this.#doing, this.#bar);
  #moment = el("section", "moment");
  #list = el("section", "grid gap-1.5 empty:hidden");
  element = div("review", this.#progress, this.#moment, this.#summary, this.#list);

  /** `onChoose` is given a moment's index, and `onMove` a number of moves and their line. */
  constructor({ onChoose, onMove }) {
    Object.assign(this, { onChoose, onMove });
  }

  drawReview({ summary, moments, progress }, chosen) {
    fill(this.#summary, summary);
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
      const move = ({ words }, index) => {
        const attributes = { "data-move": `${name} ${index + 1}` };
        const text = capitalised(onScreen(words));
        return li(
          "",
          button(attributes, () => this.onMove(index + 1, name), text),
        );
      };
      const flag = lines.better.length > 0 && moveFlag(name);
      const heading = el("h3", "caption", flag, LINES[name]);
      return div(`line ${name}`, heading, el("ol", "", lines[name].map(move)));
    };
    refill(this.#moment, [moment, onScreen("up")], () => [
      el("h2", "", moment.title),
      p("", onScreen(moment.text)),
      Object.keys(LINES)
        .filter((name) => lines[name].length > 0)
        .map(line),
    ]);
    for (const control of this.#moment.querySelectorAll("[data-move]")) {
      const current = control.dataset.move === `${walk.line} ${walk.made}`;
      control.ariaCurrent = current;
      const list = control.closest("ol");
      if (current) list.scrollLeft = control.offsetLeft - list.clientWidth / 3;
    }
  }
}
