// What the server says about the games and the player's settings.

import { get, post } from "./server.js";

export const catalogue = {};
export const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export async function loadCatalogue() {
  adopt(await get("catalogue"));
}

export async function changeSetting(change) {
  adopt(await post("settings", change));
}

export function gameNamed(name) {
  return catalogue.games.find((game) => game.name === name);
}

export function isDark() {
  const { theme } = catalogue.settings;
  return theme === "auto" ? darkScheme.matches : theme === "dark";
}

export function isAscii() {
  return catalogue.settings.ascii;
}

export function mayAnimate() {
  return catalogue.settings.animation && !reducedMotion.matches;
}

function adopt(fresh) {
  Object.assign(catalogue, fresh);
  document.documentElement.dataset.theme = fresh.settings.theme;
  document.documentElement.toggleAttribute("data-still", !fresh.settings.animation);
}
