// @ts-check
// The few buttons under the board, and over them the words on a room that is over.

import { touchScreen } from "../../catalogue.js";
import { button, div, el, refill, span } from "../../dom.js";
import { statusNumber } from "../../frames.js";
import { icon } from "../../shell/icons.js";
import { keycap } from "../../shell/widgets.js";
import { movesWith, signatureOf } from "../fight/moves.js";
import { picture, pictureIn, sign } from "../fight/signs.js";
import { nameOf } from "../fight/words.js";
import { moveTag } from "./look.js";
import { counted, hurts } from "./outcomes.js";

/**
 * A button. One that is `dim` can be pressed, to learn why it is of no use now.
 * @typedef {object} Face
 * @property {string} action
 * @property {string} label
 * @property {string} [note]
 * @property {() => Element} [art]
 * @property {boolean} [primary]
 * @property {boolean} [dim]
 * @property {boolean} [hurts]
 * @property {boolean} [repeats] whether every quick tap counts
 */

const ARROWS = new Map(Object.entries({ left: "←", right: "→" }));
const USES = new Map(
  Object.entries({
    shove: "push a foe",
    vault: "leap over",
    swap: "trade places",
    mine: "lay a trap",
  }),
);

export class Tray {
  #words = div({ class: "room-result", "aria-live": "polite" });
  #row = div({ class: "room-buttons", role: "group", "aria-label": "Actions" });
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** @type {string | null} */
  #hovered = null;
  elements = [this.#words, this.#row];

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
   * @param {Element[]} [words]
   */
  draw(faces, words = []) {
    const buttons = faces.map((face) => this.#button(face));
    refill(
      this.#row,
      faces.map(({ action }) => action),
      () => buttons,
    );
    refill(
      this.#words,
      words.map((each) => each.textContent),
      () => words,
    );
  }

  /** @param {PointerEvent} event @param {string | null} action */
  #hover({ pointerType }, action) {
    if (pointerType !== "touch" && action !== this.#hovered) this.onHover((this.#hovered = action));
  }

  /** @param {Face} face */
  #button(face) {
    const { action, label, note, art, primary, dim, repeats } = face;
    // Not on entering: a button may come up under a pointer that is at rest.
    const listeners = {
      onpointermove: (/** @type {PointerEvent} */ event) => this.#hover(event, action),
      onpointerleave: (/** @type {PointerEvent} */ event) => this.#hover(event, null),
    };
    const element =
      this.#buttons.get(action) ??
      button({ "data-action": action, ...listeners }, () => this.onPress(action));
    this.#buttons.set(action, element);
    element.className = ["button", primary && "primary", dim && "dim"].filter(Boolean).join(" ");
    element.toggleAttribute("data-repeats", Boolean(repeats));
    const key = primary ? "Enter" : (ARROWS.get(action) ?? this.game.keys[action]);
    refill(element, face, () => [
      span("", art?.(), el("b", "", label), key && keycap(key)),
      note && [" ", el("small", "", note)],
      face.hurts && [moveTag({ cost: 1 }), span("sr-only", ", would hurt")],
    ]);
    return element;
  }
}

/**
 * @param {import("#api").GameFacts} game
 * @param {import("#api").Frame} frame
 * @param {string} [aimed] the verb of the move that is being shown
 * @returns {Face[]}
 */
export function fightFaces(game, frame, aimed) {
  /** @type {(action: string, verb: string, kind: string, note: string) => Face} */
  const move = (action, verb, kind, note) => {
    const moves = movesWith(frame, verb);
    const isRefused = moves.length > 0 && moves.every(hurts);
    const isReady = verb === aimed && !isRefused;
    return {
      action,
      label: nameOf(kind),
      note: isReady ? "Do it" : note,
      art: () => (kind === "wait" ? sign("rest") : picture(game, kind)),
      primary: isReady,
      dim: !moves.length,
      hurts: isRefused,
    };
  };
  const [signature, blows] = [signatureOf(frame), statusNumber(frame, "shove_in")];
  const use = blows ? `in ${counted(blows, "blow")}` : (USES.get(signature) ?? "");
  return [
    { ...move("wait", "wait", "wait", "pass a turn"), repeats: touchScreen.matches },
    { ...move("shove", signature, signature, use), art: () => pictureIn("signature", signature) },
    ...(frame.inventory ?? []).map(({ number, kind }) =>
      move(`item${number}`, `use ${number}`, kind, "use once"),
    ),
    {
      action: "retry",
      label: "Retry",
      note: "start over",
      art: () => icon("retry"),
      dim: !frame.legal.includes("retry"),
    },
  ];
}
