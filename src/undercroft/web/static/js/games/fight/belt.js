// The belt and the signature move: a row of buttons under the board.

import { button, div, el, refill, span } from "../../dom.js";
import { statusNumber, statusText } from "../../frames.js";
import { keycap } from "../../shell/widgets.js";
import { cheapest, movesWith, signatureOf, slotOf } from "./moves.js";
import { costTag, picture, pictureIn } from "./signs.js";
import { costWords, nameOf } from "./words.js";

// Settings files call the action of any signature move "shove".
const ACTIONS = ["item1", "item2", "item3", "item4", "shove"];

/** The verb that an action of the belt stands for. Any other has none. */
export function beltVerb(frame, action) {
  if (!ACTIONS.includes(action)) return undefined;
  return action === "shove" ? signatureOf(frame) : action.replace("item", "use ");
}

export class Belt {
  #buttons = ACTIONS.map((action) => {
    const hover = (on) => (event) =>
      event.pointerType === "touch" || this.onHover?.(on ? event.target.dataset.verb : null);
    const listeners = { onpointerenter: hover(true), onpointerleave: hover(false) };
    const attributes = { class: "slot", "data-action": action, ...listeners };
    return button(attributes, () => this.onPress(action));
  });
  element = div({ class: "belt tray", role: "group", "aria-label": "Belt" }, ...this.#buttons);
  onPress = null;
  onHover = null;

  constructor(game) {
    this.game = game;
  }

  draw(frame) {
    for (const element of this.#buttons) {
      const verb = (element.dataset.verb = beltVerb(frame, element.dataset.action));
      const slot = slotOf(frame, verb);
      const face =
        verb === signatureOf(frame)
          ? signatureFace(frame)
          : slot && { ...slot, name: nameOf(slot.name) };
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
          slot ? picture(this.game, face.kind) : pictureIn("signature", face.kind),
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
    for (const element of this.#buttons) element.ariaPressed = element.dataset.verb === pressed;
  }
}

function signatureFace(frame) {
  const blows = statusNumber(frame, "shove_in");
  const waiting = `in ${blows} ${blows === 1 ? "blow" : "blows"}`;
  const state = statusText(frame, "phase") === "fight" && (blows ? waiting : "ready");
  return { kind: signatureOf(frame), name: nameOf(signatureOf(frame)), state };
}
