// @ts-check
// The board that is drawn on: by a finger or a mouse, or with a cursor and the keys.

import { p } from "../../../dom.js";
import { DIRECTIONS, same } from "../../../frames.js";
import { creatureAt, FLOOR } from "../drawing.js";
import { roomBoard } from "../look.js";
import { carry, isInside, isSolid } from "./strokes.js";

const HOW =
  "The room. Arrows move the cursor, Enter draws, a map character draws that, and Delete erases.";

export class Canvas {
  cursor = [1, 1];
  spoken = p({ class: "sr-only", "aria-live": "polite" });
  /** Who is being dragged. @type {import("../drawing.js").Creature | undefined} */
  #held;
  #isDown = false;

  /** @param {import("./page.js").Editor} editor @param {HTMLElement} surface */
  constructor(editor, surface) {
    this.editor = editor;
    this.board = roomBoard(editor.game);
    surface.append(this.board.element, this.spoken);
    Object.assign(surface, { tabIndex: 0, role: "application", ariaLabel: HOW });
    surface.dataset.repeats = "";
    surface.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      surface.setPointerCapture(event.pointerId);
      this.#isDown = true;
      this.#press(this.board.spotAt(event));
    });
    surface.addEventListener("pointermove", (event) => this.#drag(this.board.spotAt(event)));
    surface.addEventListener("lostpointercapture", () => (this.#isDown = false));
    surface.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.#type(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  /** Any brush but the eraser picks up whoever is there. @param {number[] | null} spot */
  #press(spot) {
    const { editor } = this;
    this.#held = undefined;
    if (!isInside(editor.drawing, spot)) return;
    this.cursor = spot;
    editor.edit(() => {
      const there = creatureAt(editor.drawing, spot);
      const erases = editor.brush.glyph === FLOOR && there !== editor.drawing.you;
      this.#held = there && !erases ? there : editor.paint(spot);
      editor.chosen = this.#held ?? editor.chosen;
    });
  }

  /** @param {number[] | null} spot */
  #drag(spot) {
    const [{ editor }, held] = [this, this.#held];
    if (!this.#isDown || !isInside(editor.drawing, spot) || same(spot, this.cursor)) return;
    this.cursor = spot;
    const goOn = () => {
      if (!held) editor.paint(spot);
      else if (!isSolid(editor.drawing, spot)) carry(editor.drawing, held, spot);
    };
    editor.edit(goOn, { continues: true });
  }

  /** Returns whether the key means anything here. @param {string} key */
  #type(key) {
    const { editor, cursor } = this;
    const step = DIRECTIONS.get(key.replace(/^Arrow/, "").toLowerCase());
    const glyph = ["Delete", "Backspace"].includes(key) ? FLOOR : key;
    const brush = editor.brushes.find((each) => each.glyph === glyph);
    if (step) {
      const next = cursor.map((place, axis) => place + step[axis]);
      if (isInside(editor.drawing, next)) this.cursor = next;
      editor.edit(() => (editor.chosen = creatureAt(editor.drawing, this.cursor) ?? editor.chosen));
    } else if (brush) editor.edit(() => editor.paint(cursor, brush));
    else if (key === "Enter" || key === " ") this.#press(cursor);
    else return false;
    return true;
  }
}
