// The home page: the leading game, today's runs, and a card for each other game. It is drawn whole before any reply has
// come, and each reply fills a place that was kept for it.

import { catalogue, whenSettingsChange } from "../catalogue.js";
import { button, div, el, p, span } from "../dom.js";
import { pageListener } from "../page-scope.js";
import { isEverythingStored } from "../transport.js";
import { listenInMenu } from "../input/keyboard.js";
import { showPasteDialog } from "../sharing/paste.js";
import { acceptDrops, fileButton } from "../shell/files.js";
import { fillPage } from "../shell/layout.js";
import { showSettings } from "../shell/settings.js";
import { whenImported } from "../shell/transfer.js";
import { iconButton } from "../shell/widgets.js";
import { Today } from "../today/panel.js";
import { GameCard } from "./game-card.js";

export function showHome() {
  const today = new Today();
  const cards = catalogue.games.map((game, index) => new GameCard(game, { leads: index === 0 }));
  const savedNote = span("", " Every move is saved.");

  async function refreshCard(card) {
    const { saved, warning } = await card.refresh();
    today.noteSaved(card.game, saved);
    return warning;
  }

  async function refresh() {
    today.refresh();
    const warnings = await Promise.all(cards.map(refreshCard));
    savedNote.classList.toggle("invisible", !isEverythingStored() || warnings.some(Boolean));
  }

  const logo = el("img", { src: "static/icon.svg", alt: "" });
  const heading = el(
    "header",
    "home-header",
    el("h1", "", logo, "Undercroft"),
    p("", "Small games of wits.", savedNote),
    button("small", showPasteDialog, "Enter code"),
    iconButton("settings", "Settings", showSettings),
  );
  const [lead, ...others] = cards.map((card) => card.element);
  const games = div("game-cards", others);
  const main = el("main", "grid grid-cols-1 gap-5 phone:gap-3", lead, today.element, games);
  fillPage(null, div("home", heading, main, el("footer", "py-6 text-center", fileButton())));
  refresh();
  acceptDrops();
  listenInMenu(() => {});
  // Runs go on in other windows meanwhile.
  pageListener(window, "focus", refresh);
  pageListener(document, "visibilitychange", () => document.hidden || refresh());
  whenImported(refresh);
  // The catalogue names the day, so it changes at midnight too.
  whenSettingsChange(() => {
    for (const card of cards) card.drawThumbnail();
    refresh();
  });
}
