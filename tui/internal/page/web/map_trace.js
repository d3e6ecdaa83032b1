// Draws what a step leaves on the map: trails, the lines of attacks, areas and blows.
import { svg } from "./dom.js";
import { apart, clampTo, middleOfRect, rectAround } from "./map_camera.js";
import { middlesAround, nearestIn, offLines, Space } from "./map_space.js";
import { barriersOf, lineThrough } from "./map_terrain.js";
import { mapType, textSize, tokenShape } from "./map_text.js";

/** @import { Aim, Area, Paper, Pixel, Rect } from "./map_types.js" */

/** In pixels: the length of an arrow's head, and how far a line between boxes swings out from them. */
const ARROW_HEAD = 9, ARROW_SWING = 26;

/** How many blows one plate lists. Those whom a box does not name share a plate. */
const MOST_BLOWS = 3;

/**
 * Draws each way from an empty token where its mover stood. Among boxes it curves to the mover's name, since a
 * straight one would lie under the distances.
 * @param {Paper} paper
 */
export function drawTrails(paper) {
  for (const { who, way } of paper.trace.trails ?? []) {
    const side = paper.figures.find(({ name }) => name === who)?.side ?? "pc", pixels = way.map(paper.pixel);
    const row = paper.anchors.get(who), end = row && nearestIn(row, { x: pixels[0].x, y: middleOfRect(row).y });
    const d = end ? `M${pixels[0].x} ${pixels[0].y}Q${pixels[0].x} ${end.y} ${end.x} ${end.y}` : lineThrough(pixels);
    svg(paper.marks, "path", { class: `trail ${side}`, d });
    svg(paper.marks, "path", { class: `ghost ${side}`, d: tokenShape(side, pixels[0], mapType.token) });
    if (!row) for (const [i, to] of pixels.slice(1).entries()) paper.lines.push([pixels[i], to]);
    paper.covered.push(rectAround(pixels[0], { w: mapType.token, h: mapType.token }));
  }
}

/**
 * Draws a disc, less the shadows of the walls. Whoever it would catch is ringed, and a friend in the colour of a warning.
 * @param {Paper} paper
 * @param {Area} area
 */
export function drawArea(paper, { centre, radius, foes = [], friends = [] }) {
  const at = paper.pixel(centre), r = radius * paper.scale, id = `shelter-${paper.marks.childElementCount}`;
  const look = friends.length ? "area risky" : "area", disc = { cx: at.x, cy: at.y, r: r || 1.5 * mapType.token };
  const mask = svg(paper.marks, "mask", { id });
  svg(mask, "circle", { ...disc, r: disc.r + 2, fill: "white" });
  for (const [a, b] of r ? barriersOf(paper) : []) svg(mask, "path", { d: shadowOf(at, a, b, 2 * r + 4), fill: "black" });
  svg(paper.marks, "circle", { class: look, ...disc, mask: `url(#${id})` });
  for (const figure of paper.figures.filter(({ name }) => foes.includes(name) || friends.includes(name))) {
    const { x, y } = paper.pixel(figure.at);
    svg(paper.over, "circle", { class: friends.includes(figure.name) ? "caught risky" : "caught", cx: x, cy: y, r: 1.75 * mapType.token });
  }
}

/**
 * Returns the outline of what a wall hides from a pixel, to some depth behind the wall.
 * @param {Pixel} light
 * @param {Pixel} a
 * @param {Pixel} b
 * @param {number} depth
 */
function shadowOf(light, a, b, depth) {
  if (Math.abs((a.x - light.x) * (b.y - light.y) - (a.y - light.y) * (b.x - light.x)) < 1e-6) return "";
  const from = Math.atan2(a.y - light.y, a.x - light.x), to = Math.atan2(b.y - light.y, b.x - light.x);
  const turn = Math.atan2(Math.sin(to - from), Math.cos(to - from)), far = Math.max(apart(light, a), apart(light, b)) + depth;
  const rim = [1, 0.5, 0].map((share) => ({ x: light.x + far * Math.cos(from + share * turn), y: light.y + far * Math.sin(from + share * turn) }));
  return lineThrough([a, b, ...rim]);
}

/**
 * Draws straight lines between tokens.
 * @param {Paper} paper
 */
export function drawAimsOnPlan(paper) {
  for (const aim of paper.trace.aims ?? []) {
    const [by, target] = [aim.by, aim.target].map((who) => paper.figures.find(({ name }) => name === who));
    if (!by) continue;
    const from = paper.pixel(by.at), to = paper.pixel(target?.at ?? aim.to), length = apart(from, to);
    if (!length) continue;
    const share = 1 - (aim.target ? Math.min(1.3 * mapType.token, length / 3) : 0) / length;
    const tip = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
    drawArrow(paper.marks, aim, lineThrough([from, tip]), from, tip);
    paper.lines.push([from, tip]);
  }
}

