// A turn's duels, shown roll by roll.

import { div, fill, p, svg } from "../../dom.js";
import { eventsOf } from "../../frames.js";
import { pageTimeout } from "../../page-scope.js";
import { keycap } from "../../shell/widgets.js";
import { playEffect } from "../../sound/player.js";

const TUMBLES = 7;
const TUMBLE_MS = 80;
const READING_MS = 850;
// Fair dice never need so many, but a stranger's recording may hold thousands.
const MOST_ROLLS = 24;
// The pips of each face, as places on a grid of three by three.
const FACES = ["4", "08", "048", "0268", "02468", "023568"];

/** Each roll of a frame's duels, and whether it is the first or the last of its own duel. */
export function rollsOf(frame) {
  const ofDuel = ({ who, rolls }) =>
    rolls.map((pair, index) => ({ who, pair, first: !index, last: index === rolls.length - 1 }));
  return eventsOf(frame, "dueled").flatMap(ofDuel).slice(-MOST_ROLLS);
}

export class Dice {
  element = div({ class: "duel", hidden: true, "aria-hidden": "true" });
  #timer = null;

  /** Throw each pair in turn, then call `done`. */
  roll(rolls, done) {
    const steps = rolls.flatMap(({ who, pair }) => [
      ...Array.from({ length: TUMBLES }, () => [TUMBLE_MS, who, [anyFace(), anyFace()], null]),
      [READING_MS, who, pair, verdict(pair)],
    ]);
    const next = () => {
      if (!steps.length) return done();
      if (steps.length % (TUMBLES + 1) === 0) playEffect("dice");
      const [pause, who, pair, text] = steps.shift();
      const hint = p("keys-only text-xs text-muted", keycap("Space"), " skips");
      this.#show([heading(who), bothDice(pair), verdictLine(text ?? "Rolling…"), hint], !text);
      this.#timer = pageTimeout(next, pause);
    };
    next();
  }

  /** Every roll at once, for when nothing may move. */
  showAll(rolls) {
    const shown = ({ who, pair, first, last }) => [
      first && heading(who),
      bothDice(pair),
      last && verdictLine(verdict(pair)),
    ];
    this.#show(rolls.map(shown), false);
    this.element.classList.add("laid");
  }

  clear() {
    clearTimeout(this.#timer);
    this.element.hidden = true;
    this.element.classList.remove("laid");
  }

  #show(content, tumbling) {
    this.element.hidden = false;
    this.element.classList.toggle("tumbling", tumbling);
    fill(this.element, content);
  }
}

function heading(who) {
  return p("caption", `You against the ${who}`);
}

function verdictLine(text) {
  return p("font-display text-lg font-bold", text);
}

function bothDice([yours, its]) {
  return div("pair", die(yours, "you"), "vs", die(its, "duel"));
}

function die(pips, threat) {
  const dots = [...FACES[pips - 1]].map((place) =>
    svg("circle", { cx: 27 + 23 * (place % 3), cy: 27 + 23 * Math.floor(place / 3), r: 9 }),
  );
  const data = { "data-threat": threat, "data-pips": pips };
  const attributes = { class: "die", viewBox: "0 0 100 100", ...data };
  return svg("svg", attributes, svg("rect", { width: 100, height: 100, rx: 20 }), dots);
}

function anyFace() {
  return 1 + Math.floor(Math.random() * FACES.length);
}

function verdict([yours, its]) {
  if (yours === its) return "A tie. Again!";
  return yours > its ? "You win!" : "You lose.";
}
