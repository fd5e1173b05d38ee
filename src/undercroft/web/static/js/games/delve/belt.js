// The belt and the shove: a row of buttons under the board.

import { button, div, el, refill, span } from "../../dom.js";
import { statusNumber, statusText } from "../../frames.js";
import { keycap } from "../../shell/widgets.js";
import { cheapest, movesWith, slotOf } from "./moves.js";
import { costTag, picture } from "./signs.js";
import { costWords, nameOf } from "./words.js";

/** The verb that each action of the belt stands for. */
export const BELT_VERBS = new Map([
  ...[1, 2, 3, 4].map((number) => [`item${number}`, `use ${number}`]),
  ["shove", "shove"],
]);

export class Belt {
  #buttons = new Map(
    [...BELT_VERBS].map(([action, verb]) => {
      const attributes = { class: "slot", "data-action": action, "data-verb": verb };
      const hover = (shown) => (event) => event.pointerType === "touch" || this.onHover?.(shown);
      const listeners = { onpointerenter: hover(verb), onpointerleave: hover(null) };
      return [verb, button({ ...attributes, ...listeners }, () => this.onPress(action))];
    }),
  );
  element = div(
    { class: "belt tray", role: "group", "aria-label": "Belt" },
    ...this.#buttons.values(),
  );
  onPress = null;
  onHover = null;

  constructor(game) {
    this.game = game;
  }

  draw(frame) {
    for (const [verb, element] of this.#buttons) {
      const slot = slotOf(frame, verb);
      const face =
        verb === "shove" ? shoveFace(frame) : slot && { ...slot, name: nameOf(slot.name) };
      const best = cheapest(movesWith(frame, verb));
      const key = this.game.keys[element.dataset.action];
      const outlook = best && ` at best ${costWords(best)}`;
      element.disabled = !face || !this.onPress;
      element.ariaLabel = face ? null : "Empty slot";
      element.title = face?.effect ?? "";
      element.classList.toggle("usable", Boolean(best) || frame.legal.includes(verb));
      if (!face) refill(element, null, () => null);
      else {
        refill(element, [face, outlook], () => [
          picture(this.game, face.kind),
          span("grid", el("b", "", face.name), face.state && el("small", "", face.state)),
          best?.cost <= 0 && costTag(best),
          outlook && span("sr-only", outlook),
          keycap(key),
        ]);
      }
    }
  }

  /** Light the button of the verb that is being aimed, or with null none. */
  press(pressed) {
    for (const [verb, element] of this.#buttons) element.ariaPressed = verb === pressed;
  }
}

function shoveFace(frame) {
  const blows = statusNumber(frame, "shove_in");
  const waiting = `in ${blows} ${blows === 1 ? "blow" : "blows"}`;
  const state = statusText(frame, "phase") === "fight" && (blows ? waiting : "ready");
  return { kind: "shove", name: "Shove", state };
}
