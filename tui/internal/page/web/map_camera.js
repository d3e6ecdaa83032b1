// Turns metres into pixels and back. Both axes have one scale, and y grows upwards, as on the terminal's map.

/** @import { Camera, Pixel, Rect, Size } from "./map_types.js" */
/** @import { Point } from "./types.js" */

/** The scale is in pixels to a metre. At the largest scale, a thumb can pick out one metre. */
const SCALE_LIMITS = { least: 1e-4, most: 80 };

/** The metres that the whole map shows across and down, however close together everyone is. */
const LEAST_EXTENT = { x: 20, y: 6 };

/**
 * @param {number} value
 * @param {number} low which wins, if it is above high
 * @param {number} high
 */
export const clampTo = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * @param {Point} a
 * @param {Point} b
 */
export const apart = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/**
 * @param {Point} a
 * @param {Point} b
 */
export const halfway = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/**
 * @param {Rect} rect
 * @param {Pixel} pixel
 */
export const rectHolds = (rect, { x, y }) => x >= rect.x && x <= rect.x + rect.w && y >= rect.y && y <= rect.y + rect.h;

/**
 * @param {Pixel} middle
 * @param {Size} size
 * @returns {Rect}
 */
export const rectAround = ({ x, y }, { w, h }) => ({ x: x - w / 2, y: y - h / 2, w, h });

/**
 * @param {Pixel} a
 * @param {Pixel} b
 */
export const rectBetween = (a, b) => rectAround(halfway(a, b), { w: Math.abs(a.x - b.x), h: Math.abs(a.y - b.y) });

/**
 * @param {Rect} rect
 * @returns {Pixel}
 */
export const middleOfRect = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 });

/**
 * Returns the map's area, less a margin on each side.
 * @param {Size} size
 * @param {number} margin
 * @returns {Rect}
 */
export const insetBy = ({ w, h }, margin) => ({ x: margin, y: margin, w: w - 2 * margin, h: h - 2 * margin });

/**
 * @param {Camera} camera
 * @param {Size} size
 * @param {Point} place
 * @returns {Pixel}
 */
export function pixelOf({ middle, scale }, size, place) {
  return { x: size.w / 2 + (place.x - middle.x) * scale, y: size.h / 2 - (place.y - middle.y) * scale };
}

/**
 * @param {Camera} camera
 * @param {Size} size
 * @param {Pixel} pixel
 * @returns {Point} not rounded
 */
export function placeUnder({ middle, scale }, size, pixel) {
  return { x: middle.x + (pixel.x - size.w / 2) / scale, y: middle.y - (pixel.y - size.h / 2) / scale };
}

/**
 * Returns the camera that has zoomed by a factor, and carried what was at one pixel to another.
 * @param {Camera} camera
 * @param {Size} size
 * @param {Pixel} from
 * @param {Pixel} to
 * @param {number} factor
 * @returns {Camera}
 */
export function movedCamera(camera, size, from, to, factor) {
  const held = placeUnder(camera, size, from);
  const scale = clampTo(camera.scale * factor, SCALE_LIMITS.least, SCALE_LIMITS.most);
  return { scale, middle: { x: held.x - (to.x - size.w / 2) / scale, y: held.y + (to.y - size.h / 2) / scale } };
}

/**
 * Returns the camera that shows all the places as large as it can, above or beside the buttons.
 * @param {Point[]} places at least one
 * @param {Size} size
 * @param {Size} margin
 * @param {Rect} buttons in the bottom right corner
 * @returns {Camera}
 */
export function wholeCamera(places, size, margin, buttons) {
  const low = places.reduce((a, b) => ({ x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) }));
  const high = places.reduce((a, b) => ({ x: Math.max(a.x, b.x), y: Math.max(a.y, b.y) }));
  const extent = { x: Math.max(high.x - low.x, LEAST_EXTENT.x), y: high.y - low.y };
  const within = (/** @type {number} */ right, /** @type {number} */ bottom) => {
    const across = (right - margin.w) / extent.x;
    const down = Math.min((bottom - margin.h) / extent.y, size.h / LEAST_EXTENT.y);
    const scale = clampTo(Math.min(across, down), SCALE_LIMITS.least, SCALE_LIMITS.most);
    const x = Math.min(size.w / 2, right - (extent.x * scale) / 2);
    const y = Math.min(size.h / 2, bottom - (extent.y * scale) / 2);
    return movedCamera({ middle: halfway(low, high), scale }, size, { x: size.w / 2, y: size.h / 2 }, { x, y }, 1);
  };
  const right = size.w - margin.w, bottom = size.h - margin.h;
  const above = within(right, Math.min(bottom, buttons.y)), beside = within(Math.min(right, buttons.x - 8), bottom);
  return above.scale >= beside.scale ? above : beside;
}
