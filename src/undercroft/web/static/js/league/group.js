// @ts-check
// The group itself: its invitation, its members, what its founder may do, and the way out.

import { button, div, el, fill, li, p, refill, span } from "../dom.js";
import { goTo } from "../router.js";
import { ask, Rejection } from "../transport.js";
import { send } from "../sharing/send.js";
import { icon } from "../shell/icons.js";
import { agrees } from "../shell/question.js";
import { note } from "../shell/widgets.js";
import { askLeague } from "./asking.js";
import { submitting } from "./forms.js";

/** @typedef {import("#api").Roster} Roster */

export class GroupCard {
  #roster = div("contents");
  #fault = p({ role: "alert", class: "league-trouble" });
  #words;
  #changed;

  /**
   * @param {Required<import("#api").Belonging>} words
   * @param {() => void} changed Is called when a member's results have gone.
   */
  constructor(words, changed) {
    this.#words = words;
    this.#changed = changed;
    const leave = this.#button("Leave the group", words.leaving, () => this.#leave());
    const content = [el("h2", "", "The group"), this.#roster, this.#fault, leave];
    this.element = el("section", { class: "card", "aria-label": "The group" }, content);
  }

  async refresh() {
    await submitting(this.element, this.#fault, async () => this.#draw(await askLeague("roster")));
  }

  /** @param {Roster} roster */
  #draw(roster) {
    const { members, invite, you_founded } = roster;
    const renew = async () => this.#draw(await askLeague("renew"));
    const rows = members.map(({ id, name, you, founder }) => {
      const remove = async () => {
        this.#draw(await askLeague("remove", { member: id }));
        this.#changed();
      };
      const question = `Remove ${name}? ${this.#words.removing}`;
      const control = you_founded && !you && this.#button("Remove", question, remove);
      if (control) control.ariaLabel = `Remove ${name}`;
      const about = [you && "you", founder && "founder"].filter(Boolean).join(", ");
      return li("", el("bdi", "", name), " ", span("flex-1 text-muted", about), control);
    });
    fill(this.#fault);
    this.element.classList.toggle("first", members.length === 1);
    refill(this.#roster, roster, () => [
      invitation(invite, members.length === 1),
      el("ul", { class: "league-members", "aria-label": "Members" }, rows),
      you_founded && this.#button("Renew the invitation", this.#words.renewing, renew),
    ]);
  }

  async #leave() {
    try {
      await askLeague("leave");
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      const question = `${error.message} Leave all the same? ${this.#words.if_forgotten}`;
      if (!(await agrees(question, { no: "Stay", yes: "Leave all the same" }))) return;
      await ask("membership/forget");
    }
    goTo("league");
  }

  /**
   * @param {string} label
   * @param {string} question
   * @param {() => Promise<unknown>} work
   */
  #button(label, question, work) {
    const ifAgreed = async () => (await agrees(question, { yes: label })) && work();
    const control = button("small", () => submitting(control, this.#fault, ifAgreed), label);
    return control;
  }
}

/**
 * @param {string} link
 * @param {boolean} isAlone
 */
function invitation(link, isAlone) {
  const said = note("Whoever has this link can join.");
  said.ariaLive = "polite";
  const text = el("input", {
    class: "field min-w-0 flex-1",
    readonly: true,
    value: link,
    "aria-label": "Invitation",
    onfocus: () => text.select(),
  });
  async function share() {
    const outcome = await send(link);
    if (outcome === "copied") fill(said, "Copied. Paste it to a friend.");
    if (outcome !== "refused") return;
    fill(said, "The browser would not copy it. Copy it from here.");
    text.focus();
  }
  const invite = button(isAlone ? "primary" : "", share, icon("share"), "Invite");
  return div("grid grid-cols-1 gap-1", div("flex gap-2", text, invite), said);
}
