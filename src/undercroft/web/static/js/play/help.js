// Help for a game: its rules, what its pictures mean, and how it is played on this device.

import { catalogue, touchScreen } from "../catalogue.js";
import { capitalised, div, el, li, p } from "../dom.js";
import { Dialog } from "../shell/dialog.js";
import { itemCard, legendList, section } from "../shell/widgets.js";

export function showHelp(game, ui, frame) {
  const touch = touchScreen.matches;
  const rules = Object.entries(game.help).map(([title, text]) => section(title, p("", text)));
  const legend = section("On the map", legendList(ui.legend(game, frame)));
  const columns = [
    div("grid content-start gap-4 leading-relaxed", touch && touches(ui), rules),
    div("grid content-start gap-4", legend, !touch && keys(game, ui)),
  ];
  const content = div("grid gap-6 text-sm md:grid-cols-[3fr_2fr]", columns);
  new Dialog(`How to play ${game.title}`, [content, topics(game, ui)], {
    wide: true,
    closedBy: "help",
  });
}

/** A page for each kind of enemy or thing, folded away by group. */
function topics(game, ui) {
  const card = (topic) =>
    itemCard({
      picture: ui.topicPicture(topic, game),
      name: capitalised(topic.name),
      effect: topic.text,
    });
  return [...Map.groupBy(game.topics, ({ group }) => group)].map(([group, all]) =>
    el(
      "details",
      "",
      el("summary", "", group.endsWith("s") ? `All ${group}` : `Every ${group}`),
      div("mt-2 grid gap-2 md:grid-cols-2", all.map(card)),
    ),
  );
}

function keys(game, ui) {
  const pairs = [
    [`arrows, keypad, ${catalogue.moves}`, "move"],
    ...ui.GESTURES,
    ...ui.BUTTONS.filter(({ key }) => key).map(({ key, does }) => [key, does]),
    ...game.actions.map(({ name, label }) => [game.keys[name], label]),
    [game.keys.help, "help"],
    [game.keys.leave, "leave; you can continue later"],
  ].map(([key, label]) => [el("kbd", "", key), label]);
  return section("Keys", legendList(pairs, "flex flex-wrap gap-x-4 gap-y-1.5"));
}

function touches(ui) {
  const lines = [
    ["Swipe", "take one step. Settings has an arrow pad too"],
    ...ui.TOUCHES,
    ["Press and hold", "ask about a tile"],
    ...ui.BUTTONS.filter(({ does }) => does).map(({ text, does }) => [text, does]),
  ].map(([touch, does]) => li("", el("b", "", touch), `: ${does}.`));
  return section("Touch", el("ul", "grid gap-1.5", lines));
}
