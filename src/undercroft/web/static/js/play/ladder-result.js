// What a run on the ladder earned, for the end screen: its stars or rating, and the way on.

import { button, div, el, p, span } from "../dom.js";
import { ask } from "../transport.js";
import { link } from "../shell/widgets.js";

export const MAX_STARS = 3;

export function starRow(won) {
  const star = (_, index) => span(index < won ? "won" : "", index < won ? "★" : "☆");
  return span({ class: "stars", "aria-hidden": "true" }, Array.from({ length: MAX_STARS }, star));
}

/** Null for an ordinary run. Its `onward` gives `start` the options of what comes next. */
export async function askLadderResult(game, runId, start) {
  const result = await ask(`${game.name}/ladder-result`, { id: runId }, { slow: true });
  if (!result) return null;
  const { seed, board, day } = result.next;
  return { ...result, onward: () => start({ seed, board, day }) };
}

export function ladderResult(game, { title, text, stars, onward, next_label: label }) {
  return el(
    "section",
    { class: "ladder-result", "aria-label": "Ladder" },
    el("h3", "font-bold", title, stars !== null && starRow(stars)),
    p("text-sm", text),
    div(
      "grid grid-cols-2 gap-2",
      button("primary", onward, label),
      link("button", ["ladder", game.name], "Ladder"),
    ),
  );
}
