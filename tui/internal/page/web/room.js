// Shares a replay's room between the map and the log. The share holds for a whole scene, so that nothing jumps as it plays.

/** @import { Film } from "./film.js" */
/** @import { Point } from "./types.js" */

const NARROWEST_METRES = 20;

/**
 * Returns a function that gives the map the room that it needs at a step.
 * @param {Film} film
 */
export function startRoom(film) {
  const starts = [0, ...film.milestones.scenes];
  /** @type {Map<number, ReturnType<typeof extentOf>>} */
  const extents = new Map();
  return (/** @type {number} */ step) => {
    const first = Math.max(...starts.filter((start) => start <= step));
    const end = starts.find((start) => start > step) ?? film.steps.length;
    const extent = extents.get(first) ?? extentOf(film, first, end);
    extents.set(first, extent);
    document.body.classList.toggle("unmapped", extent.across + extent.deep === 0);
    document.body.style.setProperty("--names", String(extent.names));
    document.body.style.setProperty("--depth", String(Math.min(1, extent.deep / Math.max(NARROWEST_METRES, extent.across))));
  };
}

/**
 * Measures all that the map shows from one step up to another. A scene of talk, with everyone on one spot, has no extent.
 * @param {Film} film
 * @param {number} first
 * @param {number} end
 */
function extentOf(film, first, end) {
  let [left, right, low, high] = [Infinity, -Infinity, Infinity, -Infinity];
  const reach = (/** @type {Point} */ { x, y }) => {
    [left, right, low, high] = [Math.min(left, x), Math.max(right, x), Math.min(low, y), Math.max(high, y)];
  };
  let fought = false;
  let names = 0;
  let terrain;
  for (let n = first; n < end; n++) {
    const frame = film.frame(n);
    for (const figure of frame.figures) if (figure.at) reach(figure.at);
    if (frame.terrain !== terrain) for (const piece of frame.terrain ?? []) piece.corners.forEach(reach);
    terrain = frame.terrain;
    names = Math.max(names, frame.figures.filter((figure) => figure.at).length);
    fought ||= frame.actor !== "";
  }
  return { across: Math.max(right - left, Number(fought)), deep: Math.max(0, high - low), names };
}
