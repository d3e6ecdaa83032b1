// The map.
import { byId, classOf, svg, word } from "./dom.js";

/** @typedef {{span: number}} Ground */
/** @typedef {{at?: import("./types.js").Point, rough?: boolean, engagement?: string, blockaded?: boolean}} Place */

const ROW = 22, ROWS = 8, GAP = 58, MARGIN = 24;
const ruler = document.createElement("canvas").getContext("2d");
ruler.font = "bold 14px system-ui, sans-serif";
const short = (name) => ([...name].length > 22 ? [...name].slice(0, 21).join("") + "…" : name);

// boxesOf gathers those who share a place into a box, from left to right.
function boxesOf(cast, span) {
  const places = new Map();
  for (const figure of cast.filter((f) => f.at)) {
    const key = [figure.at.x, figure.at.y, figure.rough].join();
    places.set(key, [...(places.get(key) ?? []), figure]);
  }
  const boxes = [...places.values()].map((members) => {
    const { at: place, rough } = members[0];
    const blockaded = members.some((f) => f.blockaded);
    const caption = [
      members.find((f) => f.engagement)?.engagement,
      rough ? `±${span / 2} m` : blockaded && word("blockaded"),
    ].filter(Boolean).join(" · ");
    const column = 30 + Math.max(...members.map((f) => ruler.measureText(short(f.name)).width));
    const top = caption ? 26 : 8;
    const w = Math.max(12 + column * Math.ceil(members.length / ROWS), 24 + ruler.measureText(caption).width);
    return { members, place, rough, blockaded, caption, column, top, w, h: top + 8 + ROW * Math.min(members.length, ROWS) };
  });
  return boxes.sort((a, b) => a.place.x - b.place.x || a.place.y - b.place.y);
}

// arrange draws to scale where there is room, and pushes a box onward where there is none.
function arrange(boxes, width, height) {
  const extent = (of) => Math.max(...boxes.map(of)) - Math.min(...boxes.map(of));
  const room = (size, of) => Math.max(1, size - 2 * MARGIN - Math.max(...boxes.map(of)));
  const scale = Math.min(30, room(width, (b) => b.w) / extent((b) => b.place.x), room(height, (b) => b.h) / extent((b) => b.place.y));
  boxes.forEach((box, i) => {
    box.x = box.place.x * scale;
    box.y = box.place.y * scale;
    for (const other of boxes.slice(0, i)) if (other.place.x < box.place.x) box.x = Math.max(box.x, other.x + 1);
    const crowds = (b) => Math.abs(b.x - box.x) < (b.w + box.w) / 2 + GAP - 1 && Math.abs(b.y - box.y) < (b.h + box.h + GAP) / 2 - 1;
    for (let other; (other = boxes.slice(0, i).find(crowds)); ) {
      if (other.place.x === box.place.x) box.y = other.y + (other.h + box.h + GAP) / 2;
      else box.x = other.x + (other.w + box.w) / 2 + GAP;
    }
  });
}

// links joins every box to the rest by the shortest lines.
function links(boxes) {
  const metres = (a, b) => Math.hypot(a.place.x - b.place.x, a.place.y - b.place.y);
  const waiting = boxes.slice(1).map((to) => ({ from: boxes[0], to, metres: metres(boxes[0], to) }));
  const made = [];
  while (waiting.length) {
    const link = waiting.sort((a, b) => b.metres - a.metres).pop();
    made.push(link);
    for (const other of waiting) {
      if (metres(link.to, other.to) < other.metres) Object.assign(other, { from: link.to, metres: metres(link.to, other.to) });
    }
  }
  return made;
}

function drawLink(map, { from, to, metres }) {
  svg(map, "line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y });
  const dx = to.x - from.x, dy = to.y - from.y;
  const inside = (box) => Math.min(box.w / 2 / Math.abs(dx), box.h / 2 / Math.abs(dy));
  const middle = (inside(from) + 1 - inside(to)) / 2;
  const label = (from.rough || to.rough ? "~" : "") + Math.ceil(metres - 1e-9) + " m";
  svg(map, "text", { class: "distance", x: from.x + dx * middle, y: from.y + dy * middle }, label);
}

function drawBox(map, box, actor) {
  const group = svg(map, "g", { transform: `translate(${box.x - box.w / 2} ${box.y - box.h / 2})` });
  const sides = new Set(box.members.filter((f) => f.state === "up").map((f) => f.side === "enemy"));
  const looks = ["box", sides.size > 1 && "clash", box.blockaded && "blockaded", box.rough && "rough"];
  svg(group, "rect", { class: looks.filter(Boolean).join(" "), width: box.w, height: box.h, rx: box.rough ? 20 : 9 });
  svg(group, "text", { class: "caption", x: 12, y: 15 }, box.caption);
  box.members.forEach((figure, i) => {
    const x = 18 + box.column * Math.floor(i / ROWS), y = box.top + ROW * ((i % ROWS) + 0.5);
    const member = svg(group, "g", { class: classOf(figure, actor), transform: `translate(${x} ${y})` });
    if (figure.side === "enemy") svg(member, "path", { class: "token", d: "M0-6 6 0 0 6-6 0z" });
    else svg(member, "circle", { class: "token", r: 5 });
    svg(member, "text", { class: "name", x: 12 }, short(figure.name));
  });
}

/** @param {import("./types.js").Frame} frame */
export function drawMap({ figures, actor, span }) {
  byId("map").replaceChildren();
  const map = svg(byId("map"), "svg"), boxes = boxesOf(figures, span);
  if (!boxes.length) return;
  const { width, height } = map.getBoundingClientRect();
  arrange(boxes, width, height);
  const [[x, w], [y, h]] = [["x", "w", width], ["y", "h", height]].map(([axis, size, least]) => {
    const low = Math.min(...boxes.map((b) => b[axis] - b[size] / 2)), high = Math.max(...boxes.map((b) => b[axis] + b[size] / 2));
    const length = Math.max(least, high - low + MARGIN);
    return [(low + high - length) / 2, length];
  });
  map.setAttribute("viewBox", `${x} ${y} ${w} ${h}`);
  for (const link of links(boxes)) drawLink(map, link);
  for (const box of boxes) drawBox(map, box, actor);
}
