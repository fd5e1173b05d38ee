// Downloading and starting Python, with the game's code in its library.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import engine from "site:engine";

import { damaged, Failure, fileName, lacks, NO_CONNECTION, refusal } from "./failures.js";

const [LIBRARY, GAMES] = ["python.bin", "games.bin"];
// Python starts without these, so they have the link to themselves while it does.
const LATER = [GAMES, ...engine.extensions];
const NEEDED = ["WebAssembly", "DecompressionStream"];
const EXTENSIONS = "/lib/extensions";
// An extension cannot be loaded from the archive that holds the rest of its package.
const INSTALL = `
import os, sys
from compression import zstd
from importlib.util import spec_from_file_location
from pathlib import Path

Path("/lib/games.zip").write_bytes(zstd.decompress(Path("/${GAMES}").read_bytes()))
os.remove("/${GAMES}")
sys.path.append("/lib/games.zip")

class Extensions:
    def find_spec(name, *_):
        path = f"${EXTENSIONS}/{name}.so"
        return spec_from_file_location(name, path) if os.path.exists(path) else None

sys.meta_path.append(Extensions)
`;

/** `onProgress` is given the share that has been downloaded. `afresh` skips the browser's cache. */
export async function loadPython(onProgress, afresh) {
  const missing = NEEDED.find((name) => !self[name]);
  if (missing) throw new Failure(lacks(missing));
  // Pyodide reports no progress, and waits for ever if a download or its compiling fails.
  return new Promise((resolve, reject) => {
    let goOn;
    const later = new Promise((go) => (goOn = go)).then(() => Promise.all(LATER.map(download)));
    const onBytes = (bytes) => bytes >= sizeOf(Object.keys(engine.sizes)) - sizeOf(LATER) && goOn();
    const downloads = watchDownloads(onProgress, onBytes, reject, afresh ? "reload" : "default");
    // A bad download upsets all that reads it, so the downloads are heard first.
    const fail = (error) => Promise.all(downloads).then(() => reject(error), reject);
    WebAssembly.instantiateStreaming = watched(WebAssembly.instantiateStreaming, fail);
    start(later).then(resolve, fail);
  });
}

function sizeOf(names) {
  return names.reduce((sum, name) => sum + engine.sizes[name], 0);
}

async function download(name) {
  return new Uint8Array(await (await fetch(name)).arrayBuffer());
}

async function start(later) {
  const [pyodide, [games, ...extensions]] = await Promise.all([
    loadPyodide({
      createPyodideModule,
      indexURL: new URL(engine.runtime, location).href,
      stdLibURL: new URL(LIBRARY, location).href,
      lockFileContents: engine.lockFile,
    }),
    later,
  ]);
  pyodide.FS.mkdirTree(EXTENSIONS);
  engine.extensions.forEach((name, index) => {
    pyodide.FS.writeFile(`${EXTENSIONS}/${name.replace(/wasm$/, "so")}`, extensions[index]);
  });
  pyodide.FS.writeFile(`/${GAMES}`, games);
  pyodide.runPython(INSTALL);
  return pyodide;
}

function watched(work, onFailure) {
  return (...all) => {
    const result = work(...all);
    result.catch(onFailure);
    return result;
  };
}

/** Gives a list that gains a promise for each download, which is kept if the file came whole. */
function watchDownloads(onProgress, onBytes, onFailure, cache) {
  const plainFetch = fetch;
  const total = sizeOf(Object.keys(engine.sizes));
  const downloads = [];
  let [bytes, percent] = [0, 0];

  function lost() {
    throw new Failure(NO_CONNECTION);
  }

  async function count(address, reader) {
    let size = 0;
    for (let piece; !(piece = await reader.read().catch(lost)).done;) {
      size += piece.value.length;
      bytes += piece.value.length;
      onBytes(bytes);
      const before = percent;
      percent = Math.floor((100 * bytes) / total);
      if (percent > before) onProgress(percent / 100);
    }
    if (size !== engine.sizes[fileName(address)]) throw new Failure(damaged(address));
  }

  self.fetch = watched(async (address) => {
    const response = await plainFetch(address, { cache }).catch(lost);
    if (!response.ok) throw new Failure(refusal(address, response));
    const whole = count(address, response.clone().body.getReader());
    whole.catch(onFailure);
    downloads.push(whole);
    if (fileName(address) === LIBRARY) {
      return new Response(response.body.pipeThrough(new DecompressionStream("deflate")));
    }
    // Browsers compile only what has this type, which not every host knows.
    const headers = { "content-type": "application/wasm" };
    const isTyped = response.headers.get("content-type") === headers["content-type"];
    return isTyped ? response : new Response(response.body, { headers });
  }, onFailure);
  return downloads;
}
