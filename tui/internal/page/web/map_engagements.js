// The Double Cross map. Each engagement is a box: on its place where there is room, and otherwise tied to a pin there.
import { svg, word } from "./dom.js";
import { apart, halfway, insetBy, rectAround, rectHolds } from "./map_camera.js";
import { drawLeader, middlesAround, placeAll, rectsMeet, Space } from "./map_space.js";
import { drawPlate, drawRow, drawToken, mapType, rowsOf, rowsWidth, textSize, textWidth } from "./map_text.js";
import { drawAimsOnBoxes, drawBlows, drawTrails } from "./map_trace.js";

/** @import { Paper, Pixel, Placed, Rect, Size, Target } from "./map_types.js" */
/** @import { Row } from "./map_text.js" */
/** @import { Point } from "./types.js" */

/** @typedef {{place: Point, letter: string, members: Placed[], blockaded: boolean}} Engagement */
/** @typedef {{from: Engagement, to: Engagement, metres: number}} Link */
/** @typedef {{rows: number, ems: number}} BoxForm */
/** @typedef {{engagement: Engagement, rows: Row[], rect: Rect}} Box */

/** The forms of a box go from the fullest to one that shows only its letter. */
const BOX_FORMS = [
  { rows: 16, ems: 14 }, { rows: 10, ems: 10 }, { rows: 7, ems: 8 }, { rows: 5, ems: 8 }, { rows: 4, ems: 6 },
  { rows: 3, ems: 6 }, { rows: 2, ems: 6 }, { rows: 1, ems: 5 }, { rows: 0, ems: 0 },
];

const BOX_PADDING = 4, PIN_RADIUS = 4.5;

/**
 * Links are kept, because a drag paints the same figures many times.
 * @type {WeakMap<Placed[], {engagements: Engagement[], links: Link[]}>}
 */
const engagementNets = new WeakMap();

/**
 * @param {Paper} paper
 * @returns {Target[]}
 */
export function drawEngagements(paper) {
  const net = engagementNets.get(paper.figures) ?? linkUp(engagementsOf(paper.figures));
  engagementNets.set(paper.figures, net);
  const inView = net.engagements.filter(({ place }) => rectHolds(insetBy(paper.size, 0), paper.pixel(place)));
  const pins = inView.map(({ place }) => ({ place, rect: rectAround(paper.pixel(place), { w: 22, h: 22 }) }));
  let boxes = boxesInPlace(paper, inView);
  if (boxes) {
    paper.covered.push(...boxes.map((box) => box.rect));
    drawLinks(paper, net.links, boxes);
  } else {
    for (const engagement of inView) drawPin(paper, engagement);
    drawLinks(paper, net.links, []);
    boxes = boxesAside(paper, inView);
  }
  for (const box of boxes) drawBox(paper, box);
  drawTrails(paper);
  drawAimsOnBoxes(paper);
  drawBlows(paper);
  return [...pins, ...boxes.map(({ engagement, rect }) => ({ place: engagement.place, rect }))];
}

/**
 * Returns the engagements from left to right.
 * @param {Placed[]} figures
 */
function engagementsOf(figures) {
  /** @type {Map<string, Engagement>} */
  const byPlace = new Map();
  for (const figure of figures) {
    const key = `${figure.at.x},${figure.at.y}`;
    const engagement = byPlace.get(key) ?? { place: figure.at, letter: "", members: [], blockaded: false };
    engagement.members.push(figure);
    engagement.letter ||= figure.engagement ?? "";
    engagement.blockaded ||= figure.blockaded ?? false;
    byPlace.set(key, engagement);
  }
  return [...byPlace.values()].sort((a, b) => a.place.x - b.place.x || b.place.y - a.place.y);
}

/**
 * Joins every engagement to the rest by the shortest lines.
 * @param {Engagement[]} engagements at least one
 */
