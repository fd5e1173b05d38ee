// Modal dialogs. While one is open it takes the keys.

import { div, el } from "../dom.js";
import { isTooSoon, screenChanged } from "../input/too-soon.js";
import { whenLeft } from "../page-scope.js";
import { iconButton, keycap } from "./widgets.js";

const STEPS = { up: -1, left: -1, down: 1, right: 1 };
const dialogs = new WeakMap();

export function topDialog() {
  return dialogs.get([...document.querySelectorAll("dialog[open]")].at(-1));
}

export class Dialog {
  /**
   * `onPress` returns true for a key that it used, and `namedKeys` gives actions to keys of its own.
   * In a `menu`, arrows move between buttons. `closedBy` is an action that closes it, as Esc does.
   */
  constructor(title, content, { wide, menu, namedKeys, closedBy, onPress, onClose } = {}) {
    Object.assign(this, { menu, namedKeys, closedBy, onPress });
    this.body = div({ class: "dialog-body", tabindex: 0, autofocus: true }, content);
    const heading = el("h1", "flex-1 font-display text-xl font-bold", title);
    const close = iconButton("close", "Close", () => this.close());
    const top = div(
      "dialog-top flex items-center gap-2 px-5 pt-4 pb-2",
      heading,
      keycap("Esc"),
      close,
    );
    let onBackdrop = false;
    const attributes = {
      class: wide ? "wide" : null,
      "aria-label": title,
      // Closing any earlier would let the click through to what lies beneath.
      onpointerdown: (event) => (onBackdrop = event.target === this.element),
      onclick: (event) => onBackdrop && event.target === this.element && this.close(),
      onclose: () => {
        this.element.remove();
        onClose?.();
      },
    };
    this.element = document.body.appendChild(el("dialog", attributes, top, this.body));
    dialogs.set(this.element, this);
    this.element.showModal();
    screenChanged();
    whenLeft(() => this.close());
  }

  close() {
    if (this.element.open) screenChanged();
    this.element.close();
  }

  async press(press) {
    if (this.menu && isTooSoon()) return;
    if (await this.onPress?.(press)) return;
    const toggled = this.closedBy && press.action === this.closedBy && !press.repeat;
    if (toggled || press.action === "cancel" || press.action === "leave") this.close();
    else if (this.menu) moveFocus(this.body, press.action);
  }
}

/** Go to the next or the previous button, if the action is a direction. */
export function moveFocus(within, action) {
  const buttons = [...within.querySelectorAll("button:enabled, a")];
  if (!STEPS[action] || !buttons.length) return;
  const index = buttons.indexOf(document.activeElement);
  buttons.at(index < 0 ? 0 : (index + STEPS[action]) % buttons.length).focus();
}
