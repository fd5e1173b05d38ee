// @ts-check
// The few buttons under the board.

import { button, div, el, refill, span } from "../dom.js";
import { keycap } from "../shell/widgets.js";

/**
 * A button. One that is `dim` can be pressed, to learn why it is of no use now.
 * @typedef {object} Face
 * @property {string} action
 * @property {string} text
 * @property {string} [key] if it is not the one that is bound to the action
 * @property {string | false} [note]
 * @property {() => Element} [art]
 * @property {() => Element} [badge] on its corner
 * @property {string | false} [spoken] what a screen reader is told of the badge
 * @property {boolean} [primary]
 * @property {boolean} [dim]
 * @property {boolean} [repeats] whether every quick tap counts
 */

const MOST_WITH_NOTES = 4;

export class ButtonRow {
  element = div({ class: "button-row", role: "group", "aria-label": "Actions" });
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** @type {string | null} */
  #hovered = null;

  /**
   * @param {import("#api").GameFacts} game
   * @param {(action: string) => void} onPress
   * @param {(action: string | null) => void} onHover
   */
  constructor(game, onPress, onHover) {
    this.game = game;
    this.onPress = onPress;
    this.onHover = onHover;
  }

  /**
   * A button that stays keeps its element, and with it the focus.
   * @param {Face[]} faces
   */
  draw(faces) {
    const buttons = faces.map((face) => this.#button(face));
    const actions = faces.map(({ action }) => action);
    this.element.classList.toggle("crowded", faces.length > MOST_WITH_NOTES);
    refill(this.element, actions, () => buttons);
  }

  /** @param {PointerEvent} event @param {string | null} action */
  #hover({ pointerType }, action) {
    if (pointerType !== "touch" && action !== this.#hovered) this.onHover((this.#hovered = action));
  }

  /** @param {Face} face */
  #button(face) {
    const { action, text, note, art, badge, spoken, primary, dim, repeats } = face;
    // Not on entering: a button may come up under a pointer that is at rest.
    const listeners = {
      onpointermove: (/** @type {PointerEvent} */ event) => this.#hover(event, action),
      onpointerleave: (/** @type {PointerEvent} */ event) => this.#hover(event, null),
    };
    const element =
      this.#buttons.get(action) ??
      button({ class: "button", "data-action": action, ...listeners }, () => this.onPress(action));
    const key = face.key ?? this.game.keys[action];
    this.#buttons.set(action, element);
    element.classList.toggle("primary", Boolean(primary));
    element.classList.toggle("dim", Boolean(dim));
    element.toggleAttribute("data-repeats", Boolean(repeats));
    refill(element, face, () => [
      span("", art?.(), el("b", "", text), key && keycap(key)),
      note && [" ", el("small", "", note)],
      badge?.(),
      spoken && span("sr-only", `, ${spoken}`),
    ]);
    return element;
  }
}
