// A fight in a few words, for labels and for screen readers.

import { capitalised } from "../../dom.js";
import { eventsOf, spotOf, statusNumber } from "../../frames.js";
import { movesWith, signatureOf, STEP } from "./moves.js";
import { actorsOf, fateOf, woundsOf } from "./sequence.js";

export function nameOf(kind) {
  return capitalised(kind.replaceAll("-", " "));
}

export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A place in the order. A bare number would be taken for damage. */
export function ordinal(place) {
  return `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}

/** With its side, if it has a twin. */
export function enemyName({ name, kind }) {
  return nameOf(name ?? kind);
}

export function topicOf(game, kind) {
  return game.topics.find((topic) => topic.kind === kind);
}

/** What an enemy does next, if you stay where you are. An early recording has only the one word. */
export function intentWords({ doing, intent }) {
  return doing ?? intent ?? "";
}

export function costWords({ cost, fatal }) {
  if (fatal) return "kills you";
  return cost > 0 ? `costs ${cost} HP` : cost < 0 ? `heals ${-cost} HP` : "safe";
}

export function moveWords(frame, { command }) {
  return capitalised(frame.moves?.[command] ?? command);
}

/** A sentence for each enemy that a preview does something to. */
export function fateWords(preview) {
  return actorsOf(preview)
    .slice(1)
    .flatMap((actor) => {
      const { lost, dies, yields, carried, states } = fateOf(actor);
      if (yields) return `${nameOf(actor.kind)} yields.`;
      const all = [lost > 0 && `takes ${lost}`, carried && "is moved", ...states].filter(Boolean);
      return dies || all.length ? `${nameOf(actor.kind)} ${dies ? "dies" : all.join(", ")}.` : [];
    });
}

/** What a preview shows. */
export function outcomeWords(frame, move, preview) {
  const fates = fateWords(preview);
  const wounds = woundsOf(preview).map(({ by, damage }) => `${by} ${damage}`);
  const causes = wounds.length ? ` (${wounds.join(", ")})` : "";
  return [`${moveWords(frame, move)}: ${verdictWords(move, preview)}${causes}.`, ...fates].join(
    " ",
  );
}

/** What a move costs, and before that whether its preview shows a bomb thrown away. */
export function verdictWords(move, preview) {
  const blast = preview && eventsOf(preview, "landed").find(({ who }) => who === "bomb");
  const isHit = ({ who, by }) => who !== "you" && by === "bomb";
  const wasted = blast && !eventsOf(preview, "hurt").some(isHit);
  return `${wasted ? "hurts no enemy; " : ""}${costWords(move)}`;
}

export function packWords(frame) {
  return frame.others.map((other) => {
    const where = bearing(frame.you, spotOf(other));
    return `${enemyName(other)}, ${other.hp} HP, ${where}, ${intentWords(other)}.`;
  });
}

export function fightWords(frame) {
  const moves = movesWith(frame, STEP, "wait", signatureOf(frame)).map(
    (move) => `${moveWords(frame, move)}: ${costWords(move)}.`,
  );
  const might = statusNumber(frame, "might");
  const yours = `You have ${statusNumber(frame, "hp")} HP${might ? ` and ${might} might` : ""}.`;
  return [yours, ...moves, ...packWords(frame)].join(" ");
}

function bearing([fromX, fromY], [x, y]) {
  const along = (by, less, more) => (by ? `${Math.abs(by)} ${by < 0 ? less : more}` : []);
  return [along(x - fromX, "left", "right"), along(y - fromY, "up", "down")].flat().join(" ");
}
