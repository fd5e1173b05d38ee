// @ts-check
// One game's part of the page "You": its figures, its charts and its feats.

import { gameNamed } from "../catalogue.js";
import { button, capitalised, div, el, li, p, span } from "../dom.js";
import { startAndPlay } from "../play/starting.js";
import { icon } from "../shell/icons.js";
import { link, note, stat } from "../shell/widgets.js";
import { dayName, figure } from "./charts.js";

/** @typedef {import("#api").GameRecord} GameRecord */

/** @param {Record<string, number | string | null | undefined>} values By their labels. */
export function figures(values) {
  const stats = Object.entries(values).map(([label, value]) =>
    value ? stat(label, value.toLocaleString("en")) : null,
  );
  return el("dl", "you-figures", stats);
}

/** @param {GameRecord} record */
export function gameRecord(record) {
  const { name, title, runs, wins, best_streak, best_score, stars, charts = [], feats } = record;
  const numbers = { Runs: runs, Wins: wins, "Best streak": best_streak, "Best score": best_score };
  const play = link("button primary", [name], icon("play"), `Play ${title}`);
  const plots = charts.map((chart) => figure(chart, exerciseButton(name, chart)));
  return [
    el("h2", "sr-only", title),
    runs || stars
      ? figures({ ...numbers, Stars: stars })
      : div("you-invitation", p("text-muted", "No runs yet."), play),
    plots.length > 0 && div("plots", plots),
    feats.length > 0 && featList(feats),
  ];
}

/** @param {string} name @param {import("#api").Chart} chart */
function exerciseButton(name, { exercise }) {
  if (!exercise) return null;
  const { label, seed, board } = exercise;
  const start = () => startAndPlay(gameNamed(name), { seed, board }, control);
  /** @type {HTMLElement} */
  const control = button("primary", start, icon("play"), label);
  return control;
}

/** @param {GameRecord["feats"]} feats */
function featList(feats) {
  const items = feats.map(({ name, text, earned, run }) => {
    const when = earned
      ? link("link", ["watch", run], span("sr-only", `Watch ${name}, earned on `), dayName(earned))
      : span("sr-only", "Not earned yet.");
    const words = div("", el("b", "", capitalised(name)), p("", text));
    return li(earned ? "feat earned" : "feat", span("medal", icon("star")), words, when);
  });
  const rule = note("Earned in ranked runs and rated puzzles.");
  return el("section", "feats", el("h3", "caption", "Feats"), rule, el("ul", "", items));
}
