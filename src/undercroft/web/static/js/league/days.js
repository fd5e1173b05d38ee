// @ts-check
// On the league's page, one game's table for a day, and its week up to that day.

import { catalogue } from "../catalogue.js";
import { button, div, el, fill, refill } from "../dom.js";
import { goTo } from "../router.js";
import { ask } from "../transport.js";
import { offerLessonFirst } from "../home/lessons.js";
import { startAndPlay } from "../play/starting.js";
import { iconButton, note } from "../shell/widgets.js";
import { dayOf, inWords } from "../today/days.js";
import { askLeague } from "./asking.js";
import { ASKING, dayTable, weekTable } from "./tables.js";

/** @typedef {import("#api").GameFacts} Game */

const POINTS = "A day gives a point for playing, and one for each friend below you.";

export class Days {
  #game;
  #shown = today();
  #title = el("h2", { "aria-live": "polite" });
  #rows = div("contents");
  #points = div("contents");
  #later = iconButton("right", "The day after", () => this.#turn(1));

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    const earlier = iconButton("left", "The day before", () => this.#turn(-1));
    const heading = div("league-heading", this.#title, earlier, this.#later);
    this.day = el("section", { class: "card", "aria-label": "The day" }, heading, this.#rows);
    const week = [el("h2", "", "The week so far"), this.#points];
    this.week = el("section", { class: "card", "aria-label": "The week" }, week);
    this.#clear();
  }

  async refresh() {
    const [game, day] = [this.#game, this.#shown];
    /** @type {Required<import("#api").Standing> | null} */
    const standing = await askLeague("standing", { game: game.name, day });
    if (!standing) return goTo("league");
    if (day !== this.#shown) return;
    const { table, notes } = standing;
    const isToPlay = day === today() && !notes.length && !table?.rows.some(({ you }) => you);
    this.#later.disabled = day >= today();
    this.week.hidden = !table?.week.length;
    refill(this.#points, table?.week, () => table && [weekTable(table), note(POINTS)]);
    refill(this.#rows, standing, () => [
      dayTable(game, standing),
      table?.rows.length && table.absent.length
        ? note(`No result from ${table.absent.join(", ")}.`)
        : null,
      isToPlay && playButton(game),
    ]);
  }

  /** @param {number} days */
  #turn(days) {
    const date = new Date(this.#shown);
    this.#shown = dayOf(date.setUTCDate(date.getUTCDate() + days));
    this.#clear();
    this.refresh();
  }

  #clear() {
    const date = inWords(this.#shown, { weekday: "short", day: "numeric", month: "short" });
    fill(this.#title, this.#shown === today() ? "Today" : date);
    this.#later.disabled = this.#shown >= today();
    this.week.hidden = true;
    refill(this.#rows, null, () => note(ASKING));
  }
}

/** @param {Game} game */
function playButton(game) {
  const start = () => startAndPlay(game, { daily: true }, play);
  const offer = async () => offerLessonFirst(game, await ask(`${game.name}/overview`), start);
  const play = button("primary", offer, "Play today's run");
  return play;
}

function today() {
  return /** @type {Partial<import("#api").Catalogue>} */ (catalogue).daily?.slice(-10) ?? "";
}
