// The browser's copy of the last recording that was chosen. The server holds one only in memory.

const STORE = "chosen";

/** Without room or leave to store it, the file just has to be chosen again after a restart. */
export function keepLastFile(key, file) {
  return withStore("readwrite", (store) => store.put({ key, file }, "last")).catch(() => {});
}

export async function lastFile(key) {
  const last = await withStore("readonly", (store) => store.get("last")).catch(() => null);
  return last?.key === key ? last.file : null;
}

async function withStore(mode, use) {
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open("undercroft");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = use(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  }).finally(() => database.close());
}
