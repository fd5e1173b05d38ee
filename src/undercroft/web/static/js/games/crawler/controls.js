// Playing Dungeon Crawler: steps, the backpack, and the choice between levels.

import { touchScreen } from "../../catalogue.js";
import { button, div, el, fill } from "../../dom.js";
import { DIRECTIONS, glyphAt, marked, same, statusText, stepTo } from "../../frames.js";
import { Controls } from "../../play/controls.js";
import { moveFocus } from "../../shell/dialog.js";
import { itemCard, keycap } from "../../shell/widgets.js";
import { pictured } from "./creatures.js";

export class CrawlerControls extends Controls {
  constructor(parts) {
    super(parts);
    const { scene, session } = this;
    scene.onUse = (slot) => scene.pendingReveal || session.enqueue(`use ${slot.number}`);
    scene.board.element.toggleAttribute("data-repeats", touchScreen.matches);
    scene.stage.addEventListener("click", () => scene.pendingReveal && scene.skip());
  }

  get #choosing() {
    return statusText(this.frame, "phase") === "choose";
  }

  async act({ action, digit, keypad, repeat: held }) {
    const { session } = this;
    const step = !this.#choosing && DIRECTIONS.has(action) && this.board.direction(action);
    if (step) await session.send(step, { held });
    else if (held) return;
    else if (action === "backpack") this.#pickSlot("Backpack", "use");
    else if (!this.#choosing) await (digit && !keypad && session.send(`use ${digit}`));
    else if (DIRECTIONS.has(action)) moveFocus(this.scene.offerPanel, action);
    else if (digit === 0) await session.send("skip");
    else if (digit) await this.#take(digit);
  }

  async click(spot) {
    const { frame } = this;
    // Tiles are smaller than a finger, so any bare one stands for its side of you.
    const isBare = touchScreen.matches && " .#".includes(glyphAt(frame, spot));
    const target = isBare ? toward(frame.you, spot) : spot;
    const step = statusText(frame, "phase") === "play" && stepTo(frame, target);
    if (step) await this.session.send(step);
    else this.describe(spot);
  }

  async afterDraw() {
    const { scene, session } = this;
    fill(scene.offerPanel);
    await scene.pendingReveal;
    if (!this.#choosing) return;
    const { offers, status } = this.frame;
    const take = (slot) => () => session.queue.add(() => this.#take(slot.number));
    const cards = offers.map((slot) => itemCard(pictured(slot), take(slot)));
    const skip = button("", () => session.enqueue("skip"), "Skip", keycap(0));
    const title = el(
      "h2",
      "font-display font-bold",
      `Level ${status.level} complete! Take an item:`,
    );
    fill(scene.offerPanel, title, div("offers", cards, skip));
  }

  endingParts() {
    return { headline: this.frame.outcome === "won" ? "Top of the food chain" : "Eaten!" };
  }

  isDescribable(spot) {
    return !" #".includes(glyphAt(this.frame, spot)) && !this.scene.pendingReveal;
  }

  async answerAbout(spot) {
    const dangerous = marked(this.frame, "danger").some((at) => same(at, spot));
    if (" #.".includes(glyphAt(this.frame, spot)) && !dangerous) return { text: null };
    const answer = await super.answerAbout(spot);
    const onScreen = (heading) => this.board.direction(heading);
    return answer && { text: answer.text.replace(/(?<=heading )\w+/g, onScreen) };
  }

  async #take(offer) {
    const [{ legal, offers }, command] = [this.frame, `choose ${offer}`];
    if (legal.includes(command) || offer > offers.length) await this.session.send(command);
    else this.#pickSlot("Your backpack is full. Replace which?", command);
  }

  #pickSlot(title, verb) {
    const choice = (slot) => ({ ...pictured(slot), command: `${verb} ${slot.number}` });
    this.showList(title, this.frame.inventory.map(choice));
  }
}

/** The tile beside `from` along the longer way to a spot. On a diagonal there is none but itself. */
function toward(from, spot) {
  const gaps = spot.map((place, axis) => place - from[axis]);
  const isLonger = (axis) => Math.abs(gaps[axis]) > Math.abs(gaps[1 - axis]);
  return from.map((place, axis) => place + (isLonger(axis) ? Math.sign(gaps[axis]) : 0));
}
