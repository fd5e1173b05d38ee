// Keeps one whole build of the site, and serves it with or without a network.

import build from "site:build";

const HOME = new URL(".", location).href;
const PREFIX = `undercroft ${HOME} `;
const BUILT_FILE = /^(undercroft|pyodide)-[0-9a-f]{12}\//;

async function keepBuild() {
  const cache = await caches.open(PREFIX + build.name);
  async function keep([path, integrity]) {
    // A host that is half updated gives a file that fails its digest, and the old build stays.
    // The browser's own cache may hold such a file from an earlier try.
    const download = () =>
      fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
    await cache.put(path, (await caches.match(path)) ?? (await download()));
  }
  await Promise.all(Object.entries(build.digests).map(keep));
}

/** Tabs that still play on an older build need its files, should they start a new worker. */
async function dropOldBuilds() {
  if ((await clients.matchAll()).length > 1) return;
  const isOld = (name) => name.startsWith(PREFIX) && name !== PREFIX + build.name;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(keepBuild()));

addEventListener("activate", (event) =>
  event.waitUntil(dropOldBuilds().then(() => clients.claim())),
);

// A page sends this when no run is being played in it.
addEventListener("message", () => skipWaiting());

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).replace(HOME, "");
  if (path === "" || path === "index.html") {
    const headers = { "content-type": "text/html; charset=utf-8" };
    event.respondWith(new Response(build.page, { headers }));
  } else if (BUILT_FILE.test(path)) {
    event.respondWith(caches.match(event.request).then((kept) => kept ?? fetch(event.request)));
  }
});
