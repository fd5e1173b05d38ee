// Keys become presses: `{ action, digit, shift, repeat }`, on any layout.

import { catalogue } from "../catalogue.js";
import { topDialog } from "../shell/dialog.js";

const NAMED = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "choose",
  " ": "choose",
  Escape: "cancel",
};
const SIGN = /^[^\p{L}\p{N}\s]$/u;
const NON_LATIN = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u;
// What the keys beside the letters type on a US keyboard, without and with Shift.
const SIGN_KEYS = {
  Period: ".>",
  Comma: ",<",
  Slash: "/?",
  Semicolon: ";:",
  Quote: "'\"",
  BracketLeft: "[{",
  BracketRight: "]}",
  Backquote: "`~",
};

/**
 * Send each press to the open dialog, or else to `handle`. `named` adds keys such as "Home".
 * `schedule` may put that off; a press then goes to whatever is open when its turn comes.
 */
export function listen(keys, handle, { named, scrolling = false, schedule = (job) => job() }) {
  addEventListener("keydown", (event) => {
    if (isShortcut(event) || event.isComposing) return;
    const press = pressOf(event, keys, { ...NAMED, ...named });
    if (!press) return;
    const heldChoice = press.repeat && ["Enter", " ", "Escape"].includes(event.key);
    if (!heldChoice && isForTheBrowser(event, scrolling)) return;
    event.preventDefault();
    if (!heldChoice)
      schedule(() => (topDialog() ? topDialog().press(press) : handle(press)), press);
  });
}

/** For a page that scrolls and has no keys of its own, but for the way back. */
export function listenInMenu(leave) {
  const handle = ({ action, repeat }) => ["leave", "cancel"].includes(action) && !repeat && leave();
  listen(catalogue.keys, handle, { scrolling: true });
}

function isShortcut(event) {
  // AltGr may come as Ctrl+Alt, or on a Mac as Alt. It shows in the sign that it types.
  const typed = event.getModifierState("AltGraph") || (event.altKey && SIGN.test(event.key));
  return event.metaKey || ((event.ctrlKey || event.altKey) && !typed);
}

function isForTheBrowser({ key, target }, scrolling) {
  if (target.matches?.("input:not([type=range]), select, textarea")) return true;
  if (key === "Enter") return target.matches?.("button, a, summary");
  if (key === " " && target.matches?.("button, summary")) return true;
  const scrolls = topDialog() ? !topDialog().menu : scrolling;
  return scrolls && /^( |Arrow|Page|Home|End)/.test(key);
}

function pressOf(event, keys, named) {
  const character = characterOf(event);
  const bound = Object.keys(keys).find((name) => keys[name] === character);
  const keypad = catalogue.keypad[/^Numpad(\d)$/.exec(event.code)?.[1]];
  const action = keypad ?? named[event.key] ?? bound;
  // On AZERTY the top row types signs, and its digits need Shift.
  const digit = /^\d$/.exec(event.key)?.[0] ?? (bound ? null : /^Digit(\d)$/.exec(event.code)?.[1]);
  if (!action && !digit) return null;
  const shift = event.shiftKey && !bound;
  return { action, digit: digit ? Number(digit) : null, shift, repeat: event.repeat };
}

function characterOf({ key, code, shiftKey }) {
  const greekQ = key === ";" && code === "KeyQ";
  if (!NON_LATIN.test(key) && !greekQ) return key.toLowerCase();
  return /^Key(.)$/.exec(code)?.[1].toLowerCase() ?? SIGN_KEYS[code]?.[Number(shiftKey)];
}
