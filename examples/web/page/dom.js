/**
 * Returns the page's element with an id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/** @param {string} selector */
export const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e instanceof HTMLElement);

/**
 * Sets an element's text, but only when it differs, or a screen reader would say it again.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Returns new elements, each with its text.
 * @param {string} tag
 * @param {number} count
 * @param {(index: number) => string} text
 */
export function create(tag, count, text = () => "") {
  return Array.from({ length: count }, (_, i) => Object.assign(document.createElement(tag), { textContent: text(i) }));
}
