// The home page: one thing to press, today's runs, your runs in progress, and a card for each game.
// It is drawn before any reply has come.

import { catalogue, whenSettingsChange } from "../catalogue.js";
import { button, div, el, p } from "../dom.js";
import { pageListener } from "../page-scope.js";
import { ask, isEverythingStored } from "../transport.js";
import { GameCard } from "../home/game-card.js";
import { InProgress } from "../home/in-progress.js";
import { NextUp } from "../home/next-up.js";
import { Shelf } from "../home/shelf.js";
import { suggestion } from "../home/suggestion.js";
import { listenInMenu } from "../input/keyboard.js";
import { askLeague, keepFresh } from "../league/asking.js";
import { showPasteDialog } from "../sharing/paste.js";
import { acceptDrops, fileButton } from "../shell/files.js";
import { fillPage } from "../shell/layout.js";
import { showSettings } from "../shell/settings.js";
import { whenImported } from "../shell/transfer.js";
import { iconButton, link } from "../shell/widgets.js";
import { Today } from "../today/panel.js";

export function showHome() {
  const shelf = new Shelf();
  const [nextUp, today, inProgress] = [new NextUp(), new Today(shelf), new InProgress()];
  const cards = catalogue.games.map((game) => new GameCard(game, shelf));
  const savedNote = p("", "Every move is saved.");
  const leagueNote = p("col-span-full px-1 text-sm wrap-anywhere text-muted empty:hidden");

  async function refresh() {
    const [calendar, games] = await Promise.all([ask("daily/calendar"), shelf.readAll()]);
    const next = suggestion(games, calendar);
    nextUp.draw(next);
    today.draw(calendar);
    inProgress.draw(games, calendar.today, next.run);
    const isSaved = isEverythingStored() && !games.some(({ overview }) => overview.warning);
    savedNote.classList.toggle("invisible", !isSaved);
  }

  const heading = el(
    "header",
    "home-header",
    el("h1", "", el("img", { src: "static/icon.svg", alt: "" }), "Undercroft"),
    link("button small", ["league"], "League"),
    link("button small", ["you"], "You"),
    iconButton("settings", "Settings", showSettings),
  );
  const games = el(
    "section",
    { class: "game-cards", "aria-label": "Games" },
    cards.map((card) => card.element),
  );
  const main = el("main", "", nextUp.element, today.element, inProgress.element, leagueNote, games);
  const footer = el(
    "footer",
    "",
    button("", showPasteDialog, "Enter code"),
    fileButton(),
    savedNote,
  );
  fillPage(null, div("home", heading, main, footer));
  refresh();
  keepFresh(main, async () => {
    const { places, notes } = await askLeague("places");
    today.notePlaces(places);
    leagueNote.textContent = notes.join(" ");
  });
  acceptDrops();
  listenInMenu(() => {});
  // Runs go on in other windows meanwhile.
  pageListener(window, "focus", refresh);
  pageListener(document, "visibilitychange", () => document.hidden || refresh());
  whenImported(refresh);
  // The catalogue names the day, so it changes at midnight too.
  whenSettingsChange(() => {
    for (const each of [nextUp, ...cards]) each.drawPicture();
    refresh();
  });
}
