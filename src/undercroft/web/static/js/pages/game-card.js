// A game's card on the home page.

import { catalogue } from "../catalogue.js";
import { button, capitalised, div, el, fill, li, p, span } from "../dom.js";
import { whenLeft } from "../page-scope.js";
import { goTo } from "../router.js";
import { ask, Rejection } from "../transport.js";
import { uiOf } from "../play/game-ui.js";
import { icon } from "../shell/icons.js";
import { notify, standingNotice } from "../shell/notices.js";
import { startRun } from "../shell/question.js";
import { choices, link, note } from "../shell/widgets.js";

export class GameCard {
  #thumbnail = div({ class: "size-full", inert: true });
  #startButtons = div("grid gap-2");
  #error = p({ role: "alert", class: "text-sm text-bad empty:hidden" });
  #bestRuns = div("grid gap-1 border-t border-line pt-3");
  #drawn = "";
  #starting = false;

  constructor(game) {
    this.game = game;
    const play = { class: "thumbnail", "aria-label": `Play ${game.title}` };
    const title = el("h2", "font-display text-2xl font-bold", game.title);
    const about = div("", title, p("text-sm text-muted lg:min-h-10", game.blurb));
    this.element = el(
      "article",
      { class: "card", "data-game": game.name },
      link(play, [game.name], this.#thumbnail),
      div("flex flex-1 flex-col gap-3 p-4", about, this.#form(), this.#bestRuns),
    );
    this.drawThumbnail();
    whenLeft(() => standingNotice(`${game.name} disk`, null));
  }

  drawThumbnail() {
    fill(this.#thumbnail, uiOf(this.game).thumbnail(this.game));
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
      this.#start({ seed: seed.value.trim() || null, difficulty: difficulty.value });
    };
    const fields = [this.#startButtons, div("flex gap-2", seed, difficulty), this.#error];
    return el("form", { class: "grid grid-cols-1 gap-2", onsubmit }, fields);
  }

  #draw({ saved, daily, best }) {
    const { game } = this;
    const label = saved?.daily ? "Continue daily" : "Daily run";
    const picture = icon(daily ? "check" : "calendar");
    const today = button("", () => this.#start({ daily: true }), picture, label);
    today.title = `Everyone plays ${catalogue.daily} today. The first try is ranked.`;
    const newGame = el("button", saved ? "button" : "button primary", "New game");
    const result = daily && `${daily.outcome}, ${game.score_label.toLowerCase()} ${daily.score}`;
    fill(
      this.#startButtons,
      saved && continueLink(game, saved),
      div("flex flex-wrap gap-2 *:flex-1", newGame, today),
      result && note(`Today's daily: ${result}. A replay is unranked.`),
    );
    fill(this.#bestRuns, bestRuns(game, best));
  }

  async #start(options) {
    if (this.#starting) return;
    this.#starting = true;
    try {
      if (await startRun(this.game, options, (agreed) => this.#start(agreed))) goTo(this.game.name);
      else this.refresh();
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      fill(this.#error, error.message);
    } finally {
      this.#starting = false;
    }
  }
}

function continueLink(game, { stage, turn, seed }) {
  const where = typeof stage === "number" ? `${game.stage} ${stage}` : stage;
  const face = [icon("play"), "Continue", span("font-normal", `· ${where}, turn ${turn}`)];
  return link({ class: "button primary flex-wrap", title: `Seed ${seed}` }, [game.name], face);
}

function bestRuns(game, best) {
  const row = ({ name, difficulty, score }, index) => [
    span("text-muted", `${index + 1}.`),
    el("bdi", "flex-1 truncate", name),
    difficulty && span("text-muted", capitalised(difficulty)),
    el("b", "tabular-nums", score),
  ];
  const rows = best.map(row).map((cells) => li("flex gap-2 text-sm", cells));
  const all = link("link", ["scores", game.name], icon("trophy"), "Leaderboard");
  const label = rows.length > 0 && span("caption", game.score_label);
  const list = rows.length ? el("ol", "min-w-0", rows) : note("No ranked run yet. Be the first.");
  return [div("flex items-center justify-between", all, label), list];
}
