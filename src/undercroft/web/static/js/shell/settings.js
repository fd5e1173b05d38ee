// The settings dialog. Each change goes straight to the file that the terminal reads too.

import { catalogue, changeSetting } from "../catalogue.js";
import { capitalised, el, fill } from "../dom.js";
import { Rejection } from "../server.js";
import { Dialog } from "./dialog.js";
import { aside, choices, section } from "./widgets.js";

const SWITCHES = {
  animation: "Animation",
  tips: "Tips for new players",
  ascii: "Letters in place of pictures",
};

export function showSettings() {
  const before = JSON.stringify(catalogue.settings);
  const trouble = el("div", { role: "alert", class: "text-sm font-semibold text-bad" });
  const fields = new Map();
  let saving = Promise.resolve();

  function refresh(refusal) {
    for (const [input, read] of fields) {
      if (!refusal && input.type === "text" && input === document.activeElement) continue;
      input[input.type === "checkbox" ? "checked" : "value"] = read();
    }
    const faults = [refusal, ...catalogue.settings.mistakes].filter(Boolean);
    fill(
      trouble,
      faults.map((text) => el("p", "wrap-anywhere", text)),
    );
    if (refusal) trouble.scrollIntoView({ block: "nearest" });
  }

  async function save(change) {
    try {
      await changeSetting(change);
      refresh();
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      refresh(error.message);
    }
  }

  function row(label, input, name, readKey) {
    fields.set(input, readKey ?? (() => catalogue.settings[name]));
    input.addEventListener("change", () => {
      const value = input.type === "checkbox" ? input.checked : input.value;
      saving = saving.then(() => save({ name, value, key: Boolean(readKey) }));
    });
    return el("label", "flex min-h-9 items-center justify-between gap-3", label, input);
  }

  function keyRows(title, actions, keys) {
    const rows = actions.map(({ name, label }) => {
      const traits = { class: "field w-11 text-center font-mono", maxlength: 1 };
      const input = el("input", { ...traits, onfocus: () => input.select() });
      return row(capitalised(label), input, name, () => keys()[name]);
    });
    return section(title, el("div", "grid grid-cols-2 gap-x-6 gap-y-1 text-sm", rows));
  }

  const content = [
    trouble,
    el(
      "div",
      "grid gap-2",
      row("Name", el("input", "field w-44"), "name"),
      row("Theme", choices(catalogue.themes), "theme"),
      Object.entries(SWITCHES).map(([name, label]) =>
        row(label, el("input", { type: "checkbox", class: "size-5" }), name),
      ),
      row("Key preset", choices(catalogue.presets), "preset"),
    ),
    el(
      "details",
      "space-y-4",
      el("summary", "", "Change single keys"),
      keyRows("Everywhere", catalogue.actions, () => catalogue.keys),
      catalogue.games.map((game, index) =>
        keyRows(game.title, game.actions, () => catalogue.games[index].keys),
      ),
    ),
    el("div", "wrap-anywhere", aside(`Kept in ${catalogue.settings.path}`)),
  ];
  refresh();

  async function onClose() {
    await saving;
    // A reload loses nothing, and leaves no hint or picture as it was.
    if (JSON.stringify(catalogue.settings) !== before) location.reload();
  }
  new Dialog("Settings", content, { onClose });
}
