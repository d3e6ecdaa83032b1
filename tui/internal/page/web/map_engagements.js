// The Double Cross map. Each engagement is a box: on its place where there is room, and otherwise tied to a pin there.
import { svg, word } from "./dom.js";
import { apart, halfway, insetBy, rectAround, rectHolds } from "./map_camera.js";
import { drawLeader, middlesAround, placeAll, rectsMeet, Space } from "./map_space.js";
import { drawPlate, drawRow, drawToken, mapType, rowsOf, rowsWidth, textSize, textWidth } from "./map_text.js";
import { drawAimsOnBoxes, drawBlows, drawTrails } from "./map_trace.js";

/** @import { Pixel, Placed, Rect, Sheet, Size, Target } from "./map_types.js" */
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
 * @param {Sheet} sheet
 * @returns {Target[]}
 */
export function drawEngagements(sheet) {
  const net = engagementNets.get(sheet.figures) ?? linkUp(engagementsOf(sheet.figures));
  engagementNets.set(sheet.figures, net);
  const inView = net.engagements.filter(({ place }) => rectHolds(insetBy(sheet.size, 0), sheet.pixel(place)));
  const pins = inView.map(({ place }) => ({ place, rect: rectAround(sheet.pixel(place), { w: 22, h: 22 }) }));
  let boxes = boxesInPlace(sheet, inView);
  if (boxes) {
    sheet.covered.push(...boxes.map((box) => box.rect));
    drawLinks(sheet, net.links, boxes);
  } else {
    for (const engagement of inView) drawPin(sheet, engagement);
    drawLinks(sheet, net.links, []);
    boxes = boxesAside(sheet, inView);
  }
  for (const box of boxes) drawBox(sheet, box);
  drawTrails(sheet);
  drawAimsOnBoxes(sheet);
  drawBlows(sheet);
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
 * @param {Sheet} sheet
 * @param {Engagement} engagement
 * @param {BoxForm} form
 * @returns {{rows: Row[], size: Size}}
 */
function boxContents(sheet, engagement, form) {
  if (!form.rows) return { rows: [], size: { w: gutterOf(engagement), h: mapType.line } };
  const rows = rowsOf(engagement.members, sheet, form);
  if (engagement.blockaded && form.rows > 1) rows.push({ text: "", note: word("blockaded") });
  const w = gutterOf(engagement) + 1.3 * mapType.em + rowsWidth(rows) + 1.5 * BOX_PADDING;
  return { rows, size: { w, h: rows.length * mapType.line + 2 * BOX_PADDING } };
}

/**
 * Returns full boxes that sit on their places, if that leaves room for the distances between them.
 * @param {Sheet} sheet
 * @param {Engagement[]} engagements
 */
function boxesInPlace(sheet, engagements) {
  const space = new Space(sheet), gap = { w: 3 * mapType.em, h: 1.6 * mapType.line };
  /** @type {Box[]} */
  const boxes = [];
  for (const engagement of engagements) {
    const { rows, size } = boxContents(sheet, engagement, BOX_FORMS[0]);
    const rect = space.claim(size, [sheet.pixel(engagement.place)]);
    if (!rect) return undefined;
    const roomy = { x: rect.x - gap.w, y: rect.y - gap.h, w: rect.w + 2 * gap.w, h: rect.h + 2 * gap.h };
    if (boxes.some((box) => rectsMeet(box.rect, roomy))) return undefined;
    boxes.push({ engagement, rows, rect });
  }
  return boxes;
}

/**
 * Returns boxes as near to their pins as they fit, preferably above or below them.
 * @param {Sheet} sheet
 * @param {Engagement[]} engagements
 * @returns {Box[]}
 */
function boxesAside(sheet, engagements) {
  const { em, line } = mapType;
  return placeAll(sheet, engagements, BOX_FORMS, (engagement, form, space) => {
    const at = sheet.pixel(engagement.place), { rows, size } = boxContents(sheet, engagement, form);
    const shifts = form.rows ? [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((n) => [-n * em, n * em]) : [];
    const tier = (/** @type {number} */ gap) =>
      shifts.flatMap((dx) => [-1, 1].map((side) => ({ x: at.x + dx, y: at.y + side * (size.h / 2 + gap) })));
    const rect = space.claim(size, [...tier(line), ...middlesAround(at, size, 0.7 * line), ...tier(3 * line), ...tier(5 * line)]);
    return rect && { engagement, rows, rect };
  });
}

/**
 * @param {Sheet} sheet
 * @param {Link[]} links
 * @param {Box[]} boxes those that hide the ends of links
 */
function drawLinks(sheet, links, boxes) {
  const space = new Space(sheet);
  const rects = new Map(boxes.map((box) => [box.engagement, box.rect]));
  let lines = "";
  for (const { from, to, metres } of links) {
    const a = sheet.pixel(from.place), b = sheet.pixel(to.place);
    lines += `M${a.x} ${a.y}L${b.x} ${b.y}`;
    const at = halfway(leaveRect(rects.get(from), a, b), leaveRect(rects.get(to), b, a));
    if (!rectHolds(insetBy(sheet.size, 0), at)) continue;
    const label = word("metres", Math.ceil(metres - 1e-9)), size = textSize(label);
    const rect = space.claim(size, [at, ...middlesAround(at, size, PIN_RADIUS + 4).slice(2, 4)]);
    if (rect) drawPlate(sheet, "distance", label, rect);
  }
  svg(sheet.under, "path", { class: "link", d: lines });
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
 * @param {Sheet} sheet
 * @param {Engagement} engagement
 */
function engagementClass(sheet, { place, members, blockaded }) {
  const sides = new Set(members.filter((f) => f.state === "up").map((f) => f.side === "enemy"));
  const chosen = sheet.chosen && apart(sheet.chosen, place) === 0;
  const acting = members.some((f) => f.name === sheet.frame.actor);
  return [sides.size > 1 && "clash", blockaded && "blockaded", chosen && "chosen", acting && "acting"].filter(Boolean).join(" ");
}

/**
 * @param {Sheet} sheet
 * @param {Engagement} engagement
 */
function drawPin(sheet, engagement) {
  const at = sheet.pixel(engagement.place);
  svg(sheet.over, "circle", { class: `pin ${engagementClass(sheet, engagement)}`, cx: at.x, cy: at.y, r: PIN_RADIUS });
  sheet.covered.push(rectAround(at, { w: PIN_RADIUS, h: PIN_RADIUS }));
}

/**
 * @param {Sheet} sheet
 * @param {Box} box
 */
function drawBox(sheet, { engagement, rows, rect }) {
  const { em, line, token } = mapType, gutter = gutterOf(engagement), left = rect.x + gutter;
  const middleOf = (/** @type {number} */ row) => rect.y + (rows.length ? BOX_PADDING : 0) + (row + 0.5) * line;
  drawLeader(sheet, sheet.pixel(engagement.place), rect, 0);
  if (sheet.trace.areas?.some((area) => apart(area.centre, engagement.place) === 0)) {
    svg(sheet.marks, "rect", { class: "area", x: rect.x - 7, y: rect.y - 7, width: rect.w + 14, height: rect.h + 14, rx: 13 });
  }
  svg(sheet.over, "rect", {
    class: `box ${engagementClass(sheet, engagement)}`, x: rect.x, y: rect.y, width: rect.w, height: rect.h, rx: 7, "data-letter": engagement.letter,
  });
  svg(sheet.over, "text", { class: "letter", x: rect.x + gutter / 2 + 0.5, y: middleOf(0) }, engagement.letter);
  const rowAt = (/** @type {number} */ row) => ({ ...rect, y: middleOf(row) - line / 2, h: line });
  const unnamed = rowAt(Math.max(0, rows.findIndex((row) => !row.figure)));
  for (const { name } of engagement.members) sheet.anchors.set(name, unnamed);
  for (const [i, row] of rows.entries()) {
    const y = middleOf(i);
    if (row.figure) sheet.anchors.set(row.figure.name, rowAt(i));
    if (row.figure?.name === sheet.frame.actor) {
      svg(sheet.over, "rect", { class: "halo", x: left - 1, y: y - line / 2, width: rect.w - gutter - 2, height: line, rx: 4 });
    }
    if (row.figure) drawToken(sheet, row.figure, { x: left + 0.55 * em, y }, 0.75 * token);
    drawRow(sheet, row, { x: left + 1.2 * em, y }, sheet.over);
  }
}
