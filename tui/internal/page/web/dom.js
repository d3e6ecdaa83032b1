// Builds elements. Whatever a fight holds reaches the page through textContent alone, so it is never markup.

/** @param {string} id of an element that the page has */
export function byId(id) {
  const node = document.getElementById(id);
  if (!node) throw new Error(`the page has no #${id}`);
  return node;
}

/**
 * Appends a new element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} [className]
 * @param {string} [text]
 */
export function html(parent, tag, className, text) {
  const node = parent.appendChild(document.createElement(tag));
  if (className) node.className = className;
  if (text !== undefined) node.textContent = text;
  return node;
}

// The namespace is read from an icon, so that an export holds no web address.
const SVG_NAMESPACE = /** @type {SVGElement} */ (document.querySelector("svg")).namespaceURI;

/**
 * Appends a new SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {string} [text]
 */
export function svg(parent, tag, attributes = {}, text = undefined) {
  const node = parent.appendChild(document.createElementNS(SVG_NAMESPACE, tag));
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  if (text !== undefined) node.textContent = text;
  return /** @type {SVGElementTagNameMap[Tag]} */ (node);
}

/**
 * Returns the last item of a list, as the method at(-1) does from Safari 15.4 on.
 * @template Item
 * @param {Item[]} [items]
 * @returns {Item | undefined}
 */
export const lastOf = (items = []) => items[items.length - 1];

/** @type {Record<string, string>} */
const WORDS = JSON.parse(byId("words").textContent ?? "{}");

/**
 * Returns the catalogue's phrase page.NAME. In it {0} is the first argument, and {0|die|dice} picks a word by it.
 * @param {string} name
 * @param {...(string | number)} args
 */
export function word(name, ...args) {
  return (WORDS[name] ?? `⟦${name}⟧`).replace(/\{(\d+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, i, one, many) => {
    if (one === undefined) return String(args[i]);
    return Number(args[i]) === 1 ? one : many;
  });
}

/**
 * Splits off the number or letter that tells similar names apart. It must stay when a name is shortened.
 * @param {string} name
 * @returns {[stem: string, number: string]}
 */
export function splitName(name) {
  const parts = name.match(/^(.*?\S)(\s?[#(（]?\p{N}{1,4}[)）]?|\s[A-Z])$/u) ?? name.match(/^(.*[^\sA-Za-z])([A-ZＡ-Ｚ])$/u);
  return parts ? [parts[1], parts[2]] : [name, ""];
}

/**
 * Appends a name on one line. Where it does not fit, it is cut before its number.
 * @param {Element} parent
 * @param {string} name
 */
export function appendName(parent, name) {
  const node = html(parent, "span", "name");
  const [stem, number] = splitName(name);
  node.title = name;
  html(node, "span", "stem", stem);
  if (number) html(node, "span", "number", number);
  return node;
}

/**
 * Returns the classes that colour a figure: its side, state and turn, and whether it is acting or out.
 * @param {import("./types.js").Figure} figure
 * @param {string} actor
 */
export function classOf(figure, actor) {
  const classes = [figure.side, figure.state, figure.turn, figure.name === actor && "acting", figure.state !== "up" && "out"];
  return classes.filter(Boolean).join(" ");
}
