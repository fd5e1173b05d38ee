// The home page: a card for each game, to continue, start, or see the best runs.

import { catalogue, whenSettingsChange } from "../catalogue.js";
import { button, el, fill } from "../dom.js";
import { listenInMenu } from "../input/keyboard.js";
import { acceptDrops, fileButton } from "../shell/files.js";
import { icon } from "../shell/icons.js";
import { showSettings } from "../shell/settings.js";
import { GameCard } from "./card.js";

export async function showHome(page) {
  const cards = catalogue.games.map((game) => new GameCard(game));
  const promise = el("span", "", " Every move is saved.");
  async function refresh() {
    const overviews = await Promise.all(cards.map((card) => card.refresh()));
    promise.hidden = overviews.some(({ warning }) => warning);
  }
  await refresh();
  const masthead = el(
    "header",
    "grid justify-items-center gap-1 pt-8 pb-7 text-center",
    el(
      "h1",
      "flex items-center gap-3 font-display text-4xl font-bold tracking-wide sm:text-5xl",
      el("img", { src: "/static/icon.svg", alt: "", class: "size-11 sm:size-13" }),
      "Undercroft",
    ),
    el("p", "text-balance text-muted", "Three small games of wits.", promise),
  );
  const footer = el(
    "footer",
    "flex flex-wrap justify-center gap-2 py-6",
    fileButton(),
    button("", showSettings, icon("settings"), "Settings"),
  );
  const main = el(
    "main",
    "mx-auto grid max-w-md gap-5 lg:max-w-none lg:grid-cols-3",
    cards.map((card) => card.element),
  );
  fill(page, el("div", "mx-auto my-auto w-full max-w-6xl px-4", masthead, main, footer));
  acceptDrops();
  listenInMenu(() => {});
  // Runs go on in other windows meanwhile.
  addEventListener("focus", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  whenSettingsChange(() => {
    for (const card of cards) card.drawPoster();
    refresh();
  });
}
