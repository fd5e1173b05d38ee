// Taking and buying: the shop's list of wares, and the choice of what a full belt leaves behind.

import { button, div, el, p, span } from "../../dom.js";
import { same, spotOf, statusNumber } from "../../frames.js";
import { Dialog } from "../../shell/dialog.js";
import { keycap, note } from "../../shell/widgets.js";
import { roomAt } from "../fight/camera.js";
import { thingAt } from "../fight/moves.js";
import { kindCard } from "./panels.js";
import { picture } from "../fight/signs.js";
import { hasHeroes } from "./words.js";

/** What is for sale in the room that you are in, or look into. */
export function waresOf(frame) {
  const room = roomAt(frame, frame.you, 1);
  return frame.things.filter((thing) => thing.price && roomAt(frame, spotOf(thing)) === room);
}

/** What the key for taking does here: what you stand on comes before the list of wares. */
export function takeLabel(frame) {
  const thing = thingAt(frame, frame.you);
  if (thing?.price) return "Buy";
  return !thing && waresOf(frame).length ? "Shop" : "Take";
}

/** Take or buy what you stand on. */
export async function take(controls) {
  const { frame, game, session } = controls;
  const swaps = frame.inventory
    .map(({ kind, number }) => kindCard(game, kind, { command: `take ${number}` }))
    .filter(({ command }) => frame.legal.includes(command));
  if (!swaps.length) return session.send("take");
  controls.showList("Your belt is full. Leave which?", swaps);
  controls.stopForSurprise();
}

export function showShop(controls) {
  const { frame, game, session } = controls;
  const gold = statusNumber(frame, "gold");
  const coins = (amount) => span("coins", picture(game, "gold"), amount, span("sr-only", " gold"));

  async function buy(ware) {
    const isThere = () => same(spotOf(ware), session.frame.you);
    dialog.close();
    if (!isThere()) await session.send(`travel ${ware.x} ${ware.y}`);
    if (isThere()) await take(controls);
  }

  const wares = waresOf(frame);
  const cards = wares.map((ware, index) => {
    const { picture: sprite, name, effect } = kindCard(game, ware.kind);
    return button(
      { class: "boon ware", disabled: ware.price > gold },
      () => controls.later(() => buy(ware)),
      span("halo", sprite),
      span("grid gap-0.5", el("b", "", name), span("", effect)),
      coins(ware.price),
      keycap(index + 1),
    );
  });
  const purse = p("flex items-center gap-1 font-semibold", "You have", coins(gold));
  const top = div(
    "flex flex-wrap items-center justify-between gap-x-3",
    purse,
    note(hasHeroes(game) ? "What you spend still scores." : "Gold is your score."),
  );
  const onPress = ({ digit, keypad, repeat }) =>
    !keypad && !repeat && wares[digit - 1]?.price <= gold && buy(wares[digit - 1]);
  const options = { menu: true, closedBy: "take", onPress };
  const dialog = new Dialog("The shop", [top, div("grid gap-2", cards)], options);
}
