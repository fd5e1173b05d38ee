// Builds the static site. All but its top files lie in folders that are named after their content,
// so no cache can hand a page the files of another build.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

import hasPseudo from "css-has-pseudo";
import postcss from "postcss";

import { appFiles } from "./app.js";
import { OLDEST } from "./browsers.js";
import { bundle } from "./bundle.js";
import { checkFolder, writeFolder } from "./folder.js";
import { licences } from "./licences.js";
import { readOptions } from "./options.js";
import { sitePage } from "./page.js";
import { packPython } from "./python.js";
import { PREVIEW, PYODIDE, STATIC } from "./sources.js";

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

/** The style sheet with twins of its :has() rules, and the attributes that their polyfill watches. */
function styleSheet() {
  const plain = readFileSync(`${STATIC}/style.css`, "utf8");
  const watched = [...new Set(plain.match(/(?<=\[)(data|aria)-[\w-]+/g))];
  return { css: postcss([hasPseudo()]).process(plain).css, watched };
}

async function siteFiles({ address, storage }) {
  // The largest file has a folder of its own, so that an update seldom downloads it again.
  const wasm = readFileSync(`${PYODIDE}/pyodide.asm.wasm`);
  const [runtime, runtimeFiles] = inFolder("pyodide", { "pyodide.asm.wasm": wasm });
  const { library, games, extensions, catalogue, firstVisit } = await packPython();
  const { info } = JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`));
  // Some hosts refuse a file whose ending they do not know.
  const python = { "python.bin": library, "games.bin": games, ...extensions };
  const downloads = Object.entries({ ...python, "pyodide.asm.wasm": wasm });
  const engine = {
    runtime: `../${runtime}/`,
    lockFile: { info, packages: {} },
    extensions: Object.keys(extensions),
    sizes: Object.fromEntries(downloads.map(([name, each]) => [name, each.length])),
  };
  const { icons, manifest } = await appFiles();
  const { css, watched } = styleSheet();
  const [build, buildFiles] = inFolder("undercroft", {
    "page.js": await bundle("site/main.js", { watched, oldest: OLDEST }, { polyfilled: true }),
    "worker.js": await bundle(
      "site/worker.js",
      { engine, storage, oldest: OLDEST },
      { polyfilled: true },
    ),
    ...python,
    "static/style.css": css,
    "static/icon.svg": readFileSync(`${STATIC}/icon.svg`),
    ...icons,
    ...(address && { "preview.png": readFileSync(PREVIEW) }),
    "app.webmanifest": manifest,
    "licences.txt": licences(),
  });
  const files = { ...runtimeFiles, ...buildFiles };
  // It must run in a browser that can run nothing else of the site.
  const anywhere = { format: "iife", target: "es2015" };
  const guard = await bundle("site/start-guard.js", { oldest: OLDEST }, anywhere);
  const page = sitePage({ build, catalogue, firstVisit, guard, address, storage });
  const digests = Object.fromEntries(
    Object.entries(files).map(([path, content]) => [path, `sha256-${digest(content, "base64")}`]),
  );
  const offline = await bundle("site/service-worker.js", { build: { name: build, page, digests } });
  return { ...files, "service-worker.js": offline, "index.html": page };
}

try {
  const { folder, ...options } = readOptions(process.argv.slice(2));
  checkFolder(folder, options.storage);
  writeFolder(folder, await siteFiles(options));
  if (!options.address) console.log("Links will have no preview picture: that needs --address.");
  console.log(`The site is in ${folder}. To try it: python3 -m http.server --directory ${folder}`);
} catch (error) {
  console.error(`The site was not built. ${error.message}`);
  process.exitCode = 1;
}