function linkUp(engagements) {
  const [first, ...rest] = engagements;
  const waiting = rest.map((to) => ({ from: first, to, metres: apart(first.place, to.place) }));
  const links = [];
  while (waiting.length) {
    const link = waiting.reduce((a, b) => (b.metres < a.metres ? b : a));
    waiting.splice(waiting.indexOf(link), 1);
    links.push(link);
    for (const other of waiting) {
      const metres = apart(link.to.place, other.to.place);
      if (metres < other.metres) Object.assign(other, { from: link.to, metres });
    }
  }
  return { engagements, links };
}

/** @param {Engagement} engagement */
const gutterOf = ({ letter }) => Math.max(textWidth(letter), 0.7 * mapType.em) + 2.5 * BOX_PADDING;

/**
 * @param {Paper} paper
 * @param {Engagement} engagement
 * @param {BoxForm} form
 * @returns {{rows: Row[], size: Size}}
 */
function boxContents(paper, engagement, form) {
  if (!form.rows) return { rows: [], size: { w: gutterOf(engagement), h: mapType.line } };
  const rows = rowsOf(engagement.members, paper, form);
  if (engagement.blockaded && form.rows > 1) rows.push({ text: "", note: word("blockaded") });
  const w = gutterOf(engagement) + 1.3 * mapType.em + rowsWidth(rows) + 1.5 * BOX_PADDING;
  return { rows, size: { w, h: rows.length * mapType.line + 2 * BOX_PADDING } };
}

/**
 * Returns full boxes that sit on their places, if that leaves room for the distances between them.
 * @param {Paper} paper
 * @param {Engagement[]} engagements
 */
function boxesInPlace(paper, engagements) {
  const space = new Space(paper), gap = { w: 3 * mapType.em, h: 1.6 * mapType.line };
  /** @type {Box[]} */
  const boxes = [];
  for (const engagement of engagements) {
    const { rows, size } = boxContents(paper, engagement, BOX_FORMS[0]);
    const rect = space.claim(size, [paper.pixel(engagement.place)]);
    if (!rect) return undefined;
    const roomy = { x: rect.x - gap.w, y: rect.y - gap.h, w: rect.w + 2 * gap.w, h: rect.h + 2 * gap.h };
    if (boxes.some((box) => rectsMeet(box.rect, roomy))) return undefined;
    boxes.push({ engagement, rows, rect });
  }
  return boxes;
}

/**
 * Returns boxes as near to their pins as they fit, preferably above or below them.
 * @param {Paper} paper
 * @param {Engagement[]} engagements
 * @returns {Box[]}
 */
