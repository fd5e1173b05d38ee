// @ts-check
// A game's day in the player's group: its table, the histogram of everyone, and the week.

import { button, div, el, li, p, refill, span } from "../dom.js";
import { goTo } from "../router.js";
import { icon } from "../shell/icons.js";
import { link, note } from "../shell/widgets.js";
import { askLeague, keepFresh } from "./asking.js";
import { submitting } from "./forms.js";

/**
 * @typedef {import("#api").GameFacts} Game
 * @typedef {Required<import("#api").Standing>} Standing
 * @typedef {NonNullable<Standing["table"]>} Table
 */

export const ASKING = "Asking the league…";
const BRIEF_ROWS = 4;

/**
 * For a finished run: the best few rows and the player's own. It fills itself.
 * @param {Game} game
 * @param {string} day
 */
export function leagueBox(game, day) {
  const box = el("section", { class: "league-box", "aria-label": "League" }, note(ASKING));
  keepFresh(box, async () => {
    /** @type {Standing | null} */
    const standing = await askLeague("standing", { game: game.name, day });
    box.hidden = !standing;
    if (!standing) return;
    const title = link("link", ["league", game.name], el("bdi", "wrap-anywhere", standing.group));
    const heading = div("league-heading", title, standing.place && note(standing.place));
    refill(box, standing, () => [heading, dayTable(game, standing, BRIEF_ROWS)]);
  });
  return box;
}

/**
 * @param {Game} game
 * @param {Standing} standing
 * @param {number} most Of the rows, apart from the player's own.
 */
export function dayTable(game, { table, details, overall, notes }, most = Infinity) {
  const trouble = p({ class: "league-trouble", role: "status" }, notes.join(" "));
  if (!table) return trouble;
  const rows = table.rows.map(
    (row, n) => (n < most || row.you) && li("", rowOf(game, table, row, details[n], trouble)),
  );
  const list = el("ol", "league-rows", rows);
  return [
    rows.length ? list : note("Nobody has played yet."),
    overall && histogram(table.histogram.bars, overall),
    trouble,
  ];
}

/** @param {Table} table */
export function weekTable({ week }) {
  const rows = week.map(({ place, name, you, points, days }) => {
    const played = days === 1 ? "1 day played" : `${days} days played`;
    return li("", div({ "data-you": you }, cells(place, name, played, points, "Points")));
  });
  return el("ol", "league-rows", rows);
}

/**
 * @param {Game} game
 * @param {Table} table
 * @param {Table["rows"][0]} row
 * @param {string} detail
 * @param {HTMLElement} trouble
 */
function rowOf(game, { day }, { place, name, score, you, member, watchable }, detail, trouble) {
  const content = cells(place, name, detail, score, game.score_label);
  if (!watchable) return div({ "data-you": you }, content);
  const open = async () =>
    goTo("challenge", await askLeague("code", { game: game.name, day, member }));
  const control = button({ "data-you": you }, () => submitting(control, trouble, open), content);
  control.append(icon("right"));
  return control;
}

/**
 * @param {number} place
 * @param {string} name
 * @param {string} detail
 * @param {number} figure
 * @param {string} label
 */
function cells(place, name, detail, figure, label) {
  const words = span("", el("bdi", "", name), " ", el("small", "", detail));
  return [
    span("", place),
    " ",
    words,
    " ",
    span("text-right", el("b", "", figure), " ", el("small", "", label)),
  ];
}

/**
 * @param {Table["histogram"]["bars"]} bars
 * @param {string} overall
 */
function histogram(bars, overall) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  const columns = bars.map(({ low, high, count, you }) => {
    const title = `${low === high ? low : `${low} to ${high}`}: ${count}`;
    return el("i", { title, "data-you": you, variables: { share: count / most } });
  });
  const ends = [bars[0]?.low, bars.at(-1)?.high].map((score) => el("small", "", score));
  const picture = bars.length > 1 && div({ "aria-hidden": "true" }, ends[0], columns, ends[1]);
  return div("histogram", picture, note(overall));
}
