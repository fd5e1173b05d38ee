// The pad and the buttons under the board, which follow the frame: each move shows what it costs.

import { span } from "../../dom.js";
import { DIRECTIONS, statusText } from "../../frames.js";
import { waresOf } from "./dialogs.js";
import { movesWith, STEP } from "./moves.js";
import { costTag } from "./signs.js";
import { costWords, moveWords } from "./words.js";

/** `aim` is the move that is being aimed, if any. */
export function labelButtons(bar, frame, aim) {
  const find = (action) => bar.querySelector(`.button[data-action=${action}]`);
  const moves = aim ? aim.moves : movesWith(frame, STEP, "wait");
  const fighting = statusText(frame, "phase") === "fight";
  bar.classList.toggle("fighting", fighting);
  for (const action of [...DIRECTIONS.keys(), "wait"]) {
    const [element, move] = [
      find(action),
      moves.find((it) => (it.direction ?? it.verb) === action),
    ];
    element.querySelector(".cost")?.remove();
    element.append(move ? costTag(move) : span("cost"));
    element.classList.toggle("barred", fighting && !move && action !== "wait");
    element.classList.toggle("primary", Boolean(move) && move === aim?.shown);
    element.ariaLabel = move ? `${moveWords(frame, move)}: ${costWords(move)}` : `Move ${action}`;
  }
  const [hint, wait] = [bar.querySelector(".hint[data-action=wait]"), movesWith(frame, "wait")[0]];
  hint.querySelector(".cost")?.remove();
  if (wait) hint.append(costTag(wait));
  const rename = (action, text) => (find(action).firstChild.data = text);
  const cancels = aim && aim.verb !== "wait";
  rename("wait", cancels ? "Cancel" : "Wait");
  if (cancels) find("wait").ariaLabel = "Cancel";
  find("take").ariaLabel = rename("take", waresOf(frame).length ? "Shop" : "Take");
  find("choose").ariaLabel = rename("choose", aim ? "Do it" : fighting ? "Moves" : "Map");
}
