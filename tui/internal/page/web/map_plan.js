// The map of a game without engagements. Tokens stand at their true places, and only their labels move aside or gather.
import { svg } from "./dom.js";
import { apart, insetBy, rectAround, rectBetween, rectHolds } from "./map_camera.js";
import { drawLeader, middlesAround, middlesAslant, nearestIn, offLines, placeAll, rectCutBy } from "./map_space.js";
import { barriersOf, drawScale, drawTerrain, nameTerrain } from "./map_terrain.js";
import { drawRow, drawToken, mapType, rowsOf, rowsWidth } from "./map_text.js";
import { drawAimsOnPlan, drawArea, drawBlows, drawTrails } from "./map_trace.js";

/** @import { Paper, Pixel, Placed, Rect, Target } from "./map_types.js" */

/** @typedef {{figure: Placed, at: Pixel}} Token */

/**
 * A fuller label must stay nearer to its token. The lengths of its leader lines are measured in lines of text.
 * Only the shortest may lie over a wall or an attack's line.
 */
const LABEL_FORMS = [
  { rows: 12, ems: 14, leaders: [1] }, { rows: 6, ems: 10, leaders: [1] }, { rows: 3, ems: 8, leaders: [1] },
  { rows: 2, ems: 6, leaders: [1, 2] }, { rows: 1, ems: 5, leaders: [1, 2, 3, 4.5], overLines: true },
];

/** One who has a facing sees this far to each side of it. */
const HALF_SIGHT = Math.PI / 3;

/**
 * @param {Paper} paper
 * @returns {Target[]}
 */
export function drawPlan(paper) {
  drawScale(paper);
  drawTerrain(paper);
  drawRegions(paper);
  for (const area of paper.trace.areas ?? []) drawArea(paper, area);
  drawTrails(paper);
  drawAimsOnPlan(paper);
  const isActor = (/** @type {Token} */ token) => Number(token.figure.name === paper.frame.actor);
  const isUp = (/** @type {Token} */ token) => Number(token.figure.state === "up");
  const tokens = paper.figures
    .map((figure) => ({ figure, at: paper.pixel(figure.at) }))
    .filter(({ at }) => rectHolds(insetBy(paper.size, -mapType.token), at))
    .sort((a, b) => isActor(b) - isActor(a) || isUp(b) - isUp(a));
  const square = (/** @type {number} */ radii) => ({ w: radii * mapType.token, h: radii * mapType.token });
  for (const token of [...tokens].reverse()) {
    drawFacing(paper, token);
    if (isActor(token)) svg(paper.over, "circle", { class: "halo", cx: token.at.x, cy: token.at.y, r: 1.75 * mapType.token });
    drawToken(paper, token.figure, token.at, mapType.token);
    const rect = rectAround(token.at, square(2.4));
    paper.anchors.set(token.figure.name, rect);
    paper.covered.push(rect);
  }
  labelTokens(paper, tokens);
  drawBlows(paper);
  nameTerrain(paper);
  return tokens.map(({ figure, at }) => ({ rect: rectAround(at, square(3.5)), place: figure.at }));
}

/**
 * Draws the squares in which vaguely located figures are.
 * @param {Paper} paper
 */
function drawRegions(paper) {
  const side = paper.frame.span * paper.scale;
  const regions = new Map(paper.figures.filter((f) => f.rough).map((f) => [`${f.at.x},${f.at.y}`, f]));
  for (const figure of regions.values()) {
    const { x, y } = rectAround(paper.pixel(figure.at), { w: side, h: side });
    svg(paper.under, "rect", { class: `region ${figure.side}`, x, y, width: side, height: side, rx: Math.min(8, side / 4) });
  }
}

/**
 * @param {Paper} paper
 * @param {Token} token
 */
function drawFacing(paper, { figure, at }) {
  if (!figure.facing || figure.state !== "up") return;
  const angle = Math.atan2(figure.facing.y, figure.facing.x), r = 4 * mapType.token;
  const edge = (/** @type {number} */ turn) => `${at.x + r * Math.cos(angle + turn)} ${at.y - r * Math.sin(angle + turn)}`;
  const d = `M${at.x} ${at.y}L${edge(HALF_SIGHT)}A${r} ${r} 0 0 1 ${edge(-HALF_SIGHT)}z`;
  svg(paper.under, "path", { class: `facing ${figure.side}`, d });
}

/**
 * Gives tokens that overlap one label between them.
 * @param {Paper} paper
 * @param {Token[]} tokens the most important first
 */
function labelTokens(paper, tokens) {
  /** @type {{at: Pixel, figures: Placed[]}[]} */
  const huddles = [];
  for (const { figure, at } of tokens) {
    const huddle = huddles.find((other) => apart(other.at, at) < 2 * mapType.token);
    if (huddle) huddle.figures.push(figure);
    else huddles.push({ at, figures: [figure] });
  }
  const beside = 1.75 * mapType.token + 3, widest = Math.floor(paper.size.w / 4 / mapType.em), clear = offLines(paper), walls = barriersOf(paper);
  const labels = placeAll(paper, huddles, LABEL_FORMS, ({ at, figures }, form, space) => {
    const rows = rowsOf(figures, paper, { rows: form.rows, ems: Math.min(form.ems, widest) });
    const size = { w: rowsWidth(rows), h: rows.length * mapType.line - 2 };
    const near = middlesAround(at, size, beside);
    const led = form.leaders.flatMap((lines) => middlesAslant(at, size, beside + lines * mapType.line));
    // A name that is as close to another's token as to its own would be read as theirs.
    const own = (/** @type {Rect} */ rect) => huddles.every((other) => other.at === at || apart(other.at, nearestIn(rect, other.at)) > beside + 1);
    // A name that is across a wall from its token needs a leader, or it would seem to be in the next room.
    const sameRoom = (/** @type {Rect} */ rect) => !walls.some((wall) => rectCutBy(rectBetween(at, nearestIn(rect, at)), wall));
    const rect = space.claim(size, near, { suits: (place) => own(place) && clear(place) && sameRoom(place) }) ??
      space.claim(size, led, { suits: (place) => own(place) && clear(place) }) ??
      (form.overLines ? space.claim(size, [...near, ...led], { suits: own }) ?? space.claim(size, led) : undefined);
    return rect && { at, rows, rect };
  });
  for (const { at, rows, rect } of labels) {
    drawLeader(paper, at, rect, beside + 1);
    for (const [i, row] of rows.entries()) {
      const top = rect.y - 1 + i * mapType.line;
      drawRow(paper, row, { x: rect.x, y: top + mapType.line / 2 }, paper.names);
      if (row.figure) paper.anchors.set(row.figure.name, { ...rect, y: top, h: mapType.line });
    }
  }
}
