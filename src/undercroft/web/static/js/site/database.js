// The pieces of the player's files in IndexedDB, which all of a site's tabs share.
// Each writing raises the `revision` in the head, and marks its pieces with it. The head's `id`
// tells a database from the one that takes its place when the browser's data is cleared.

// Two sites on one host keep their data apart.
const NAME = `undercroft ${new URL("..", location).pathname}`;
export const EMPTY = { id: null, revision: 0 };

let database = null;

/** The head, and the pieces that were written since the head `seen`. */
export function readSince(seen) {
  return inTransaction("readonly", async (head, pieces) => {
    const since = head.id === seen.id ? seen.revision : 0;
    if (since === head.revision) return { head, pieces: [] };
    const newer = pieces.index("revision").getAll(IDBKeyRange.lowerBound(since, true));
    return { head, pieces: await resultOf(newer) };
  });
}

/** Write the ends of some files, all or none. Gives the new head, or null if `seen` is outdated. */
export function write(seen, files) {
  return inTransaction("readwrite", (head, pieces, heads) => {
    if (head.id !== seen.id || head.revision !== seen.revision) return null;
    const revision = head.revision + 1;
    for (const file of files) {
      const { path, offset } = file.at(-1);
      pieces.delete(IDBKeyRange.bound([path, offset], [path, Infinity], true));
      for (const piece of file) pieces.put({ ...piece, revision });
    }
    const fresh = { id: head.id ?? crypto.getRandomValues(new Uint32Array(2)).join("-"), revision };
    heads.put(fresh, "head");
    return fresh;
  });
}

async function inTransaction(mode, work) {
  const transaction = await begin(mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [heads, pieces] = ["head", "pieces"].map((name) => transaction.objectStore(name));
  const worked = resultOf(heads.get("head")).then((head) => work(head ?? EMPTY, pieces, heads));
  // What was written before a failure must not be committed.
  worked.catch(() => transaction.abort()).catch(() => {});
  return (await Promise.all([worked, ended]))[0];
}

async function begin(mode) {
  const names = ["head", "pieces"];
  try {
    return database.transaction(names, mode);
  } catch {
    // It is not yet open, or the browser has closed it in order to clear it.
    database = await open();
    return database.transaction(names, mode);
  }
}

async function open() {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("head");
    const pieces = opening.result.createObjectStore("pieces", { keyPath: ["path", "offset"] });
    pieces.createIndex("revision", "revision");
  };
  const opened = await resultOf(opening);
  opened.onversionchange = () => opened.close();
  return opened;
}

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
