// Notices across the top of the page: damaged files, mistakes in the settings, a full disk.

import { button, el } from "../dom.js";
import { icon } from "./icons.js";

const area = document.getElementById("notices");
const passing = new Map();
const standing = new Map();

/** Each stays until the player dismisses it. */
export function notify(...texts) {
  for (const text of texts) {
    if (passing.get(text)?.isConnected) continue;
    const dismiss = button("small", () => passing.get(text).remove(), "Dismiss");
    passing.set(text, area.appendChild(notice(text, dismiss)));
  }
}

/** This one stays for as long as its cause, and `null` takes it away. */
export function standingNotice(cause, text) {
  if (standing.get(cause)?.textContent === (text ?? undefined)) return;
  standing.get(cause)?.remove();
  if (text) standing.set(cause, area.appendChild(notice(text)));
  else standing.delete(cause);
}

function notice(text, control) {
  return el("div", "notice", icon("warning"), el("p", "flex-1 wrap-anywhere", text), control);
}
