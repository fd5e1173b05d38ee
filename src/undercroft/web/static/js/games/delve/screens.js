// The screens that stand in front of the board: the choice of a boon or of stairs, and a boss's entry.

import { button, div, el, p, span } from "../../dom.js";
import { statusNumber, statusText } from "../../frames.js";
import { Dialog } from "../../shell/dialog.js";
import { keycap } from "../../shell/widgets.js";
import { picture, pictureIn } from "../fight/signs.js";
import { nameOf, topicOf } from "../fight/words.js";
import { hasHeroes } from "./words.js";

/** `send` is given a command. Without it, as in a replay, nothing can be pressed. */
export function offerScreen(game, frame, send, showGear) {
  const areStairs = statusText(frame, "choosing") === "stairs";
  const boon = frame.messages.some((text) => text.includes("rare boon")) ? "a rare boon" : "a boon";
  const choice = (classes, command, ...face) =>
    button({ class: classes, disabled: !send }, () => send(command), face);
  const card = ({ kind, name, effect, number, group }) =>
    choice(
      "boon",
      `choose ${number}`,
      span("halo", areStairs ? pictureIn("stairs", kind) : picture(game, kind)),
      span(
        "grid gap-1",
        el("b", "", nameOf(name), group && [" ", span("family", group)]),
        span("", effect),
      ),
      keycap(number),
    );
  return el(
    "section",
    { class: "screen", "aria-label": areStairs ? "Stairs" : "Boons" },
    div(
      "",
      p("caption", `Depth ${statusNumber(frame, "depth")} is behind you`),
      el("h2", "", `Choose ${areStairs ? "your stairs" : boon}`),
    ),
    div("boons", frame.offers.map(card)),
    div(
      "flex gap-2",
      !areStairs && choice("button", "skip", "Go on without", keycap(0)),
      // A touch screen's own buttons are hidden meanwhile.
      send && hasHeroes(game) && button("hidden touch:inline-flex", showGear, "Your gear"),
    ),
  );
}

export function bossScreen(game, boss, onFight) {
  const title = `The ${nameOf(boss.kind)}`;
  const showRule = () => new Dialog(title, p("", topicOf(game, boss.kind)?.text));
  return el(
    "section",
    { class: "screen boss-entry", "aria-label": "Boss" },
    span("halo", picture(game, boss.kind)),
    div("", p("caption", `${boss.hp} HP`), el("h2", "", title)),
    p(
      { class: "max-w-xs text-sm", role: "alert" },
      "Its blows come in a cycle. Point at it in the fight, and you are told the next.",
    ),
    div(
      "flex gap-2",
      button("", showRule, "All its blows"),
      button("primary min-w-32", onFight, "Fight", keycap("Enter")),
    ),
  );
}
