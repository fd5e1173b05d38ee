// A game's part of the page: what its index.js exports, and the plain default for all the rest.

import * as games from "../games.js";
import * as plain from "../games/plain/index.js";

export function uiOf(game) {
  return { ...plain.defaults(game), ...games[game.name] };
}
