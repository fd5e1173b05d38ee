// The bar at the top of every page.

import { el } from "../dom.js";
import { showSettings } from "./settings.js";
import { iconButton } from "./widgets.js";

export function header(title, details = null, controls = null) {
  document.title = title === "Undercroft" ? title : `${title} · Undercroft`;
  const logo = el("img", { src: "/static/icon.svg", alt: "All games", class: "size-9" });
  return el(
    "header",
    "flex items-center gap-1.5 px-2 py-2 sm:gap-3 sm:px-4",
    el("a", { href: "/", title: "All games", class: "shrink-0 rounded-lg" }, logo),
    el(
      "div",
      "flex min-w-0 flex-1 flex-col sm:flex-row sm:items-baseline sm:gap-4",
      el("h1", "shrink-0 truncate font-display leading-tight font-bold sm:text-xl", title),
      details,
    ),
    controls,
    iconButton("settings", "Settings", showSettings),
  );
}
