// The one way to the server. While it is away, a request waits and is sent again.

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
export function get(path, { slow = false } = {}) {
  return request(path, {}, slow);
}

export function post(path, data, { slow = false } = {}) {
  const headers = { "content-type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(data) }, slow);
}

/** A post that the server carries out once, however often it arrives. */
export function postOnce(path, data, options) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return post(path, { ...data, id }, options);
}

export function upload(path, body) {
  return request(path, { method: "POST", body }, true);
}

export function recordingAddress(key) {
  return `/api/recordings/${key}/file`;
}

async function request(path, options, slow) {
  const timer = slow ? null : setTimeout(() => setOverdue(options, SILENT), PATIENCE_MS);
  let reply = await attempt(path, options);
  clearTimeout(timer);
  while (!reply) {
    setOverdue(options, STOPPED);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    reply = await attempt(path, options);
  }
  setOverdue(options, null);
  if (!reply.ok) throw new Rejection(reply.text);
  return JSON.parse(reply.text);
}

function setOverdue(which, cause) {
  if (cause) overdue.set(which, cause);
  else overdue.delete(which);
  standingNotice("server", [...overdue.values()].at(-1));
  if (cause) for (const listener of awayListeners) listener();
}

async function attempt(path, options) {
  try {
    const response = await fetch(`/api/${path}`, { ...options, cache: "no-store" });
    return { ok: response.ok, text: await response.text() };
  } catch {
    return null;
  }
}
