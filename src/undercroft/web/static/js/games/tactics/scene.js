// @ts-check
// The screen of Tactics: the goal, the room, and under it a place for the controls.

import { div, fill, p, refill } from "../../dom.js";
import { eventsOf } from "../../frames.js";
import { playSound } from "../../sound/player.js";
import { hudOf } from "./hud.js";
import { roomBoard } from "./look.js";
import { spokenWords, standingOf } from "./outcomes.js";

/** @typedef {import("#api").Frame} Frame */

export class Scene {
  hud = div("hud room-hud");
  tray = div({ class: "tray room-result", "aria-live": "polite" });
  side = div("");
  #stamp = p({ class: "stamp", "aria-hidden": "true" });
  #spoken = p({ class: "sr-only", "aria-live": "polite" });
  /** Set by the controls, and called once a frame has been played out. */
  onDrawn = () => {};

  /** @param {import("#api").GameFacts} game */
  constructor(game) {
    this.game = game;
    this.board = roomBoard(game);
    this.stage = div("stage room-stage", this.board.element, this.#stamp, this.#spoken);
  }

  /**
   * The steps of an answer are `unstamped`, since that would cover them.
   * @param {Frame} frame
   * @param {{isNext?: boolean, unstamped?: boolean}} options
   */
  draw(frame, { isNext, unstamped }) {
    const [entered] = eventsOf(frame, "entered");
    if (entered && isNext) playSound(entered);
    this.#mark("fight");
    refill(this.hud, frame.status, () => hudOf(this.game, frame));
    // A lost run has only had an answer revealed. Nobody has died of it.
    this.board.draw({ ...frame, outcome: null }, { isNext: isNext && !entered }, () => {
      this.#mark(unstamped ? "fight" : standingOf(frame));
      fill(this.#spoken, spokenWords(frame));
      this.onDrawn();
    });
  }

  /** @param {string} standing */
  #mark(standing) {
    this.stage.dataset.standing = standing;
    fill(this.#stamp, standing === "solved" && "Solved!");
  }
}
