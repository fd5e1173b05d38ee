// Dungeon Crawler's screen: your growth over the arena, and beside it the pack and the monsters.

import { mayAnimate } from "../catalogue.js";
import { capitalised, el, fill } from "../dom.js";
import { figure, tagged } from "../frames.js";
import { aside, keycap, meter, section, stat } from "../shell/widgets.js";
import { Arena } from "./arena.js";
import { creature, item, MARKS, swatch, threatOf } from "./creatures.js";
import { Dice, rollsOf } from "./dice.js";
import { turnedWord } from "./turning.js";

/** An item with its name and effect. With `onclick` it is a button. */
export function itemCard(slot, onclick, key) {
  const content = [
    item(slot.kind),
    el("span", "grid min-w-0 flex-1", el("b", "", slot.name), el("small", "", slot.effect)),
    key,
  ];
  if (!onclick) return el("div", "item", content);
  return el("button", { type: "button", class: "item", onclick }, content);
}

export class Scene {
  arena = new Arena({ mayTurn: true });
  #dice = new Dice();
  #reveal = null;
  #pack = el("div", "grid gap-1.5");
  #monsters = el("ul", "grid gap-1 text-sm");
  /** The choice between levels goes here, under the finished arena. */
  tray = el("div", "tray");
  hud = el("div", "hud");
  stage = el("div", "stage pit", this.arena.element, this.tray, this.#dice.element);
  side = el("div", "panels", section("Backpack", this.#pack), section("Monsters", this.#monsters));
  /** While dice roll: a promise of the moment when the frame is shown. */
  suspense = null;
  onUse = null;

  draw(frame, { onward }) {
    this.skip();
    const rolls = rollsOf(frame);
    if (!rolls.length || !onward || !mayAnimate()) {
      this.#show(frame, onward);
      if (rolls.length) this.#dice.lay(rolls);
      return;
    }
    this.suspense = new Promise((resolve) => {
      this.#reveal = () => {
        this.#show(frame, onward);
        resolve();
      };
    });
    this.#dice.roll(rolls, () => this.skip());
  }

  /** The game's direction for one on the screen. */
  direction(onScreen) {
    return this.arena.turned ? turnedWord(onScreen) : onScreen;
  }

  /** The game's words, with each heading as it looks on the screen. */
  reworded(text) {
    return text.replace(/(?<=heading )\w+/g, (heading) => this.direction(heading));
  }

  skip() {
    const reveal = this.#reveal;
    this.#reveal = this.suspense = null;
    this.#dice.clear();
    reveal?.();
  }

  #show(frame, onward) {
    const [hp, goal, smoke] = ["hp", "goal", "smoke"].map((name) => figure(frame, name));
    this.arena.draw(frame, onward);
    fill(
      this.hud,
      growth(hp, goal),
      el(
        "dl",
        "flex gap-2 sm:gap-5",
        smoke > 0 && stat("Smoke", smoke),
        stat("Level", `${figure(frame, "level")} / ${figure(frame, "levels")}`),
        stat("Score", figure(frame, "score"), "text-accent"),
      ),
    );
    const cards = frame.inventory.map((slot) =>
      this.onUse ? itemCard(slot, () => this.onUse(slot), keycap(slot.number)) : itemCard(slot),
    );
    fill(this.#pack, cards.length ? cards : aside("Empty. Finish a level to choose an item."));
    fill(this.#monsters, frame.others.toSorted((a, b) => a.hp - b.hp).map(monsterLine));
  }
}

/** The bar's last stretch stands for the goal itself, and stays empty until that is reached. */
function growth(hp, goal) {
  const classes = hp < goal ? "growth" : "growth reached";
  const rest = el("span", "goal", hp < goal ? `${goal - hp} to go` : "Done");
  return meter("HP", hp, goal, classes, el("b", "", `${hp} / ${goal} HP`), rest);
}

function monsterLine(other) {
  const threat = threatOf(other);
  return el(
    "li",
    { class: "flex items-center gap-2", "data-threat": threat },
    swatch(creature({ kind: other.kind, tags: other.tags?.filter((tag) => tag in MARKS) })),
    el("span", "truncate", capitalised(other.kind)),
    el("span", "flex-1 text-xs text-muted", tagged(other, "resting") && "resting"),
    el("b", "threat whitespace-nowrap", `${threat} ${MARKS[threat] ?? ""} ${other.hp ?? "?"}`),
  );
}
