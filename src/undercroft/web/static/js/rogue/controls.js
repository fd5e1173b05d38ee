// Playing Rogue: steps and journeys, looking around, the backpack and the log.

import { el, fill } from "../dom.js";
import { beside, DIRECTIONS, nextSight, same, sights, stepTo } from "../frames.js";
import { lookingInstruction } from "../play/looking.js";
import { Dialog } from "../shell/dialog.js";
import { aside, section } from "../shell/widgets.js";
import { showBackpack } from "./backpack.js";
import { belongings, POCKETS } from "./scene.js";

const COMMANDS = ["explore", "exit", "wait", "fight", "eat", "wield"];
const PLAIN_GROUND = /[ .#'|-]/;

export class Controls {
  #tooltip = el("p", { class: "tooltip", hidden: true, "aria-hidden": "true" });
  #hovered = null;
  /** The tile under the cursor, while looking around. */
  #looking = null;

  repeating = ["fight", "wait"];

  constructor(session, scene, ticker, instruct) {
    this.instruct = instruct;
    this.session = session;
    this.window = scene.window;
    this.ticker = ticker;
    scene.onPocket = (action) => session.queue.add(() => this.press({ action }));
    scene.stage.append(this.#tooltip);
    const { canvas } = this.window;
    canvas.addEventListener("click", (event) => {
      const spot = this.window.spotAt(event);
      if (spot) session.queue.add(() => this.#click(spot));
    });
    canvas.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "touch") this.#hover(this.window.spotAt(event));
    });
    canvas.addEventListener("pointerleave", () => this.#hover(null));
  }

  get named() {
    return this.#looking && !this.session.frame.outcome ? { Tab: "next" } : {};
  }

  async press({ action, shift, repeat: held }) {
    const { session } = this;
    if (this.#looking) {
      const spot = this.#looking;
      if (DIRECTIONS.has(action)) return this.#look(beside(session.frame, spot, action));
      if (action === "next") return this.#look(nextSight(session.frame, spot));
      if (held) return;
      this.#stopLooking();
      if (action === "choose") return this.#goTo(spot);
      if (action === "look") return;
    }
    if (DIRECTIONS.has(action)) await session.send(shift ? `run ${action}` : action, { held });
    else if (COMMANDS.includes(action)) await session.send(action, { held });
    else if (held) return;
    else if (action === "look") this.#startLooking();
    else if (action === "log") await this.#showLog();
    else if (action === "backpack" || POCKETS.some((pocket) => pocket.action === action)) {
      showBackpack(this.session, action);
    }
  }

  shown() {
    this.#looking = this.#hovered = null;
    this.#tooltip.hidden = true;
    this.window.point(null);
    this.instruct(null);
  }

  async epilogue({ last }) {
    const { outcome, inventory } = this.session.frame;
    const carried = belongings(inventory);
    const lines = last.map((text) => el("li", "", text));
    return {
      headline: outcome === "won" ? "You escaped!" : "You died",
      bottom: [
        section("Last messages", el("ol", "text-sm", lines)),
        section("Backpack", carried.length ? el("ul", "belongings", carried) : aside("Empty.")),
      ],
    };
  }

  async #click(spot) {
    if (this.#looking || this.session.frame.outcome) this.#look(spot);
    else if (same(spot, this.session.frame.you)) this.#describe(spot, true);
    else await this.#goTo(spot);
  }

  async #goTo(spot) {
    const { frame } = this.session;
    if (!same(spot, frame.you))
      await this.session.send(stepTo(frame, spot) ?? `travel ${spot.join(" ")}`);
  }

  #startLooking() {
    const { frame } = this.session;
    this.instruct(lookingInstruction(" Enter travels there."));
    this.#look(frame.others.length ? sights(frame)[0] : frame.you);
  }

  #look(spot) {
    this.#looking = spot;
    this.window.point(spot, true);
    this.#describe(spot, true);
  }

  #stopLooking() {
    if (!this.#looking) return;
    this.shown();
    this.session.forget();
    this.window.point(null, true);
    this.ticker.glance(null);
  }

  #hover(spot) {
    if (this.#looking || same(spot, this.#hovered)) return;
    this.#hovered = spot;
    const glyph = spot ? this.session.frame.map[spot[1]][spot[0]] : " ";
    this.window.point(glyph === " " ? null : spot);
    this.#tooltip.hidden = true;
    this.session.forget();
    if (glyph === " ") this.ticker.glance(null);
    else this.#describe(spot, !PLAIN_GROUND.test(glyph));
  }

  async #describe(spot, withTooltip) {
    const answer = await this.session.ask(`look ${spot.join(" ")}`);
    if (!answer) return;
    this.ticker[same(spot, this.#hovered) && !this.#looking ? "hover" : "glance"](answer.text);
    const [x, y] = this.window.shareOf(spot);
    fill(this.#tooltip, answer.text).hidden = !withTooltip;
    this.#tooltip.style.setProperty("--x", x);
    this.#tooltip.style.setProperty("--y", y);
    this.#tooltip.classList.toggle("below", y < 0.3);
  }

  async #showLog() {
    const lines = (await this.session.report("log")).map(([turn, text]) =>
      el("li", "flex gap-3", el("span", "w-10 shrink-0 text-right text-muted", turn), text),
    );
    const onPress = ({ action, repeat }) => action === "log" && !repeat && dialog.close();
    const dialog = new Dialog("Messages", el("ol", "text-sm tabular-nums", lines), { onPress });
    dialog.body.scrollTop = dialog.body.scrollHeight;
  }
}
