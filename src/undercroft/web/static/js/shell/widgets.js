// Small pieces that several screens use.

import { button, capitalised, el } from "../dom.js";
import { clamp } from "../frames.js";
import { addressOf } from "../router.js";
import { icon } from "./icons.js";

/** `address` is the parts of one, as the router takes them. */
export function link(attributes, address, ...children) {
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  return el("a", { ...all, href: addressOf(...address) }, ...children);
}

export function iconButton(name, label, onclick) {
  return button({ class: "button square", "aria-label": label, title: label }, onclick, icon(name));
}

/** A key's cap. A screen reader gets the button's own name without it. */
export function keycap(key) {
  return el("kbd", { "aria-hidden": "true" }, key);
}

export function stat(label, value, classes = "") {
  return el("div", `stat ${classes}`, el("dt", "", label), el("dd", "", value));
}

export function meter(label, value, limit, classes, ...children) {
  const share = limit > 0 ? clamp(value / limit, 0, 1) : 0;
  const attributes = {
    class: `meter ${classes}`,
    role: "meter",
    "aria-label": label,
    "aria-valuenow": value,
    "aria-valuemin": 0,
    "aria-valuemax": Math.max(value, limit),
    variables: { share },
  };
  return el("div", attributes, ...children);
}

export function section(title, ...children) {
  return el("section", "grid content-start gap-1.5", el("h3", "caption", title), ...children);
}

/** An item with its name and effect. With `onclick` it is a button, and shows its number's key. */
export function itemCard({ picture, name, effect, number }, onclick) {
  const text = el("span", "grid min-w-0 flex-1", el("b", "", name), el("small", "", effect));
  if (!onclick) return el("div", "item", picture, text);
  return button({ class: "item" }, onclick, picture, text, number < 10 && keycap(number));
}

/** What is carried and what is on offer, in words alone. */
export function itemSections({ inventory, offers }) {
  const card = (slot) => itemCard({ ...slot, name: `${slot.number}. ${slot.name}` });
  const list = (title, slots) => slots.length > 0 && section(title, slots.map(card));
  return [list("Backpack", inventory), list("On offer", offers)];
}

/** Pairs of a picture or a key, and its meaning. */
export function legendList(pairs, classes = "grid grid-cols-2 gap-1.5") {
  const line = ([sign, meaning]) => el("li", "flex items-center gap-2", sign, capitalised(meaning));
  return el("ul", `text-sm ${classes}`, pairs.map(line));
}

export function note(text) {
  return el("p", "text-sm text-muted", text);
}

export function choices(values, chosen, attributes = {}) {
  const options = values.map((value) => el("option", { value, selected: value === chosen }, value));
  return el("select", { class: "field", ...attributes }, options);
}
