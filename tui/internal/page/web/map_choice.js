// Draws a place being chosen: the mover's reach, the way, and the spot.
import { lastOf, svg, word } from "./dom.js";
import { apart, rectAround } from "./map_camera.js";
import { Space } from "./map_space.js";
import { lineThrough } from "./map_terrain.js";
import { drawPlate, mapType, textSize } from "./map_text.js";
import { drawArea } from "./map_trace.js";

/** @import { Area, Sheet } from "./map_types.js" */
/** @import { Point } from "./types.js" */

/**
 * @typedef {object} PlaceQuestion
 * @property {Point} [from] where the mover stands
 * @property {number} [reach] in metres; 0 when there is no limit
 * @property {number} [creep] how much of that a sneaker can go quietly
 * @property {(place: Point) => void} onPlace
 */

/**
 * @typedef {object} PlaceChoice
 * @property {PlaceQuestion} question
 * @property {Point[]} path to where the mover would really stop
 * @property {Area} [area] that a power would cover
 * @property {Point} [spot] where the viewer has pointed
 * @property {boolean} [fresh] whether the path to the spot is still to come
 */

/**
 * @param {Sheet} sheet
 * @param {PlaceChoice} choice
 */
export function drawChoice(sheet, { question: { from, reach, creep }, path, area }) {
  const circle = (/** @type {string} */ look, /** @type {Point} */ place, /** @type {number} */ r) => {
    const { x, y } = sheet.pixel(place);
    svg(sheet.marks, "circle", { class: look, cx: x, cy: y, r });
  };
  const { chosen } = sheet, stop = lastOf(path);
  if (from && reach) circle("reach", from, reach * sheet.scale);
  if (from && creep) circle("reach creep", from, creep * sheet.scale);
  if (area) drawArea(sheet, area);
  if (stop) {
    svg(sheet.marks, "path", { class: "way", d: lineThrough(path.map(sheet.pixel)) });
    if (chosen && apart(chosen, stop) > 0) svg(sheet.marks, "path", { class: "way beyond", d: lineThrough([stop, chosen].map(sheet.pixel)) });
    circle("stop", stop, 0.8 * mapType.token);
  }
  if (chosen) {
    circle("spot", chosen, (area ? 0.4 : 1.8) * mapType.token);
    if (!sheet.figures.some((figure) => apart(figure.at, chosen) === 0)) {
      sheet.covered.push(rectAround(sheet.pixel(chosen), { w: 3 * mapType.token, h: 3 * mapType.token }));
    }
  }
}

/**
 * Writes the spot's place, or before that the reach, in a corner that the map has left free.
 * @param {Sheet} sheet
 * @param {PlaceChoice} choice
 */
export function drawReadout(sheet, { question: { reach } }) {
  const { chosen, size } = sheet;
  const readout = chosen ? `(${chosen.x},${chosen.y})` : reach && word("reach", reach);
  if (!readout) return;
  const { w, h } = textSize(readout);
  const corners = [{ x: 0, y: 0 }, { x: size.w, y: 0 }, { x: 0, y: size.h }, { x: size.w / 2, y: size.h }];
  const rect = new Space(sheet).claim({ w: w + 10, h: h + 4 }, corners);
  if (rect) drawPlate(sheet, "readout", readout, rect);
}
