// @ts-check
// The one menu of a game, which holds all that a turn seldom needs.

import { button, div } from "../dom.js";
import { Dialog } from "../shell/dialog.js";
import { muteButton } from "../shell/mute.js";
import { showSettings } from "../shell/settings.js";
import { keycap, link } from "../shell/widgets.js";

/** @typedef {[words: string, job: () => unknown, key?: string]} Choice */

/**
 * @param {import("#api").GameFacts} game
 * @param {Choice[]} choices
 */
export function showMenu(game, choices) {
  /** @param {Choice} each */
  const choice = ([words, job, key]) =>
    button("", () => (dialog.close(), job()), words, key && keycap(key));
  const content = [
    choices.map(choice),
    game.has_ladder && link("button", ["ladder", game.name], "Ladder"),
    game.has_editor && link("button", ["edit", game.name], "Editor"),
    div(
      "flex gap-2 *:first:flex-1 *:last:size-11",
      choice(["Settings", showSettings]),
      muteButton(),
    ),
  ];
  const dialog = new Dialog("Menu", div("grid grid-cols-2 gap-2", content), { menu: true });
}
