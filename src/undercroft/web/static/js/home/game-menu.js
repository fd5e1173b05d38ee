// @ts-check
// What a game offers besides playing on: a new run with its options, its leaderboard, ladder and editor.

import { div, el, fill, p, span } from "../dom.js";
import { Rejection } from "../transport.js";
import { leadingOption, showChoices } from "../play/choosing.js";
import { optionFields } from "../play/options.js";
import { startAndPlay } from "../play/starting.js";
import { Dialog, topDialog } from "../shell/dialog.js";
import { icon } from "../shell/icons.js";
import { link } from "../shell/widgets.js";
import { offerLessonFirst } from "./lessons.js";

/**
 * @typedef {import("#api").GameFacts} Game
 * @typedef {import("#api").Overview} Overview
 */

/** @param {Game} game @param {import("./shelf.js").Shelf} shelf @param {HTMLElement} control */
export async function showGameMenu(game, shelf, control) {
  control.ariaBusy = "true";
  const overview = await shelf.read(game).finally(() => (control.ariaBusy = null));
  if (topDialog()) return;
  const { best, ladder } = overview;
  const record = best
    ? `Best: ${game.score_label.toLowerCase()} ${best.score}`
    : "No ranked run yet";
  /** @param {string} page @param {string} picture @param {string} label @param {string} line */
  const row = (page, picture, label, line) =>
    link("", [page, game.name], span("link", icon(picture), label), " ", el("small", "", line));
  const links = div(
    "game-links",
    ladder && row("ladder", "star", "Ladder", ladder),
    row("scores", "trophy", "Leaderboard", record),
    game.has_editor && row("edit", "edit", "Editor", "Draw a room"),
  );
  new Dialog(game.title, [newGameForm(game, overview), links]).element.dataset.game = game.name;
}

/** @param {Game} game @param {Overview} overview */
function newGameForm(game, overview) {
  const seed = el("input", {
    class: "field w-24 min-w-0 flex-1",
    placeholder: "Seed (optional)",
    "aria-label": "Seed (optional)",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const hasScreen = Boolean(leadingOption(game));
  const lists = optionFields(hasScreen ? [] : game.options);
  const newGame = el("button", "button primary basis-full", "New game");
  const fault = p({ role: "alert", class: "text-sm text-bad empty:hidden" });

  /** @param {import("../play/options.js").Chosen} chosen */
  async function start(chosen) {
    try {
      await startAndPlay(game, { seed: seed.value.trim() || null, chosen }, newGame);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      fill(fault, error.message);
    }
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (hasScreen) showChoices(game, overview.chosen, start);
    else offerLessonFirst(game, overview, () => start(lists.chosen()));
  }

  const attributes = { class: "flex flex-wrap gap-2", onsubmit };
  return el("form", attributes, seed, lists.fields, newGame, fault);
}
