// The one way to the api: a name and a request go out, and a reply comes back.
// While the server is away, a request waits and is sent again.

import { pageListener, pageSignal, unlessLeft } from "./page-scope.js";
import { standingNotice } from "./shell/notices.js";

const RETRY_MS = 700;
const OVERDUE_MS = 1500;
const STOPPED = "The server has stopped. Start undercroft web again, and play goes on.";
const SILENT = "The server is not answering. No key or tap makes a move until it does.";

/** The server understood, and said no. The message is for the player. */
export class Rejection extends Error {}

// Why each request that is overdue has had no answer.
const overdue = new Map();
const server = new EventTarget();

export function isServerAway() {
  return overdue.size > 0;
}

export function whenServerAway(listener) {
  pageListener(server, "away", listener);
}

/**
 * `slow` is for work that takes long even when all is well, and `file` for a reply that is one.
 * Unless it `outlivesPage`, a request is neither repeated nor answered once its page is left.
 */
export async function ask(name, request = {}, { slow, file, outlivesPage } = {}) {
  const body = request instanceof Blob ? request : JSON.stringify(request);
  const sent = send(name, body, slow, outlivesPage ? null : pageSignal());
  const { ok, bytes } = await (outlivesPage ? sent : unlessLeft(sent));
  if (ok && file) return new Blob([bytes]);
  const text = new TextDecoder().decode(bytes);
  if (!ok) throw new Rejection(text);
  return JSON.parse(text);
}

/** A request that is carried out once, however often it arrives. */
export function askOnce(name, request, options) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return ask(name, { ...request, id }, options);
}

async function send(name, body, slow, signal) {
  const id = Symbol(name);
  const timer = slow ? null : setTimeout(() => setOverdue(id, SILENT), OVERDUE_MS);
  let reply = await attempt(name, body);
  clearTimeout(timer);
  while (!reply && !signal?.aborted) {
    setOverdue(id, STOPPED);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    if (!signal?.aborted) reply = await attempt(name, body);
  }
  setOverdue(id, null);
  return reply;
}

function setOverdue(which, cause) {
  if (cause) overdue.set(which, cause);
  else overdue.delete(which);
  standingNotice("server", [...overdue.values()].at(-1));
  if (cause) server.dispatchEvent(new Event("away"));
}

async function attempt(name, body) {
  try {
    const response = await fetch(`api/${name}`, { body, method: "POST" });
    return { ok: response.ok, bytes: await response.arrayBuffer() };
  } catch {
    return null;
  }
}
