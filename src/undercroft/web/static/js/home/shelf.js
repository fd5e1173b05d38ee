// @ts-check
// What the api has said of each game, for all parts of the home page.

import { catalogue } from "../catalogue.js";
import { whenLeft } from "../page-scope.js";
import { ask } from "../transport.js";
import { notify, standingNotice } from "../shell/notices.js";

/**
 * @typedef {import("#api").GameFacts} Game
 * @typedef {import("#api").Overview} Overview
 * @typedef {{game: Game, overview: Overview}} Shelved
 */

export class Shelf {
  /** @type {Game[]} */
  #games = catalogue.games;
  /** @type {Map<Game, Overview>} */
  #latest = new Map();

  constructor() {
    whenLeft(() => this.#games.forEach((game) => standingNotice(`${game.name} disk`, null)));
  }

  /** @returns {Promise<Shelved[]>} */
  readAll() {
    return Promise.all(
      this.#games.map(async (game) => ({ game, overview: await this.read(game) })),
    );
  }

  /** @param {Game} game */
  async read(game) {
    /** @type {Overview} */
    const overview = await ask(`${game.name}/overview`);
    const { notices, warning } = overview;
    notify(...notices);
    standingNotice(`${game.name} disk`, warning && `${game.title}: ${warning}`);
    this.#latest.set(game, overview);
    return overview;
  }

  /** As last read. @param {Game} game */
  saved(game) {
    return this.#latest.get(game)?.saved ?? [];
  }
}
