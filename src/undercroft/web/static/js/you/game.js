// @ts-check
// One game's part of the page "You": its figures, its charts and its feats.

import { button, capitalised, div, el, li, p, span } from "../dom.js";
import { goToRun } from "../router.js";
import { ask } from "../transport.js";
import { uiOf } from "../play/game-ui.js";
import { startAndPlay } from "../play/starting.js";
import { icon } from "../shell/icons.js";
import { link, note, stat } from "../shell/widgets.js";
import { dayName, figure } from "./charts.js";

/** @typedef {import("#api").GameRecord} GameRecord @typedef {import("#api").GameFacts} Game */

/** @param {Record<string, number | string | null | undefined>} values By their labels. */
export function figures(values) {
  const stats = Object.entries(values).map(([label, value]) =>
    value ? stat(label, value.toLocaleString("en")) : null,
  );
  return el("dl", "you-figures", stats);
}

/** @param {Game} game @param {GameRecord} record */
export function gameRecord(game, record) {
  const { name, title, runs, wins, best_streak, best_score, stars, charts = [], feats } = record;
  const numbers = { Runs: runs, Wins: wins, "Best streak": best_streak, "Best score": best_score };
  const play = link("button primary", [name], icon("play"), `Play ${title}`);
  const plots = charts.map((chart) =>
    figure(chart, (label) => portrait(game, label), exerciseButton(game, chart)),
  );
  return [
    el("h2", "sr-only", title),
    plots.length > 0 || stars
      ? figures({ ...numbers, Stars: stars })
      : div("you-invitation", p("text-muted", game.blurb), play),
    plots.length > 0 && div("plots", plots),
    feats.length > 0 && featList(feats),
  ];
}

/** Of a topic of the game's help, or of a choice before a run. @param {Game} game @param {string} name */
function portrait(game, name) {
  const topic = game.topics.find(({ kind }) => kind === name);
  const option = game.options.find(({ choices }) => name in choices);
  if (option) return uiOf(game).choicePicture(option.label, name);
  return topic && uiOf(game).topicPicture(topic, game);
}

/** @param {Game} game @param {import("#api").Chart} chart */
function exerciseButton(game, { exercise }) {
  if (!exercise) return null;
  const { label, seed, board } = exercise;
  async function play() {
    /** @type {import("#api").Overview} */
    const { saved } = await ask(`${game.name}/overview`);
    const begun = saved.find((run) => run.seed === seed && run.slot === "ladder");
    if (begun) goToRun(game.name, begun.slot);
    else await startAndPlay(game, { seed, board }, control);
  }
  /** @type {HTMLElement} */
  const control = button("primary", play, icon("play"), label);
  return control;
}

/** One that is earned leads to its run. @param {GameRecord["feats"]} feats */
function featList(feats) {
  const items = feats.map(({ name, text, earned, run }) => {
    const when = earned ? el("small", "", dayName(earned)) : span("sr-only", "Not earned yet.");
    const words = div("", el("b", "", capitalised(name)), " ", when, p("", text));
    const face = [span("medal", icon("star")), words];
    return li("grid", run ? link("feat earned", ["watch", run], face) : div("feat", face));
  });
  const rule = note("Earned in ranked runs and rated puzzles.");
  return el("section", "feats", el("h3", "caption", "Feats"), rule, el("ul", "", items));
}
