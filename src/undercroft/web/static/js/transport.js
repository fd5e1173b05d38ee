// The one way to the api: a name and a request go out, and a reply comes back.

import { pageSignal, unlessLeft } from "./page-scope.js";
// The static site is built with transports/worker.js in its place.
import { send } from "./transports/server.js";

export { isEverythingStored, isServerAway, whenServerAway } from "./transports/server.js";

/** The api understood, and said no. The message is for the player. */
export class Rejection extends Error {}

let known = {};

/** From now on, requests of these names get these replies at once, and are not sent. */
export function answerMeanwhile(replies) {
  known = replies;
}

/**
 * `slow` is for work that takes long even when all is well, and `file` for a reply that is one.
 * As "unseen", it is work that the player does not wait for, and shows no progress.
 * Unless it `outlivesPage`, a request is neither repeated nor answered once its page is left.
 * On the static site, slow work is given up then, or when the player cancels it.
 */
export async function ask(name, request = {}, { slow, file, outlivesPage } = {}) {
  if (name in known) return known[name];
  const body = request instanceof Blob ? request : JSON.stringify(request);
  const sent = send(name, body, slow, outlivesPage ? null : pageSignal(), file);
  const { ok, bytes, blob } = await (outlivesPage ? sent : unlessLeft(sent));
  if (ok && file) return blob ?? new Blob([bytes]);
  const text = new TextDecoder().decode(bytes);
  if (!ok) throw new Rejection(text);
  return JSON.parse(text);
}

/** A request that is carried out once, however often it arrives. */
export function askOnce(name, request, options) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return ask(name, { ...request, id }, options);
}
