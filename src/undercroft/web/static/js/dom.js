// Building elements. Strings become text nodes, so nothing here can turn into markup.

/** `attributes` is a list of classes, or attributes with listeners (`onclick`) among them. */
export function el(tag, attributes, ...children) {
  return build(document.createElement(tag), attributes, children);
}

export const [div, span, p, li] = ["div", "span", "p", "li"].map((tag) => el.bind(null, tag));

export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** With classes it has a button's usual look. With attributes, it has only those. */
export function button(attributes, onclick, ...children) {
  const all = typeof attributes === "string" ? { class: `button ${attributes}` } : attributes;
  return el("button", { type: "button", ...all, onclick }, ...children);
}

/** Replace an element's children. Lists are flattened, and null and false left out. */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child !== null && child !== undefined && child !== false) element.append(child);
  }
  return element;
}

const filledFrom = new WeakMap();

/** Fill an element with what `content` gives, unless its `facts` are as before. That saves layout. */
export function refill(element, facts, content) {
  const state = JSON.stringify(facts);
  if (filledFrom.get(element) !== state) fill(element, content());
  filledFrom.set(element, state);
}

/** Set variables for the style sheet. The content security policy forbids a style attribute. */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables))
    element.style.setProperty(`--${name}`, value);
}

export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function build(element, attributes, children) {
  const all = typeof attributes === "string" ? { class: attributes || null } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "variables") setVariables(element, value);
    else if (value !== null && value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  return fill(element, children);
}
