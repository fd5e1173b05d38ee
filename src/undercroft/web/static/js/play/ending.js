// The end screen. It stands beside the board, so the last position stays in view.

import { labelOf } from "../catalogue.js";
import { button, capitalised, div, el, fill, p, svg } from "../dom.js";
import { downloadRecording } from "../shell/files.js";
import { icon } from "../shell/icons.js";
import { link, note, section, stat } from "../shell/widgets.js";

const [WIDTH, HEIGHT] = [300, 44]; // of a chart

/** `headline`, `top` and `bottom` are the game's own parts. */
export function endScreen(game, ending, unranked, buttons, { headline, top, bottom }) {
  const { score } = ending;
  const figures = [
    stat(game.score_label, score.score, "text-accent"),
    Object.entries(game.figures).map(([name, label]) => stat(label, score.figures[name] ?? 0)),
    stat("Turns", score.turns),
  ];
  const charts = Object.entries(ending.charts).map(([name, values]) =>
    chart(name, labelOf(game, name), values, ending.peaks[name]),
  );
  const ranking = [ending.place, unranked && `Unranked, since ${unranked}`].filter(Boolean);
  const result = [
    el("h2", "headline", headline),
    p("font-semibold", `${capitalised(score.cause || score.outcome)}.`),
    ranking.map((text) => note(`${text}.`)),
  ];
  const links = [
    link("button small", ["watch", score.id], icon("play"), "Watch"),
    ending.filed &&
      button("small", () => downloadRecording(score.id), icon("download"), "Download"),
    link("button small", ["scores", game.name], icon("trophy"), "Leaderboard"),
  ];
  return el(
    "section",
    { class: "ending", "aria-label": "Result", "data-outcome": score.outcome, tabindex: -1 },
    div("text-center", result),
    div("grid grid-cols-2 gap-2", buttons),
    top,
    el("dl", "figures", figures),
    charts.length > 0 && div("grid auto-cols-fr grid-flow-col gap-4", charts),
    div("flex flex-wrap gap-2 *:grow", links),
    bottom,
    ending.share && sharing(ending.share.text),
  );
}

/** One figure over the whole run. A long run's `values` are samples, which may miss its `peak`. */
function chart(name, label, values, peak) {
  const x = (index) => (index * WIDTH) / Math.max(1, values.length - 1);
  const y = (value) => HEIGHT - 1 - (Math.max(0, value) * (HEIGHT - 3)) / (peak || 1);
  const points = values.map((value, index) => `${x(index)},${y(value)}`).join(" ");
  const area = svg("polygon", { points: `0,${HEIGHT} ${points} ${WIDTH},${HEIGHT}` });
  const box = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", role: "img" };
  const picture = svg("svg", box, area, svg("polyline", { points }));
  picture.ariaLabel = `${label} over the run, from ${values[0]} to ${values.at(-1)}`;
  const caption = el("figcaption", "", el("b", "", label), `peak ${peak}`);
  return el("figure", { class: "chart", "data-name": name }, caption, picture);
}

function sharing(text) {
  const lines = el("pre", "share", text);
  async function copy() {
    getSelection().selectAllChildren(lines);
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Over plain HTTP from another machine there is no clipboard object.
      if (!document.execCommand("copy")) return fill(control, "Selected: copy it yourself");
    }
    fill(control, icon("check"), "Copied");
  }
  const control = button("small", copy, icon("copy"), "Copy");
  return section("Challenge a friend", lines, control);
}
