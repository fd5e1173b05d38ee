// The site's index.html: the local server's page, with what a static host cannot add for it.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

import { STATIC } from "./sources.js";

export const SIGNATURE = '<meta name="generator" content="Undercroft" />';
export const DESCRIPTION = "Small games of wits. Play in the browser, with nothing to install.";
// The page talks to another host only for a league that the player has joined.
const POLICY =
  "default-src 'self'; connect-src 'self' https: http:; object-src 'none'; base-uri 'self'; form-action 'none'";

export function sitePage({ build, catalogue, firstVisit, guard, address, storage }) {
  // Today's seed is for the engine to say.
  const facts = { ...JSON.parse(catalogue), daily: null };
  const data = Object.entries({ catalogue: facts, "first-visit": JSON.parse(firstVisit) }).map(
    ([id, each]) =>
      `  <script type="application/json" id="${id}">${JSON.stringify(each).replaceAll("<", "\\u003c")}</script>\n  `,
  );
  const scripts = `script-src 'self' 'sha256-${createHash("sha256").update(guard).digest("base64")}'`;
  const preview = [
    `<meta property="og:image" content="${address?.replaceAll("&", "&amp;")}${build}/preview.png" />`,
    '<meta property="og:image:alt" content="A fight in Delve" />',
    '<meta name="twitter:card" content="summary_large_image" />',
  ];
  const head = [
    `<meta http-equiv="content-security-policy" content="${POLICY}; ${scripts}" />`,
    `<base href="./${build}/" />`,
    SIGNATURE,
    `<meta name="description" content="${DESCRIPTION}" />`,
    '<meta property="og:title" content="Undercroft" />',
    `<meta property="og:description" content="${DESCRIPTION}" />`,
    ...(address ? preview : []),
    '<link rel="manifest" href="app.webmanifest" />',
    '<link rel="apple-touch-icon" href="icon-192.png" />',
    '<link rel="license" href="licences.txt" />',
    `<script>${guard}</script>`,
  ];
  const changes = {
    'data-theme="{theme}"': `data-site="${storage}"`,
    '<base href="./" />': head.join("\n    "),
    "static/js/main.js": "page.js",
    '<div id="page">': '<div id="page"><p id="starting">Loading Undercroft…</p>',
    " Without it, play in a terminal: undercroft": "",
    "</body>": `${data.join("")}</body>`,
  };
  let page = readFileSync(`${STATIC}/index.html`, "utf8");
  for (const [old, fresh] of Object.entries(changes)) {
    if (!page.includes(old)) throw new Error(`index.html no longer holds ${old}.`);
    page = page.replace(old, () => fresh);
  }
  return page;
}
