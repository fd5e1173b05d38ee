// Installs the service worker, and lets a new version take over between runs.

import { currentAddress, reload, siteAddress, whenArriving } from "../router.js";
import { ask, isEverythingStored } from "../transport.js";

// A reload of these pages loses nothing, until the player has begun to use them.
const BETWEEN_RUNS = [undefined, "challenge"];

let isTouched = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => (isTouched = true), true);
}
whenArriving(() => (isTouched = false));

/** A page on plain http, or one that may store nothing, has no service worker and does without. */
export async function keepUpToDate() {
  const registration = await register().catch(() => null);
  if (!registration) return;
  let [serving, isOutdated] = [navigator.serviceWorker.controller, false];

  async function takeOverIfDue() {
    if (!isOutdated && !registration.waiting) return;
    // Requests take turns, so after this one every earlier move is stored.
    await ask("settings/catalogue", {}, { outlivesPage: true });
    const isBetweenRuns = BETWEEN_RUNS.includes(currentAddress().parts[0]);
    if (!isBetweenRuns || isTouched || !isEverythingStored()) return;
    if (isOutdated) reload();
    else registration.waiting?.postMessage("take over");
  }

  const follow = () => registration.installing?.addEventListener("statechange", takeOverIfDue);
  // A waiting version cannot take over while the old one is at work.
  const refill = () => registration.waiting ?? registration.active?.postMessage("refill");
  const look = () => registration.update().then(refill, () => {});
  registration.addEventListener("updatefound", follow);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    isOutdated = Boolean(serving);
    serving = navigator.serviceWorker.controller;
    takeOverIfDue();
  });
  document.addEventListener("visibilitychange", () => document.hidden || look());
  whenArriving(() => {
    look();
    takeOverIfDue();
  });
  follow();
  refill();
  takeOverIfDue();
}

async function register() {
  return navigator.serviceWorker.register(new URL("service-worker.js", siteAddress()));
}
