// @ts-check
// The editor: draw a room, see at once how many answers it has, then play it or send it.

import { isAscii, isDark, namedSite, whenSettingsChange } from "../../../catalogue.js";
import { button, capitalised, div, el, fill, p, refill, span } from "../../../dom.js";
import { listenInMenu } from "../../../input/keyboard.js";
import { repeating } from "../../../input/pointer.js";
import { pageListener, whenLeft } from "../../../page-scope.js";
import { startAndPlay } from "../../../play/starting.js";
import { goTo, siteAddress } from "../../../router.js";
import { Dialog } from "../../../shell/dialog.js";
import { icon } from "../../../shell/icons.js";
import { fillPage, header } from "../../../shell/layout.js";
import { standingNotice } from "../../../shell/notices.js";
import { ask } from "../../../transport.js";
import { glyphPicture, picture } from "../../fight/signs.js";
import {
  creatureAt,
  drawingFrom,
  FLOOR,
  frameOf,
  heroOf,
  textOf,
  topicsIn,
  YOU,
} from "../drawing.js";
import { Canvas } from "./canvas.js";
import { readRoom, sendLink, showText } from "./dialogs.js";
import { enemyFields, fieldElement, gearFields, roomFields } from "./fields.js";
import { Judge } from "./judge.js";
import { isInside, paint } from "./strokes.js";

/**
 * @typedef {import("#api").GameFacts} Game
 * @typedef {import("./strokes.js").Brush} Brush
 */

const KEPT = `undercroft drawing ${document.documentElement.dataset.site || siteAddress()}`;

/** @param {Game} game @param {URLSearchParams} query */
export async function showEditor(game, query) {
  const [kit, code] = [await ask(`${game.name}/kit`), query.get("board")];
  const linked = code === null ? null : await readRoom(game.name, { code });
  const editor = new Editor(game, kit, kept() ?? kit.first);
  if (linked) editor.load(linked);
}

export class Editor {
  #text = "";
  /** @type {string[]} */
  #earlier = [];
  #isStrokeKept = false;
  /** @type {import("./judge.js").Verdict} */
  #verdict = {};
  /** @type {import("#api").Other[]} */
  #known = [];
  #said = p({ class: "verdict-line", role: "status" });
  #palette = div({ class: "palette", role: "group", "aria-label": "Brushes" });
  #roomFields = div("fields measures");
  #chosenFields = div("fields");
  #undo = repeating(button("", () => this.#takeBack(), icon("retry"), "Undo"));
  #answer = button("", () => this.#showAnswer(), "Answer");
  #link = button("", () => this.#sendLink(), icon("copy"), "Copy link");
  #play = button("primary", () => this.#start(), icon("play"), "Play");

