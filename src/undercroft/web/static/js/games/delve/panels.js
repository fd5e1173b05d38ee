// What stands around the board: your condition, the pack, your gear, and the key to the marks.

import { div, el, li, p, span } from "../../dom.js";
import { isLowHp, spotOf, statusList, statusNumber, statusText, tagged } from "../../frames.js";
import { itemCard, meter, stat } from "../../shell/widgets.js";
import { intentSign } from "./pieces.js";
import { costTag, glyphPicture, picture, sign } from "./signs.js";
import { intentWords, nameOf, topicOf } from "./words.js";

export function condition(game, frame) {
  const number = (name) => statusNumber(frame, name);
  const [hp, most, low] = [number("hp"), number("max_hp"), isLowHp(game, frame)];
  const cover = ["ward", "guard"].filter(number).map((name) => `${name} ${number(name)}`);
  const health = [
    el("b", "flex items-center gap-1 whitespace-nowrap", sign("heart"), `${hp} / ${most} HP`),
    cover[0] ?? (low && "low!"),
  ];
  const held = (kind, colour) => {
    const label = [colour, kind].filter(Boolean).join(" ");
    return span({ role: "img", "aria-label": label, title: label }, picture(game, kind, colour));
  };
  return [
    meter("HP", hp, most, low ? "life low" : "life", health),
    div(
      "flex",
      held(statusText(frame, "weapon")),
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

/** The pack in the order in which it acts. */
export function roster(game, frame, onPoint) {
  return frame.others.map((other, index) => {
    const doing = [intentSign(other), intentWords(frame, other)];
    const health = el("small", "", `${other.hp} HP`);
    const name = span("name", el("b", "", nameOf(other.kind)), health);
    const attributes = { "data-intent": other.intent, onclick: () => onPoint?.(spotOf(other)) };
    return li(
      attributes,
      el("b", "order", index + 1),
      picture(game, other.kind),
      div("", name, span("doing", doing)),
    );
  });
}

/** A line for each kind of ground in a room that has a rule and can be walked on. */
export function groundLines(game, frame, { x, y, width, height }, onPoint) {
  const floor = frame.map.slice(y, y + height).map((row) => row.slice(x, x + width));
  const walked = game.topics.filter(
    ({ group, glyph }) => group === "terrain" && !"&_=".includes(glyph),
  );
  return walked.flatMap(({ glyph, name, text }) => {
    const row = floor.findIndex((each) => each.includes(glyph));
    if (row < 0) return [];
    const onclick = () => onPoint?.([x + floor[row].indexOf(glyph), y + row]);
    const sample = glyphPicture(glyph, game, statusText(frame, "act_name"));
    return li({ class: "ground", onclick }, sample, p("", el("b", "", `${nameOf(name)}. `), text));
  });
}

/** Pairs of a mark and its meaning. */
export function marksKey() {
  const sample = (classes, ...children) => span(`sample ${classes}`, ...children);
  return [
    [costTag({ cost: 0 }), "safe"],
    [costTag({ cost: 2 }), "you lose"],
    [sample("marked"), "blow"],
    [sample("reach"), "enemy reach"],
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
