// Playing Rogue: steps and journeys, the tooltip, the backpack and the log.

import { touchScreen } from "../../catalogue.js";
import { el, fill, li, p, setVariables } from "../../dom.js";
import { DIRECTIONS, glyphAt, same, stepTo } from "../../frames.js";
import { Controls } from "../../play/controls.js";
import { note, section } from "../../shell/widgets.js";
import { showBackpack } from "./backpack.js";
import { belongings } from "./scene.js";

const COMMANDS = ["explore", "exit", "wait", "fight", "eat", "wield"];
const PLAIN_GROUND = /[ .#'|-]/;

export class RogueControls extends Controls {
  #tooltip = p({ class: "tooltip", hidden: true, "aria-hidden": "true" });
  lookingHelp = " Enter travels there.";

  constructor(parts) {
    super(parts);
    this.scene.onPocket = (action) => this.session.queue.add(() => this.press({ action }));
    this.scene.stage.append(this.#tooltip);
  }

  async act({ action, shift, repeat: held }) {
    const { session } = this;
    if (DIRECTIONS.has(action)) await session.send(shift ? `run ${action}` : action, { held });
    else if (COMMANDS.includes(action)) await session.send(action, { held });
    else if (held) return;
    else if (action === "log") await this.showLog();
    else if (action === "backpack" || action in this.game.pockets) showBackpack(session, action);
  }

  async click(spot) {
    if (this.frame.outcome) this.lookAt(spot);
    else if (!same(spot, this.frame.you)) await this.chooseLookedAt(spot);
    else if (touchScreen.matches) await this.session.send("wait");
    else this.describe(spot);
  }

  async chooseLookedAt(spot) {
    if (same(spot, this.frame.you)) return;
    await this.session.send(stepTo(this.frame, spot) ?? `travel ${spot.join(" ")}`);
  }

  hover(spot) {
    this.#tooltip.hidden = true;
    super.hover(spot);
  }

  afterDraw() {
    super.afterDraw();
    this.#tooltip.hidden = true;
  }

  endingParts({ last }) {
    const carried = belongings(this.frame.inventory);
    const lines = last.map((text) => li("", text));
    return {
      headline: this.frame.outcome === "won" ? "You escaped!" : "You died",
      bottom: [
        section("Last messages", el("ol", "text-sm", lines)),
        section("Backpack", carried.length ? el("ul", "belongings", carried) : note("Empty.")),
      ],
    };
  }

  firstLookedAt() {
    return this.frame.others.length ? super.firstLookedAt() : this.frame.you;
  }

  showAnswer(spot, answer) {
    super.showAnswer(spot, answer);
    const wanted = spot && (this.lookingAt || !PLAIN_GROUND.test(glyphAt(this.frame, spot)));
    fill(this.#tooltip, answer.text).hidden = !wanted;
    if (!wanted) return;
    const [x, y] = this.board.shareOf(spot);
    setVariables(this.#tooltip, { x, y });
    this.#tooltip.classList.toggle("below", y < 0.3);
  }
}
