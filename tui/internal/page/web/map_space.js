// Finds room for labels, so that none covers another or a token.
import { svg } from "./dom.js";
import { apart, clampTo } from "./map_camera.js";

/** @import { Paper, Pixel, Rect, Size } from "./map_types.js" */

/** In pixels: the side of the cells by which rectangles are filed, and the room kept round each. */
const SPACE_CELL = 48, SPACE_GAP = 3;

/** The room that is left on the paper. */
export class Space {
  /** What is taken in each cell, by row and column. @type {Rect[][][]} */
  #cells;
  #size;

  /** @param {Paper} paper */
  constructor({ size, covered }) {
    const along = (/** @type {number} */ pixels) => ({ length: Math.floor(pixels / SPACE_CELL) + 1 });
    this.#size = size;
    this.#cells = Array.from(along(size.h), () => Array.from(along(size.w), () => []));
    for (const rect of covered) this.take(rect);
  }

  /**
   * Centres a rectangle on each pixel in turn, pushes it onto the paper, and takes the first one that is free.
   * @param {Size} size
   * @param {Pixel[]} middles
   * @param {{tight?: boolean, suits?: (rect: Rect) => boolean}} [wish] a tight rectangle keeps no room above or below
   */
  claim({ w, h }, middles, { tight = false, suits = () => true } = {}) {
    const right = this.#size.w - w - SPACE_GAP, bottom = this.#size.h - h - SPACE_GAP;
    if (right < 0 || bottom < 0) return undefined;
    const lead = tight ? 0 : SPACE_GAP;
    for (const { x, y } of middles) {
      const rect = { x: clampTo(x - w / 2, SPACE_GAP, right), y: clampTo(y - h / 2, SPACE_GAP, bottom), w, h };
      const roomy = { x: rect.x - SPACE_GAP, y: rect.y - lead, w: w + 2 * SPACE_GAP, h: h + 2 * lead };
      if (this.#someCell(roomy, (taken) => taken.some((other) => rectsMeet(roomy, other))) || !suits(rect)) continue;
      this.take(rect);
      return rect;
    }
    return undefined;
  }

  /** @param {Rect} rect */
  take(rect) {
    this.#someCell(rect, (taken) => {
      taken.push(rect);
      return false;
    });
  }

  /** @param {Rect} rect one that was taken */
  release(rect) {
    this.#someCell(rect, (taken) => {
      taken.splice(taken.indexOf(rect), 1);
      return false;
    });
  }

  /**
   * Visits the cells that a rectangle touches, until a visit returns true.
   * @param {Rect} rect
   * @param {(taken: Rect[]) => boolean} visit
   */
  #someCell({ x, y, w, h }, visit) {
    const right = Math.min(x + w, this.#size.w), bottom = Math.min(y + h, this.#size.h);
    for (let row = Math.max(0, Math.floor(y / SPACE_CELL)); row * SPACE_CELL <= bottom; row++) {
      for (let column = Math.max(0, Math.floor(x / SPACE_CELL)); column * SPACE_CELL <= right; column++) {
        if (visit(this.#cells[row][column])) return true;
      }
    }
    return false;
  }
}

/**
 * @param {Rect} a
 * @param {Rect} b
 */
export const rectsMeet = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/**
 * Reports whether a straight line passes through a rectangle.
 * @param {Rect} rect
 * @param {[Pixel, Pixel]} line
 */
export function rectCutBy({ x, y, w, h }, [a, b]) {
  if (Math.max(a.x, b.x) < x || Math.min(a.x, b.x) > x + w || Math.max(a.y, b.y) < y || Math.min(a.y, b.y) > y + h) return false;
  const dx = b.x - a.x, dy = b.y - a.y;
  return Math.abs(dx * (y + h / 2 - a.y) - dy * (x + w / 2 - a.x)) <= (Math.abs(dx) * h + Math.abs(dy) * w) / 2;
}

/**
 * Returns a test that a rectangle lies on none of the paper's lines.
 * @param {Paper} paper
 */
export const offLines = (paper) => (/** @type {Rect} */ rect) => !paper.lines.some((line) => rectCutBy(rect, line));

/**
 * Returns the pixel of a rectangle that is nearest to another.
 * @param {Rect} rect
 * @param {Pixel} to
 */
export const nearestIn = (rect, to) => ({ x: clampTo(to.x, rect.x, rect.x + rect.w), y: clampTo(to.y, rect.y, rect.y + rect.h) });

const LABEL_SIDES = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [1, 1], [-1, -1], [-1, 1]];

/**
 * Returns the middles of a label on each side of a pixel: right, left, above, below, and then at the corners.
 * @param {Pixel} at
 * @param {Size} size
 * @param {number} gap
 */
export function middlesAround(at, size, gap) {
  return LABEL_SIDES.map(([dx, dy]) => ({ x: at.x + dx * (size.w / 2 + gap), y: at.y + dy * (size.h / 2 + gap) }));
}

/**
 * Returns the middles of a label at the end of a leader. They are aslant, so that no leader runs along a rank of tokens.
 * @param {Pixel} at
 * @param {Size} size
 * @param {number} gap
 */
export function middlesAslant(at, size, gap) {
  return LABEL_SIDES.slice(4).flatMap(([dx, dy]) => [
    { x: at.x + dx * (size.w / 2 + gap), y: at.y + dy * (size.h / 2 + 0.4 * gap) },
    { x: at.x + dx * (size.w / 2 + 0.4 * gap), y: at.y + dy * (size.h / 2 + gap) },
  ]);
}

/**
 * Places a label for every item, in the first of some ever smaller forms in which they all fit, and then lets
 * each grow as far as it can. Those that find no room even in the last form are left out.
 * @template Item, Form
 * @template {{rect: Rect}} Label
 * @param {Paper} paper
 * @param {Item[]} items
 * @param {Form[]} forms
 * @param {(item: Item, form: Form, space: Space) => Label | undefined} place
 */
export function placeAll(paper, items, forms, place) {
  /** @returns {{space: Space, labels: Map<Item, Label>, level: number}} */
  const attempt = (/** @type {number} */ level) => {
    const space = new Space(paper), labels = /** @type {Map<Item, Label>} */ (new Map());
    for (const item of items) {
      const label = place(item, forms[level], space);
      if (label) labels.set(item, label);
      else if (level < forms.length - 1) return attempt(level + 1);
    }
    return { space, labels, level };
  };
  const { space, labels, level } = attempt(0);
  const growing = new Map(labels);
  for (const form of forms.slice(0, level).reverse()) {
    for (const [item, { rect }] of growing) {
      space.release(rect);
      const larger = place(item, form, space);
      if (larger) {
        labels.set(item, larger);
        growing.set(item, larger);
      } else {
        space.take(rect);
        growing.delete(item);
      }
    }
  }
  paper.covered.push(...Array.from(labels.values(), (label) => label.rect));
  return [...labels.values()];
}

/**
 * Draws a line from a pixel to its label, unless they are close enough to need none.
 * @param {Paper} paper
 * @param {Pixel} at
 * @param {Rect} rect
 * @param {number} close
 */
export function drawLeader(paper, at, rect, close) {
  const end = nearestIn(rect, at);
  if (apart(at, end) > close) svg(paper.under, "line", { class: "leader", x1: at.x, y1: at.y, x2: end.x, y2: end.y });
}