  /** @param {Game} game @param {import("#api").Kit} kit @param {string} text */
  constructor(game, kit, text) {
    this.game = game;
    this.kit = kit;
    this.drawing = drawingFrom(text, game);
    this.chosen = this.drawing.you;
    const enemies = topicsIn(game, "enemy", "boss").map(({ glyph, kind }) => ({ glyph, kind }));
    const grounds = [
      { glyph: FLOOR },
      ...topicsIn(game, "terrain").map(({ glyph }) => ({ glyph })),
    ];
    /** @type {Brush[]} */
    this.brushes = [{ glyph: YOU }, ...enemies, ...grounds];
    /** @type {Brush} */
    this.brush = enemies[0];
    /** @type {Brush} */
    this.enemyBrush = enemies[0];
    this.judge = new Judge(game.name, (verdict) => this.#hear(verdict));
    const stage = div("stage room-stage");
    this.canvas = new Canvas(this, stage);

    const asText = button("small", () => this.#showText(), "Text");
    const ways = div("ways", this.#answer, this.#link, this.#play);
    const tools = div("tools", this.#chosenFields, this.#palette, this.#roomFields, ways);
    fillPage(
      game,
      header(`${game.title} editor`, null, asText),
      el("main", "editor", this.#said, stage, tools),
    );
    whenLeft(() => standingNotice("drawing", null));
    listenInMenu(() => goTo());
    pageListener(window, "keydown", (/** @type {KeyboardEvent} */ event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
      if (isUndo && !document.querySelector("dialog[open]")) this.#takeBack();
    });
    whenSettingsChange(() => this.#draw());
    this.#changed();
  }

  /**
   * Make a change that can be undone, by itself or with the stroke that it `continues`.
   * @param {() => unknown} change
   */
  edit(change, { continues = false } = {}) {
    const before = this.#text;
    change();
    this.#isStrokeKept &&= continues;
    if (textOf(this.drawing, this.game) !== before && !this.#isStrokeKept) {
      this.#earlier.push(before);
      this.#isStrokeKept = true;
    }
    this.#changed();
  }

  /** @param {number[]} spot */
  paint(spot, brush = this.brush) {
    const creature = paint(this.drawing, spot, brush, this.kit);
    this.chosen = creature ?? this.chosen;
    return creature;
  }

  /** @param {string} text */
  load(text) {
    this.edit(() => (this.drawing = drawingFrom(text, this.game)));
  }

  #takeBack() {
    const text = this.#earlier.pop();
    if (text) this.drawing = drawingFrom(text, this.game);
    this.#changed();
  }

  #changed() {
    const { drawing, canvas } = this;
    const text = textOf(drawing, this.game);
    if (!drawing.enemies.includes(this.chosen)) this.chosen = drawing.you;
    if (!isInside(drawing, canvas.cursor)) canvas.cursor = [1, 1];
    // The next enemy is drawn like the last one that was chosen.
    const like = this.brushes.find(({ kind }) => kind === this.chosen.kind) ?? this.enemyBrush;
    [this.brush, this.enemyBrush] = [this.brush.kind ? like : this.brush, like];
    if (text !== this.#text) {
      [this.#text, this.#verdict] = [text, {}];
      keep(text);
      this.judge.consider(text);
    }
    this.#draw();
  }

  /** @param {import("./judge.js").Verdict} verdict */
  #hear(verdict) {
    [this.#verdict, this.#known] = [verdict, verdict.sketch?.frame.others ?? []];
    this.#draw();
  }

  #draw() {
    const { drawing, chosen, kit, game, canvas } = this;
    const { fault, solution, answers } = this.#verdict;
    canvas.board.draw(frameOf(drawing, this.#known), { isNext: false });
    canvas.board.point(canvas.cursor);
    const [x, y] = canvas.cursor;
    const there = creatureAt(drawing, [x, y])?.kind ?? game.legend[drawing.ground[y - 1][x - 1]];
    refill(canvas.spoken, [x, y, there], () => `Column ${x}, row ${y}: ${there}.`);

    // A drawing has no lines.
    const words = fault?.replace(/^line \d+: /, "") ?? solution?.split("\n")[0] ?? "Searching…";
    refill(this.#said, words, () => capitalised(words));
    this.#said.dataset.answers = fault ? 0 : (answers ?? "");
    for (const each of [this.#answer, this.#link, this.#play]) each.disabled = !answers;
    this.#undo.disabled = !this.#earlier.length;

    const isYou = chosen === drawing.you;
    this.#drawFields(
      this.#chosenFields,
      isYou ? gearFields(chosen, kit, game) : enemyFields(chosen, kit),
    );
    this.#drawFields(this.#roomFields, roomFields(drawing, kit));
    this.#drawPalette();
  }

  /**
   * A list that is open or has the focus is replaced only if it has to be, and then keeps the focus.
   * @param {HTMLElement} place
   * @param {import("./fields.js").Field[]} fields
   */
  #drawFields(place, fields) {
    const focused = place.querySelector(":focus")?.getAttribute("data-field");
    const facts = [this.#text, this.chosen];
    refill(place, facts, () =>
      fields.map((each) => fieldElement(each, (change) => this.edit(change))),
    );
    [...place.querySelectorAll("select")].find(({ dataset }) => dataset.field === focused)?.focus();
  }

  #drawPalette() {
    const { game, drawing, enemyBrush } = this;
    const shown = this.brushes.filter((each) => !each.kind || each === enemyBrush);
    /** @param {Brush} brush */
    const brushButton = (brush) => {
      const { glyph, kind } = brush;
      const name = kind ? "Enemy" : glyph === FLOOR ? "Erase" : capitalised(game.legend[glyph]);
      const art = kind ? picture(game, kind) : glyphPicture(glyph, frameOf(drawing));
      art.ariaHidden = "true";
      return button("", () => this.edit(() => (this.brush = brush)), art, span("", name));
    };
    refill(this.#palette, [shown, heroOf(drawing.you), isAscii(), isDark()], () => [
      shown.map(brushButton),
      this.#undo,
    ]);
    shown.forEach((brush, index) => {
      this.#palette.children[index].ariaPressed = String(brush === this.brush);
    });
  }

  #showText() {
    const text = this.#verdict.sketch?.board ?? this.#text;
    showText(this.game.name, text, (board) => this.load(board));
  }

  #showAnswer() {
    new Dialog("The answer", p("text-sm whitespace-pre-line", this.#verdict.solution));
  }

  async #sendLink() {
    const { sketch } = this.#verdict;
    if (sketch && (await sendLink(this.game.name, sketch.code, namedSite()))) {
      fill(this.#said, "Copied. The link opens straight into play.");
    }
  }

  #start() {
    return startAndPlay(this.game, { board: this.#text }, this.#play);
  }
}

function kept() {
  try {
    return localStorage.getItem(KEPT);
  } catch {
    return null;
  }
}

/** @param {string} text */
function keep(text) {
  try {
    localStorage.setItem(KEPT, text);
  } catch {
    standingNotice("drawing", "This browser will not keep your drawing. Copy its text or link.");
  }
}
