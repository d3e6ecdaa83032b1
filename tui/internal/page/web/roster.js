// The heading, who is up, and the turn order with everyone's HP.
import { appendName, byId, classOf, html, word } from "./dom.js";

/** @import { Figure, Frame } from "./types.js" */

const FADE_PX = 12;
const ROOMY_ROWS = 6;

/**
 * @param {Frame} frame
 * @param {string} waiting who is awaited, on a live page
 */
export function drawHeading(frame, waiting) {
  document.title = byId("title").textContent = byId("title").title = frame.title;
  byId("moment").textContent = byId("moment").title = frame.moment;
  const now = byId("now");
  const actor = frame.figures.find((figure) => figure.name === frame.actor);
  now.replaceChildren();
  if (frame.actor && frame.actor !== waiting) {
    const up = html(now, "span", actor?.side);
    html(up, "span", "caption", word("up"));
    appendName(up, frame.actor);
  }
  if (waiting) {
    const awaited = html(now, "span", "awaited");
    html(awaited, "span", "caption", word("waiting_for"));
    appendName(awaited, waiting);
  }
  if (!now.firstChild) html(now, "span", "caption", frame.game);
}

/**
 * @param {Frame} frame
 * @param {Frame} before with which HP is compared, to mark a change
 */
export function drawRoster(frame, before) {
  const list = byId("order");
  const healthBefore = new Map(before.figures.map((figure) => [figure.name, figure.health]));
  const scrolled = list.scrollTop;
  list.replaceChildren();
  list.classList.toggle("crowded", frame.figures.length > ROOMY_ROWS);
  for (const figure of frame.figures) {
    const row = html(list, "li", classOf(figure, frame.actor));
    row.classList.toggle("changed", (healthBefore.get(figure.name) ?? figure.health) !== figure.health);
    drawVitals(row, figure);
  }
  list.scrollTop = scrolled;
  revealActor();
}

/** Scrolls the turn order, if it must, to whoever was just hurt and above all to whoever is up. */
function revealActor() {
  const list = byId("order");
  for (const row of [list.querySelector(".changed"), list.querySelector(".acting")]) {
    if (!(row instanceof HTMLElement)) continue;
    const least = row.offsetTop + row.offsetHeight + FADE_PX - list.clientHeight;
    list.scrollTop = Math.min(row.offsetTop, Math.max(least, list.scrollTop));
  }
  hintAtMore();
}

/** Fades the foot of the turn order while there is more below, since a phone shows no scroll bar. */
function hintAtMore() {
  const list = byId("order");
  list.classList.toggle("more", list.scrollTop + list.clientHeight < list.scrollHeight - 4);
}

export function startRoster() {
  byId("order").onscroll = hintAtMore;
  new ResizeObserver(revealActor).observe(byId("order"));
}

/**
 * @param {HTMLElement} row
 * @param {Figure} figure
 */
function drawVitals(row, figure) {
  const acted = figure.turn === "acted" && figure.state === "up";
  if (acted) html(row, "span", "initiative", "✓").title = word("acted");
  else html(row, "span", "initiative", String(figure.initiative));
  appendName(row, figure.name).title = `${figure.name} (${figure.sideWord})`;
  html(row, "span", "health", figure.health);
  const bar = html(row, "span", "bar");
  html(bar, "i").style.width = `${figure.fill}%`;
  const tags = html(row, "span", "tags");
  if (figure.erosion) html(tags, "span", "erosion", figure.erosion);
  for (const wound of figure.wounds ?? []) {
    html(bar, "i", wound.grade).style.width = `${wound.fill}%`;
    html(tags, "span", wound.grade, wound.label);
  }
  for (const tag of figure.tags ?? []) html(tags, "span", "tag", tag);
  for (const counter of figure.counters ?? []) html(tags, "span", "counter", counter);
}
