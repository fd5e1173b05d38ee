// @ts-check
// The buttons of a fight: the items of the belt, the hero's own move, and Wait.

import { touchScreen } from "../../catalogue.js";
import { statusNumber } from "../../frames.js";
import { cheapest, movesWith, signatureOf } from "./moves.js";
import { picture, pictureIn, sign } from "./signs.js";
import { counted, nameOf } from "./words.js";

/**
 * @typedef {import("../../play/button-row.js").Face} Face
 * @typedef {import("./controls.js").Move} Move
 */

// Settings files call the action of any signature move "shove".
const ACTIONS = ["item1", "item2", "item3", "item4", "shove"];
/** @type {Record<string, string>} */
const USES = { shove: "push a foe", vault: "leap over", swap: "trade places", mine: "lay a trap" };

/**
 * The verb that an action of the belt stands for. Any other has none.
 * @param {import("#api").Frame} frame
 * @param {string} action
 */
export function beltVerb(frame, action) {
  if (!ACTIONS.includes(action)) return undefined;
  return action === "shove" ? signatureOf(frame) : action.replace("item", "use ");
}

/**
 * @param {import("#api").GameFacts} game
 * @param {import("#api").Frame} frame
 * @param {string | undefined} aimed the verb of the move that is being shown
 * @param {(best: Move) => Partial<Face> & {isRefused?: boolean}} outlook what a button says of its cheapest move
 */
export function fightFaces(game, frame, aimed, outlook) {
  /** @type {(action: string, kind: string, art: () => Element, note: string) => Face} */
  const face = (action, kind, art, note) => {
    const verb = beltVerb(frame, action) ?? action;
    const best = cheapest(movesWith(frame, verb));
    const said = best && outlook(best);
    const ready = verb === aimed &&
      !said?.isRefused && { primary: true, note: "Do it", key: "Enter" };
    const dim = !best && !frame.legal.includes(verb);
    return { action, text: nameOf(kind), art, note, dim, ...ready, ...said };
  };
  const [own, blows] = [signatureOf(frame), statusNumber(frame, "shove_in")];
  const use = blows ? `in ${counted(blows, "blow")}` : USES[own];
  const wait = face("wait", "wait", () => sign("rest"), "pass a turn");
  return {
    items: (frame.inventory ?? []).map(({ number, kind }) =>
      face(`item${number}`, kind, () => picture(game, kind), "use once"),
    ),
    signature: face("shove", own, () => pictureIn("signature", own), use),
    wait: { ...wait, repeats: touchScreen.matches },
  };
}
