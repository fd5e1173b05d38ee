// The way in: load the catalogue, then show the page that each address names.

import {
  catalogue,
  followCatalogue,
  gameNamed,
  isCatalogueLoaded,
  whenCatalogueLoads,
} from "./catalogue.js";
import { el, p } from "./dom.js";
import { leavePage, unlessLeft } from "./page-scope.js";
import { startRouter } from "./router.js";
import { Rejection } from "./transport.js";
import { openingAt } from "./first-visit/opening.js";
import { showFirstRoom } from "./first-visit/room.js";
import { ignoreDoubleClicks } from "./input/pointer.js";
import { showChallenge } from "./pages/challenge.js";
import { showHome } from "./pages/home.js";
import { showLadder } from "./pages/ladder.js";
import { showInvitation, showLeague } from "./pages/league.js";
import { Play } from "./pages/play.js";
import { showReview } from "./pages/review.js";
import { showScores } from "./pages/scores.js";
import { showWaiting } from "./pages/waiting.js";
import { showWatch } from "./pages/watch.js";
import { showYou } from "./pages/you.js";
import { uiOf } from "./play/game-ui.js";
import { fillPage, header } from "./shell/layout.js";
import { notify } from "./shell/notices.js";
import { link } from "./shell/widgets.js";
import { startSoundOnInput } from "./sound/player.js";

// Pages whose address has a second part: a game's name, or a key or code.
const OF_A_GAME = new Map(
  Object.entries({ scores: showScores, ladder: showLadder, edit: showEditor, league: showLeague }),
);
const OF_A_RUN = new Map(
  Object.entries({ watch: showWatch, review: showReview, challenge: showChallenge }),
);

async function show(parts, options) {
  const [first, second] = parts;
  if (parts.length > 0 && !isCatalogueLoaded()) {
    showWaiting(gameNamed(first));
    const opening = await unlessLeft(openingAt(parts, options));
    if (opening) return showFirstRoom(opening);
    await unlessLeft(whenCatalogueLoads());
  }
  notify(...catalogue.settings.mistakes);
  const [game, named] = [gameNamed(first), OF_A_GAME.has(first) && gameNamed(second)];
  if (parts.length === 0) await showHome();
  else if (parts.length === 1 && first === "you") await showYou();
  else if (parts.length === 1 && first === "league") await showLeague();
  else if (first === "join") await showInvitation(parts);
  else if (parts.length === 1 && game) await new Play(game).open(options);
  else if (parts.length === 2 && named) await OF_A_GAME.get(first)(named, options);
  else if (parts.length === 2 && OF_A_RUN.has(first)) await OF_A_RUN.get(first)(second, options);
  else throw new Rejection(`There is no page at /${parts.join("/")}.`);
}

function showEditor(game, options) {
  if (!game.has_editor) throw new Rejection(`${game.title} has no editor.`);
  return uiOf(game).showEditor(game, options);
}

function showError(error) {
  if (!(error instanceof Rejection)) throw error;
  leavePage();
  const card = el(
    "main",
    "card mx-auto mt-16 grid max-w-lg justify-items-start gap-4 p-6",
    el("h2", "font-display text-2xl", "This cannot be opened"),
    p({ role: "alert", class: "wrap-anywhere" }, error.message),
    link("button primary", [], "Back to the games"),
  );
  fillPage(null, header("Undercroft"), card);
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Rejection)) return;
  event.preventDefault();
  notify(event.reason.message);
});

ignoreDoubleClicks();
startSoundOnInput();
const showOrExplain = (parts, options) => show(parts, options).catch(showError);
followCatalogue().then(() => startRouter(showOrExplain), showError);
