// What stands in for a page until the static site's engine has loaded.

import { el, p } from "../dom.js";
import { fillPage, header } from "../shell/layout.js";

/** `game` is the one that the address names, if any. */
export function showWaiting(game) {
  const blurb = game && p("font-display text-xl text-balance", game.blurb);
  const main = el("main", "m-auto grid max-w-md gap-3 p-6 text-center", blurb);
  main.append(p("text-muted", "Setting up…"));
  fillPage(game, header(game?.title ?? "Undercroft"), main);
}
