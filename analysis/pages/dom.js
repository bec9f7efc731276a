/* Builds elements. A string always becomes a text node, never markup. */

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Content */
/** @typedef {Record<string, string | number | boolean | undefined | EventListener>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes a function listens for the event of that name
 * @param {Content[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, '');
    else if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  return fill(element, children);
}

/**
 * Replaces an element's children.
 * @template {Element} T
 * @param {T} element
 * @param {Content[]} children
 */
export function fill(element, children) {
  element.replaceChildren();
  for (const child of children.flat(3)) {
    if (child || child === 0) element.append(typeof child === 'number' ? String(child) : child);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {Content[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {Content[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * A row of buttons of which one is pressed, at first the first.
 * @param {string} label
 * @param {Content[]} choices
 * @param {(index: number) => void} choose
 */
export function switcher(label, choices, choose) {
  const buttons = choices.map((choice, index) =>
    html(
      'button',
      {
        type: 'button',
        'aria-pressed': String(index === 0),
        click: () => {
          buttons.forEach((button, i) => button.setAttribute('aria-pressed', String(i === index)));
          choose(index);
        },
      },
      choice,
    ),
  );
  return html('div', { class: 'switcher', role: 'group', 'aria-label': label }, buttons);
}
