// The backpack: all of it, or one pocket, where a digit chooses.

import { button, capitalised, el } from "../dom.js";
import { Dialog } from "../shell/dialog.js";
import { aside, keycap, section } from "../shell/widgets.js";
import { POCKETS } from "./scene.js";
import { picture } from "./sprites.js";

/** `action` is "backpack", or the action of one pocket. */
export function showBackpack(session, action) {
  const only = POCKETS.find((pocket) => pocket.action === action);
  const slotsOf = ({ kind }) => session.frame.inventory.filter((slot) => slot.kind === kind);

  async function send(command) {
    dialog.close();
    await session.send(command);
    return true;
  }

  function line(pocket, slot) {
    const act = (label, command) => {
      const control = button("small", () => session.queue.add(() => send(command)), label);
      control.ariaLabel = `${label} ${slot.name}`;
      return control;
    };
    const which = `${slot.kind} ${slot.number}`;
    return el(
      "li",
      "flex items-center gap-2",
      only && keycap(slot.number),
      picture(slot),
      el(
        "span",
        "grid min-w-0 flex-1 leading-tight",
        el("b", "", capitalised(slot.name)),
        el("small", "text-muted", slot.in_use ? `${slot.effect}, in your hand` : slot.effect),
      ),
      slot.in_use ? act("Put away", "unwield") : act(pocket.verb, `use ${which}`),
      act("Drop", `drop ${which}`),
    );
  }

  function list(pocket) {
    const lines = slotsOf(pocket).map((slot) => line(pocket, slot));
    return lines.length ? el("ul", "grid gap-2", lines) : aside("None.");
  }

  function onPress({ action: pressed, digit, repeat }) {
    if (repeat) return false;
    if (pressed === "backpack" || POCKETS.some((pocket) => pocket.action === pressed)) {
      dialog.close();
      if (pressed !== action) showBackpack(session, pressed);
      return true;
    }
    if (!only || digit === null) return false;
    if (digit === 0) return only.kind === "weapon" && send("unwield");
    return send(`use ${only.kind} ${digit}`);
  }

  const titled = (pocket) => [pocket.title, " ", keycap(session.game.keys[pocket.action])];
  const putAway = only?.kind === "weapon" && [" ", keycap(0), " puts your weapon away."];
  const content = only
    ? [list(only), el("p", "keys-only text-sm text-muted", "A digit chooses.", putAway)]
    : POCKETS.map((pocket) => section(titled(pocket), list(pocket)));
  const dialog = new Dialog(only?.title ?? "Backpack", content, { menu: true, onPress });
}
