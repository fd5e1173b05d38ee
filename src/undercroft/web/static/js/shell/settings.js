// The settings dialog. Each change is stored at once.

import { catalogue, changeSettings, whenSettingsChange, whenSoundSwitches } from "../catalogue.js";
import { button, capitalised, div, el, fill, p } from "../dom.js";
import { siteAddress } from "../router.js";
import { Rejection } from "../transport.js";
import { Dialog } from "./dialog.js";
import { transferSection } from "./transfer.js";
import { choices, note, section } from "./widgets.js";

const SWITCHES = {
  animation: "Animation",
  sound: "Sound",
  tips: "Tips for new players",
  pad: "Arrow pad on a touch screen",
  ascii: "Letters in place of pictures",
};

export function showSettings() {
  const errors = div({ role: "alert", class: "text-sm font-semibold text-bad" });
  const refreshers = [];
  let saving = Promise.resolve();
  // It stands until the player makes another change.
  let refusal = null;

  function refresh() {
    for (const refreshField of refreshers) refreshField();
    const faults = [refusal, ...catalogue.settings.mistakes].filter(Boolean);
    fill(errors, ...faults.map((text) => p("wrap-anywhere", text)));
    if (refusal) errors.scrollIntoView({ block: "nearest" });
  }

  function save(name, request, answered) {
    refusal = null;
    saving = saving.then(async () => {
      try {
        await changeSettings(name, request);
      } catch (error) {
        if (!(error instanceof Rejection)) throw error;
        refusal = error.message;
      }
      answered?.();
      refresh();
    });
  }

  /** Answers come late, and must not undo what the player has entered meanwhile. */
  function row(label, input, name, keys = null) {
    const property = input.type === "checkbox" ? "checked" : "value";
    let answered = input[property];
    refreshers.push(() => {
      if (input[property] !== answered) return;
      answered = input[property] = (keys?.() ?? catalogue.settings)[name];
    });
    input.addEventListener("change", () => {
      const value = input[property];
      save("change", { name, value, key: Boolean(keys) }, () => (answered = value));
    });
    return el("label", "flex min-h-9 items-center justify-between gap-3", label, input);
  }

  function keyRows(title, actions, keys) {
    const rows = actions.map(({ name, label }) => {
      const attributes = { class: "field w-11 text-center font-mono", maxlength: 1 };
      const input = el("input", { ...attributes, onfocus: () => input.select() });
      return row(capitalised(label), input, name, keys);
    });
    return section(title, div("grid grid-cols-2 gap-x-6 gap-y-1 text-sm", rows));
  }

  const isLocal = siteAddress() === null;
  const site = {
    class: "field w-44",
    inputmode: "url",
    autocapitalize: "off",
    spellcheck: "false",
  };
  const content = [
    errors,
    div(
      "grid gap-2",
      row("Name", el("input", "field w-44"), "name"),
      row("Theme", choices(catalogue.themes), "theme"),
      Object.entries(SWITCHES).map(([name, label]) =>
        row(label, el("input", { type: "checkbox", class: "size-5" }), name),
      ),
      row("Key preset", choices(catalogue.presets), "preset"),
      isLocal && [
        row("Site", el("input", { ...site, placeholder: "https://…" }), "site"),
        note("With the address of an Undercroft site, what you share is a link."),
      ],
    ),
    el(
      "details",
      "space-y-4",
      el("summary", "", "Change single keys"),
      keyRows("Everywhere", catalogue.actions, () => catalogue.keys),
      catalogue.games.map((game) => keyRows(game.title, game.actions, () => game.keys)),
      button("small", () => save("reset-keys"), "Reset keys"),
    ),
    transferSection(),
    isLocal
      ? div("wrap-anywhere", note(`Settings are kept in ${catalogue.settings_path}`))
      : el("a", { class: "link", href: "licences.txt", target: "_blank" }, "Licences"),
  ];

  function open() {
    new Dialog("Settings", content, { onClose });
    whenSettingsChange(refresh);
    whenSoundSwitches(refresh);
    refresh();
  }

  async function onClose() {
    refusal = null;
    await saving;
    if (refusal) open();
  }
  open();
}
