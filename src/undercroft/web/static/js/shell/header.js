// The bar at the top of every page.

import { el } from "../dom.js";
import { showSettings } from "./settings.js";
import { iconButton } from "./widgets.js";

export function header(title, details = null, controls = null) {
  document.title = title === "Undercroft" ? title : `${title} · Undercroft`;
  const logo = el("img", { src: "/static/icon.svg", alt: "All games", class: "size-9" });
  return el(
    "header",
    "flex items-center gap-3 px-4 py-2 phone:gap-1 phone:px-2 phone:py-1",
    el(
      "a",
      { href: "/", title: "All games", class: "grid shrink-0 items-center rounded-lg" },
      logo,
    ),
    el(
      "div",
      "flex min-w-0 flex-1 items-baseline gap-x-4 phone:flex-col phone:items-stretch",
      el("h1", "shrink-0 font-display text-xl/tight font-bold phone:text-sm/tight", title),
      details,
    ),
    controls,
    iconButton("settings", "Settings", showSettings),
  );
}
