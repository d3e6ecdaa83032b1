// Measures and draws the map's text and tokens. They are in screen pixels, and keep their size at any zoom.
import { classOf, splitName, svg, word } from "./dom.js";

/** @import { Paper, Pixel, Placed, Rect, Size } from "./map_types.js" */

/** @typedef {{text: string, note: string, figure?: Placed}} Row of a list of names */

const mapRuler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @type {Map<string, number>} */
const mapWidths = new Map();

/** @type {Map<string, string>} */
const cutNames = new Map();

/** The map's font, and the sizes that follow from it, in pixels. */
export const mapType = { font: "", em: 0, line: 0, token: 0 };

/** @param {Element} surface whose font the style sheet has set */
export function readMapType(surface) {
  const { fontSize, fontFamily } = getComputedStyle(surface);
  const font = `600 ${fontSize} ${fontFamily}`, em = Number.parseFloat(fontSize);
  if (font === mapType.font) return;
  Object.assign(mapType, { font, em, line: Math.round(em * 1.3), token: em * 0.45 });
  mapRuler.font = font;
  mapWidths.clear();
  cutNames.clear();
}

/** @param {string} text */
export function textWidth(text) {
  const width = mapWidths.get(text) ?? mapRuler.measureText(text).width;
  mapWidths.set(text, width);
  return width;
}

/**
 * @param {string} text
 * @returns {Size}
 */
export const textSize = (text) => ({ w: textWidth(text), h: mapType.em + 2 });

/**
 * Draws text on a plate, which hides the lines behind it, and keeps labels off it.
 * @param {Paper} paper
 * @param {string} look its class
 * @param {string} text
 * @param {Rect} rect
 */
export function drawPlate(paper, look, text, rect) {
  svg(paper.over, "rect", { class: "plate", x: rect.x - 1, y: rect.y, width: rect.w + 2, height: rect.h, rx: rect.h / 2 });
  svg(paper.over, "text", { class: look, x: rect.x + rect.w / 2, y: rect.y + rect.h / 2 }, text);
  paper.covered.push(rect);
}

const mapGraphemes = new Intl.Segmenter();

/**
 * Cuts a name to a width. It keeps the number, or else the last letters, by which similar names are told apart.
 * @param {string} name
 * @param {number} ems
 */
export function cutName(name, ems) {
  const width = ems * mapType.em, key = `${ems} ${name}`;
  if (textWidth(name) <= width) return name;
  const known = cutNames.get(key);
  if (known) return known;
  const [stem, number] = splitName(name);
  const letters = Array.from(mapGraphemes.segment(stem), (part) => part.segment);
  const end = `…${number || letters.splice(-3).join("")}`;
  let start = letters.shift() ?? "";
  for (const letter of letters) {
    if (textWidth(start + letter + end) > width) break;
    start += letter;
  }
  const cut = start.trimEnd() + end;
  cutNames.set(key, cut);
  return cut;
}

/**
 * Lists figures in so many rows at most. Where some must be left out, the actor stays, then whoever has taken a
 * blow, and then those who are up.
 * @param {Placed[]} figures
 * @param {Paper} paper
 * @param {{rows: number, ems: number}} limit
 * @returns {Row[]}
 */
export function rowsOf(figures, { frame, trace }, { rows, ems }) {
  const rowOf = (/** @type {Placed} */ figure) => {
    const note = figure.height ? ` ${figure.height > 0 ? "+" : ""}${word("metres", figure.height)}` : "";
    return { figure, text: cutName(figure.name, ems), note };
  };
  if (figures.length <= rows) return figures.map(rowOf);
  const rank = (/** @type {Placed} */ { name, state }) =>
    [name === frame.actor, trace.blows?.some(({ who }) => who === name), state === "up", true].indexOf(true);
  const kept = [...figures].sort((a, b) => rank(a) - rank(b)).slice(0, Math.max(1, rows - 1)).map(rowOf);
  const others = figures.length - kept.length;
  return rows > 1 ? [...kept, { text: "", note: word("others", others) }] : [{ ...kept[0], note: ` +${others}` }];
}

/** @param {Row[]} rows */
export const rowsWidth = (rows) => Math.max(0, ...rows.map((row) => textWidth(row.text + row.note)));

/**
 * @param {Paper} paper
 * @param {Row} row
 * @param {Pixel} at the middle of its left end
 * @param {SVGGElement} layer
 */
export function drawRow(paper, { figure, text, note }, at, layer) {
  const node = svg(layer, "text", { class: figure ? `who ${classOf(figure, paper.frame.actor)}` : "", ...at }, text);
  if (note) svg(node, "tspan", { class: "aside" }, note);
}

/**
 * Returns a token's outline. It tells the side as the colour does: a disc, a square for an ally, a diamond for an enemy.
 * @param {Placed["side"]} side
 * @param {Pixel} at
 * @param {number} r its radius
 */
export function tokenShape(side, { x, y }, r) {
  const shapes = {
    pc: `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
    ally: `m${-0.9 * r} ${-0.9 * r}h${1.8 * r}v${1.8 * r}h${-1.8 * r}z`,
    enemy: `m0 ${-1.2 * r}l${1.2 * r} ${1.2 * r} ${-1.2 * r} ${1.2 * r} ${-1.2 * r} ${-1.2 * r}z`,
  };
  return `M${x} ${y}${shapes[side]}`;
}

/**
 * @param {Paper} paper
 * @param {Placed} figure
 * @param {Pixel} at
 * @param {number} r its radius
 */
export function drawToken(paper, figure, at, r) {
  const cross = `M${at.x} ${at.y}m${-0.7 * r} ${-0.7 * r}l${1.4 * r} ${1.4 * r}m0 ${-1.4 * r}l${-1.4 * r} ${1.4 * r}`;
  svg(paper.over, "path", {
    class: `token ${classOf(figure, paper.frame.actor)}${figure.rough ? " rough" : ""}`,
    d: figure.state === "up" ? tokenShape(figure.side, at, r) : cross,
    "data-name": figure.name,
  });
}
