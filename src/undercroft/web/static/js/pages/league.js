// @ts-check
// The league's page: a game's day and week in the player's group, or else the ways into one.

import { catalogue } from "../catalogue.js";
import { button, el, p } from "../dom.js";
import { addressOf, goTo } from "../router.js";
import { ask } from "../transport.js";
import { listenInMenu } from "../input/keyboard.js";
import { keepFresh } from "../league/asking.js";
import { Days } from "../league/days.js";
import { foundForm, joinForm } from "../league/forms.js";
import { GroupCard } from "../league/group.js";
import { showPasteDialog } from "../sharing/paste.js";
import { fillPage, header } from "../shell/layout.js";
import { link } from "../shell/widgets.js";

/** @typedef {import("#api").GameFacts} Game */

/** @param {Game} game */
export async function showLeague(game = catalogue.games[0]) {
  /** @type {Required<import("#api").Belonging>} */
  const belonging = await ask("membership/show");
  listenInMenu(() => goTo());
  if (!belonging.group) return showWaysIn(belonging);
  const days = new Days(game);
  const group = new GroupCard(belonging, () => days.refresh());
  const tabs = catalogue.games.map(({ name, title }) => {
    const current = name === game.name && "page";
    return link({ class: "button small", "aria-current": current }, ["league", name], title);
  });
  const main = el("main", "league", el("nav", "", tabs), days.day, days.week, group.element);
  fillPage(game, header("League", el("bdi", "seed-line", belonging.group)), main);
  keepFresh(main, () => Promise.all([days.refresh(), group.refresh()]));
}

/** @param {string[]} parts Those of the invitation's address. */
export async function showInvitation(parts) {
  const form = await joinForm(addressOf(...parts));
  listenInMenu(() => goTo());
  const card = el("section", "card", el("h2", "", "Play with friends"), form);
  fillPage(
    null,
    header("Invitation"),
    el("main", "league alone", card, link("link", [], "Not now")),
  );
}

/** @param {Required<import("#api").Belonging>} belonging */
function showWaysIn({ name, about }) {
  const join = button("", showPasteDialog, "Paste an invitation");
  const cards = [
    el("section", "card", el("h2", "", "Play with friends"), p("text-sm", about), join),
    el("section", "card", el("h2", "", "A group of your own"), foundForm(name)),
  ];
  fillPage(null, header("League"), el("main", "league alone", cards));
}
