// The end screen. It stands beside the board, so the last position stays in view.

import { labelOf } from "../catalogue.js";
import { button, capitalised, el, fill } from "../dom.js";
import { downloadRecording } from "../shell/files.js";
import { icon } from "../shell/icons.js";
import { link, note, section, stat } from "../shell/widgets.js";
import { chart } from "./chart.js";

/** `endingParts` is the game's own part: `{ headline, top, bottom }`. */
export function endScreen({ game, ending, unranked, endingParts, newGame, retry, retryLabel }) {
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
  const attributes = { class: "ending", "aria-label": "Result", "data-outcome": score.outcome };
  return el(
    "section",
    { ...attributes, tabindex: -1 },
    el(
      "div",
      "text-center",
      el("h2", "headline", endingParts.headline),
      el("p", "font-semibold", `${capitalised(score.cause || score.outcome)}.`),
      ranking.map((text) => note(`${text}.`)),
    ),
    el(
      "div",
      "grid grid-cols-2 gap-2",
      button("primary", newGame, "Play again"),
      button("", retry, retryLabel),
    ),
    endingParts.top,
    el("dl", "figures", figures),
    charts.length > 0 && el("div", "grid auto-cols-fr grid-flow-col gap-4", charts),
    el(
      "div",
      "flex flex-wrap gap-2 *:grow",
      link("button small", ["watch", score.id], icon("play"), "Watch"),
      ending.filed &&
        button("small", () => downloadRecording(score.id), icon("download"), "Download"),
      link("button small", ["scores", game.name], icon("trophy"), "Leaderboard"),
    ),
    endingParts.bottom,
    sharing(ending.share.join("\n")),
  );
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
