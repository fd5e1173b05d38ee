// What a browser needs in order to install the site as an app: a manifest, and icons.

import { readFileSync } from "node:fs";

import { initWasm, Resvg } from "@resvg/resvg-wasm";

import { DESCRIPTION } from "./page.js";
import { STATIC, TOOLS } from "./sources.js";

const SIZES = [192, 512];
const BACKGROUND = "#2a2135";

export async function appFiles() {
  await initWasm(readFileSync(`${TOOLS}/node_modules/@resvg/resvg-wasm/index_bg.wasm`));
  // The margin lets a phone cut the icon to its own shape.
  const svg = readFileSync(`${STATIC}/icon.svg`, "utf8").replace("0 0 32 32", "-4 -4 40 40");
  const png = (value) =>
    new Resvg(svg, { background: BACKGROUND, fitTo: { mode: "width", value } }).render().asPng();
  const manifest = {
    name: "Undercroft",
    description: DESCRIPTION,
    start_url: "../",
    scope: "../",
    display: "standalone",
    background_color: BACKGROUND,
    theme_color: BACKGROUND,
    icons: SIZES.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  };
  const icons = Object.fromEntries(SIZES.map((size) => [`icon-${size}.png`, png(size)]));
  return { icons, manifest: JSON.stringify(manifest, null, 2) };
}
