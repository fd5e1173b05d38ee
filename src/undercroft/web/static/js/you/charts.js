// @ts-check
// The charts of the page "You". A screen reader gets each one's text in place of its picture.

import { capitalised, div, el, p, span, svg } from "../dom.js";

/** @typedef {import("#api").Chart} Chart @typedef {Chart["points"]} Points */

const DAYS = 100;
const MOST_BARS = 6;

const PICTURES = { days, results, columns, line, bars, grid };

/** @param {Chart} chart @param {...unknown} more */
export function figure({ kind, title, summary, text, points }, ...more) {
  const caption = el("figcaption", "", el("h3", "caption", title), p("", summary));
  const attributes = { class: `plot-${kind}`, role: "img", "aria-label": text || summary };
  const picture = div(attributes, PICTURES[kind](points));
  return el("figure", { class: "plot", "data-kind": kind }, caption, picture, more);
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
  return points.map(({ label, value }) => {
    const bar = el("i", { variables: { share: value / most } });
    return div("", el("b", "", value || ""), bar, span("", short.format(Number(label))));
  });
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

/** @param {Points} points */
function bars(points) {
  const most = Math.max(...points.map(({ value }) => value));
  return points
    .slice(0, MOST_BARS)
    .map(({ label, value, of }) => [
      span("max-w-44 truncate", capitalised(label)),
      el("i", { class: Boolean(of) && "out-of", variables: { share: value / (of || most) } }),
      span("count", el("b", "", value), of ? ` of ${of}` : null),
    ]);
}

/** @param {Points} points */
function grid(points) {
  const cell = (/** @type {Points[0]} */ { value, of }) => {
    const state = value ? "won" : Boolean(of) && "tried";
    return el("i", { class: state, title: `${value} of ${of}` }, of ? value : "");
  };
  const names = [...new Set(points.map(({ label }) => label))];
  const rows = [...new Set(points.map(({ row }) => row ?? ""))].map((name) =>
    div("", span("", capitalised(name)), points.filter(({ row }) => row === name).map(cell)),
  );
  const headings = names.map((name) => el("b", "", capitalised(name)));
  return [div("", span(""), headings), rows];
}

/** @param {string} day */
export function dayName(day) {
  /** @type {Intl.DateTimeFormatOptions} */
  const parts = { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" };
  return new Date(day).toLocaleDateString("en-GB", parts);
}
