// The site's index.html: the local server's page, with what a static host cannot add for it.

import { readFileSync } from "node:fs";

import { STATIC } from "./sources.js";

export const SIGNATURE = '<meta name="generator" content="Undercroft" />';
export const DESCRIPTION = "Small games of wits. Play in the browser, with nothing to install.";
const POLICY = "default-src 'self'; object-src 'none'; base-uri 'self'; form-action 'none'";

export function sitePage(build, catalogue) {
  // Today's seed is for the engine to say.
  const facts = { ...JSON.parse(catalogue), daily: null };
  const json = JSON.stringify(facts).replaceAll("<", "\\u003c");
  const head = [
    `<meta http-equiv="content-security-policy" content="${POLICY}" />`,
    `<base href="./${build}/" />`,
    SIGNATURE,
    `<meta name="description" content="${DESCRIPTION}" />`,
    '<meta property="og:title" content="Undercroft" />',
    `<meta property="og:description" content="${DESCRIPTION}" />`,
    '<link rel="manifest" href="app.webmanifest" />',
    '<link rel="apple-touch-icon" href="icon-192.png" />',
    '<link rel="license" href="licences.txt" />',
  ];
  const changes = {
    'data-theme="{theme}"': "data-site",
    '<base href="./" />': head.join("\n    "),
    "static/js/main.js": "page.js",
    " Without it, play in a terminal: undercroft": "",
    "</body>": `  <script type="application/json" id="catalogue">${json}</script>\n  </body>`,
  };
  let page = readFileSync(`${STATIC}/index.html`, "utf8");
  for (const [old, fresh] of Object.entries(changes)) {
    if (!page.includes(old)) throw new Error(`index.html no longer holds ${old}.`);
    page = page.replace(old, () => fresh);
  }
  return page;
}
