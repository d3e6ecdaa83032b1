// The ground of a plan: its grid and scale bar, walls, doors, windows and cover.
import { svg, word } from "./dom.js";
import { halfway, insetBy, rectAround, rectHolds } from "./map_camera.js";
import { middlesAround, offLines, rectCutBy, Space } from "./map_space.js";
import { cutName, mapType, textSize, textWidth } from "./map_text.js";

/** @import { Paper, Piece, Pixel } from "./map_types.js" */

/** @param {Pixel[]} pixels */
export const lineThrough = (pixels) => `M${pixels.map(({ x, y }) => `${x} ${y}`).join("L")}`;

/**
 * Draws a grid of a round number of metres, and a bar as long as one of its squares.
 * @param {Paper} paper
 */
export function drawScale(paper) {
  const { size, scale } = paper, least = Math.max(1, (2.2 * mapType.em) / scale);
  const power = 10 ** Math.floor(Math.log10(least));
  const metres = power * ([1, 2, 5].find((n) => n * power >= least) ?? 10), step = metres * scale;
  const origin = paper.pixel({ x: 0, y: 0 });
  let lines = "";
  for (let x = origin.x % step; x < size.w; x += step) lines += `M${x} 0V${size.h}`;
  for (let y = origin.y % step; y < size.h; y += step) lines += `M0 ${y}H${size.w}`;
  svg(paper.under, "path", { class: "grid", d: lines });

  const label = word("metres", metres), y = size.h - 0.8 * mapType.em;
  svg(paper.over, "path", { class: "scale-bar", d: `M12 ${y - 4}v8m0-4h${step}m0-4v8` });
  svg(paper.names, "text", { class: "aside scale", x: step + 18, y }, label);
  paper.covered.push({ x: 8, y: y - mapType.line / 2, w: step + 12 + textWidth(label), h: mapType.line });
}

/** @param {Piece} piece */
const pieceOpens = ({ kind }) => kind === "door" || kind === "window";

/** @param {Piece} piece */
function pieceClass(piece) {
  if (!pieceOpens(piece)) return piece.kind;
  return `${piece.kind} ${piece.open ? "open" : "shut"}${piece.locked ? " locked" : ""}${piece.secret ? " secret" : ""}`;
}

/**
 * @param {Paper} paper
 * @param {Piece} piece
 * @returns {[Pixel, Pixel][]}
 */
const stretchesOf = (paper, { corners }) => corners.slice(1).map((to, i) => [paper.pixel(corners[i]), paper.pixel(to)]);

/**
 * Returns the walls, and the doors and windows that are shut.
 * @param {Paper} paper
 */
export const barriersOf = (paper) => (paper.frame.terrain ?? []).flatMap((piece) => (piece.open ? [] : stretchesOf(paper, piece)));

/** @param {Paper} paper */
export function drawTerrain(paper) {
  /** Pieces that look alike share one path, so that hundreds of walls draw quickly. @type {Record<string, string>} */
  const paths = { wall: "", "door open": "", "door shut": "" };
  for (const piece of paper.frame.terrain ?? []) {
    const corners = piece.corners.map(paper.pixel);
    if (piece.radius) svg(paper.under, "circle", { class: "cover", cx: corners[0].x, cy: corners[0].y, r: piece.radius * paper.scale });
    else paths[pieceClass(piece)] = (paths[pieceClass(piece)] ?? "") + lineThrough(corners);
    if (pieceOpens(piece)) paper.covered.push(rectAround(halfway(corners[0], corners[1]), { w: 6, h: 6 }));
    paper.lines.push(...stretchesOf(paper, piece).filter((line) => rectCutBy(insetBy(paper.size, 0), line)));
  }
  for (const [look, d] of Object.entries(paths)) {
    svg(paper.walls, "path", { class: look, d });
    if (look.startsWith("window")) svg(paper.walls, "path", { class: "glass", d });
  }
}

/**
 * Names the pieces, where the figures and the walls have left room.
 * @param {Paper} paper
 */
export function nameTerrain(paper) {
  const space = new Space(paper);
  for (const piece of paper.frame.terrain ?? []) {
    const [first, second = first] = piece.corners.map(paper.pixel), at = halfway(first, second);
    if (!piece.name || !rectHolds(insetBy(paper.size, 0), at)) continue;
    const name = cutName(piece.name, 8), size = textSize(name), around = middlesAround(at, size, 7);
    const level = Math.abs(first.x - second.x) > Math.abs(first.y - second.y);
    const middles = piece.radius ? [at, ...around.slice(0, 4)] : level ? around.slice(2, 4) : around.slice(0, 2);
    const rect = space.claim(size, middles, { suits: offLines(paper) });
    if (!rect) continue;
    svg(paper.names, "text", { class: `piece ${pieceClass(piece)}`, x: rect.x + rect.w / 2, y: rect.y + rect.h / 2 }, name);
    paper.covered.push(rect);
  }
}
