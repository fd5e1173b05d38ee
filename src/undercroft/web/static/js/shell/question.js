// A question before something is risked or lost. The safe answer is the default.

import { button, el } from "../dom.js";
import { pageTimeout } from "../page-scope.js";
import { Dialog } from "./dialog.js";

// It takes no answer until the keys have rested this long: those were typed before it was seen.
const READING_MS = 400;

export function askFirst(question, onYes, wording = {}) {
  const { title = "Are you sure?", no = "No", yes = "Yes" } = wording;
  const refuse = button("primary min-w-20", () => dialog.close(), no);
  const agree = () => {
    dialog.close();
    onYes();
  };
  const content = [
    el("p", "wrap-anywhere", question),
    el("div", "flex justify-end gap-2", refuse, button("min-w-20", agree, yes)),
  ];
  let timer = null;

  function wait() {
    dialog.element.inert = true;
    clearTimeout(timer);
    timer = pageTimeout(() => {
      dialog.element.inert = false;
      refuse.focus();
    }, READING_MS);
    return true;
  }

  const onPress = ({ repeat }) => (dialog.element.inert ? wait() : repeat);
  const dialog = new Dialog(title, content, { menu: true, onPress });
  document.activeElement.blur();
  wait();
}

export function askToAbandon(question, onYes) {
  askFirst(question, onYes, { title: "Abandon your run?", no: "Keep my run", yes: "Abandon it" });
}
