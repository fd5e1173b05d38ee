// What pages have in common: their header, and a game's screen for both playing and watching.

import { div, el, fill, p, span } from "../dom.js";
import { pageListener, whenLeft } from "../page-scope.js";
import { topDialog } from "./dialog.js";
import { keepInView, letPanelsScroll } from "./scrolling.js";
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

/** The `controls` stand under the board, and the `bottom` under all else. */
export function fillGamePage(game, { top, rival, scene, side, messageBar, controls, bottom }) {
  const under = [messageBar.element, scene.tray, controls];
  const middle = div(controls ? "middle playing" : "middle", rival, scene.hud, scene.stage, under);
  side.tabIndex = 0; // it may scroll, and hold nothing that takes the focus
  fillPage(game, top, el("main", "game-screen", middle, side), bottom);
  keepInView(scene.stage);
  letPanelsScroll(scene.stage);
  // A click leaves the keys with the game: a focused button would take Enter and Space.
  pageListener(page, "mousedown", (event) => {
    if (event.target.closest("button")) event.preventDefault();
  });
}

export function header(title, details = null, controls = null) {
  return bareHeader(title, details, [controls, iconButton("settings", "Settings", showSettings)]);
}

/** For a page that has its own way to the settings. */
export function bareHeader(title, details, controls) {
  const logo = el("img", { src: "static/icon.svg", alt: "All games", title: "All games" });
  const heading = div("page-title", el("h1", "", title), details);
  return el("header", "page-header", link("logo", [], logo), heading, controls);
}

export function seedLine(seed, ...more) {
  const value = el("bdi", "font-mono text-ink select-all phone:font-sans", seed);
  const parts = more.filter(Boolean).map((part) => [" · ", part]);
  return p("seed-line", span("phone:sr-only", "Seed "), value, parts);
}
