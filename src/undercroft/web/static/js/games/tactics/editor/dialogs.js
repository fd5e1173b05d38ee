// @ts-check
// A room on its way out of the editor and into it: as text, and as a link.

import { el, fill, p } from "../../../dom.js";
import { linkToBoard } from "../../../router.js";
import { send } from "../../../sharing/send.js";
import { Dialog } from "../../../shell/dialog.js";
import { ask, Rejection } from "../../../transport.js";

/**
 * The clean text of a room that is given as text or by a link's code. A bad one is rejected.
 * @param {string} game
 * @param {{text: string} | {code: string}} request
 * @returns {Promise<string>}
 */
export async function readRoom(game, request) {
  const { fault, board } = await ask(`${game}/sketch`, request);
  if (fault) throw new Rejection(fault);
  return board;
}

/** @param {string} game @param {string} text @param {(board: string) => void} take */
export function showText(game, text, take) {
  const attributes = { class: "field h-56! font-mono", autocapitalize: "off", spellcheck: "false" };
  const area = el("textarea", attributes, text);
  const fault = p({
    role: "alert",
    class: "text-sm font-semibold wrap-anywhere text-bad empty:hidden",
  });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const code = /[?&]board=(\w*)/.exec(area.value)?.[1];
    try {
      take(await readRoom(game, code === undefined ? { text: area.value } : { code }));
      dialog.close();
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      fill(fault, error.message);
    }
  }
  const label = el(
    "label",
    "grid gap-1.5 text-sm",
    "Copy it, change it, or paste a room or its link.",
    area,
  );
  const open = el("button", "button primary", "Open");
  const dialog = new Dialog(
    "The room as text",
    el("form", { class: "grid gap-3", onsubmit }, label, fault, open),
  );
}

/**
 * Returns whether it was copied.
 * @param {string} game @param {string} code @param {string | null} site
 */
export async function sendLink(game, code, site) {
  const link = linkToBoard(game, code, site);
  const outcome = await send(link);
  if (outcome === "refused") {
    const area = el("textarea", { class: "field", readonly: true, "aria-label": "Link" }, link);
    new Dialog("Copy the link from here", area);
    area.focus();
    area.select();
  }
  return outcome === "copied";
}
