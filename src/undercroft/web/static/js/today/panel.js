// Today, on the home page: each game's daily run, the streak, the time left, and the way to past days.

import { catalogue } from "../catalogue.js";
import { button, div, el, fill, p, span } from "../dom.js";
import { whenLeft } from "../page-scope.js";
import { ask } from "../transport.js";
import { icon } from "../shell/icons.js";
import { showCalendar } from "./calendar.js";
import { DailyTile } from "./daily-tile.js";
import { dayOf, inWords, timeLeft } from "./days.js";

const TICK_MS = 1000;

export class Today {
  #date = span("");
  #streak = p("streak");
  #timeLeft = p("time-left");
  #shelf;
  #tiles;

  constructor(shelf) {
    this.#shelf = shelf;
    this.#tiles = catalogue.games.map((game) => new DailyTile(game, { daily: true }, shelf));
    const past = button({ class: "past-days" }, () => this.#showPastDays(), [
      icon("calendar"),
      "Past days",
    ]);
    const title = el("h2", "", "Today ", this.#date);
    const tiles = div("daily-tiles", ...this.#tiles.map((tile) => tile.element), past);
    const heading = div("today-heading", title, this.#streak, this.#timeLeft);
    this.element = el("section", { class: "card today", "aria-label": "Today" }, heading, tiles);
    this.draw({ today: dayOf(Date.now()), days: {}, terms: {}, streak: 0 });
    this.#tick();
    const timer = setInterval(() => this.#tick(), TICK_MS);
    whenLeft(() => clearInterval(timer));
  }

  draw({ today, days, terms, streak }) {
    fill(this.#date, inWords(today, { weekday: "short", day: "numeric", month: "short" }));
    fill(this.#streak, streak > 0 && [icon("flame"), `${streak}-day streak`]);
    for (const tile of this.#tiles) {
      const { name } = tile.game;
      const begun = this.#isBegun(tile.game, today);
      tile.draw({ result: days[today]?.[name], begun, terms: terms[name] });
    }
  }

  /** By a game's name, where the player stands in their group. */
  notePlaces(places) {
    for (const tile of this.#tiles) tile.notePlace(places[tile.game.name]);
  }

  #tick() {
    const words = `New runs in ${timeLeft(Date.now())}`;
    if (words !== this.#timeLeft.textContent) fill(this.#timeLeft, words);
  }

  async #showPastDays() {
    const [calendar] = await Promise.all([ask("daily/calendar"), this.#shelf.readAll()]);
    await showCalendar(calendar, (game, day) => this.#isBegun(game, day));
  }

  #isBegun(game, day) {
    return this.#shelf.saved(game).some((run) => run.day === day);
  }
}
