// The one way to the api: a name and a request go out, and a reply comes back.
// While the server is away, a request waits and is sent again.

import { standingNotice } from "./shell/notices.js";

const RETRY_MS = 700;
const PATIENCE_MS = 1500;
const STOPPED = "The server has stopped. Start undercroft web again, and play goes on.";
const SILENT = "The server is not answering. No key or tap makes a move until it does.";

/** The server understood, and said no. The message is for the player. */
export class Rejection extends Error {}

// Why each request that is overdue has had no answer.
const overdue = new Map();
const awayListeners = [];

export function isAway() {
  return overdue.size > 0;
}

export function whenAway(listener) {
  awayListeners.push(listener);
}

/** `slow` is for work that takes long even when all is well. */
export async function ask(name, request = {}, { slow = false } = {}) {
  const body = request instanceof Blob ? request : JSON.stringify(request);
  return JSON.parse(new TextDecoder().decode(await send(name, { body }, slow)));
}

/** A request that is carried out once, however often it arrives. */
export function askOnce(name, request, options) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return ask(name, { ...request, id }, options);
}

export async function askForFile(name, request) {
  return new Blob([await send(name, { body: JSON.stringify(request) }, true)]);
}

async function send(path, options, slow) {
  const timer = slow ? null : setTimeout(() => setOverdue(options, SILENT), PATIENCE_MS);
  let reply = await attempt(path, options);
  clearTimeout(timer);
  while (!reply) {
    setOverdue(options, STOPPED);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    reply = await attempt(path, options);
  }
  setOverdue(options, null);
  if (!reply.ok) throw new Rejection(new TextDecoder().decode(reply.bytes));
  return reply.bytes;
}

function setOverdue(which, cause) {
  if (cause) overdue.set(which, cause);
  else overdue.delete(which);
  standingNotice("server", [...overdue.values()].at(-1));
  if (cause) for (const listener of awayListeners) listener();
}

async function attempt(path, options) {
  try {
    const response = await fetch(`/api/${path}`, { ...options, method: "POST" });
    return { ok: response.ok, bytes: await response.arrayBuffer() };
  } catch {
    return null;
  }
}
