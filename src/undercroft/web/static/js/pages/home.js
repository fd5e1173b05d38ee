// The home page: a card for each game, to continue, start, or see the best runs.

import { catalogue } from "../catalogue.js";
import { button, capitalised, el, fill } from "../dom.js";
import { listenInMenu } from "../input/keyboard.js";
import { LOOKS } from "../looks.js";
import { get, postOnce, Rejection } from "../server.js";
import { confirmAbandon } from "../shell/dialog.js";
import { acceptDrops, fileButton } from "../shell/files.js";
import { icon } from "../shell/icons.js";
import { notify } from "../shell/notices.js";
import { showSettings } from "../shell/settings.js";
import { aside, choices } from "../shell/widgets.js";

export async function showHome(page) {
  const overviews = await Promise.all(catalogue.games.map(({ name }) => get(`${name}/overview`)));
  notify(...overviews.flatMap((overview) => overview.notices));
  const cards = catalogue.games.map((game, index) => card(game, overviews[index]));
  const masthead = el(
    "header",
    "grid justify-items-center gap-1 pt-8 pb-7 text-center",
    el(
      "h1",
      "flex items-center gap-3 font-display text-4xl font-bold tracking-wide sm:text-5xl",
      el("img", { src: "/static/icon.svg", alt: "", class: "size-11 sm:size-13" }),
      "Undercroft",
    ),
    el("p", "text-balance text-muted", "Three small games of wits. Every move is saved."),
  );
  const footer = el(
    "footer",
    "flex flex-wrap justify-center gap-2 py-6",
    fileButton(),
    button("", showSettings, icon("settings"), "Settings"),
  );
  const main = el("main", "mx-auto grid max-w-md gap-5 lg:max-w-none lg:grid-cols-3", cards);
  fill(page, el("div", "mx-auto my-auto w-full max-w-6xl px-4", masthead, main, footer));
  acceptDrops();
  listenInMenu(() => {});
}

function card(game, { saved, position, best }) {
  const seed = el("input", {
    class: "field min-w-0 flex-1",
    placeholder: "Seed (optional)",
    "aria-label": "Seed",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const difficulty =
    game.difficulties.length > 0 &&
    choices(game.difficulties, game.default_difficulty, { "aria-label": "Difficulty" });
  const trouble = el("p", { role: "alert", class: "text-sm text-bad empty:hidden" });

  async function deal(wish) {
    try {
      await postOnce(`${game.name}/deal`, { ...wish, position });
      location.assign(`/${game.name}`);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      fill(trouble, error.message);
    }
  }

  function start(wish) {
    if (saved)
      confirmAbandon(`Your run of ${game.title} is on turn ${saved.turn}.`, () => deal(wish));
    else deal(wish);
  }

  function onsubmit(event) {
    event.preventDefault();
    start({ seed: seed.value.trim() || null, difficulty: difficulty ? difficulty.value : null });
  }

  const daily = button("", () => start({ daily: true }), icon("calendar"), "Daily run");
  daily.title = `Everyone plays ${catalogue.daily} today. The first try is ranked.`;
  const form = el(
    "form",
    { class: "grid gap-2", onsubmit },
    saved && continueLink(game, saved),
    el(
      "div",
      "grid grid-cols-2 gap-2",
      el("button", saved ? "button" : "button primary", "New game"),
      daily,
    ),
    el("div", "flex gap-2", seed, difficulty),
    trouble,
  );
  const picture = el("div", { class: "size-full", inert: true }, LOOKS[game.name].poster());
  return el(
    "article",
    { class: "card flex min-w-0 flex-col overflow-hidden", "data-game": game.name },
    el(
      "a",
      { class: "poster", href: `/${game.name}`, "aria-label": `Play ${game.title}` },
      picture,
    ),
    el(
      "div",
      "flex flex-1 flex-col gap-3 p-4",
      el(
        "div",
        "",
        el("h2", "font-display text-2xl font-bold", game.title),
        el("p", "text-sm text-muted lg:min-h-10", game.blurb),
      ),
      form,
      podium(game, best),
    ),
  );
}

function continueLink(game, { stage, turn, seed }) {
  const where = typeof stage === "number" ? `${game.stage} ${stage}` : stage;
  return el(
    "a",
    { class: "button primary", href: `/${game.name}`, title: `Seed ${seed}` },
    icon("play"),
    "Continue",
    el("span", "font-normal", `· ${where}, turn ${turn}`),
  );
}

function podium(game, best) {
  const rows = best.map((score, index) =>
    el(
      "li",
      "flex gap-2 text-sm",
      el("span", "text-muted", `${index + 1}.`),
      el("bdi", "flex-1 truncate", score.name),
      score.difficulty && el("span", "text-muted", capitalised(score.difficulty)),
      el("b", "tabular-nums", score.score),
    ),
  );
  return el(
    "div",
    "grid gap-1 border-t border-line pt-3",
    el(
      "div",
      "flex items-center justify-between",
      el("a", { class: "link", href: `/scores/${game.name}` }, icon("trophy"), "Leaderboard"),
      rows.length > 0 && el("span", "caption", game.score_label),
    ),
    rows.length ? el("ol", "min-w-0", rows) : aside("No ranked run yet. Be the first."),
  );
}
