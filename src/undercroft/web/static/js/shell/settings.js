// The settings dialog. Each change goes straight to the file that the terminal reads too.

import { catalogue, changeSetting, resetKeys, whenSettingsChange } from "../catalogue.js";
import { button, capitalised, el, fill } from "../dom.js";
import { Rejection } from "../transport.js";
import { Dialog } from "./dialog.js";
import { choices, note, section } from "./widgets.js";

const SWITCHES = {
  animation: "Animation",
  tips: "Tips for new players",
  ascii: "Letters in place of pictures",
};

/** One setting's control. Answers come late, and must not undo what was entered meanwhile. */
class Field {
  #input;
  #stored;
  #property;
  /** The last value that the server gave or answered. Any other is the player's newer word. */
  answered;

  constructor(input, stored) {
    this.#input = input;
    this.#stored = stored;
    this.#property = input.type === "checkbox" ? "checked" : "value";
    this.answered = this.value;
  }

  get value() {
    return this.#input[this.#property];
  }

  refresh() {
    if (this.value === this.answered) this.answered = this.#input[this.#property] = this.#stored();
  }
}

export function showSettings() {
  const errors = el("div", { role: "alert", class: "text-sm font-semibold text-bad" });
  const fields = [];
  let saving = Promise.resolve();
  // It stands until the player makes another change.
  let refusal = null;

  function refresh() {
    for (const field of fields) field.refresh();
    const faults = [refusal, ...catalogue.settings.mistakes].filter(Boolean);
    fill(
      errors,
      faults.map((text) => el("p", "wrap-anywhere", text)),
    );
    if (refusal) errors.scrollIntoView({ block: "nearest" });
  }

  function save(store, answered) {
    refusal = null;
    saving = saving.then(async () => {
      try {
        await store();
      } catch (error) {
        if (!(error instanceof Rejection)) throw error;
        refusal = error.message;
      }
      answered?.();
      refresh();
    });
  }

  function row(label, input, name, readKey) {
    const field = new Field(input, readKey ?? (() => catalogue.settings[name]));
    fields.push(field);
    input.addEventListener("change", () => {
      const change = { name, value: field.value, key: Boolean(readKey) };
      save(
        () => changeSetting(change),
        () => (field.answered = change.value),
      );
    });
    return el("label", "flex min-h-9 items-center justify-between gap-3", label, input);
  }

  function keyRows(title, actions, keys) {
    const rows = actions.map(({ name, label }) => {
      const attributes = { class: "field w-11 text-center font-mono", maxlength: 1 };
      const input = el("input", { ...attributes, onfocus: () => input.select() });
      return row(capitalised(label), input, name, () => keys()[name]);
    });
    return section(title, el("div", "grid grid-cols-2 gap-x-6 gap-y-1 text-sm", rows));
  }

  const content = [
    errors,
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
      button("small", () => save(resetKeys), "Reset keys"),
    ),
    el("div", "wrap-anywhere", note(`Kept in ${catalogue.settings.path}`)),
  ];

  function open() {
    new Dialog("Settings", content, { onClose });
    whenSettingsChange(refresh);
    refresh();
  }

  async function onClose() {
    refusal = null;
    await saving;
    if (refusal) open();
  }
  open();
}
