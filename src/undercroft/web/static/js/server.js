// The one way to the server. While it is away, a request waits and is sent again.

import { standingNotice } from "./shell/notices.js";

const RETRY_MS = 700;
const AWAY =
  "The server has stopped. Every move is saved: start undercroft web again, and play goes on.";

/** The server understood, and said no. The message is for the player. */
export class Rejection extends Error {}

let waiting = 0;

export function isAway() {
  return waiting > 0;
}

export function get(path) {
  return request(path, {});
}

export function post(path, data) {
  const headers = { "content-type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(data) });
}

/** A post that the server carries out once, however often it arrives. */
export function postOnce(path, data) {
  return post(path, { ...data, id: crypto.getRandomValues(new Uint32Array(2)).join("-") });
}

export function upload(path, body) {
  return request(path, { method: "POST", body });
}

export function recordingAddress(key) {
  return `/api/recordings/${key}/file`;
}

async function request(path, options) {
  let reply = await attempt(path, options);
  if (!reply) {
    waiting += 1;
    standingNotice("server", AWAY);
    while (!reply) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      reply = await attempt(path, options);
    }
    waiting -= 1;
    if (!isAway()) standingNotice("server", null);
  }
  if (!reply.ok) throw new Rejection(reply.text);
  return JSON.parse(reply.text);
}

async function attempt(path, options) {
  try {
    const response = await fetch(`/api/${path}`, { ...options, cache: "no-store" });
    return { ok: response.ok, text: await response.text() };
  } catch {
    return null;
  }
}
