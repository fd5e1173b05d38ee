// The screen of a game, the same for playing and for watching.

import { el } from "../dom.js";

export function layOut(page, game, { top, scene, side, ticker, bottom }) {
  document.body.dataset.game = game.name;
  const middle = el("div", "middle", scene.hud, scene.stage, ticker.element);
  // A click leaves the keys with the game: a focused button would take Enter and Space.
  page.addEventListener("mousedown", (event) => {
    if (event.target.closest("button")) event.preventDefault();
  });
  page.replaceChildren(top, el("main", "table-top", middle, side), bottom);
}

export function seedLine(seed, ...more) {
  return el(
    "p",
    "line-clamp-1 text-sm wrap-anywhere text-muted phone:line-clamp-2 phone:text-xs/[1.1]",
    el("span", "phone:sr-only", "Seed "),
    el("bdi", "font-mono text-ink select-all", seed),
    more.filter(Boolean).map((part) => [" · ", part]),
  );
}
