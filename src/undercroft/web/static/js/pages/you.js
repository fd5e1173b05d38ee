// @ts-check
// The page "You": your days, and then one game's record at a time.

import { catalogue } from "../catalogue.js";
import { button, div, el, fill, p, refill, span } from "../dom.js";
import { pageListener } from "../page-scope.js";
import { goTo, remember } from "../router.js";
import { ask } from "../transport.js";
import { listenInMenu } from "../input/keyboard.js";
import { icon } from "../shell/icons.js";
import { fillPage, header } from "../shell/layout.js";
import { notify } from "../shell/notices.js";
import { whenImported } from "../shell/transfer.js";
import { link } from "../shell/widgets.js";
import { figure } from "../you/charts.js";
import { figures, gameRecord } from "../you/game.js";

/** @typedef {import("#api").Record} YourRecord */

export async function showYou() {
  const main = el("main", "you-page");

  async function refresh() {
    /** @type {YourRecord} */
    const record = await ask("stats/record");
    notify(...record.notices);
    refill(main, record, () =>
      record.days_played ? [overall(record), byGame(record)] : welcome(record),
    );
  }

  await refresh();
  fillPage(null, header("You"), main);
  whenImported(refresh);
  // A terminal or another tab may have played meanwhile.
  pageListener(window, "focus", refresh);
  listenInMenu(() => goTo());
}

/** @param {YourRecord} record */
function welcome({ games }) {
  const feats = games.flatMap((game) => game.feats).length;
  return el(
    "section",
    "card you-invitation",
    span("medal", icon("trophy")),
    el("h2", "font-display text-2xl font-bold", "Your story starts here"),
    p(
      "text-muted",
      `Finish a run, and this page begins to fill. There are ${feats} feats to earn.`,
    ),
    link("button primary", [games[0].name], icon("play"), `Play ${games[0].title}`),
  );
}

/** @param {YourRecord} record */
function overall({ days_played, days, games }) {
  const feats = games.flatMap((game) => game.feats);
  const numbers = figures({
    Runs: games.reduce((sum, { runs = 0 }) => sum + runs, 0),
    Wins: games.reduce((sum, { wins = 0 }) => sum + wins, 0),
    Feats: `${feats.filter(({ earned }) => earned).length} of ${feats.length}`,
  });
  const heading = el("h2", "", `Day ${days_played}`);
  return el("section", "card you-overall", div("", heading, numbers), figure(days));
}

/** @param {YourRecord} record */
function byGame({ games, latest }) {
  /** @type {import("#api").GameFacts[]} */
  const facts = catalogue.games;
  const panel = el("section", "card you-game");
  const tabs = games.map(({ name, title }) => button("small", () => show(name), title));

  /** @param {string | null} name */
  function show(name) {
    const game = games.find((each) => each.name === name) ?? games[0];
    for (const [index, tab] of tabs.entries()) tab.ariaPressed = String(games[index] === game);
    panel.dataset.game = game.name;
    remember({ game: game.name });
    fill(panel, gameRecord(facts[games.indexOf(game)], game));
  }

  show(history.state?.game ?? latest);
  return [el("nav", { class: "you-tabs", "aria-label": "Games" }, tabs), panel];
}
