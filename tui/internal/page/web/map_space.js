// Finds room for labels, so that none covers another or a token.
import { svg } from "./dom.js";
import { apart, clampTo, rectAround } from "./map_camera.js";

/** @import { Pixel, Rect, Sheet, Size } from "./map_types.js" */

/** In pixels: the side of the cells by which rectangles are filed, and the room kept round each. */
const SPACE_CELL = 48, SPACE_GAP = 3;

/** The room that is left on a sheet. */
export class Space {
  /** @type {Map<number, Rect[]>} */
  #cells = new Map();
  #size;

  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.#size = sheet.size;
    for (const rect of sheet.covered) this.#take(rect);
  }

  /**
   * Takes the first free rectangle of a size, of those centred on some pixels and then pushed onto the sheet.
   * @param {Size} size
   * @param {Pixel[]} middles
   */
  claim(size, middles) {
    const right = this.#size.w - size.w - SPACE_GAP, bottom = this.#size.h - size.h - SPACE_GAP;
    if (right < 0 || bottom < 0) return undefined;
    for (const middle of middles) {
      const { x, y, w, h } = rectAround(middle, size);
      const rect = { x: clampTo(x, SPACE_GAP, right), y: clampTo(y, SPACE_GAP, bottom), w, h };
      if (this.#cellsOf(rect).some((cell) => this.#cells.get(cell)?.some((other) => rectsMeet(rect, other)))) continue;
      this.#take(rect);
      return rect;
    }
    return undefined;
  }

  /** @param {Rect} rect */
  #take({ x, y, w, h }) {
    const rect = { x: x - SPACE_GAP, y: y - SPACE_GAP, w: w + 2 * SPACE_GAP, h: h + 2 * SPACE_GAP };
    for (const cell of this.#cellsOf(rect)) {
      const filed = this.#cells.get(cell);
      if (filed) filed.push(rect);
      else this.#cells.set(cell, [rect]);
    }
  }

  /** @param {Rect} rect */
  #cellsOf({ x, y, w, h }) {
    const cells = [], columns = Math.ceil(this.#size.w / SPACE_CELL) + 2;
    for (let row = Math.floor(y / SPACE_CELL); row * SPACE_CELL <= y + h; row++) {
      for (let column = Math.floor(x / SPACE_CELL); column * SPACE_CELL <= x + w; column++) cells.push(row * columns + column);
    }
    return cells;
  }
}

/**
 * @param {Rect} a
 * @param {Rect} b
 */
export const rectsMeet = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

const LABEL_SIDES = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [1, 1], [-1, -1], [-1, 1]];

/**
 * Returns the middles of a label on each side of a pixel, at each of some distances from it.
 * @param {Pixel} at
 * @param {Size} size
 * @param {number[]} gaps
 */
export function middlesAround(at, size, gaps) {
  return gaps.flatMap((gap) => LABEL_SIDES.map(([dx, dy]) => ({ x: at.x + dx * (size.w / 2 + gap), y: at.y + dy * (size.h / 2 + gap) })));
}

/**
 * Places a label for every item, in the first of some ever smaller forms in which they all fit.
 * In the last form, those that still find no room are left out.
 * @template Item, Form, Label
 * @param {Sheet} sheet
 * @param {Item[]} items
 * @param {Form[]} forms
 * @param {(item: Item, form: Form, space: Space) => Label | undefined} place
 */
export function placeAll(sheet, items, forms, place) {
  /** @type {Label[]} */
  let labels = [];
  for (const form of forms) {
    const space = new Space(sheet);
    labels = [];
    for (const item of items) {
      const label = place(item, form, space);
      if (label) labels.push(label);
      else if (form !== forms.at(-1)) break;
    }
    if (labels.length === items.length) break;
  }
  return labels;
}

/**
 * Draws a line from a pixel to its label, unless they are close enough to need none.
 * @param {Sheet} sheet
 * @param {Pixel} at
 * @param {Rect} rect
 * @param {number} close
 */
export function drawLeader(sheet, at, rect, close) {
  const end = { x: clampTo(at.x, rect.x, rect.x + rect.w), y: clampTo(at.y, rect.y, rect.y + rect.h) };
  if (apart(at, end) > close) svg(sheet.under, "line", { class: "leader", x1: at.x, y1: at.y, x2: end.x, y2: end.y });
}
