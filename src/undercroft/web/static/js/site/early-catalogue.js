// The catalogue that the static site has before its engine: a new player's, built into the page,
// with the settings of the last visit, so that the page never opens in the wrong theme.

import { siteAddress } from "../router.js";

const KEY = `undercroft settings ${document.documentElement.dataset.site || siteAddress()}`;

let hasLoadedHere = false;

/** Null on the local server. */
export function builtInCatalogue() {
  const built = JSON.parse(document.getElementById("catalogue")?.textContent ?? null);
  try {
    hasLoadedHere = localStorage.getItem(KEY) !== null;
    if (built) Object.assign(built.settings, JSON.parse(localStorage.getItem(KEY)));
  } catch {
    // A browser that stores nothing has no settings either.
  }
  return built;
}

/** What the page holds for a first visit, until the engine has loaded once in this browser. */
export function firstVisitFacts() {
  const facts = document.getElementById("first-visit");
  return facts && !hasLoadedHere ? JSON.parse(facts.textContent) : null;
}

export function rememberSettings(settings) {
  hasLoadedHere = true;
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...settings, mistakes: [] }));
  } catch {
    // The settings file still has them.
  }
}
