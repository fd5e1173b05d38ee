// A turn's sounds, each at the moment at which its event is shown.

import { pageTimeout } from "../../page-scope.js";
import { effectOf } from "../../sound/events.js";
import { playEffect, playSound } from "../../sound/player.js";
import { isClean, momentsOf } from "./moments.js";
import { impact, inParts } from "./sequence.js";

const minesIn = (frame) => frame?.map.join("").split("$").length;
const isMoment = ({ event, by }) => event === "died" || by === "collision";

export class Sounds {
  #due = new Set();

  /** Unless the turn is `animated`, all of them come at once. */
  play(before, frame, animated) {
    const { events } = frame;
    if (minesIn(frame) > minesIn(before)) playSound({ event: "built" });
    if (!isClean(frame)) events.filter(({ event }) => event === "began").forEach(playSound);
    const plain = inParts(events).filter((each) => !isMoment(each));
    const sounds = plain.map((each) => ({ name: effectOf(each), delay: impact(each) }));
    for (const each of [...sounds, ...momentsOf(frame)]) {
      this.#due.add(each);
      pageTimeout(() => this.#due.delete(each) && playEffect(each.name), each.delay);
    }
    if (!animated) this.finish();
  }

  finish() {
    for (const { name } of this.#due) playEffect(name);
    this.#due.clear();
  }
}
