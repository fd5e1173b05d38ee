// The way in: load the settings, then show the page that the address names.

import { el } from "./dom.js";
import { showHome } from "./pages/home.js";
import { showPlay } from "./pages/play.js";
import { showScores } from "./pages/scores.js";
import { showWatch } from "./pages/watch.js";
import { followCatalogue, gameNamed } from "./catalogue.js";
import { ignoreDoubles } from "./input/pointer.js";
import { Rejection } from "./transport.js";
import { header } from "./shell/header.js";
import { notify } from "./shell/notices.js";

const page = document.getElementById("page");
const options = new URLSearchParams(location.search);

async function show() {
  await followCatalogue();
  // A token is in a cookie by now, and a seed must not start its run again on a reload.
  history.replaceState(history.state, "", location.pathname);
  const [first, second, ...more] = location.pathname.split("/").slice(1);
  const one = more.length === 0 && second;
  if (location.pathname === "/") await showHome(page);
  else if (first === "scores" && gameNamed(one)) await showScores(page, gameNamed(one));
  else if (first === "watch" && one) await showWatch(page, one);
  else if (gameNamed(first) && !second) await showPlay(page, gameNamed(first), options);
  else throw new Rejection(`There is no page at ${location.pathname}.`);
}

function showTrouble(error) {
  if (!(error instanceof Rejection)) throw error;
  const card = el(
    "main",
    "card mx-auto mt-16 grid max-w-lg justify-items-start gap-4 p-6",
    el("h2", "font-display text-2xl", "This cannot be opened"),
    el("p", { role: "alert", class: "wrap-anywhere" }, error.message),
    el("a", { class: "button primary", href: "/" }, "Back to the games"),
  );
  page.replaceChildren(header("Undercroft"), card);
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Rejection)) return;
  event.preventDefault();
  notify(event.reason.message);
});
// A page that the Back button thaws would show runs as they once were.
addEventListener("pageshow", (event) => event.persisted && location.reload());

ignoreDoubles();
show().catch(showTrouble);