/**
 * Draws curves from the side of one name's box to the side of another's.
 * @param {Paper} paper
 */
export function drawAimsOnBoxes(paper) {
  for (const aim of paper.trace.aims ?? []) {
    const source = paper.anchors.get(aim.by), target = paper.anchors.get(aim.target ?? "");
    if (!source || !target || source === target) continue;
    const [leaves, enters] = facingSides(paper, source, target);
    const sideOf = (/** @type {Rect} */ rect, /** @type {number} */ side) => ({ x: rect.x + (side > 0 ? rect.w : 0), y: middleOfRect(rect).y });
    const from = sideOf(source, leaves), tip = sideOf(target, enters), before = { x: tip.x + enters * ARROW_SWING, y: tip.y };
    const curve = `M${from.x} ${from.y}C${from.x + leaves * ARROW_SWING} ${from.y} ${before.x} ${before.y} ${tip.x + (enters * ARROW_HEAD) / 2} ${tip.y}`;
    drawArrow(paper.names, aim, curve, before, tip);
    drawArrow(svg(paper.over, "g", { opacity: 0.25 }), aim, curve, before, tip); // It shows faintly through any box in its way.
    paper.covered.push(rectAround(tip, { w: 2 * ARROW_HEAD, h: 1 }));
  }
}

/**
 * Returns the sides by which a line leaves one rectangle and enters another: 1 for the right, and -1 for the left.
 * @param {Paper} paper
 * @param {Rect} source
 * @param {Rect} target
 */
function facingSides({ size }, source, target) {
  if (source.x + source.w + ARROW_HEAD < target.x) return [1, -1];
  if (target.x + target.w + ARROW_HEAD < source.x) return [-1, 1];
  return Math.max(source.x + source.w, target.x + target.w) + ARROW_SWING < size.w ? [1, 1] : [-1, -1];
}

/**
 * @param {SVGGElement} layer
 * @param {Aim} aim
 * @param {string} shaft as a path
 * @param {Pixel} behind where the head points away from
 * @param {Pixel} tip
 */
function drawArrow(layer, { hostile }, shaft, behind, tip) {
  const arrow = svg(layer, "g", { class: hostile ? "aim hostile" : "aim" }), angle = Math.atan2(behind.y - tip.y, behind.x - tip.x);
  const barb = (/** @type {number} */ turn) => ({ x: tip.x + ARROW_HEAD * Math.cos(angle + turn), y: tip.y + ARROW_HEAD * Math.sin(angle + turn) });
  svg(arrow, "path", { d: shaft, fill: "none" });
  svg(arrow, "path", { d: `${lineThrough([barb(0.45), tip, barb(-0.45)])}z` });
}

/**
 * Puts each blow beside its figure's name or token. Where there is no room, it lies over whatever is beside them.
 * @param {Paper} paper
 */
export function drawBlows(paper) {
  const space = new Space(paper);
  const { blows = [] } = paper.trace;
  for (const anchor of new Set(blows.map(({ who }) => paper.anchors.get(who)))) {
    const shared = blows.filter(({ who }) => paper.anchors.get(who) === anchor), [{ who, kind }] = shared;
    const figure = paper.figures.find(({ name }) => name === who);
    if (!anchor || !figure) continue;
    const label = shared.slice(0, MOST_BLOWS).map((blow) => blow.label).join(" ") + (shared.length > MOST_BLOWS ? "…" : "");
    const size = { w: textSize(label).w + 8, h: mapType.line - 3 };
    const around = (/** @type {Rect} */ rect, /** @type {number} */ gap) =>
      middlesAround(middleOfRect(rect), { w: size.w + rect.w, h: size.h + rect.h }, gap);
    const places = [4, ARROW_HEAD + 4].flatMap((gap) => around(anchor, gap).slice(0, 2));
    if (!figure.engagement) places.push(...around(anchor, 1), ...around(rectAround(paper.pixel(figure.at), { w: 0, h: 0 }), 1.2 * mapType.token + 4));
    // With no room, the number goes towards the map's edge, since beside another box it would seem to be another's.
    const beside = rectAround(places[anchor.x > paper.size.w - anchor.x - anchor.w ? 0 : 1], size);
    const rect = space.claim(size, places, { tight: true, suits: offLines(paper) }) ?? space.claim(size, places, { tight: true }) ??
      { ...beside, x: clampTo(beside.x, 0, paper.size.w - size.w) };
    const blow = svg(paper.over, "g", { class: `blow ${kind}`, "data-on": who });
    svg(blow, "rect", { x: rect.x, y: rect.y, width: rect.w, height: rect.h, rx: 4 });
    svg(blow, "text", middleOfRect(rect), label);
    paper.covered.push(rect);
  }
}
