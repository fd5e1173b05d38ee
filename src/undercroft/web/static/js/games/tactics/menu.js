// @ts-check
// The header, whose one menu holds all that a room seldom needs.

import { button, div } from "../../dom.js";
import { Dialog } from "../../shell/dialog.js";
import { bareHeader } from "../../shell/layout.js";
import { muteButton } from "../../shell/mute.js";
import { showSettings } from "../../shell/settings.js";
import { iconButton, keycap, link } from "../../shell/widgets.js";

/** @typedef {import("#api").GameFacts} Game */

/**
 * @param {Game} game
 * @param {HTMLElement} details
 * @param {(action: string) => void} act
 * @param {() => void} help
 */
export function topBar(game, details, act, help) {
  return bareHeader(game.title, details, [
    iconButton("help", "How to play", help),
    iconButton("menu", "Menu", () => act("menu")),
  ]);
}

/**
 * @param {Game} game
 * @param {[string, () => unknown, string?][]} choices each with its words, its job and its key
 */
export function showMenu(game, choices) {
  /** @param {(typeof choices)[number]} each */
  const choice = ([words, job, key]) =>
    button("", () => (dialog.close(), job()), words, key && keycap(key));
  const places = [
    link("button", ["ladder", game.name], "Ladder"),
    link("button", ["edit", game.name], "Editor"),
    div(
      "flex gap-2 *:first:flex-1 *:last:size-11",
      choice(["Settings", showSettings]),
      muteButton(),
    ),
  ];
  const dialog = new Dialog("Menu", div("grid grid-cols-2 gap-2", choices.map(choice), places), {
    menu: true,
  });
}
