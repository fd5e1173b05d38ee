// A move that is shown before it is made: the shove, an item, or any other that is asked about.

import { touchScreen } from "../../catalogue.js";
import { same } from "../../frames.js";
import { cheapest, movesWith } from "./moves.js";

export class Aim {
  /** `shown` is the move whose ghosts are on the board. Only that one can be made. */
  constructor(frame, verb) {
    this.verb = verb;
    this.moves = movesWith(frame, verb);
    this.shown = cheapest(this.moves);
  }

  toward(direction) {
    return this.moves.find((move) => move.direction === direction);
  }

  /** Any tile in line with you stands for that direction. */
  at([x, y], [youX, youY]) {
    const next = [youX + Math.sign(x - youX), youY + Math.sign(y - youY)];
    return this.moves.find((move) => same(move.spot, next));
  }

  get instruction() {
    const choice = this.moves.length > 1;
    if (touchScreen.matches) return `Tap again to do it${choice ? ", or tap another way" : ""}.`;
    const keys = this.shown.direction ? `Enter or ${this.shown.direction}` : "Enter";
    return `${keys} does it.${choice ? " Another direction shows that." : ""} Esc cancels.`;
  }
}
