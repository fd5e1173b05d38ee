// Requests to the api in a Web Worker, one at a time, as the static site makes them.
// Python cannot be interrupted, so slow work is given up by replacing its worker.

import { notify, standingNotice } from "../shell/notices.js";
import { faultOf, unexplained } from "../site/failures.js";
import { hideProgress, showFailure, showLoading, showWork } from "../site/progress.js";

// Work that ends this soon needs no progress bar, and is over before a new worker would be ready.
const BRIEF_MS = 600;
const CANCELLED = "You stopped it before it was done.";

const waiting = [];
let [worker, isReady, current] = [null, false, null];
// What a new worker must be handed, since the browser would not store it.
let backup = null;
let [isStored, isEmpty, hasAskedToKeep] = [true, false, false];

export function isServerAway() {
  return false;
}

export function whenServerAway() {}

export function isEverythingStored() {
  return isStored;
}

export function isStorageEmpty() {
  return isEmpty;
}

export function send(name, body, slow, signal) {
  return new Promise((resolve) => {
    waiting.push({ name, body, slow, signal, resolve });
    sendNext();
  });
}

function startWorker(afresh = false) {
  worker?.terminate();
  isReady = false;
  showLoading(0);
  const started = (worker = new Worker("worker.js", { type: "module" }));
  worker.onerror = async ({ message }) => {
    const fault = await faultOf("worker.js", "text/javascript");
    if (started === worker) ON.failure({ words: fault ?? unexplained(message) });
  };
  worker.onmessage = ({ data }) => started === worker && ON[data.kind](data);
  worker.postMessage({ kind: "start", backup, afresh });
}

function sendNext() {
  while (isReady && !current && waiting.length) {
    const request = waiting.shift();
    const { name, body, slow, signal } = request;
    if (slow && signal?.aborted) continue;
    current = request;
    worker.postMessage({ kind: "request", name, body, slow });
    if (!slow) request.timer = setTimeout(showWork, BRIEF_MS);
  }
}

function finish(reply) {
  clearTimeout(current.timer);
  current.signal?.removeEventListener("abort", cancel);
  hideProgress();
  current.resolve(reply);
  current = null;
}

function cancel() {
  finish({ ok: false, bytes: new TextEncoder().encode(CANCELLED) });
  startWorker();
}

function offerToCancel() {
  if (current.signal?.aborted) return cancel();
  current.signal?.addEventListener("abort", cancel);
  showWork(cancel);
}

// What the worker may say.
const ON = {
  progress: ({ share }) => showLoading(share),

  failure({ words }) {
    worker.terminate();
    showFailure(words, () => startWorker(true));
  },

  ready() {
    isReady = true;
    hideProgress();
    sendNext();
  },

  slowWork(message) {
    backup = message.backup;
    if (current.slow !== "unseen") current.timer = setTimeout(offerToCancel, BRIEF_MS);
  },

  reply({ ok, bytes, storage }) {
    isStored = !storage.trouble;
    isEmpty = storage.isEmpty;
    standingNotice("storage", storage.trouble);
    notify(...storage.notices);
    // Some browsers put this to the player, so it waits until there is something to keep.
    if (storage.hasWritten && !hasAskedToKeep) {
      hasAskedToKeep = true;
      navigator.storage?.persist().catch(() => {});
    }
    finish({ ok, bytes });
    sendNext();
  },

  crash(message) {
    backup = message.backup;
    finish({ ok: false, bytes: message.bytes });
    startWorker();
  },
};

startWorker();
