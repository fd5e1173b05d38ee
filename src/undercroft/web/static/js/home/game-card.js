// @ts-check
// A game's card on the home page. Pressing it plays, and all else is behind one button.

import { div, el, fill, p } from "../dom.js";
import { uiOf } from "../play/game-ui.js";
import { iconButton, link } from "../shell/widgets.js";
import { showGameMenu } from "./game-menu.js";

export class GameCard {
  #picture = div({ class: "size-full", inert: true });

  /** @param {import("#api").GameFacts} game @param {import("./shelf.js").Shelf} shelf */
  constructor(game, shelf) {
    this.game = game;
    const play = link({ "aria-label": `Play ${game.title}` }, [game.name], game.title);
    /** @type {HTMLElement} */
    const more = iconButton("menu", `More of ${game.title}`, () => showGameMenu(game, shelf, more));
    this.element = el(
      "article",
      { class: "card", "data-game": game.name },
      div("thumbnail", this.#picture),
      el("h2", "", play),
      p("", game.blurb),
      more,
    );
    this.drawPicture();
  }

  drawPicture() {
    fill(this.#picture, uiOf(this.game).thumbnail(this.game));
  }
}
