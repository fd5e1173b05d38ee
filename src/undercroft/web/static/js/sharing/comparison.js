// Your run and a friend's, side by side.

import { capitalised, div, el, fill } from "../dom.js";
import { ask, Rejection } from "../transport.js";
import { uiOf } from "../play/game-ui.js";

const LEADS = { 1: "ahead", 0: "level", "-1": "behind" };
const BATCH = 100;
// A stranger's run may be long, with undo. Its route is then left to the viewer.
const MOST_FRAMES = 1000;

export function sideBySide({ name, verified, lead, verdict, rows }) {
  const friend = [el("bdi", "", name), !verified && el("small", "block font-normal", "unverified")];
  const head = [el("td", ""), ["You", friend].map((who) => el("th", { scope: "col" }, who))];
  const row = ([label, ...values]) => {
    const cells = values.map((value) => el("td", "", capitalised(value)));
    return el("tr", "", el("th", { scope: "row" }, label), cells);
  };
  return el(
    "table",
    { class: "side-by-side", "data-lead": LEADS[lead] },
    el("caption", "", verdict),
    el("thead", "", el("tr", "", head)),
    el("tbody", "", rows.map(row)),
  );
}

/** Both routes, for a game that can draw one. `runId` is your own run's. */
export function routes(game, { name, code, verified }, runId) {
  const { routePicture } = uiOf(game);
  if (!routePicture || !verified) return null;

  function figure(who, key) {
    const place = div("aspect-square");
    const whole = el("figure", "", place, el("figcaption", "", who));
    framesOf(key).then((frames) => (frames ? fill(place, routePicture(frames)) : whole.remove()));
    return whole;
  }
  const theirs = figure([el("bdi", "", name), "'s route"], code);
  return div("routes", runId && figure("Your route", runId), theirs);
}

/** Null if there are too many, or if the recording is gone. */
async function framesOf(key) {
  try {
    const { length } = await ask("recordings/summary", { key }, { slow: true });
    if (length > MOST_FRAMES) return null;
    const frames = [];
    while (frames.length < length) {
      const request = { key, start: frames.length, count: BATCH };
      frames.push(...(await ask("recordings/frames", request)).frames);
    }
    return frames;
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return null;
  }
}
