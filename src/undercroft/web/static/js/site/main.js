// The static site's way in: the usual page, which also keeps itself for use offline.

import "../main.js";
import { whenCatalogueLoads } from "../catalogue.js";
import { keepUpToDate } from "./updates.js";

// By then the engine is in the browser's cache, and is not downloaded twice.
whenCatalogueLoads().then(keepUpToDate);
