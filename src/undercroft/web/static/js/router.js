// Going between pages without a reload. Only this module knows how an address is spelled; all
// others give its parts, such as "scores" and a game's name. No parts at all are the home page.

import { leavePage } from "./page-scope.js";

const BASE = new URL(document.baseURI);
let showPage;

export function addressOf(...parts) {
  return `./${parts.join("/")}`;
}

function currentAddress() {
  const parts = location.pathname.slice(BASE.pathname.length).split("/").filter(Boolean);
  return { parts, options: new URLSearchParams(location.search) };
}

/** `show` is given the parts and the options of the address, now and after each move. */
export function startRouter(show) {
  showPage = show;
  history.scrollRestoration = "manual";
  addEventListener("click", followLink);
  addEventListener("popstate", arrive);
  // A page that the Back button brings out of the browser's cache would show runs as they were.
  addEventListener("pageshow", (event) => event.persisted && arrive());
  arrive();
}

export function goTo(...parts) {
  visit(new URL(addressOf(...parts), BASE).href);
}

export function goBack() {
  if (history.state?.hasPrevious) history.back();
  else goTo();
}

/** Keep facts in `history.state`, where a reload, Back and Forward find them again. */
export function remember(facts) {
  history.replaceState({ ...history.state, ...facts }, "");
}

function followLink(event) {
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  visit(link.href);
}

function visit(href) {
  remember({ scrollY });
  if (href !== location.href) history.pushState({ hasPrevious: true }, "", href);
  arrive();
}

async function arrive() {
  leavePage();
  const { parts, options } = currentAddress();
  // A token is in a cookie by now, and a seed must not start its run again on a reload.
  history.replaceState(history.state, "", addressOf(...parts));
  await showPage(parts, options);
  scrollTo(0, history.state?.scrollY ?? 0);
}
