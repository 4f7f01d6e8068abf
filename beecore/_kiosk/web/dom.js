// Builds elements. Strings always become text, never markup.

function fill(node, classes, attributes, children) {
  node.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

function builder(create) {
  return (selector, ...rest) => {
    const [tag, ...classes] = selector.split(".");
    const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
    return fill(create(tag), classes, attributes, rest);
  };
}

// html("p.note", {title: "..."}, children...)
export const html = builder((tag) => document.createElement(tag || "div"));
export const svg = builder((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));

// The key finds the button again after a redraw, so that it keeps the focus.
export function button(classes, key, onclick, ...children) {
  const attributes = { type: "button", "data-key": key, disabled: !onclick && "" };
  return html(`button${classes}`, onclick ? { ...attributes, onclick } : attributes, ...children);
}

export const range = (count) => [...Array(count).keys()];
export const when = (condition, classes) => (condition ? classes : "");
export const spaced = (name) => name.replaceAll("_", " ");

export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}
