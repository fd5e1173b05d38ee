// Modal dialogs. While one is open it takes the keys.

import { button, el } from "../dom.js";
import { iconButton, keycap } from "./widgets.js";

const STEPS = { up: -1, left: -1, down: 1, right: 1 };
const open = [];

export function topDialog() {
  return open.findLast((dialog) => dialog.element.open);
}

export class Dialog {
  /** `onPress` returns true for a key that it used. In a `menu`, arrows move between buttons. */
  constructor(title, content, { wide = false, menu = false, onPress, onClose } = {}) {
    this.menu = menu;
    this.onPress = onPress;
    this.body = el("div", { class: "dialog-body", tabindex: -1, autofocus: true }, content);
    const top = el(
      "div",
      "flex items-center gap-2 px-5 pt-4 pb-2",
      el("h2", "flex-1 font-display text-xl font-bold", title),
      keycap("Esc"),
      iconButton("close", "Close", () => this.close()),
    );
    const traits = {
      class: wide ? "wide" : null,
      "aria-label": title,
      onmousedown: (event) => event.target === this.element && this.close(),
      onclose: () => {
        open.splice(open.indexOf(this), 1);
        this.element.remove();
        onClose?.();
      },
    };
    this.element = document.body.appendChild(el("dialog", traits, top, this.body));
    open.push(this);
    this.element.showModal();
  }

  close() {
    this.element.close();
  }

  async press(press) {
    if (await this.onPress?.(press)) return;
    if (press.action === "cancel" || press.action === "leave") this.close();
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

/** Ask before a run in progress is given up. */
export function confirmAbandon(question, abandon) {
  const keep = button("", () => dialog.close(), "Keep my run");
  const goOn = () => {
    dialog.close();
    abandon();
  };
  const content = [
    el("p", "wrap-anywhere", `${question} A new game files it as abandoned.`),
    el("div", "flex justify-end gap-2", keep, button("primary", goOn, "Abandon it")),
  ];
  const dialog = new Dialog("Abandon your run?", content, { menu: true });
  keep.focus();
}
