// Going between pages without a reload. Only this module knows how an address is spelled; all
// others give its parts, such as "scores" and a game's name. No parts at all are the home page.

import { leavePage, pageSignal } from "./page-scope.js";

// A static host has one page to serve, so there the parts follow a "#".
const ON_SITE = document.documentElement.hasAttribute("data-site");
const ROOT = ON_SITE ? location.origin + location.pathname : document.baseURI;
const arrivals = new EventTarget();
let showPage;

/** The static site's own address, or null on the local server, which no friend can reach. */
export function siteAddress() {
  return ON_SITE ? ROOT : null;
}

export function addressOf(...parts) {
  return (ON_SITE ? `${ROOT}#/` : "./") + parts.map(encodeURIComponent).join("/");
}

/** One of a game's saved runs. */
export function addressOfRun(game, slot) {
  return `${addressOf(game)}?run=${slot}`;
}

/** The whole address that opens a board, to be sent. The local server gives the player's `site`, if any. */
export function linkToBoard(game, code, site) {
  const page = site && !ON_SITE ? `${site}#/${game}` : new URL(addressOf(game), ROOT).href;
  return `${page}?board=${code}`;
}

export function currentAddress() {
  const address = ON_SITE
    ? location.hash.slice(1)
    : location.pathname.slice(new URL(ROOT).pathname.length) + location.search;
  const [path, ...query] = address.split("?");
  const parts = path.split("/").filter(Boolean).map(decoded);
  return { parts, options: new URLSearchParams(query.join("?")) };
}

/** Unlike decodeURIComponent, this leaves a malformed escape as it is. */
function decoded(part) {
  return new URLSearchParams(`part=${part.replace(/[+&]/g, encodeURIComponent)}`).get("part");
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
  visit(new URL(addressOf(...parts), ROOT).href);
}

export function goToRun(game, slot) {
  visit(new URL(addressOfRun(game, slot), ROOT).href);
}

export function goBack() {
  if (history.state?.hasPrevious) history.back();
  else goTo();
}

export function whenArriving(listener) {
  arrivals.addEventListener("arrive", listener);
}

export function reload() {
  location.reload();
}

/** Keep facts in `history.state`, where a reload, Back and Forward find them again. */
export function remember(facts) {
  history.replaceState({ ...history.state, ...facts }, "");
}

function followLink(event) {
  const link = event.target.closest("a[href]:not([target], [download])");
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
  const left = pageSignal();
  // A token is in a cookie by now, and a seed must not start its run again on a reload. The site
  // takes a while to load, and until it has, a reload still needs the seed.
  const dropOptions = () => history.replaceState(history.state, "", addressOf(...parts));
  if (!ON_SITE) dropOptions();
  arrivals.dispatchEvent(new Event("arrive"));
  await showPage(parts, options);
  if (!left.aborted) dropOptions();
  scrollTo(0, history.state?.scrollY ?? 0);
}
