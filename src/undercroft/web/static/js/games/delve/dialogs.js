// Delve's dialogs: the level's map, your gear, and the moves of a fight as a list.

import { p } from "../../dom.js";
import { statusNumber } from "../../frames.js";
import { Dialog } from "../../shell/dialog.js";
import { note, section } from "../../shell/widgets.js";
import { movesOf, slotOf } from "../fight/moves.js";
import { beltCards, bossLine, gearCards, swornCards } from "./panels.js";
import { plan } from "./plan.js";
import { costTag } from "../fight/signs.js";
import { moveWords, verdictWords } from "../fight/words.js";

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
    p("afterword", bossLine(game, frame)),
    note("Each room shows its pack, and under that its prize. Choose one to walk there."),
  ];
  const title = `Depth ${statusNumber(frame, "depth")}`;
  const dialog = new Dialog(title, content, { wide: true, menu: true, closedBy: "choose" });
}

export function showGear({ game, frame }) {
  const belt = beltCards(game, frame);
  const sworn = swornCards(game, frame);
  const content = [
    section("Weapon and boons", gearCards(game, frame)),
    section("Belt", belt.length ? belt : note("It is empty.")),
    sworn.length > 0 && section("Hero and oaths", sworn),
  ];
  new Dialog("Your gear", content, { closedBy: "backpack" });
}

export async function showMoves(controls) {
  const { frame, session } = controls;
  const moves = movesOf(frame);
  const previewOf = ({ verb, command }) =>
    slotOf(frame, verb)?.aimed && session.answer(`preview ${command}`);
  const answers = await Promise.all(moves.map(previewOf));
  const choices = moves.map((move, index) => ({
    command: move.command,
    picture: costTag(move),
    name: moveWords(frame, move),
    effect: verdictWords(move, answers[index]?.preview),
  }));
  controls.showList("Your moves", choices);
}
