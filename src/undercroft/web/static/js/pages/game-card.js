// A game's card on the home page. Its height does not depend on any reply.

import { div, el, fill, p, refill, span } from "../dom.js";
import { whenLeft } from "../page-scope.js";
import { addressOfRun } from "../router.js";
import { ask, Rejection } from "../transport.js";
import { leadingOption, showChoices } from "../play/choosing.js";
import { uiOf } from "../play/game-ui.js";
import { optionFields } from "../play/options.js";
import { startAndPlay } from "../play/starting.js";
import { topDialog } from "../shell/dialog.js";
import { icon } from "../shell/icons.js";
import { notify, standingNotice } from "../shell/notices.js";
import { link } from "../shell/widgets.js";

export class GameCard {
  #thumbnail = div({ class: "size-full", inert: true });
  #continue = div("contents");
  #newGame = el("button", "button primary", "New game");
  #error = p({ role: "alert", class: "text-sm text-bad empty:hidden" });
  #best = el("small", "");
  #ladder = div("contents");

  /** The card that `leads` has one press for someone who has read nothing. The api decides where it goes. */
  constructor(game, { leads }) {
    Object.assign(this, { game, leads });
    const picture = link({ "aria-label": `Play ${game.title}` }, [game.name]);
    const title = el("h2", "font-display text-2xl font-bold", game.title);
    const about = div("", title, p("text-sm text-muted lg:min-h-10", game.blurb));
    const scores = linkWithLine(["scores", game.name], "trophy", "Leaderboard", this.#best);
    const editor =
      game.has_editor &&
      linkWithLine(["edit", game.name], "edit", "Editor", el("small", "", "Draw a room"));
    const links = div("card-links", scores, this.#ladder, editor);
    const words = leads
      ? [
          div("lead-words", about, div("start-buttons", this.#continue)),
          div("lead-more", this.#form(), links),
        ]
      : div("flex flex-1 flex-col gap-3 p-4 pb-2", about, this.#form(), links);
    this.element = el(
      "article",
      { class: leads ? "card lead" : "card", "data-game": game.name },
      div("thumbnail", this.#thumbnail, picture),
      words,
    );
    this.#drawStart();
    this.drawThumbnail();
    whenLeft(() => standingNotice(`${game.name} disk`, null));
  }

  drawThumbnail() {
    fill(this.#thumbnail, uiOf(this.game).thumbnail(this.game));
  }

  /** What is typed stays, and so does a button that is being pressed, unless there is news. */
  async refresh() {
    const { game } = this;
    const overview = await ask(`${game.name}/overview`);
    const { best, ladder, lesson, warning, notices } = overview;
    const saved = overview.saved.find(({ slot }) => slot === "run");
    notify(...notices);
    standingNotice(`${game.name} disk`, warning && `${game.title}: ${warning}`);
    this.#drawStart(saved, lesson);
    this.element.classList.toggle("familiar", !lesson);
    const record = best && `Best: ${game.score_label.toLowerCase()} ${best.score}`;
    refill(this.#best, record, () => record ?? "No ranked run yet");
    const climb = () =>
      linkWithLine(["ladder", game.name], "star", "Ladder", el("small", "", ladder));
    refill(this.#ladder, ladder, () => ladder && climb());
    return overview;
  }

  #drawStart(saved, lesson) {
    const { game, leads } = this;
    const play = () =>
      leads &&
      link("button primary", [game.name], "Play ", lesson && el("small", "font-normal", lesson));
    refill(this.#continue, [saved, lesson], () => (saved ? continueLink(game, saved) : play()));
    this.#newGame.classList.toggle("primary", !saved && !leads);
  }

  #form() {
    const { game } = this;
    const seed = el("input", {
      class: "field w-24 min-w-0 flex-1",
      placeholder: this.leads ? "Seed" : "Seed (optional)",
      "aria-label": "Seed (optional)",
      autocapitalize: "off",
      spellcheck: "false",
    });
    const hasScreen = Boolean(leadingOption(game));
    const lists = optionFields(hasScreen ? [] : game.options);
    const start = async (chosen) => {
      const options = { seed: seed.value.trim() || null, chosen };
      try {
        if (!(await startAndPlay(game, options, this.#newGame))) this.refresh();
      } catch (error) {
        if (!(error instanceof Rejection)) throw error;
        fill(this.#error, error.message);
      }
    };
    const onsubmit = async (event) => {
      event.preventDefault();
      if (!hasScreen) return start(lists.chosen());
      this.#newGame.ariaBusy = "true";
      const { chosen } = await this.refresh().finally(() => (this.#newGame.ariaBusy = null));
      if (!topDialog()) showChoices(game, chosen, start);
    };
    const buttons = !this.leads && div("start-buttons", this.#continue, this.#newGame);
    const row = div("flex flex-wrap gap-2", seed, lists.fields, this.leads && this.#newGame);
    const fields = [buttons, row, this.#error];
    return el("form", { class: "grid grid-cols-1 gap-2", onsubmit }, fields);
  }
}

function continueLink(game, { slot, where, seed }) {
  const href = addressOfRun(game.name, slot);
  const face = ["Continue ", el("small", "font-normal", where)];
  return el("a", { href, class: "button primary", title: `Seed ${seed}` }, face);
}

function linkWithLine(address, picture, label, line) {
  return link("", address, span("link", icon(picture), label), " ", line);
}
