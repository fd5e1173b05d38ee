// A move that is shown before it is made: the hero's own, an item, or any other that is asked about.

import { touchScreen } from "../../catalogue.js";
import { DIRECTIONS, same, spotOf } from "../../frames.js";
import { cheapest, movesWith, slotOf } from "./moves.js";

export class Aiming {
  /** The move whose ghosts are on the board, or null. Only that one can be made. */
  shown = null;
  #moves = [];

  constructor(controls) {
    this.controls = controls;
  }

  /** Show a verb's move, by default its cheapest, after some `words`. Returns whether it has one. */
  begin(verb, direction, words) {
    const { frame } = this.controls;
    const moves = movesWith(frame, verb);
    // Food between fights is a move that no forecast lists.
    const isMeal = !moves.length && slotOf(frame, verb) && frame.legal.includes(verb);
    this.#moves = isMeal ? [{ command: verb, verb, spot: frame.you }] : moves;
    this.#show(this.#toward(direction) ?? cheapest(this.#likeliestFirst()) ?? null, words);
    return Boolean(this.shown);
  }

  end() {
    this.#show(null);
  }

  /** Enter or the same button makes the move. The same key cancels it, as in the terminal. */
  async press(action, verb, byKey) {
    const { shown } = this;
    const again = (verb ?? action) === shown.verb;
    if (again && byKey && action !== "wait") this.end();
    else if (again || action === "choose") await this.#pick(shown);
    else if (DIRECTIONS.has(action) && shown.direction) await this.#pick(this.#toward(action));
    else if (verb) this.begin(verb);
    else this.end();
  }

  async click(spot) {
    if (this.#at(spot)) await this.#pick(this.#at(spot));
    else this.end();
  }

  hover(spot) {
    const move = spot && this.#at(spot);
    if (move && move !== this.shown) this.#show(move);
  }

  /** Of moves that cost the same, one along a line to an enemy is more likely to be meant. */
  #likeliestFirst() {
    const { you, others } = this.controls.frame;
    const inLine = others.filter(({ x, y }) => x === you[0] || y === you[1]);
    return [...inLine.flatMap((other) => this.#at(spotOf(other)) ?? []), ...this.#moves];
  }

  #toward(direction) {
    return this.#moves.find((move) => move.direction === direction);
  }

  /** Any tile in line with you stands for that direction. */
  #at(spot) {
    const next = this.controls.frame.you.map(
      (place, axis) => place + Math.sign(spot[axis] - place),
    );
    return this.#moves.find((move) => same(move.spot, next));
  }

  async #pick(move) {
    if (move === this.shown) await this.controls.session.send(move.command);
    else if (move) this.#show(move);
  }

  #show(move, words) {
    const { controls } = this;
    const before = this.shown;
    this.shown = move;
    if (!move && !before) return;
    controls.drawButtons();
    controls.board.point(null);
    controls.board.offer(move?.verb);
    controls.instruct(move && this.#instruction(Boolean(words)));
    controls.describe(null, move, words);
  }

  /** A move that is `hinted` was not tapped, so there is nothing to tap again. */
  #instruction(hinted) {
    const choice = this.#moves.length > 1;
    const tap = hinted ? "Tap “Do it” to play it" : "Tap again to do it";
    if (touchScreen.matches) return `${tap}${choice ? ", or tap another way" : ""}.`;
    const keys = this.shown.direction ? `Enter, a click or ${this.shown.direction}` : "Enter";
    return `${keys} does it.${choice ? " Another direction shows that." : ""} Esc cancels.`;
  }
}
