// Delve's dialogs: the shop, the level's map and your gear.

import { button, div, el, p, span } from "../../dom.js";
import { spotOf, statusNumber } from "../../frames.js";
import { Dialog } from "../../shell/dialog.js";
import { itemCard, keycap, note, section } from "../../shell/widgets.js";
import { roomAt } from "./camera.js";
import { gearCards, kindCard } from "./panels.js";
import { plan } from "./plan.js";
import { picture } from "./signs.js";
import { nameOf, topicOf } from "./words.js";

/** What is for sale in the room that you are in, or look into. */
export function waresOf(frame) {
  const room = roomAt(frame, frame.you, 1);
  return frame.things.filter((thing) => thing.price && roomAt(frame, spotOf(thing)) === room);
}

export function showShop(game, frame, onBuy) {
  const [wares, gold] = [waresOf(frame), statusNumber(frame, "gold")];
  const coins = (amount) => span("coins", picture(game, "gold"), amount, span("sr-only", " gold"));
  const card = (ware, index) =>
    button(
      { class: "boon ware", disabled: ware.price > gold },
      () => (dialog.close(), onBuy(ware)),
      span("halo", picture(game, ware.kind)),
      span(
        "grid gap-0.5",
        el("b", "", nameOf(ware.kind)),
        span("", topicOf(game, ware.kind)?.text),
      ),
      coins(ware.price),
      keycap(index + 1),
    );
  const cards = wares.map(card);
  const purse = p(
    "flex flex-wrap items-center gap-x-2 text-sm",
    "You have",
    coins(gold),
    "Gold is also your score.",
  );
  const onPress = ({ digit, keypad, repeat }) => !keypad && !repeat && cards[digit - 1]?.click();
  const options = { menu: true, closedBy: "take", onPress };
  const dialog = new Dialog("The shop", [purse, div("grid gap-2", cards)], options);
}

export function showMap(game, frame, onRoom) {
  const pick = (room) => (dialog.close(), onRoom(room));
  const content = [
    plan(game, frame, pick),
    note("Each room shows its pack, and under that its prize. Choose one to walk there."),
  ];
  const dialog = new Dialog(`Depth ${statusNumber(frame, "depth")}`, content, {
    wide: true,
    menu: true,
  });
}

export function showGear(game, frame) {
  const belt = frame.inventory.map(({ kind, effect }) =>
    itemCard(kindCard(game, kind, { effect })),
  );
  const content = [
    section("Weapon and boons", gearCards(game, frame)),
    section("Belt", belt.length ? belt : note("It is empty.")),
  ];
  new Dialog("Your gear", content, { closedBy: "backpack" });
}
