// The home page: a card for each game, to continue, start, or see the best runs.

import { catalogue, whenSettingsChange } from "../catalogue.js";
import { button, div, el, p, span } from "../dom.js";
import { pageListener } from "../page-scope.js";
import { listenInMenu } from "../input/keyboard.js";
import { acceptDrops, fileButton } from "../shell/files.js";
import { icon } from "../shell/icons.js";
import { fillPage } from "../shell/layout.js";
import { showSettings } from "../shell/settings.js";
import { GameCard } from "./game-card.js";

export async function showHome() {
  const cards = catalogue.games.map((game) => new GameCard(game));
  const savedNote = span("", " Every move is saved.");
  async function refresh() {
    const overviews = await Promise.all(cards.map((card) => card.refresh()));
    savedNote.hidden = overviews.some(({ warning }) => warning);
  }
  await refresh();
  const logo = el("img", { src: "static/icon.svg", alt: "", class: "size-11 sm:size-13" });
  const motto = p("text-balance text-muted", "Small games of wits.", savedNote);
  const heading = el("header", "home-header", el("h1", "", logo, "Undercroft"), motto);
  const settings = button("", showSettings, icon("settings"), "Settings");
  const footer = el("footer", "flex flex-wrap justify-center gap-2 py-6", fileButton(), settings);
  const main = el("main", "game-cards", ...cards.map((card) => card.element));
  fillPage(null, div("m-auto w-full px-4", heading, main, footer));
  acceptDrops();
  listenInMenu(() => {});
  // Runs go on in other windows meanwhile.
  pageListener(window, "focus", refresh);
  pageListener(document, "visibilitychange", () => document.hidden || refresh());
  whenSettingsChange(() => {
    for (const card of cards) card.drawThumbnail();
    refresh();
  });
}
