// Draws a place being chosen: the mover's reach, the way, and the spot.
import { lastOf, svg, word } from "./dom.js";
import { apart, rectAround } from "./map_camera.js";
import { Space } from "./map_space.js";
import { lineThrough } from "./map_terrain.js";
import { drawPlate, mapType, textSize } from "./map_text.js";
import { drawArea } from "./map_trace.js";

/** @import { Area, Paper } from "./map_types.js" */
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
 * @param {Paper} paper
 * @param {PlaceChoice} choice
 */
export function drawChoice(paper, { question: { from, reach, creep }, path, area }) {
  const circle = (/** @type {string} */ look, /** @type {Point} */ place, /** @type {number} */ r) => {
    const { x, y } = paper.pixel(place);
    svg(paper.marks, "circle", { class: look, cx: x, cy: y, r });
  };
  const { chosen } = paper, stop = lastOf(path);
  if (from && reach) circle("reach", from, reach * paper.scale);
  if (from && creep) circle("reach creep", from, creep * paper.scale);
  if (area) drawArea(paper, area);
  if (stop) {
    svg(paper.marks, "path", { class: "way", d: lineThrough(path.map(paper.pixel)) });
    if (chosen && apart(chosen, stop) > 0) svg(paper.marks, "path", { class: "way beyond", d: lineThrough([stop, chosen].map(paper.pixel)) });
    circle("stop", stop, 0.8 * mapType.token);
  }
  if (chosen) {
    circle("spot", chosen, (area ? 0.4 : 1.8) * mapType.token);
    if (!paper.figures.some((figure) => apart(figure.at, chosen) === 0)) {
      paper.covered.push(rectAround(paper.pixel(chosen), { w: 3 * mapType.token, h: 3 * mapType.token }));
    }
  }
}

/**
 * Writes the spot's place, or before that the reach, in a corner that the map has left free.
 * @param {Paper} paper
 * @param {PlaceChoice} choice
 */
export function drawReadout(paper, { question: { reach } }) {
  const { chosen, size } = paper;
  const readout = chosen ? `(${chosen.x},${chosen.y})` : reach && word("reach", reach);
  if (!readout) return;
  const { w, h } = textSize(readout);
  const corners = [{ x: 0, y: 0 }, { x: size.w, y: 0 }, { x: 0, y: size.h }, { x: size.w / 2, y: size.h }];
  const rect = new Space(paper).claim({ w: w + 10, h: h + 4 }, corners);
  if (rect) drawPlate(paper, "readout", readout, rect);
}
