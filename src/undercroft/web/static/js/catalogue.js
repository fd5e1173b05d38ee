// What the api says about the games and the player's settings.

import { capitalised } from "./dom.js";
import { pageListener } from "./page-scope.js";
import { ask } from "./transport.js";
import { notify } from "./shell/notices.js";
import { builtInCatalogue, rememberSettings } from "./site/early-catalogue.js";

const CHECK_MS = 2000;
const LASTING = { outlivesPage: true };

export const catalogue = { games: [] };
export const touchScreen = matchMedia("(pointer: coarse)");
export const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const builtIn = builtInCatalogue();
const changed = new EventTarget();
let adopted = "";
let changes = 0;
let [firstLoad, isLoaded] = [null, false];

/**
 * Load it, and keep up with what other tabs, a terminal or an editor do to the settings.
 * The static site's page holds one that will do for the home page, and is not kept waiting.
 */
export async function followCatalogue() {
  let loading = false;
  async function load() {
    if (loading || (isLoaded && document.hidden)) return;
    loading = true;
    const before = changes;
    const fresh = await ask("settings/catalogue", {}, LASTING).finally(() => (loading = false));
    if (changes === before && adopt(fresh)) notify(...fresh.settings.mistakes);
  }
  firstLoad = load().then(() => {
    isLoaded = true;
    setInterval(load, CHECK_MS);
    document.addEventListener("visibilitychange", load);
  });
  if (builtIn) adopt(builtIn);
  else await firstLoad;
}

export function isCatalogueLoaded() {
  return isLoaded;
}

export function whenCatalogueLoads() {
  return firstLoad;
}

/** Not for sound alone: a mute must not make a page draw itself afresh. */
export function whenSettingsChange(listener) {
  pageListener(changed, "change", listener);
}

export function whenSoundSwitches(listener) {
  pageListener(changed, "sound", listener);
}

/** It holds in this tab at once, even if it cannot be stored. */
export function switchSound() {
  const value = (catalogue.settings.sound = !catalogue.settings.sound);
  changed.dispatchEvent(new Event("sound"));
  return changeSettings("change", { name: "sound", value, key: false });
}

/** `name` is "change" or "reset-keys". */
export async function changeSettings(name, request) {
  const fresh = await ask(`settings/${name}`, request, LASTING);
  changes += 1;
  adopt(fresh);
}

export function gameNamed(name) {
  return catalogue.games.find((game) => game.name === name);
}

/** A game as one run has it, with the help of that run's rules. Its keys still follow the settings. */
export function withManual(game, manual) {
  return Object.assign(Object.create(game), manual);
}

/** The label of a name in a game's status. */
export function labelOf(game, name) {
  return capitalised(game.spoken[name] ?? name.replaceAll("_", " "));
}

export function isDark() {
  const { theme } = catalogue.settings;
  return theme === "auto" ? darkScheme.matches : theme === "dark";
}

export function isAscii() {
  return catalogue.settings.ascii;
}

export function showsPad() {
  return catalogue.settings.pad;
}

export function showsTips() {
  return catalogue.settings.tips;
}

/** The address of the site that links should lead to, if the player has named one. */
export function namedSite() {
  return catalogue.settings.site;
}

export function mayAnimate() {
  return catalogue.settings.animation && !reducedMotion.matches;
}

/** Returns whether anything has changed. A game stays the same object, since pages hold on to it. */
function adopt(fresh) {
  const text = JSON.stringify(fresh);
  if (text === adopted) return false;
  const withoutSound = (json) => json.replace(/"sound":(true|false)/, "");
  const isSoundAlone = withoutSound(text) === withoutSound(adopted);
  adopted = text;
  if (builtIn) rememberSettings(fresh.settings);
  const games = fresh.games.map((game) => Object.assign(gameNamed(game.name) ?? {}, game));
  Object.assign(catalogue, fresh, { games });
  document.documentElement.dataset.theme = fresh.settings.theme;
  document.documentElement.toggleAttribute("data-still", !fresh.settings.animation);
  changed.dispatchEvent(new Event("sound"));
  if (!isSoundAlone) changed.dispatchEvent(new Event("change"));
  return true;
}
