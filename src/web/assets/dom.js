/** Finding things in the page, and filling them. */

/**
 * An element that the page always has.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function one(selector, within = document) {
  const found = maybe(selector, within);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement | null}
 */
export function maybe(selector, within = document) {
  return within.querySelector(selector);
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * What an event happened on or within.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function target(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** @type {WeakMap<Element, string>} */
const filled = new WeakMap();

/**
 * Puts the server's markup in an element, unless it is there already, so that focus and scrolling are kept.
 * @param {Element} element
 * @param {string} html
 * @returns {boolean} whether anything changed
 */
export function fill(element, html) {
  if (filled.get(element) === html) return false;
  filled.set(element, html);
  element.innerHTML = html;
  return true;
}

/**
 * Makes the next `fill` take effect, because the script has changed what is there.
 * @param {Element} element
 */
export function spoil(element) {
  filled.delete(element);
}

export function closeSheets() {
  document.querySelectorAll("dialog").forEach((sheet) => sheet.close());
}
