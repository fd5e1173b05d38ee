// @ts-check
// A first visit to the static site opens on a room: the first lesson, or the one in a friend's link.
// The game's own screen draws it before the engine has loaded, and holds all input until then.

import { whenLeft } from "../page-scope.js";
import { goTo } from "../router.js";
import { answerMeanwhile, ask, askOnce } from "../transport.js";
import { Play } from "../pages/play.js";
import { agrees } from "../shell/question.js";
import { HeldInput } from "./held-input.js";
import { isSameRoom } from "./opening.js";

/** @typedef {import("#api").RunView} RunView */

const LOADING = "Still loading, but go ahead: your moves are kept.";
const UNMARKED = "Look the room over. Safe tiles are marked once the game has loaded.";
const DIFFERS = "This is not the room that was shown at first, so your moves were not played.";
const RANKED =
  "This is today's run, and you have one ranked try. Play what you pressed while it loaded?";
const COUNTS = { title: "This one counts", no: "Not now", yes: "Play it" };

/** @param {import("./opening.js").Opening} opening */
export async function showFirstRoom({ game, view: early, link }) {
  const play = new Play(game);
  const { session } = play;
  const { queue } = session;
  const coming = link.challenge ? startChallenge(game.name, link) : ask(`${game.name}/open`, link);
  /** Questions about a tile get no answer for now. @param {RunView} view */
  const openWith = (view) =>
    answerMeanwhile({ [`${game.name}/open`]: view, [`${game.name}/ask`]: { text: "" } });
  whenLeft(() => answerMeanwhile({}));

  const messages = [early.frame?.legal.length ? LOADING : UNMARKED];
  openWith({ ...early, frame: early.frame && { ...early.frame, messages } });
  await play.open(new URLSearchParams());
  const held = new HeldInput(play);
  session.queue = /** @type {any} */ (held);

  /** @type {RunView | null} */
  const view = await coming;
  if (!view) return goTo("challenge", link.challenge);
  const isAsShown = isSameRoom(view, early);
  const mayPlay = isAsShown && (view.unranked || !held.count || (await agrees(RANKED, COUNTS)));
  const jobs = held.release();
  session.queue = queue;
  answerMeanwhile({ [`${game.name}/open`]: view });
  await session.open({ seed: null, board_code: null, chosen: {} }, view.slot);
  answerMeanwhile({});
  if (view.contradiction) queue.add(() => session.start(link));
  else if (mayPlay) for (const job of jobs) queue.add(job);
  else if (!isAsShown && jobs.length) play.controls.messageBar.say(DIFFERS, "refusal");
}

/**
 * Null if it would put something at stake, and the player says no.
 * @param {string} game
 * @param {object} request
 * @returns {Promise<RunView | null>}
 */
async function startChallenge(game, request) {
  const reply = await askOnce(`${game}/start`, request, { slow: true });
  if (!reply.agreed) return reply;
  const isAgreed = await agrees(reply.question, COUNTS);
  return isAgreed ? startChallenge(game, { ...request, ...reply.agreed }) : null;
}
