// A turn's sounds, each at the moment at which its event is shown.

import { pageTimeout } from "../../page-scope.js";
import { playSound } from "../../sound/player.js";
import { impact } from "./motion.js";
import { inParts } from "./sequence.js";

const minesIn = (frame) => frame?.map.join("").split("$").length;

export class Sounds {
  #due = new Set();

  /** Unless the turn is `animated`, all of them come at once. */
  play(before, frame, animated) {
    const { events } = frame;
    if (minesIn(frame) > minesIn(before)) playSound({ event: "built" });
    events.filter(({ event }) => event === "began").forEach(playSound);
    for (const each of inParts(events)) {
      this.#due.add(each);
      pageTimeout(() => this.#due.delete(each) && playSound(each), impact(each));
    }
    if (!animated) this.finish();
  }

  finish() {
    this.#due.forEach(playSound);
    this.#due.clear();
  }
}
