// The static site's way in: the usual page, which also keeps itself for use offline.

import polyfillHas from "css-has-pseudo/browser";
import watched from "site:watched";

import "../main.js";
import { catalogue, whenCatalogueLoads } from "../catalogue.js";
import { addressOf, currentAddress } from "../router.js";
import { firstVisitFacts } from "./early-catalogue.js";
import { offerWayAcross } from "./installed-app.js";
import { keepUpToDate } from "./updates.js";

// Firefox has :has() from 121.
if (!CSS.supports("selector(:has(a))")) polyfillHas(document, { observedAttributes: watched });

// A first visit opens on the first lesson; the router has yet to start. An app that is installed on
// an iPhone only seems new, and its home page says so.
if (firstVisitFacts() && !currentAddress().parts.length && !navigator.standalone) {
  history.replaceState(null, "", addressOf(catalogue.games[0].name));
}

// By then the engine is in the browser's cache, and is not downloaded twice.
whenCatalogueLoads().then(keepUpToDate);
whenCatalogueLoads().then(offerWayAcross);
