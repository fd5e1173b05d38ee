// Opening a friend's code, invitation or whole message that has been pasted.

import { el, fill, p } from "../dom.js";
import { goTo } from "../router.js";
import { ask, Rejection } from "../transport.js";
import { joinForm } from "../league/forms.js";
import { Dialog } from "../shell/dialog.js";

export function showPasteDialog() {
  const form = pasteForm();
  new Dialog("From a friend", form);
  form.querySelector("textarea").focus();
}

export function pasteForm() {
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    form.requestSubmit();
  };
  const text = el("textarea", {
    class: "field",
    autocapitalize: "off",
    spellcheck: "false",
    onkeydown,
  });
  const fault = p({
    role: "alert",
    class: "text-sm font-semibold wrap-anywhere text-bad empty:hidden",
  });
  const open = el("button", "button primary", "Open");

  async function onsubmit(event) {
    event.preventDefault();
    if (open.ariaBusy) return;
    open.ariaBusy = "true";
    try {
      if (text.value.includes("#/join/")) {
        const offer = await joinForm(text.value);
        form.replaceWith(offer);
        offer.focus();
        return;
      }
      const { code } = await ask("challenge/open", { code: text.value }, { slow: true });
      goTo("challenge", code);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      fill(fault, error.message);
    } finally {
      open.ariaBusy = null;
    }
  }

  const label = el(
    "label",
    "grid gap-1.5 text-sm",
    "Paste the code, the link or the whole message.",
    text,
  );
  const form = el("form", { class: "grid gap-3", onsubmit }, label, fault, open);
  return form;
}
