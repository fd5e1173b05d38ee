// What pages have in common: their header, and a game's screen for both playing and watching.

import { el, fill } from "../dom.js";
import { pageListener, whenLeft } from "../page-scope.js";
import { topDialog } from "./dialog.js";
import { showSettings } from "./settings.js";
import { iconButton, link } from "./widgets.js";

const page = document.getElementById("page");

/** Show a page, in a game's colours if it is given one. Its h1 is the title, and gets the focus. */
export function fillPage(game, ...content) {
  const heading = fill(page, content).querySelector("h1");
  document.title = [...new Set([heading.textContent, "Undercroft"])].join(" · ");
  document.body.dataset.game = game?.name ?? "";
  page.inert = false;
  heading.tabIndex = -1;
  if (!topDialog()) heading.focus({ preventScroll: true });
  // It stays in view until the next page has its data, but takes no input.
  whenLeft(() => (page.inert = true));
}

export function fillGamePage(game, { top, scene, side, messageBar, bottom }) {
  const middle = el("div", "middle", scene.hud, scene.stage, messageBar.element);
  fillPage(game, top, el("main", "game-screen", middle, side), bottom);
  // A click leaves the keys with the game: a focused button would take Enter and Space.
  pageListener(page, "mousedown", (event) => {
    if (event.target.closest("button")) event.preventDefault();
  });
}

export function header(title, details = null, controls = null) {
  const logo = el("img", { src: "static/icon.svg", alt: "All games", title: "All games" });
  const heading = el(
    "h1",
    "shrink-0 font-display text-xl/tight font-bold phone:text-sm/tight",
    title,
  );
  return el(
    "header",
    "flex items-center gap-3 px-4 py-2 phone:gap-1 phone:px-2 phone:py-1",
    link("grid shrink-0 items-center rounded-lg *:size-9", [], logo),
    el("div", "page-title", heading, details),
    controls,
    iconButton("settings", "Settings", showSettings),
  );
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
