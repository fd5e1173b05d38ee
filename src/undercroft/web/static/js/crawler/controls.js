// Playing Dungeon Crawler: steps, the backpack, and the choice between levels.

import { button, el, fill } from "../dom.js";
import { DIRECTIONS, marked, same, stepTo, word } from "../frames.js";
import { Dialog, moveFocus } from "../shell/dialog.js";
import { aside, keycap } from "../shell/widgets.js";
import { itemCard } from "./scene.js";

export class Controls {
  #hovered = null;

  constructor(session, scene, ticker) {
    this.session = session;
    this.scene = scene;
    this.ticker = ticker;
    scene.onUse = (slot) => scene.suspense || session.order(`use ${slot.number}`);
    const { arena } = scene;
    scene.stage.addEventListener("click", (event) => {
      if (scene.suspense) return scene.skip();
      if (!arena.element.contains(event.target)) return;
      const spot = arena.spotAt(event);
      session.queue.add(() => this.#choose(spot));
    });
    arena.element.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "touch") this.#hover(arena.spotAt(event));
    });
    arena.element.addEventListener("pointerleave", () => this.#hover(null));
  }

  get #choosing() {
    return word(this.session.frame, "phase") === "choose";
  }

  async press({ action, digit, keypad, repeat: held }) {
    const { session } = this;
    const step = !this.#choosing && DIRECTIONS.has(action) && this.scene.direction(action);
    if (step) await session.send(step, { held });
    else if (held) return;
    else if (action === "backpack") this.#showBackpack();
    else if (!this.#choosing) await (digit && !keypad && session.send(`use ${digit}`));
    else if (DIRECTIONS.has(action)) moveFocus(this.scene.tray, action);
    else if (digit === 0) await session.send("skip");
    else if (digit) await this.#take(digit);
  }

  async shown() {
    fill(this.scene.tray);
    await this.scene.suspense;
    if (!this.#choosing) return;
    const { offers, status } = this.session.frame;
    const take = (slot) => () => this.session.queue.add(() => this.#take(slot.number));
    fill(
      this.scene.tray,
      el("h2", "font-display font-bold", `Level ${status.level} complete! Take an item:`),
      el(
        "div",
        "offers",
        offers.map((slot) => itemCard(slot, take(slot), keycap(slot.number))),
        button("", () => this.session.order("skip"), "Skip", keycap(0)),
      ),
    );
  }

  async epilogue() {
    return { headline: this.session.frame.outcome === "won" ? "Top of the food chain" : "Eaten!" };
  }

  async #take(offer) {
    const { legal, offers } = this.session.frame;
    if (legal.includes(`choose ${offer}`) || offer > offers.length) {
      await this.session.send(`choose ${offer}`);
    } else {
      this.#pickSlot("Your backpack is full. Replace which?", `choose ${offer}`);
    }
  }

  #showBackpack() {
    this.#pickSlot("Backpack", "use");
  }

  #pickSlot(title, command) {
    const { inventory } = this.session.frame;
    const pick = async (number) => {
      dialog.close();
      await this.session.send(`${command} ${number}`);
      return true;
    };
    const cards = inventory.map((slot) =>
      itemCard(slot, () => this.session.queue.add(() => pick(slot.number)), keycap(slot.number)),
    );
    const onPress = ({ action, digit, repeat }) => {
      if (action === "backpack" && !repeat) dialog.close();
      return digit > 0 && digit <= inventory.length && !repeat && pick(digit);
    };
    const content = cards.length ? el("div", "grid gap-2", cards) : aside("It is empty.");
    const dialog = new Dialog(title, content, { menu: true, onPress });
  }

  async #choose(spot) {
    const { frame } = this.session;
    const step = word(frame, "phase") === "play" && stepTo(frame, spot);
    if (step) await this.session.send(step);
    else this.#describe(spot);
  }

  #hover(spot) {
    if (same(spot, this.#hovered)) return;
    this.#hovered = spot;
    this.#describe(spot);
  }

  async #describe(spot) {
    const glyph = spot && this.session.frame?.map[spot[1]]?.[spot[0]];
    const open = glyph && glyph !== "#" && !this.scene.suspense;
    const dangerous = open && marked(this.session.frame, "danger").some((at) => same(at, spot));
    this.scene.arena.point(open && this.#hovered && spot);
    if (!open || (glyph === "." && !dangerous)) {
      this.session.forget();
      this.ticker.glance(null);
      return;
    }
    const answer = await this.session.ask(`look ${spot.join(" ")}`);
    if (answer) this.ticker[this.#hovered ? "hover" : "glance"](this.scene.reworded(answer.text));
  }
}
