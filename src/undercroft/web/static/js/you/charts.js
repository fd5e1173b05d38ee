// @ts-check
// The charts of the page "You". A screen reader gets each one's text in place of its picture.

import { button, capitalised, div, el, p, span, svg } from "../dom.js";

/**
 * @typedef {import("#api").Chart} Chart
 * @typedef {Chart["points"]} Points
 * @typedef {(label: string) => unknown} Portrait The game's picture of what a label names, if any.
 */

const DAYS = 100;
const FIRST_BARS = 6;
const MOST_LABELS = 6; // of those over two digits long

const PICTURES = { days, results, columns, line, bars, grid };

/** @param {Chart} chart @param {Portrait} portrait @param {unknown} [control] */
export function figure({ kind, title, summary, text, points }, portrait = () => null, control) {
  const caption = el("figcaption", "", el("h3", "caption", title), p("", summary));
  const attributes = { class: `plot-${kind}`, role: "img", "aria-label": text || summary };
  const picture = div(attributes, PICTURES[kind](points, portrait));
  const rest = kind === "bars" && points.length > FIRST_BARS && unfolder(picture, points.length);
  return el("figure", "plot", caption, picture, div("plot-controls", control, rest));
}

/** @param {HTMLElement} picture @param {number} count */
function unfolder(picture, count) {
  const toggle = () => (control.ariaExpanded = String(picture.classList.toggle("unfolded")));
  /** @type {HTMLElement} */
  const control = button({ class: "button", "aria-expanded": "false" }, toggle, `All ${count}`);
  return control;
}

/** The days to come, up to the hundredth, stand empty. @param {Points} points */
function days(points) {
  const most = Math.max(...points.map(({ value }) => value));
  return Array.from({ length: DAYS }, (_, index) => {
    const { label, value } = points[index] ?? {};
    const variables = { share: value ? 0.35 + 0.65 * Math.sqrt(value / most) : 0 };
    const state = label ? value > 0 && "played" : "to-come";
    return el("i", { class: state, title: label && `${label}: ${value}`, variables });
  });
}

/** @param {Points} points */
function results(points) {
  return points.map(({ label }) => el("i", { "data-outcome": label, title: label }));
}

/** @param {Points} points */
function columns(points) {
  const most = Math.max(...points.map(({ value }) => value));
  const short = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
  const isCrowded = points.length > MOST_LABELS && points[points.length - 1].label.length > 2;
  const isRange = points.length > 1 && points[1].label !== "1";
  const column = (/** @type {Points[0]} */ { value }) =>
    div("", el("b", "", value || ""), el("i", { variables: { share: value / most } }));
  const ticks = points.map(({ label }) => short.format(Number(label)));
  const tick = { class: `${isRange ? "text-left" : ""} ${isCrowded ? "flex-2" : "flex-1"}` };
  const shown = isCrowded ? ticks.filter((_, n) => n % 2 === 0 && n < ticks.length - 1) : ticks;
  const spare = isCrowded && ticks.length % 2 === 1 && span("flex-1");
  return [
    div("stacks", points.map(column)),
    div(
      "ticks",
      shown.map((text) => span(tick, text)),
      spare,
    ),
  ];
}

/** @param {Points} points */
function line(points) {
  const values = points.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const height = (/** @type {number} */ value) => 96 - (92 * (value - low)) / (high - low || 1);
  const path = values.map((value, n) => `${(100 * n) / (values.length - 1)},${height(value)}`);
  const shapes = [
    svg("polygon", { points: `0,100 ${path.join(" ")} 100,100` }),
    svg("polyline", { points: path.join(" ") }),
  ];
  const ends = [points[0], points[points.length - 1]].map(({ label }) => span("", dayName(label)));
  return [
    div("scale", span("", high), span("", low)),
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, shapes),
    div("ends", ends),
  ];
}

/** @param {Points} points @param {Portrait} portrait */
function bars(points, portrait) {
  const most = Math.max(...points.map(({ value }) => value));
  return points.map(({ label, value, of }, index) =>
    div(
      index < FIRST_BARS ? "" : "folded",
      span("name", !of && portrait(label), span("truncate", capitalised(label))),
      el("i", { class: Boolean(of) && "out-of", variables: { share: value / (of || most) } }),
      span("text-right", el("b", "", value), of ? ` of ${of}` : null),
    ),
  );
}

/** @param {Points} points @param {Portrait} portrait */
function grid(points, portrait) {
  const cell = (/** @type {Points[0]} */ { value, of }) => {
    const state = value ? "won" : Boolean(of) && "tried";
    return el("i", { class: state, title: `${value} of ${of}` }, of ? value : "");
  };
  const names = [...new Set(points.map(({ label }) => label))];
  const rows = [...new Set(points.map(({ row }) => row ?? ""))].map((name) =>
    div("", span("", capitalised(name)), points.filter(({ row }) => row === name).map(cell)),
  );
  const headings = names.map((name) =>
    el("b", "", portrait(name), span("max-w-full truncate", capitalised(name))),
  );
  return [div("", span(""), headings), rows];
}

/** @param {string} day */
export function dayName(day) {
  /** @type {Intl.DateTimeFormatOptions} */
  const parts = { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" };
  return new Date(day).toLocaleDateString("en-GB", parts);
}
