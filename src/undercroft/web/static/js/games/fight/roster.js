// The pack in the order in which it acts, and under it the ground that has a rule.

import { div, el, li, p, refill, span } from "../../dom.js";
import { spotOf } from "../../frames.js";
import { fightRoom } from "./camera.js";
import { intentSign } from "./pieces.js";
import { glyphPicture, picture } from "./signs.js";
import { enemyName, intentWords, nameOf, ordinal } from "./words.js";

const OBSTACLES = "&_=";

export class Roster {
  element = el("ol", "roster");
  #frame = null;

  /** `onPoint` is given the tile of a line that is clicked. */
  constructor(game, onPoint) {
    Object.assign(this, { game, onPoint });
  }

  draw(frame) {
    const pack = fightRoom(frame) ? frame.others : [];
    const grounds = this.game.topics.filter(
      ({ group, glyph }) => group === "terrain" && !OBSTACLES.includes(glyph) && find(frame, glyph),
    );
    this.#frame = frame;
    refill(this.element, [pack.map(({ kind }) => kind), grounds], () => [
      pack.map((other, index) => this.#enemyLine(other, index)),
      grounds.map((topic) => this.#groundLine(topic)),
    ]);
    pack.forEach((other, index) => {
      const [line, words] = [this.element.children[index], intentWords(other)];
      line.dataset.intent = other.intent;
      const name = enemyName(other);
      refill(line.querySelector(".name b"), name, () => name);
      refill(line.querySelector("small"), other.hp, () => `${other.hp} HP`);
      refill(line.querySelector(".doing"), [other.id, words], () => [intentSign(other), words]);
    });
  }

  #enemyLine({ kind }, index) {
    const onclick = () => this.onPoint(spotOf(this.#frame.others[index]));
    const words = div("", span("name", el("b", ""), el("small", "")), span("doing"));
    return li({ onclick }, el("b", "order", ordinal(index + 1)), picture(this.game, kind), words);
  }

  #groundLine({ glyph, name, text }) {
    const onclick = () => this.onPoint(find(this.#frame, glyph));
    const sample = glyphPicture(glyph, this.#frame);
    return li({ class: "ground", onclick }, sample, p("", el("b", "", `${nameOf(name)}. `), text));
  }
}

/** A tile of the fight's room that has this character. */
function find(frame, glyph) {
  const { x, y, width, height } = fightRoom(frame) ?? { x: 0, y: 0, width: 0, height: 0 };
  const floor = frame.map.slice(y, y + height).map((row) => row.slice(x, x + width));
  const row = floor.findIndex((each) => each.includes(glyph));
  return row < 0 ? null : [x + floor[row].indexOf(glyph), y + row];
}
