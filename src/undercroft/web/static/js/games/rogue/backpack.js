// The backpack: all of it, or one pocket. Like items share a row, and a digit chooses a row.

import { touchScreen } from "../../catalogue.js";
import { button, capitalised, el, li, p, span } from "../../dom.js";
import { clamp } from "../../frames.js";
import { Dialog } from "../../shell/dialog.js";
import { keycap, note, section } from "../../shell/widgets.js";
import { abilities, pocketsOf } from "./scene.js";
import { picture } from "./sprites.js";

const LAST_DIGIT = 9;
const VERBS = { weapon: "Wield", food: "Eat", elixir: "Drink", scroll: "Read" };
const ROW_STEPS = { up: -1, down: 1 };

/** `action` is "backpack", or the action of one pocket. */
export function showBackpack(session, action) {
  const all = pocketsOf(session.game);
  const only = all.find((pocket) => pocket.action === action);
  const pockets = only ? [only] : all;
  const rows = pockets.flatMap((pocket) => rowsOf(session.frame.inventory, pocket));
  const lines = rows.map(line);
  const armed = rows.some(({ slot }) => slot.in_use);

  async function send(command) {
    dialog.close();
    await session.send(command);
    return true;
  }

  function line({ pocket, slot, count, use, drop }, index) {
    const act = (label, command) => {
      const control = button("small", () => session.queue.add(() => send(command)), label);
      control.ariaLabel = `${label} ${slot.name}`;
      return control;
    };
    const key = span(
      index < LAST_DIGIT ? "keys-only" : "keys-only invisible",
      keycap((index + 1) % 10),
    );
    const name = el("b", "", capitalised(slot.name), count > 1 && ` ×${count}`);
    const effect = el("small", "text-muted", slot.effect, slot.in_use && ", in your hand");
    const words = span("grid min-w-0 flex-1 leading-tight", name, effect);
    const main = slot.in_use ? act("Put away", "unwield") : act(VERBS[pocket.kind], use);
    return li("backpack-row", key, picture(slot), words, main, act("Drop", drop));
  }

  function list(pocket) {
    const own = lines.filter((_, index) => rows[index].pocket === pocket);
    return own.length ? el("ul", "grid", own) : note("None.");
  }

  function select(index) {
    lines[clamp(index, 0, lines.length - 1)]?.querySelector("button").focus();
    return true;
  }

  function onPress({ action: pressed, digit, repeat }) {
    const selected = lines.findIndex((each) => each.contains(document.activeElement));
    if (digit === null && pressed in ROW_STEPS) return select(selected + ROW_STEPS[pressed]);
    if (repeat) return false;
    if (pressed === "backpack" || pressed in session.game.pockets) {
      dialog.close();
      if (pressed !== action) showBackpack(session, pressed);
      return true;
    }
    if (pressed === "drop") return selected >= 0 && send(rows[selected].drop);
    if (digit === 0) return armed && send("unwield");
    return rows[digit - 1] && send(rows[digit - 1].use);
  }

  const titled = (pocket) => [pocket.title, " ", keycap(session.game.keys[pocket.action])];
  const keys = p(
    "keys-only text-sm text-muted",
    ["A digit chooses. ", keycap("x"), " drops the marked item."],
    armed && [" ", keycap(0), " puts your weapon away."],
  );
  const lists = only ? list(only) : all.map((pocket) => section(titled(pocket), list(pocket)));
  const options = { menu: true, namedKeys: { x: "drop", Delete: "drop" }, onPress };
  const content = [!only && abilities(session.frame), lists, rows.length > 0 && keys];
  const dialog = new Dialog(only?.title ?? "Backpack", content, options);
  if (!touchScreen.matches) select(0);
}

function rowsOf(inventory, pocket) {
  const slots = inventory.filter(({ kind }) => kind === pocket.kind);
  const alike = Map.groupBy(slots, (slot) => JSON.stringify({ ...slot, number: 0 }));
  return [...alike.values()].map(({ 0: slot, length: count }) => {
    const which = `${slot.kind} ${slot.number}`;
    return { pocket, slot, count, use: `use ${which}`, drop: `drop ${which}` };
  });
}
