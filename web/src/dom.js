/** Builds elements. Text only ever enters a page as a text node or an attribute, never as markup. */

/** @typedef {Node | string | number | false | null | undefined} Piece */
/** @typedef {Piece | Piece[] | (Piece | Piece[])[]} Content */
/**
 * Attributes by name. `onclick` and the like are listeners, and `--name` is a CSS variable.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes
 */

/** The attributes that are shown to a reader. */
const SHOWN = new Set(["title", "aria-label"]);

/**
 * Text without the characters that would reorder what is around it.
 * @param {unknown} text
 */
function plain(text) {
  return String(text).replace(/[\p{Bidi_Control}\u2028\u2029]/gu, "\ufffd");
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes] or just its class
 * @param {...Content} content
 */
export function html(tag, attributes = {}, ...content) {
  return fill(assign(document.createElement(tag), attributes), content.flat(2));
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes] or just its class
 * @param {...Content} content
 */
export function svg(tag, attributes = {}, ...content) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(assign(element, attributes), content.flat(2));
}

/**
 * Sets attributes, and removes those that are false or missing.
 * @template {HTMLElement | SVGElement} Element
 * @param {Element} element
 * @param {Attributes | string} attributes or just its class
 */
export function assign(element, attributes) {
  const named = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(named)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (value === false && !name.startsWith("aria-")) element.removeAttribute(name);
    else if (value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, SHOWN.has(name) ? plain(value) : String(value));
  }
  return element;
}

/**
 * Replaces what an element holds.
 * @template {HTMLElement | SVGElement} Element
 * @param {Element} element
 * @param {...Content} content
 */
export function fill(element, ...content) {
  element.replaceChildren();
  for (const piece of content.flat(2)) {
    if (piece instanceof Node) element.append(piece);
    else if (piece || piece === 0) element.append(plain(piece));
  }
  return element;
}

/**
 * The classes that are not false.
 * @param {...(string | false | null | undefined)} names
 */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * Scrolls a box, and never the page, until one of its descendants is well in view.
 * @param {Element} box
 * @param {Element} inner
 */
export function reveal(box, inner) {
  const [outer, own] = [box.getBoundingClientRect(), inner.getBoundingClientRect()];
  if (own.top < outer.top + 36 || own.bottom > outer.bottom - 36) {
    box.scrollTop += own.top - outer.top - Math.max(0, outer.height - own.height) * 0.4;
  }
  if (own.left < outer.left || own.right > outer.right) {
    box.scrollLeft += own.left - outer.left - Math.max(0, outer.width - own.width) * 0.25;
  }
}
