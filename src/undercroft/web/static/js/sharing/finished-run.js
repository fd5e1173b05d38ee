// A run that ended earlier, in a dialog: to share, review or watch.

import { div } from "../dom.js";
import { leagueBox } from "../league/tables.js";
import { Dialog } from "../shell/dialog.js";
import { icon } from "../shell/icons.js";
import { notify } from "../shell/notices.js";
import { link, note } from "../shell/widgets.js";
import { Rejection } from "../transport.js";
import { askEnding, ShareBox } from "./share-box.js";

export function reviewLink(classes, key) {
  return link(classes, ["review", key], icon("review"), "Review");
}

export function watchLink(classes, key) {
  return link(classes, ["watch", key], icon("play"), "Watch");
}

/** `more` is another button. */
export async function showFinishedRun(game, id, more = null) {
  const place = div("grid grid-cols-1 gap-3", note("Reading the run…"));
  const links = div("grid grid-cols-2 gap-2", reviewLink("button", id), watchLink("button", id));
  new Dialog(game.title, [place, links, more]);
  try {
    const ending = await askEnding(game, id);
    notify(...ending.notices);
    const box = ending.share && new ShareBox(game, ending, { primary: true }).element;
    place.replaceChildren(box ?? note("This run cannot be shared."));
    if (ending.league_day) place.append(leagueBox(game, ending.league_day));
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    place.replaceChildren(note(error.message));
  }
}
