// Builds the static site. All but its top files lie in folders that are named after their content,
// so no cache can hand a page the files of another build.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

import { appFiles } from "./app.js";
import { bundle } from "./bundle.js";
import { checkFolder, writeFolder } from "./folder.js";
import { licences } from "./licences.js";
import { sitePage } from "./page.js";
import { packPython } from "./python.js";
import { PYODIDE, STATIC } from "./sources.js";

function digest(content, encoding) {
  return createHash("sha256").update(content).digest(encoding);
}

/** The name of a folder for these files, and the files by their paths in it. */
function inFolder(prefix, files) {
  const entries = Object.entries(files);
  const contents = entries.map(([path, content]) => path + digest(content, "hex")).join();
  const name = `${prefix}-${digest(contents, "hex").slice(0, 12)}`;
  return [name, Object.fromEntries(entries.map(([path, each]) => [`${name}/${path}`, each]))];
}

async function siteFiles() {
  // The largest file has a folder of its own, so that an update seldom downloads it again.
  const wasm = readFileSync(`${PYODIDE}/pyodide.asm.wasm`);
  const [runtime, runtimeFiles] = inFolder("pyodide", { "pyodide.asm.wasm": wasm });
  const { library, extensions, catalogue } = await packPython();
  const { info } = JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`));
  const downloads = [wasm, library, ...Object.values(extensions)];
  const engine = {
    runtime: `../${runtime}/`,
    lockFile: { info, packages: {} },
    extensions: Object.keys(extensions),
    bytes: downloads.reduce((sum, each) => sum + each.length, 0),
  };
  const { icons, manifest } = await appFiles();
  const [build, buildFiles] = inFolder("undercroft", {
    "page.js": await bundle("site/main.js"),
    "worker.js": await bundle("site/worker.js", { engine }),
    "python.pack": library, // some hosts would unpack a file that ends in .gz
    ...extensions,
    "static/style.css": readFileSync(`${STATIC}/style.css`),
    "static/icon.svg": readFileSync(`${STATIC}/icon.svg`),
    ...icons,
    "app.webmanifest": manifest,
    "licences.txt": licences(),
  });
  const files = { ...runtimeFiles, ...buildFiles };
  const page = sitePage(build, catalogue);
  const digests = Object.fromEntries(
    Object.entries(files).map(([path, content]) => [path, `sha256-${digest(content, "base64")}`]),
  );
  const offline = await bundle("site/service-worker.js", { build: { name: build, page, digests } });
  return { ...files, "service-worker.js": offline, "index.html": page };
}

const folder = process.argv[2];
try {
  checkFolder(folder);
  writeFolder(folder, await siteFiles());
  console.log(`The site is in ${folder}. To try it: python3 -m http.server --directory ${folder}`);
} catch (error) {
  console.error(`The site was not built. ${error.message}`);
  process.exitCode = 1;
}
