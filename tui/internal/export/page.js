"use strict";
// Plays the film in the page. Whatever the fight holds reaches the page through textContent alone.
const byId = (id) => document.getElementById(id);
const film = JSON.parse(byId("film").textContent);
const last = film.frames.length - 1;
const LOG_FRAMES = 80, STEP_MS = 1100, MAX_TICKS = 60;
const ROW = 22, ROWS = 8, GAP = 58, MARGIN = 24;
let at = 0, timer = 0;

function html(parent, tag, className, text) {
  const node = parent.appendChild(document.createElement(tag));
  if (className) node.className = className;
  if (text !== undefined) node.textContent = text;
  return node;
}

function svg(parent, tag, attributes, text) {
  const node = parent.appendChild(document.createElementNS(byId("map").namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  if (text !== undefined) node.textContent = text;
  return node;
}

const castOf = (frame) => film.casts[frame.c].map((i) => film.figures[i]);
const classOf = (figure, actor) =>
  [figure.side, figure.state, figure.turn, figure.name === actor && "acting", figure.state !== "up" && "out"].filter(Boolean).join(" ");

function drawOrder(cast, actor) {
  const list = byId("order");
  const before = new Map(castOf(film.frames[Math.max(0, at - 1)]).map((f) => [f.name, f.health]));
  list.replaceChildren();
  for (const figure of cast) {
    const row = html(list, "li", classOf(figure, actor));
    row.classList.toggle("changed", before.has(figure.name) && before.get(figure.name) !== figure.health);
    html(row, "span", "initiative", figure.initiative);
    html(html(row, "span", "name", figure.name), "small", "", figure.sideWord);
    html(row, "span", "health", figure.health);
    html(html(row, "span", "bar"), "i").style.width = figure.fill + "%";
    const tags = html(row, "span", "tags");
    if (figure.erosion) html(tags, "span", "erosion", figure.erosion);
    for (const tag of figure.tags ?? []) html(tags, "span", "", tag);
    if (figure.name === actor) list.scrollTop = row.offsetTop - list.clientHeight / 2;
  }
}

function drawLog(cast) {
  const log = byId("log");
  const sides = new Map(cast.map((f) => [f.name, f.side]));
  log.replaceChildren();
  for (let n = Math.max(1, at - LOG_FRAMES); n <= at; n++) {
    const frame = film.frames[n];
    const block = html(log, "div", n === at ? "now" : "");
    block.onclick = () => seek(n);
    if (n === at && frame.x) html(block, "code", "", frame.x);
    for (const line of frame.l ?? []) {
      const p = html(block, "p", line.e);
      line.p.map((i) => film.texts[i]).forEach((text, i) => (i % 2 ? html(p, "b", sides.get(text), text) : p.append(text)));
    }
    block.hidden = !block.firstChild;
  }
  log.scrollTop = log.scrollHeight;
}

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = "bold 14px system-ui, sans-serif";
const short = (name) => ([...name].length > 22 ? [...name].slice(0, 21).join("") + "…" : name);

// boxesOf gathers those who share a place into a box, from left to right.
function boxesOf(cast) {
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
      rough ? `±${film.span / 2} m` : blockaded && byId("map").dataset.blockaded,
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

function drawMap(cast, actor) {
  const map = byId("map"), boxes = boxesOf(cast);
  map.replaceChildren();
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

function show(n) {
  at = Math.max(0, Math.min(last, n));
  const frame = film.frames[at], cast = castOf(frame), actor = film.texts[frame.a];
  byId("moment").textContent = film.texts[frame.m];
  byId("count").textContent = `${at} / ${last}`;
  byId("slider").value = at;
  drawOrder(cast, actor);
  drawMap(cast, actor);
  drawLog(cast);
}

function play(on) {
  clearInterval(timer);
  if (on && at === last) show(0);
  timer = on ? setInterval(() => (at < last ? show(at + 1) : play(false)), STEP_MS) : 0;
  byId("play").classList.toggle("playing", on);
}

function seek(n) {
  play(false);
  show(n);
}

const framesWhere = (test) => [...film.frames.keys()].filter((n) => test(film.frames[n], n));
const rounds = framesWhere((frame, n) => n === 0 || frame.r !== film.frames[n - 1].r);
const scenes = framesWhere((frame) => frame.l?.some((line) => line.e === "scene"));
const falls = framesWhere((frame) => frame.l?.some((line) => line.e === "fall"));

function drawTicks(frames, className, label) {
  const every = Math.ceil(frames.length / MAX_TICKS);
  for (const n of frames.filter((_, i) => i % every === 0)) {
    html(byId("ticks"), "span", className, label(n)).style.left = (100 * n) / Math.max(1, last) + "%";
  }
}

const buttons = {
  first: () => seek(0),
  back: () => seek(at - 1),
  play: () => play(!timer),
  forward: () => seek(at + 1),
  last: () => seek(last),
  theme() {
    const style = document.documentElement.style;
    const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = dark ? "light" : "dark";
  },
};
const keys = {
  Home: buttons.first, ArrowLeft: buttons.back, " ": buttons.play, ArrowRight: buttons.forward, End: buttons.last,
  ArrowUp: () => seek(rounds.findLast((n) => n < at) ?? 0),
  ArrowDown: () => seek(rounds.find((n) => n > at) ?? last),
  PageUp: () => seek(scenes.findLast((n) => n < at) ?? 0),
  PageDown: () => seek(scenes.find((n) => n > at) ?? last),
};

for (const [id, action] of Object.entries(buttons)) byId(id).onclick = action;
addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
addEventListener("resize", () => show(at));
byId("slider").max = last;
byId("slider").oninput = (event) => seek(Number(event.target.value));
drawTicks(rounds.filter((n) => !scenes.length || (film.frames[n].r && !scenes.includes(n - 1))), "round", (n) => film.frames[n].r);
drawTicks(scenes, "scene", (n) => "#" + (scenes.indexOf(n) + 1));
drawTicks(falls, "fall", () => "×");
show(parseInt(location.hash.slice(1), 10) || 0);
