// Delve's dialogs: the level's map, your gear, and the moves of a fight as a list.

import { statusNumber } from "../../frames.js";
import { Dialog } from "../../shell/dialog.js";
import { itemCard, note, section } from "../../shell/widgets.js";
import { movesOf } from "./moves.js";
import { gearCards, kindCard } from "./panels.js";
import { plan } from "./plan.js";
import { costTag } from "./signs.js";
import { costWords, moveWords } from "./words.js";

export function showMap({ game, frame, session }) {
  function visit({ x, y, width, height }) {
    const floor = frame.map
      .slice(y, y + height)
      .flatMap((row, down) =>
        [...row.slice(x, x + width).matchAll(/\./g)].map(({ index }) => [x + index, y + down]),
      );
    dialog.close();
    session.enqueue(`travel ${floor[floor.length >> 1].join(" ")}`);
  }

  const content = [
    plan(game, frame, visit),
    note("Each room shows its pack, and under that its prize. Choose one to walk there."),
  ];
  const title = `Depth ${statusNumber(frame, "depth")}`;
  const dialog = new Dialog(title, content, { wide: true, menu: true, closedBy: "choose" });
}

export function showGear({ game, frame }) {
  const belt = frame.inventory.map(({ kind, effect }) =>
    itemCard(kindCard(game, kind, { effect })),
  );
  const content = [
    section("Weapon and boons", gearCards(game, frame)),
    section("Belt", belt.length ? belt : note("It is empty.")),
  ];
  new Dialog("Your gear", content, { closedBy: "backpack" });
}

export function showMoves(controls) {
  const choices = movesOf(controls.frame).map((move) => ({
    command: move.command,
    picture: costTag(move),
    name: moveWords(controls.frame, move),
    effect: costWords(move),
  }));
  controls.showMenu("Your moves", choices);
}
