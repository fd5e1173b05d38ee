// @ts-check
// Requests that lead to the league. They go one at a time, so that a league that hangs takes up
// only one of the browser's few connections, and they show no progress: nothing waits for them.

import { pageListener, pageSignal, pageTimeout, unlessLeft } from "../page-scope.js";
import { siteAddress } from "../router.js";
import { ask } from "../transport.js";
import { carry } from "../transports/league.js";

const REFRESH_MS = 60_000;

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * It is dropped if its page is left before its turn, and is otherwise seen through.
 * @param {string} name
 * @param {object} request
 * @returns {Promise<any>}
 */
export function askLeague(name, request = {}) {
  const left = pageSignal();
  return unlessLeft(inTurn(async () => left.aborted || seeThrough(name, request)));
}

/** Trouble is told where a table is shown. */
export function sendWaiting() {
  inTurn(() => seeThrough("send", {}));
}

/**
 * Now, and again for as long as the `element` is on screen.
 * @param {HTMLElement} element
 * @param {() => Promise<unknown>} refresh
 */
export function keepFresh(element, refresh) {
  const ifShown = () => element.isConnected && !document.hidden && refresh();
  async function round() {
    await ifShown();
    if (element.isConnected) pageTimeout(round, REFRESH_MS);
  }
  pageListener(window, "online", ifShown);
  pageListener(document, "visibilitychange", ifShown);
  refresh().then(() => pageTimeout(round, REFRESH_MS));
}

/** @param {() => Promise<unknown>} job */
function inTurn(job) {
  const done = last.then(job);
  last = done.catch(() => {});
  return done;
}

/**
 * The local server makes its own calls. On the site they come back to be made here.
 * @param {string} name
 * @param {object} request
 */
async function seeThrough(name, request) {
  const heard = [];
  for (;;) {
    const whole = { ...request, site: siteAddress(), heard };
    const reply = await ask(`league/${name}`, whole, { slow: "unseen", outlivesPage: true });
    if (!reply?.call) return reply;
    heard.push([reply.call, await carry(reply.call)]);
  }
}
