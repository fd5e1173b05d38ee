// Downloading and starting Python, with the game's code in its library.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import engine from "site:engine";

const LIBRARY = "python.pack";
const EXTENSIONS = "/lib/extensions";
// An extension cannot be loaded from the archive that holds the rest of its package.
const FIND_EXTENSIONS = `
import os, sys
from importlib.util import spec_from_file_location

class Extensions:
    def find_spec(name, *_):
        path = f"${EXTENSIONS}/{name}.so"
        return spec_from_file_location(name, path) if os.path.exists(path) else None

sys.meta_path.append(Extensions)
`;

/** `onProgress` is given the share that has been downloaded. */
export function loadPython(onProgress) {
  // Pyodide reports no progress, and waits for ever if a download or its compiling fails.
  return new Promise((resolve, reject) => {
    watchDownloads(onProgress, () => reject(Object.assign(new Error(), { isDownload: true })));
    WebAssembly.instantiateStreaming = watched(WebAssembly.instantiateStreaming, reject);
    start().then(resolve, reject);
  });
}

async function start() {
  const download = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
  const [pyodide, ...extensions] = await Promise.all([
    loadPyodide({
      createPyodideModule,
      indexURL: new URL(engine.runtime, location).href,
      stdLibURL: new URL(LIBRARY, location).href,
      lockFileContents: engine.lockFile,
    }),
    ...engine.extensions.map(download),
  ]);
  pyodide.FS.mkdirTree(EXTENSIONS);
  engine.extensions.forEach((name, index) => {
    pyodide.FS.writeFile(`${EXTENSIONS}/${name}`, extensions[index]);
  });
  pyodide.runPython(FIND_EXTENSIONS);
  return pyodide;
}

function watched(work, onFailure) {
  return (...all) => {
    const result = work(...all);
    result.catch(onFailure);
    return result;
  };
}

function watchDownloads(onProgress, onFailure) {
  const plainFetch = fetch;
  let [bytes, percent] = [0, 0];

  async function count(reader) {
    for (let piece; !(piece = await reader.read()).done;) {
      bytes += piece.value.length;
      const before = percent;
      percent = Math.floor((100 * bytes) / engine.bytes);
      if (percent > before) onProgress(percent / 100);
    }
  }

  self.fetch = watched(async (address) => {
    const response = await plainFetch(address);
    if (!response.ok) throw new Error(`${address} is missing.`);
    count(response.clone().body.getReader()).catch(onFailure);
    if (`${address}`.endsWith(LIBRARY)) {
      return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
    }
    // Browsers compile only what has this type, which not every host knows.
    const headers = { "content-type": "application/wasm" };
    const isTyped = response.headers.get("content-type") === headers["content-type"];
    return isTyped ? response : new Response(response.body, { headers });
  }, onFailure);
}
