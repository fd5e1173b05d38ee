// Building elements. Strings become text nodes, so nothing here can turn into markup.

/** `traits` is a list of classes, or attributes with listeners (`onclick`) among them. */
export function el(tag, traits, ...children) {
  return build(document.createElement(tag), traits, children);
}

export function svg(tag, traits, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), traits, children);
}

export function button(classes, onclick, ...children) {
  return el("button", { type: "button", class: `button ${classes}`, onclick }, ...children);
}

/** Replace an element's children. Lists are flattened, and null and false left out. */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child !== null && child !== undefined && child !== false) element.append(child);
  }
  return element;
}

export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function build(element, traits, children) {
  const attributes = typeof traits === "string" ? { class: traits || null } : traits;
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") {
      // The content security policy forbids the attribute, but not the properties.
      for (const each of Object.entries(value)) element.style.setProperty(...each);
    } else if (value !== null && value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  return fill(element, children);
}
