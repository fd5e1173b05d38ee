// The end screen. It stands beside the board, so the last position stays in view.

import { labelOf } from "../catalogue.js";
import { button, capitalised, div, el, p } from "../dom.js";
import { leagueBox } from "../league/tables.js";
import { routes, sideBySide } from "../sharing/comparison.js";
import { reviewLink, watchLink } from "../sharing/finished-run.js";
import { ShareBox } from "../sharing/share-box.js";
import { downloadRecording } from "../shell/files.js";
import { icon } from "../shell/icons.js";
import { link, note, stat } from "../shell/widgets.js";
import { chart } from "./chart.js";
import { leadingOption } from "./choosing.js";
import { uiOf } from "./game-ui.js";

/**
 * `headline`, `top` and `bottom` are the game's own parts, and `ladder` is what the run earned there.
 * `playAgain`, `chooseAgain` and `retry` start the next run.
 */
export function endScreen(game, ending, parts) {
  const { score, comparison } = ending;
  const { headline, top, bottom, ladder, unranked } = parts;
  const ranking = [ending.place, unranked && `Unranked, since ${unranked}`].filter(Boolean);
  const rank = !ladder && note(ranking.map((text) => `${text}. `));
  const cause = p("font-semibold", `${capitalised(score.cause || score.outcome)}.`);
  const [mainChoices, otherChoices] = choices(game, ending, parts);
  const primary = !ladder && Boolean(comparison || score.outcome === "won");
  const share = ending.share && new ShareBox(game, ending, { primary }).element;
  const next = div("grid grid-cols-2 gap-2", mainChoices);
  const league = ending.league_day && leagueBox(game, ending.league_day);
  // After a challenge, who won and the answer to the friend come before all else.
  const first = comparison
    ? [
        sideBySide(comparison),
        share,
        routes(game, comparison, score.id),
        ladder,
        next,
        rank,
        league,
      ]
    : [ladder, next, league, share];
  return el(
    "section",
    { class: "ending", "aria-label": "Result", "data-outcome": score.outcome, tabindex: -1 },
    div("text-center", el("h2", "headline", headline), cause, !comparison && rank),
    first,
    top,
    figures(game, ending),
    div("flex flex-wrap gap-2 *:grow", otherChoices),
    bottom,
  );
}

/** The two that lead, and the rest. The ladder brings its own way on. */
function choices(game, { score, filed, comparison }, { ladder, playAgain, chooseAgain, retry }) {
  const isLost = score.outcome === "lost";
  const review = reviewLink(isLost && !ladder ? "button primary" : "button", score.id);
  const again = (classes) => button(classes, retry, uiOf(game).RETRY);
  const fresh = (classes) => button(classes, playAgain, "Play again");
  const [leading, other] = ladder || comparison ? [again, !ladder && fresh] : [fresh, again];
  const option = leadingOption(game);
  const rest = [
    option && button("small", chooseAgain, `Change ${option.label}`),
    other && other("small"),
    watchLink("button small", score.id),
    filed && button("small", () => downloadRecording(score.id), icon("download"), "Download"),
    link("button small", ["scores", game.name], icon("trophy"), "Leaderboard"),
  ];
  return [[leading(""), review], rest];
}

function figures(game, { score, charts, peaks }) {
  const stats = [
    stat(game.score_label, score.score, "text-accent"),
    Object.entries(game.figures).map(([name, label]) => stat(label, score.figures[name] ?? 0)),
    stat("Turns", score.turns),
  ];
  const drawn = Object.entries(charts).map(([name, values]) =>
    chart(name, labelOf(game, name), values, peaks[name]),
  );
  return [
    el("dl", "figures", stats),
    drawn.length > 0 && div("grid auto-cols-fr grid-flow-col gap-4", drawn),
  ];
}
