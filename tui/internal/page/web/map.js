// The map: it paints a frame in the game's own way, and lets a place be chosen on it.
import { byId, html, lastOf, svg, word } from "./dom.js";
import { apart, clampTo, pixelOf, placeUnder, rectHolds } from "./map_camera.js";
import { drawChoice, drawReadout } from "./map_choice.js";
import { drawEngagements } from "./map_engagements.js";
import { watchGestures } from "./map_gestures.js";
import { drawPlan } from "./map_plan.js";
import { mapType, readMapType } from "./map_text.js";
import { MAP_ARROWS, MapView } from "./map_view.js";

/** @import { PlaceChoice, PlaceQuestion } from "./map_choice.js" */
/** @import { Area, Paper, Pixel, Placed, Target } from "./map_types.js" */
/** @import { Frame, Point } from "./types.js" */

const mapSurface = svg(byId("map"), "svg", { class: "surface", tabindex: 0, role: "group", "aria-label": word("map_keys") });
const mapHint = html(byId("map"), "p", "keys", word("map_keys"));
const mapView = new MapView(byId("map"), repaintMapSoon);

/** @type {{frame: Frame, figures: Placed[], outline: Point[]} | undefined} */
let mapped;
/** @type {Target[]} */
let mapTargets = [];
/** @type {PlaceChoice | undefined} */
let placeChoice;
let mapRepaint = 0;

watchGestures(mapSurface, (from, to, factor) => mapView.move(from, to, factor), tapMap);
byId("map").addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (aimByKey(event) || mapView.press(event)) event.preventDefault();
});

/** @param {Frame} frame */
export function drawMap(frame) {
  if (frame.scene !== mapped?.frame.scene) mapView.showWhole();
  const figures = /** @type {Placed[]} */ (frame.figures.filter((figure) => figure.at));
  mapped = { frame, figures, outline: outlineOf(frame, figures) };
  paintMap();
}

/**
 * Lets taps and keys choose a place, in whole metres, until stopChoosing is called.
 * @param {PlaceQuestion} question
 */
export function choosePlace(question) {
  setPlaceChoice({ question, path: [] });
  if (question.from) mapView.reveal(question.from);
}

/**
 * @param {Point[]} path the way that the answer would take, or none
 * @param {Area} [area] that it would cover
 */
export function showOutlook(path, area) {
  if (!placeChoice || JSON.stringify([path, area]) === JSON.stringify([placeChoice.path, placeChoice.area])) return;
  Object.assign(placeChoice, { path, area });
  if (area) placeChoice.spot = area.centre;
  if (path.length) {
    if (!placeChoice.fresh) placeChoice.spot = undefined; // the answer was given somewhere else
    placeChoice.fresh = false;
  }
  paintMap();
}

export function stopChoosing() {
  if (placeChoice) setPlaceChoice(undefined);
}

/** @param {PlaceChoice | undefined} choice */
function setPlaceChoice(choice) {
  placeChoice = choice;
  byId("map").classList.toggle("choosing", Boolean(choice));
  mapHint.textContent = mapSurface.ariaLabel = choice ? word("aim_keys") : word("map_keys");
  paintMap();
}

/**
 * Returns places that take in everything on the map.
 * @param {Frame} frame
 * @param {Placed[]} figures
 */
function outlineOf({ terrain = [], span, trace: { trails = [], aims = [], areas = [] } = {} }, figures) {
  const around = (/** @type {Point} */ { x, y }, /** @type {number} */ r) => [{ x: x - r, y: y - r }, { x: x + r, y: y + r }];
  return [
    ...figures.flatMap((figure) => (figure.rough ? around(figure.at, span / 2) : figure.at)),
    ...terrain.flatMap((piece) => (piece.radius ? around(piece.corners[0], piece.radius) : piece.corners)),
    ...trails.flatMap((trail) => trail.way),
    ...aims.map((aim) => aim.to),
    ...areas.flatMap((area) => around(area.centre, Math.min(area.radius, span))),
  ];
}

function repaintMapSoon() {
  mapRepaint ||= requestAnimationFrame(paintMap);
}

function paintMap() {
  cancelAnimationFrame(mapRepaint);
  mapRepaint = 0;
  const size = { w: mapSurface.clientWidth, h: mapSurface.clientHeight };
  if (!mapped || !size.w || !size.h) return;
  const { frame, figures, outline } = mapped, boxed = frame.engagements;
  readMapType(mapSurface);
  if (!outline.length) {
    mapTargets = [];
    mapSurface.replaceChildren();
    svg(mapSurface, "text", { class: "aside", x: "50%", y: "50%", "text-anchor": "middle" }, word("empty_map"));
    return;
  }
  const { em } = mapType;
  const margin = boxed ? { w: clampTo(size.w / 11, 2 * em, 7 * em), h: size.h / 5 } : { w: size.w / 22, h: Math.max(1.5 * em, size.h / 22) };
  mapView.follow(outline, size, margin);
  const { camera, buttons } = mapView;
  mapSurface.replaceChildren();
  /** @type {Paper} */
  const paper = {
    under: svg(mapSurface, "g"), marks: svg(mapSurface, "g"), names: svg(mapSurface, "g"), walls: svg(mapSurface, "g"), over: svg(mapSurface, "g"),
    size, scale: camera.scale, pixel: (place) => pixelOf(camera, size, place),
    covered: [buttons], lines: [], anchors: new Map(), trace: frame.trace ?? {},
    frame, figures, chosen: placeChoice?.spot ?? lastOf(placeChoice?.path),
  };
  if (placeChoice) drawChoice(paper, placeChoice);
  mapTargets = boxed ? drawEngagements(paper) : drawPlan(paper);
  if (placeChoice) drawReadout(paper, placeChoice);
}

/** @param {Pixel} at */
function tapMap(at) {
  if (!placeChoice) return;
  const exact = placeUnder(mapView.camera, mapView.size, at);
  const [nearest] = mapTargets.filter(({ rect }) => rectHolds(rect, at)).sort((a, b) => apart(a.place, exact) - apart(b.place, exact));
  const place = nearest?.place ?? { x: Math.round(exact.x) || 0, y: Math.round(exact.y) || 0 }; // "|| 0" turns -0 into 0.
  pointAt(placeChoice, place);
  placeChoice.question.onPlace(place);
}

/**
 * Moves the spot by an arrow, or chooses it. It reports whether the key was one of those.
 * @param {KeyboardEvent} event
 */
function aimByKey({ key, shiftKey, target }) {
  if (!placeChoice || target !== mapSurface) return false;
  const spot = placeChoice.spot ?? lastOf(placeChoice.path) ?? placeChoice.question.from ?? { x: 0, y: 0 };
  const arrow = MAP_ARROWS[key], metres = shiftKey ? 5 : 1;
  if (!arrow && key !== "Enter" && key !== " ") return false;
  const place = arrow ? { x: spot.x + arrow.x * metres, y: spot.y + arrow.y * metres } : spot;
  mapView.reveal(place);
  pointAt(placeChoice, place);
  if (!arrow) placeChoice.question.onPlace(place);
  return true;
}

/**
 * @param {PlaceChoice} choice
 * @param {Point} spot
 */
function pointAt(choice, spot) {
  Object.assign(choice, { spot, fresh: true });
  paintMap();
}
