// @ts-check
// Getting into a group: by an invitation, which names its host and asks first, or by founding one.

import { el, fill, p } from "../dom.js";
import { goTo, siteAddress } from "../router.js";
import { ask, Rejection } from "../transport.js";
import { link, note } from "../shell/widgets.js";
import { askLeague } from "./asking.js";

/**
 * Nothing is sent to the host before its button is pressed. Rejects what is no invitation.
 * @param {string} invitation
 */
export async function joinForm(invitation) {
  /** @type {import("#api").JoinOffer} */
  const { host, terms } = await ask("membership/offer", { invitation });
  /** @type {import("#api").Belonging} */
  const { group, name } = await ask("membership/show");
  const question = p("font-semibold wrap-anywhere", `You are invited to a group at ${host}.`);
  const present =
    group && p("text-sm", "You are in ", link("link", ["league"], el("bdi", "", group)), " now.");
  return form("join", "Join", { invitation }, question, note(terms), present, nameField(name));
}

/** @param {string | null} name */
export function foundForm(name) {
  const server = { value: siteAddress(), placeholder: "league.example.org", inputmode: "url" };
  return form(
    "found",
    "Found a group",
    {},
    field("group", "The group's name", { required: true }),
    nameField(name),
    field("server", "A league's server", { ...server, required: true, autocapitalize: "off" }),
    note("Your name, and your first try at each daily run, go to that server."),
  );
}

/**
 * The `control` shows that it is at work, and acts once. A refusal is written in `fault`.
 * @param {HTMLElement} control
 * @param {HTMLElement} fault
 * @param {() => Promise<unknown>} work
 */
export async function submitting(control, fault, work) {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    fill(fault, error.message);
    if (control.matches("button")) fault.scrollIntoView({ block: "nearest" });
  } finally {
    control.ariaBusy = null;
  }
}

/**
 * @param {string} name
 * @param {string} label
 * @param {object} request
 * @param {...unknown} content
 */
function form(name, label, request, ...content) {
  const fault = p({ role: "alert", class: "league-trouble" });
  const submit = el("button", "button primary", label);
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    submitting(submit, fault, async () => {
      await askLeague(name, { ...request, ...Object.fromEntries(new FormData(element)) });
      goTo("league");
    });
  }
  const attributes = { class: "grid grid-cols-1 gap-3 outline-none", tabindex: -1, onsubmit };
  const element = el("form", attributes, content, fault, submit);
  return element;
}

/** @param {string | null} value */
function nameField(value) {
  return field("name", "Your name", { value, required: true, autocomplete: "nickname" });
}

/**
 * @param {string} name
 * @param {string} label
 * @param {object} attributes
 */
function field(name, label, attributes) {
  const input = el("input", { class: "field", name, spellcheck: "false", ...attributes });
  return el("label", "grid grid-cols-1 gap-1 text-sm", label, input);
}
