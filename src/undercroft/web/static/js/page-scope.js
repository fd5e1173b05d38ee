// What lasts only as long as the page that is shown. A page that listens, waits and sets its
// timers through here runs no more code once the player has left it.

let current = new AbortController();

export function leavePage() {
  current.abort();
  current = new AbortController();
}

export function pageSignal() {
  return current.signal;
}

export function whenLeft(job) {
  current.signal.addEventListener("abort", job);
}

/** For a target that outlives the page, such as the window. */
export function pageListener(target, type, listener) {
  target.addEventListener(type, listener, { signal: current.signal });
}

export function pageTimeout(job, ms) {
  const { signal } = current;
  return setTimeout(() => signal.aborted || job(), ms);
}

/** The same promise, except that it never settles once the page is left. */
export function unlessLeft(promise) {
  const { signal } = current;
  return promise.finally(() => signal.aborted && new Promise(() => {}));
}
