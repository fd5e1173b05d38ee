// Small pieces that several screens use.

import { button, capitalised, div, el, li, p, span } from "../dom.js";
import { cameFrom, clamp } from "../frames.js";
import { addressOf } from "../router.js";
import { icon } from "./icons.js";

const STEP_MS = 125;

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

/** A line of a list of creatures: a picture, a name, a word on its state, and a figure. */
export function creatureLine(picture, { kind }, state, figure, attributes = {}) {
  const name = el("b", "truncate", capitalised(kind));
  const words = [name, span("flex-1 truncate text-xs text-muted", state), figure];
  return li({ class: "flex items-center gap-2", ...attributes }, picture, words);
}

export function stat(label, value, classes = "") {
  return div(`stat ${classes}`, el("dt", "", label), el("dd", "", value));
}

export function meter(label, value, limit, classes, ...children) {
  const variables = { share: limit > 0 ? clamp(value / limit, 0, 1) : 0 };
  const range = { "aria-valuenow": value, "aria-valuemax": Math.max(value, limit) };
  const attributes = { class: `meter ${classes}`, role: "meter", "aria-label": label, variables };
  return div({ ...attributes, ...range }, ...children);
}

export function section(title, ...children) {
  return el("section", "grid content-start gap-1.5", el("h2", "caption", title), ...children);
}

/** An item with its name and effect. With `onclick` it is a button, and shows its number's key. */
export function itemCard({ picture, name, effect, number }, onclick) {
  const text = span("grid min-w-0 flex-1", el("b", "", name), el("small", "", effect));
  if (!onclick) return div("item", picture, text);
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
  const line = ([sign, meaning]) => li("flex items-center gap-2", sign, capitalised(meaning));
  return el("ul", `text-sm ${classes}`, pairs.map(line));
}

/** Slide a creature's element in from where it stood. A tile is 100 of the `unit` wide. */
export function slide(element, frame, who, spot, unit) {
  const from = cameFrom(frame, who, spot).map((place, axis) => 100 * (place - spot[axis]) + unit);
  element.animate(
    { translate: [from.join(" "), "0 0"] },
    { duration: STEP_MS, easing: "ease-out" },
  );
}

export function note(text) {
  return p("text-sm text-muted", text);
}

export function choices(values, chosen, attributes = {}) {
  const options = values.map((value) => el("option", { value, selected: value === chosen }, value));
  return el("select", { class: "field", ...attributes }, options);
}
