// @ts-check
// The runs in progress that neither the bright button nor a tile of today's stands for.

import { button, el, refill, span } from "../dom.js";
import { addressOfRun } from "../router.js";
import { Dialog } from "../shell/dialog.js";

/**
 * @typedef {import("#api").Listing} Listing
 * @typedef {{game: import("#api").GameFacts, run: Listing}} Listed
 */

// So many fit under Today on a small phone.
const PLACES = 6;

export class InProgress {
  element = el("section", { class: "in-progress", "aria-label": "Runs in progress" });

  /**
   * @param {import("./shelf.js").Shelved[]} games
   * @param {string} today
   * @param {Listing} [offered]
   */
  draw(games, today, offered) {
    const runs = games
      .toSorted((a, b) => b.overview.played - a.overview.played)
      .flatMap(({ game, overview }) => overview.saved.map((run) => ({ game, run })))
      .filter(({ run }) => run !== offered && run.day !== today)
      .sort((a, b) => Number(Boolean(b.run.note)) - Number(Boolean(a.run.note)));
    const shown = runs.length > PLACES ? runs.slice(0, PLACES - 1) : runs;
    const rest = runs.slice(shown.length);
    const showRest = () => new Dialog("More runs in progress", list(rest.map(runLink)));
    const more = rest.length ? [button({}, showRest, el("b", "", `${rest.length} more`))] : [];
    const facts = runs.map(({ game, run }) => [game.name, run]);
    const content = () => [
      el("h2", "caption", "In progress"),
      list([...shown.map(runLink), ...more]),
    ];
    refill(this.element, facts, () => runs.length > 0 && content());
  }
}

/** @param {HTMLElement[]} controls */
function list(controls) {
  return el(
    "ul",
    "runs",
    controls.map((control) => el("li", "", control)),
  );
}

/** @param {Listed} listed */
function runLink({ game, run: { slot, title, where, note, seed } }) {
  const line = note ? "Keeps your streak" : slot === "run" ? where : title;
  return el(
    "a",
    { href: addressOfRun(game.name, slot), title: `Seed ${seed}`, "data-game": game.name },
    el("b", "truncate", game.title),
    " ",
    span("truncate", line),
  );
}
