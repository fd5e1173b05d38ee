// A game's card on the home page.

import { catalogue } from "../catalogue.js";
import { button, capitalised, el, fill } from "../dom.js";
import { LOOKS } from "../looks.js";
import { ask, askOnce, Rejection } from "../transport.js";
import { icon } from "../shell/icons.js";
import { notify, standingNotice } from "../shell/notices.js";
import { askToAbandon } from "../shell/question.js";
import { aside, choices } from "../shell/widgets.js";

export class GameCard {
  #poster = el("div", { class: "size-full", inert: true });
  #ways = el("div", "grid gap-2");
  #trouble = el("p", { role: "alert", class: "text-sm text-bad empty:hidden" });
  #podium = el("div", "");
  #drawn = "";
  #dealing = false;

  constructor(game) {
    this.game = game;
    const link = { class: "poster", href: `/${game.name}`, "aria-label": `Play ${game.title}` };
    this.element = el(
      "article",
      { class: "card flex min-w-0 flex-col overflow-hidden", "data-game": game.name },
      el("a", link, this.#poster),
      el(
        "div",
        "flex flex-1 flex-col gap-3 p-4",
        el(
          "div",
          "",
          el("h2", "font-display text-2xl font-bold", game.title),
          el("p", "text-sm text-muted lg:min-h-10", game.blurb),
        ),
        this.#form(),
        this.#podium,
      ),
    );
    this.drawPoster();
  }

  drawPoster() {
    fill(this.#poster, LOOKS[this.game.name].poster());
  }

  /** What is typed stays, and so does a button that is being pressed, unless there is news. */
  async refresh() {
    const { notices, ...overview } = await ask(`${this.game.name}/overview`);
    notify(...notices);
    const { warning } = overview;
    standingNotice(`${this.game.name} disk`, warning && `${this.game.title}: ${warning}`);
    const state = JSON.stringify([overview, catalogue.daily]);
    if (state !== this.#drawn) this.#draw(overview);
    this.#drawn = state;
    return overview;
  }

  #form() {
    const { game } = this;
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
    const onsubmit = (event) => {
      event.preventDefault();
      const wish = { seed: seed.value.trim() || null };
      this.#deal(difficulty ? { ...wish, difficulty: difficulty.value } : wish);
    };
    const options = el("div", "flex gap-2", seed, difficulty);
    return el(
      "form",
      { class: "grid grid-cols-1 gap-2", onsubmit },
      this.#ways,
      options,
      this.#trouble,
    );
  }

  #draw({ saved, daily, best }) {
    const { game } = this;
    const label = saved?.daily ? "Continue daily" : "Daily run";
    const picture = icon(daily ? "check" : "calendar");
    const today = button("", () => this.#deal({ daily: true }), picture, label);
    today.title = `Everyone plays ${catalogue.daily} today. The first try is ranked.`;
    const result = daily && `${daily.outcome}, ${game.score_label.toLowerCase()} ${daily.score}`;
    fill(
      this.#ways,
      saved && continueLink(game, saved),
      el(
        "div",
        "grid grid-cols-2 gap-2",
        el("button", saved ? "button" : "button primary", "New game"),
        today,
      ),
      result && aside(`Today's daily: ${result}. A replay is unranked.`),
    );
    fill(this.#podium, podium(game, best));
  }

  async #deal(wish) {
    if (this.#dealing) return;
    this.#dealing = true;
    try {
      const { question, abandon } = await askOnce(`${this.game.name}/start`, wish, { slow: true });
      if (!abandon) return location.assign(`/${this.game.name}`);
      askToAbandon(question, () => this.#deal({ ...wish, abandon }));
      this.refresh();
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      fill(this.#trouble, error.message);
    } finally {
      this.#dealing = false;
    }
  }
}

function continueLink(game, { stage, turn, seed }) {
  const where = typeof stage === "number" ? `${game.stage} ${stage}` : stage;
  return el(
    "a",
    { class: "button primary flex-wrap", href: `/${game.name}`, title: `Seed ${seed}` },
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