function boxesAside(paper, engagements) {
  const { em, line } = mapType;
  return placeAll(paper, engagements, BOX_FORMS, (engagement, form, space) => {
    const at = paper.pixel(engagement.place), { rows, size } = boxContents(paper, engagement, form);
    const shifts = form.rows ? [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((n) => [-n * em, n * em]) : [];
    const tier = (/** @type {number} */ gap) =>
      shifts.flatMap((dx) => [-1, 1].map((side) => ({ x: at.x + dx, y: at.y + side * (size.h / 2 + gap) })));
    const rect = space.claim(size, [...tier(line), ...middlesAround(at, size, 0.7 * line), ...tier(3 * line), ...tier(5 * line)]);
    return rect && { engagement, rows, rect };
  });
}

/**
 * @param {Paper} paper
 * @param {Link[]} links
 * @param {Box[]} boxes those that hide the ends of links
 */
function drawLinks(paper, links, boxes) {
  const space = new Space(paper);
  const rects = new Map(boxes.map((box) => [box.engagement, box.rect]));
  let lines = "";
  for (const { from, to, metres } of links) {
    const a = paper.pixel(from.place), b = paper.pixel(to.place);
    lines += `M${a.x} ${a.y}L${b.x} ${b.y}`;
    const at = halfway(leaveRect(rects.get(from), a, b), leaveRect(rects.get(to), b, a));
    if (!rectHolds(insetBy(paper.size, 0), at)) continue;
    const label = word("metres", Math.ceil(metres - 1e-9)), size = textSize(label);
    const rect = space.claim(size, [at, ...middlesAround(at, size, PIN_RADIUS + 4).slice(2, 4)]);
    if (rect) drawPlate(paper, "distance", label, rect);
  }
  svg(paper.under, "path", { class: "link", d: lines });
}

/**
 * Returns where a line that starts in a rectangle leaves it.
 * @param {Rect | undefined} rect
 * @param {Pixel} from
 * @param {Pixel} to
 */
function leaveRect(rect, from, to) {
  if (!rect) return from;
  const dx = to.x - from.x, dy = to.y - from.y;
  const across = dx ? (rect.x + (dx > 0 ? rect.w : 0) - from.x) / dx : 1;
  const down = dy ? (rect.y + (dy > 0 ? rect.h : 0) - from.y) / dy : 1;
  return { x: from.x + dx * Math.min(across, down), y: from.y + dy * Math.min(across, down) };
}

/**
 * @param {Paper} paper
 * @param {Engagement} engagement
 */
function engagementClass(paper, { place, members, blockaded }) {
  const sides = new Set(members.filter((f) => f.state === "up").map((f) => f.side === "enemy"));
  const chosen = paper.chosen && apart(paper.chosen, place) === 0;
  const acting = members.some((f) => f.name === paper.frame.actor);
  return [sides.size > 1 && "clash", blockaded && "blockaded", chosen && "chosen", acting && "acting"].filter(Boolean).join(" ");
}

/**
 * @param {Paper} paper
 * @param {Engagement} engagement
 */
function drawPin(paper, engagement) {
  const at = paper.pixel(engagement.place);
  svg(paper.over, "circle", { class: `pin ${engagementClass(paper, engagement)}`, cx: at.x, cy: at.y, r: PIN_RADIUS });
  paper.covered.push(rectAround(at, { w: PIN_RADIUS, h: PIN_RADIUS }));
}

/**
 * @param {Paper} paper
 * @param {Box} box
 */
function drawBox(paper, { engagement, rows, rect }) {
  const { em, line, token } = mapType, gutter = gutterOf(engagement), left = rect.x + gutter;
  const middleOf = (/** @type {number} */ row) => rect.y + (rows.length ? BOX_PADDING : 0) + (row + 0.5) * line;
  drawLeader(paper, paper.pixel(engagement.place), rect, 0);
  if (paper.trace.areas?.some((area) => apart(area.centre, engagement.place) === 0)) {
    svg(paper.marks, "rect", { class: "area", x: rect.x - 7, y: rect.y - 7, width: rect.w + 14, height: rect.h + 14, rx: 13 });
  }
  svg(paper.over, "rect", {
    class: `box ${engagementClass(paper, engagement)}`, x: rect.x, y: rect.y, width: rect.w, height: rect.h, rx: 7, "data-letter": engagement.letter,
  });
  svg(paper.over, "text", { class: "letter", x: rect.x + gutter / 2 + 0.5, y: middleOf(0) }, engagement.letter);
  const rowAt = (/** @type {number} */ row) => ({ ...rect, y: middleOf(row) - line / 2, h: line });
  const unnamed = rowAt(Math.max(0, rows.findIndex((row) => !row.figure)));
  for (const { name } of engagement.members) paper.anchors.set(name, unnamed);
  for (const [i, row] of rows.entries()) {
    const y = middleOf(i);
    if (row.figure) paper.anchors.set(row.figure.name, rowAt(i));
    if (row.figure?.name === paper.frame.actor) {
      svg(paper.over, "rect", { class: "halo", x: left - 1, y: y - line / 2, width: rect.w - gutter - 2, height: line, rx: 4 });
    }
    if (row.figure) drawToken(paper, row.figure, { x: left + 0.55 * em, y }, 0.75 * token);
    drawRow(paper, row, { x: left + 1.2 * em, y }, paper.over);
  }
}
