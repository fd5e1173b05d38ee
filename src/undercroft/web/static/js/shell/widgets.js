// Small pieces that several screens use.

import { clamp } from "../frames.js";
import { el } from "../dom.js";
import { icon } from "./icons.js";

export function iconButton(name, label, onclick) {
  const traits = { type: "button", class: "button square", "aria-label": label, title: label };
  return el("button", { ...traits, onclick }, icon(name));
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
  const traits = {
    class: `meter ${classes}`,
    role: "meter",
    "aria-label": label,
    "aria-valuenow": value,
    "aria-valuemin": 0,
    "aria-valuemax": Math.max(value, limit),
    style: { "--share": share },
  };
  return el("div", traits, ...children);
}

export function section(title, ...children) {
  return el("section", "grid content-start gap-1.5", el("h3", "caption", title), ...children);
}

export function aside(text) {
  return el("p", "text-sm text-muted", text);
}

export function choices(values, chosen, traits = {}) {
  const options = values.map((value) => el("option", { value, selected: value === chosen }, value));
  return el("select", { class: "field", ...traits }, options);
}
