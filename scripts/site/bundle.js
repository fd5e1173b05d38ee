// Joins a module and all that it imports into one script, so that a visit takes few requests.

import { build } from "esbuild";

import { STATIC, TOOLS } from "./sources.js";

/** Each of the `facts` can be imported as "site:NAME". */
export async function bundle(entry, facts = {}) {
  function setup(bundler) {
    bundler.onResolve({ filter: /\/transports\/server\.js$/ }, () => ({
      path: `${STATIC}/js/transports/worker.js`,
    }));
    bundler.onResolve({ filter: /^site:/ }, ({ path }) => ({ path, namespace: "facts" }));
    bundler.onLoad({ filter: /^site:/, namespace: "facts" }, ({ path }) => ({
      contents: JSON.stringify(facts[path.replace("site:", "")]),
      loader: "json",
    }));
  }
  const { outputFiles } = await build({
    entryPoints: [`${STATIC}/js/${entry}`],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    nodePaths: [`${TOOLS}/node_modules`],
    external: ["node:*", "ws"], // Pyodide loads these only in Node.js
    plugins: [{ name: "site", setup }],
  });
  return outputFiles[0].contents;
}
