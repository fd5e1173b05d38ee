// Coin Race's screen: the scores over the board, and beside it, for a newcomer, its legend.

import { div, el, fill, refill, span } from "../../dom.js";
import { statusNumber, statusText } from "../../frames.js";
import { spokenLine } from "../../shell/spoken.js";
import { legendList, section, stat } from "../../shell/widgets.js";
import { Board } from "./board.js";
import { MEANINGS, sample } from "./pieces.js";
import { spokenWords } from "./words.js";

export function legend() {
  const route = span({ class: "cell alone route-sample", "data-ground": "floor" });
  const pieces = Object.entries(MEANINGS).map(([kind, meaning]) => [sample(kind), meaning]);
  const tag = (who) => span("number-sample", span({ class: `first ${who}` }, 7));
  const numbers = [
    [tag("you"), "your steps to a coin"],
    [tag("rival"), "turns until it is gone"],
  ];
  return [...pieces, [route, "its route"], ...numbers];
}

export class Scene {
  board = new Board();
  hud = el("dl", "hud scoreboard");
  #spoken = spokenLine();
  stage = div("stage felt", this.board.element, this.#spoken);
  tray = div("tray lesson");
  side = div("panels");

  /** In a `review`, the frame is an earlier moment of a game that is over. */
  draw(frame, { isNext = false, review = false, isLearning = false }) {
    this.board.draw(frame, isNext);
    fill(this.#spoken, !review && spokenWords(frame));
    const lesson = [statusText(frame, "title"), statusText(frame, "idea")];
    refill(this.tray, lesson, () => lesson[1] !== "" && [el("b", "", lesson[0]), " ", lesson[1]]);
    // It stays for the sitting, so that the board keeps still.
    if (isLearning && !this.side.hasChildNodes()) {
      fill(this.side, section("On the board", legendList(legend(), "grid gap-2")));
    }
    const score = (label, kind, name) =>
      stat([sample(kind), span("who", label)], statusNumber(frame, name), "score");
    const walls = statusNumber(frame, "walls");
    fill(
      this.hud,
      score("You", "you", "player"),
      score("Monster", "monster", "monster"),
      walls > 0 ? stat("Walls left", walls) : stat("Coins left", statusNumber(frame, "coins")),
      review
        ? stat("Showing", "First slip", "text-accent")
        : stat("Par", statusNumber(frame, "par")),
    );
  }
}
