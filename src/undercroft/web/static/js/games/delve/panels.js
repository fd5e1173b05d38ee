// What stands around the board: your condition, the pack, your gear, and the key to the marks.

import { div, el, li, span } from "../../dom.js";
import { isLowHp, statusList, statusNumber, statusText, tagged } from "../../frames.js";
import { itemCard, meter, stat } from "../../shell/widgets.js";
import { mightTag } from "../fight/pieces.js";
import { picture, sign, stepTag, topicPicture } from "../fight/signs.js";
import { nameOf, topicOf } from "../fight/words.js";
import { hasHeroes } from "./words.js";

export function condition(game, frame) {
  const number = (name) => statusNumber(frame, name);
  const [hp, most, low] = [number("hp"), number("max_hp"), isLowHp(game, frame)];
  const cover = ["ward", "guard"].filter(number).map((name) => `${name} ${number(name)}`);
  const health = [
    el("b", "flex items-center gap-1 whitespace-nowrap", sign("heart"), `${hp} / ${most} HP`),
    cover[0] ?? (low && "low!"),
  ];
  const might = number("might");
  const held = (kind, colour) => {
    const label = [colour, kind].filter(Boolean).join(" ");
    return span({ role: "img", "aria-label": label, title: label }, picture(game, kind, colour));
  };
  return [
    meter("HP", hp, most, low ? "life low" : "life", health),
    div(
      "flex items-center",
      held(statusText(frame, "weapon")),
      might > 0 && span({ role: "img", "aria-label": `${might} might` }, mightTag(might)),
      statusList(frame, "keys").map((colour) => held("key", colour)),
    ),
    el(
      "dl",
      "flex gap-3",
      stat("Depth", number("depth")),
      stat("Gold", number("gold"), "text-accent"),
    ),
  ];
}

/** A boss's HP, and the countdown to the collapse. */
export function warnings(frame) {
  const left = frame.status.collapse_in;
  const bar = ({ kind, hp, max_hp: most, tags }) => {
    const name = el("b", "", nameOf(kind), tags.includes("enraged") && ", enraged");
    return meter(nameOf(kind), hp, most, "boss-life", name, `${hp} / ${most}`);
  };
  return [
    frame.others.filter((other) => tagged(other, "boss") && other.intent !== "sleep").map(bar),
    typeof left === "number" &&
      span("countdown", left ? `The ceiling falls in ${left}` : "The ceiling is falling!"),
  ];
}

/** This act's, if it might have been another. */
export function bossLine(game, frame) {
  const boss = statusText(frame, "boss");
  return hasHeroes(game) && [picture(game, boss), `This act's boss is the ${boss}.`];
}

/** The pages of help on your hero and your oaths. */
export function swornTopics(game, frame) {
  const chosen = { hero: [statusText(frame, "hero")], oath: statusList(frame, "oaths") };
  return ["hero", "oath"].flatMap((name) =>
    game.topics.filter(({ group, kind }) => group === name && chosen[name].includes(kind)),
  );
}

export function swornCards(game, frame) {
  return swornTopics(game, frame).map((topic) =>
    itemCard({ picture: topicPicture(topic, game), name: nameOf(topic.kind), effect: topic.text }),
  );
}

/** Pairs of a mark and its meaning. */
export function marksKey() {
  return [
    [stepTag({ cost: 0, direction: "up" }), "safe"],
    [stepTag({ cost: 2 }), "hurts you"],
    [span("sample marked"), "blow"],
    [span("intent", sign("fang")), "its step"],
  ];
}

export function marksKeyLine() {
  return el("ul", "marks-key", ...marksKey().map((pair) => li("", pair)));
}

/** A card for a weapon, an item or a boon. */
export function kindCard(game, kind, more = {}) {
  const effect = topicOf(game, kind)?.text;
  return { picture: picture(game, kind), name: nameOf(kind), effect, ...more };
}

export function gearCards(game, frame) {
  const kinds = [statusText(frame, "weapon"), ...statusList(frame, "boons")];
  return kinds.map((kind) => itemCard(kindCard(game, String(kind))));
}

export function beltCards(game, frame) {
  return frame.inventory.map(({ kind, effect }) => itemCard(kindCard(game, kind, { effect })));
}
