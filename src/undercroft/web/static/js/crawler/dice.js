// A duel, shown roll by roll.

import { el, fill, svg } from "../dom.js";
import { keycap } from "../shell/widgets.js";

const TUMBLES = 7;
const TUMBLE_MS = 80;
const READING_MS = 850;
const MOST_ROLLS = 6;
// The pips of each face, as places on a grid of three by three.
const FACES = ["4", "08", "048", "0268", "02468", "023568"];

export class Dice {
  element = el("div", { class: "duel", hidden: true, "aria-hidden": "true" });
  #timer = null;

  /** Throw each pair in turn, then call `done`. */
  roll({ who, rolls }, done) {
    const beats = rolls
      .slice(-MOST_ROLLS)
      .flatMap((pair) => [
        ...Array.from({ length: TUMBLES }, () => [TUMBLE_MS, [anyFace(), anyFace()], null]),
        [READING_MS, pair, verdict(pair)],
      ]);
    const next = () => {
      if (!beats.length) return done();
      const [pause, pair, text] = beats.shift();
      this.#show(who, [pair], text, [keycap("Space"), " skips"]);
      this.#timer = setTimeout(next, pause);
    };
    next();
  }

  /** Every roll at once, for when nothing may move. */
  lay({ who, rolls }) {
    if (rolls.length) this.#show(who, rolls.slice(-MOST_ROLLS), verdict(rolls.at(-1)));
    this.element.classList.add("laid");
  }

  clear() {
    clearTimeout(this.#timer);
    this.element.hidden = true;
    this.element.classList.remove("laid");
  }

  #show(who, pairs, text, hint) {
    this.element.hidden = false;
    this.element.classList.toggle("tumbling", !text);
    fill(
      this.element,
      el("p", "caption", `You against the ${who}`),
      pairs.map(([yours, its]) => el("div", "pair", die(yours, "you"), "vs", die(its, "duel"))),
      el("p", "font-display text-lg font-bold", text ?? "Rolling…"),
      hint && el("p", "keys-only text-xs text-muted", hint),
    );
  }
}

function die(pips, threat) {
  const dots = [...FACES[pips - 1]].map((place) =>
    svg("circle", { cx: 27 + 23 * (place % 3), cy: 27 + 23 * Math.floor(place / 3), r: 9 }),
  );
  const traits = { class: "die", viewBox: "0 0 100 100", "data-threat": threat, "data-pips": pips };
  return svg("svg", traits, svg("rect", { width: 100, height: 100, rx: 20 }), dots);
}

function anyFace() {
  return 1 + Math.floor(Math.random() * FACES.length);
}

function verdict([yours, its]) {
  if (yours === its) return "A tie. Again!";
  return yours > its ? "You win!" : "You lose.";
}
