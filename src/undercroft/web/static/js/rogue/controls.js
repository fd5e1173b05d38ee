// Playing Rogue: steps and journeys, looking around, the backpack and the log.

import { capitalised, el, fill } from "../dom.js";
import { beside, DIRECTIONS, distance, figure, same, spotOf, stepTo } from "../frames.js";
import { get } from "../server.js";
import { Dialog } from "../shell/dialog.js";
import { aside, section } from "../shell/widgets.js";
import { showBackpack } from "./backpack.js";
import { POCKETS } from "./scene.js";
import { picture } from "./sprites.js";

const COMMANDS = ["explore", "exit", "wait"];
const PLAIN_GROUND = /[ .#'|-]/;
// A held key stops this many steps from an enemy: an ogre covers two.
const WARY_STEPS = 3;

export class Controls {
  #tooltip = el("p", { class: "tooltip", hidden: true, "aria-hidden": "true" });
  #hovered = null;
  /** The tile under the cursor, while looking around. */
  #looking = null;

  constructor(session, scene, ticker) {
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

  async press({ action, shift }) {
    if (this.#looking) {
      const spot = this.#looking;
      if (DIRECTIONS.has(action)) return this.#look(beside(this.session.frame, spot, action));
      this.#stopLooking();
      if (action === "choose") return this.#goTo(spot);
      if (action === "look") return;
    }
    if (DIRECTIONS.has(action)) await this.session.send(shift ? `run ${action}` : action);
    else if (COMMANDS.includes(action)) await this.session.send(action);
    else if (action === "look") this.#startLooking();
    else if (action === "log") await this.#showLog();
    else if (action === "backpack" || POCKETS.some((pocket) => pocket.action === action)) {
      showBackpack(this.session, action);
    }
  }

  /** A held key also stops short of the exit, since there is no way back up. */
  wary(action) {
    const { frame } = this.session;
    if (this.#looking) return false;
    const ahead = DIRECTIONS.has(action) && beside(frame, frame.you, action);
    return (
      frame.others.some((other) => distance(spotOf(other), frame.you) <= WARY_STEPS) ||
      frame.things.some((thing) => thing.kind === "exit" && same(spotOf(thing), ahead))
    );
  }

  startles(before, after) {
    const kinds = before.others.map(({ kind }) => kind);
    return (
      after.others.length > kinds.length ||
      after.others.some(({ kind }) => !kinds.includes(kind)) ||
      figure(after, "hp") < figure(before, "hp") ||
      figure(after, "depth") !== figure(before, "depth")
    );
  }

  shown() {
    this.#looking = this.#hovered = null;
    this.#tooltip.hidden = true;
    this.window.point(null);
  }

  async epilogue({ last }) {
    const { outcome, inventory } = this.session.frame;
    const carried = inventory.map((slot) => el("li", "", picture(slot), capitalised(slot.name)));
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
    const looking = this.#looking || this.session.frame.outcome;
    if (looking && !same(spot, this.#looking)) return this.#look(spot);
    this.#stopLooking();
    if (this.session.frame.outcome) return;
    if (same(spot, this.session.frame.you)) this.#describe(spot, true);
    else await this.#goTo(spot);
  }

  async #goTo(spot) {
    const { frame } = this.session;
    if (!same(spot, frame.you))
      await this.session.send(stepTo(frame, spot) ?? `travel ${spot.join(" ")}`);
  }

  #startLooking() {
    const { you, others } = this.session.frame;
    const [nearest] = others.map(spotOf).sort((a, b) => distance(a, you) - distance(b, you));
    this.ticker.tip("Move the cursor to look around. Choose a tile to travel there.");
    this.#look(nearest ?? you);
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
    this.ticker.tip(null);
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
    this.ticker.glance(answer.text);
    const [x, y] = this.window.shareOf(spot);
    fill(this.#tooltip, answer.text).hidden = !withTooltip;
    this.#tooltip.style.setProperty("--x", x);
    this.#tooltip.style.setProperty("--y", y);
    this.#tooltip.classList.toggle("below", y < 0.3);
  }

  async #showLog() {
    const lines = (await get(`${this.session.game.name}/log`)).map(([turn, text]) =>
      el("li", "flex gap-3", el("span", "w-10 shrink-0 text-right text-muted", turn), text),
    );
    const onPress = ({ action, repeat }) => action === "log" && !repeat && dialog.close();
    const dialog = new Dialog("Messages", el("ol", "text-sm tabular-nums", lines), { onPress });
    dialog.body.scrollTop = dialog.body.scrollHeight;
  }
}
