// The log. The scroll bar spans all of it, but only the chunks of steps near the view are built:
// the others are empty boxes of a guessed height.
import { byId, html, word } from "./dom.js";

/** @import { Figure, Line, Step } from "./types.js" */

const CHUNK_STEPS = 100;
const GUESSED_STEP_PX = 40;
const GUESSED_CHUNK_HEIGHT = `${CHUNK_STEPS * GUESSED_STEP_PX}px`;
const KEPT_CHUNKS = 3; // on each side of the reader
const READING_MS = 30000;
const DOUBLE_CLICK_MS = 300;

const logBox = byId("log");
/** @type {Step[]} */
let loggedSteps = [];
/** The last step that has anything to show. */
let latestStep = 0;
/** @type {Map<string, string>} */
const sideOfName = new Map();
/** @type {WeakMap<Element, Step>} */
const stepOfBlock = new WeakMap();
/** @type {Set<HTMLElement>} */
const builtChunks = new Set();
/**
 * The reader's place: a step, how far its top is below the log's, and when they scrolled there.
 * There is none while the log follows the latest step.
 * @type {{step: number, offset: number, time: number} | undefined}
 */
let readingPlace;
/** Where the script last left the scroll bar, to tell the reader's scrolling from its own. */
let settledTop = 0;

const logUnfolded = () => document.body.classList.contains("reading");
const selectingText = () => getSelection()?.isCollapsed === false;

/**
 * Shows the steps, and leaves alone the text of those that it shows already, so that a selection survives.
 * @param {Step[]} steps
 * @param {Figure[]} figures whose names are coloured by side
 * @param {number} [added] how many steps have been put in front since the last call
 */
export function drawLog(steps, figures, added = 0) {
  for (const figure of figures) sideOfName.set(figure.name, figure.side);
  loggedSteps = steps;
  if (readingPlace) readingPlace.step += added;
  // A reader who scrolled back a while ago is returned to the latest step, so as not to miss the fight.
  if (readingPlace && Date.now() - readingPlace.time > READING_MS && !logUnfolded() && !selectingText()) followLog();
  const chunks = Math.ceil(steps.length / CHUNK_STEPS);
  for (let i = logBox.childElementCount; i < chunks; i++) {
    html(logBox, "div").style.height = GUESSED_CHUNK_HEIGHT;
  }
  for (let i = logBox.childElementCount; i > chunks; i--) logBox.lastElementChild?.remove();
  for (const chunk of builtChunks) {
    if (chunk.isConnected) buildChunk(Number(chunk.dataset.index));
    else builtChunks.delete(chunk);
  }
  logBox.querySelector(".now")?.classList.remove("now");
  latestStep = Math.max(0, steps.map((step) => step.lines.length > 0).lastIndexOf(true));
  blockOf(latestStep)?.classList.add("now");
  settleLog();
}

/** Makes the next drawing show the latest step, wherever the reader had scrolled to. */
export function followLog() {
  readingPlace = undefined;
}

/** @param {number} index */
function buildChunk(index) {
  const chunk = /** @type {HTMLElement} */ (logBox.children[index]);
  const steps = loggedSteps.slice(index * CHUNK_STEPS, (index + 1) * CHUNK_STEPS);
  const stale = [...chunk.children].findIndex((block, i) => stepOfBlock.get(block) !== steps[i]);
  while (stale >= 0 && chunk.childElementCount > stale) chunk.lastElementChild?.remove();
  for (const step of steps.slice(chunk.childElementCount)) {
    const n = index * CHUNK_STEPS + chunk.childElementCount;
    buildStep(chunk, step).dataset.step = String(n);
  }
  chunk.style.height = "";
  chunk.dataset.index = String(index);
  builtChunks.add(chunk);
  return chunk;
}

/**
 * @param {HTMLElement} chunk
 * @param {Step} step
 */
function buildStep(chunk, step) {
  const block = html(chunk, "div", "step");
  stepOfBlock.set(block, step);
  appendLines(block, step.lines);
  if (step.working?.length || step.command) {
    const working = html(block, "details");
    html(working, "summary").title = word("working");
    appendLines(working, step.working ?? []);
    if (step.command) html(working, "code", "", step.command);
  }
  return block;
}

/**
 * @param {HTMLElement} parent
 * @param {Line[]} lines
 */
function appendLines(parent, lines) {
  for (const line of lines) {
    const paragraph = html(parent, "p", line.event);
    for (const [i, part] of line.parts.entries()) {
      if (i % 2) html(paragraph, "b", sideOfName.get(part), part);
      else paragraph.append(part);
    }
  }
}

/**
 * Returns a step's element, which it builds if need be.
 * @param {number} n
 */
function blockOf(n) {
  if (n < 0 || n >= loggedSteps.length) return undefined;
  return /** @type {HTMLElement} */ (buildChunk(Math.floor(n / CHUNK_STEPS)).children[n % CHUNK_STEPS]);
}

/**
 * Returns the index of the first child that reaches below a height in the log.
 * @param {Element} parent
 * @param {number} y
 */
function childAt(parent, y) {
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  const found = children.findIndex((child) => child.offsetTop + child.offsetHeight > y);
  return found < 0 ? children.length - 1 : found;
}

/** @param {number} n a step */
function emptyChunksFarFrom(n) {
  for (const chunk of builtChunks) {
    const index = Number(chunk.dataset.index);
    if (Math.abs(index - n / CHUNK_STEPS) <= KEPT_CHUNKS || index >= Math.floor(latestStep / CHUNK_STEPS)) continue;
    chunk.style.height = GUESSED_CHUNK_HEIGHT;
    chunk.replaceChildren();
    builtChunks.delete(chunk);
  }
}

/** Builds what is in view and beside it, and puts the reader's place back where it was. */
function settleLog() {
  if (!loggedSteps.length) return;
  if (readingPlace && readingPlace.step >= loggedSteps.length) followLog();
  const n = readingPlace?.step ?? latestStep;
  if (!selectingText()) emptyChunksFarFrom(n);
  blockOf(n - CHUNK_STEPS);
  blockOf(Math.min(n + CHUNK_STEPS, loggedSteps.length - 1));
  // If the latest step is taller than the log, its start is shown.
  const top = (blockOf(n)?.offsetTop ?? 0) - (readingPlace?.offset ?? 0);
  if (Math.abs(logBox.scrollTop - top) >= 1) logBox.scrollTop = top; // a needless write would stop a flick
  settledTop = logBox.scrollTop;
}

function noteReadingPlace() {
  const top = logBox.scrollTop;
  if (top === settledTop || !loggedSteps.length) return;
  settledTop = top;
  if (top + logBox.clientHeight >= logBox.scrollHeight - 2) {
    followLog();
    return;
  }
  const index = childAt(logBox, top);
  const chunk = /** @type {HTMLElement} */ (logBox.children[index]);
  const built = builtChunks.has(chunk);
  const within = built ? childAt(chunk, top) : Math.floor((top - chunk.offsetTop) / GUESSED_STEP_PX);
  const offset = built ? /** @type {HTMLElement} */ (chunk.children[within]).offsetTop - top : 0;
  readingPlace = { step: index * CHUNK_STEPS + within, offset, time: Date.now() };
  settleLog();
}

/** @param {(step: number) => void} choose is told of a click on a step, unless it was on the working, or to select text or drop a selection */
export function onLogClick(choose) {
  let wasSelecting = false;
  let timer = 0;
  logBox.classList.add("seeks");
  logBox.onpointerdown = () => {
    clearTimeout(timer);
    wasSelecting = selectingText();
  };
  logBox.onclick = ({ target, detail }) => {
    const block = target instanceof Element && !target.closest("details") && target.closest(".step");
    if (!(block instanceof HTMLElement) || wasSelecting || detail > 1) return;
    timer = setTimeout(() => selectingText() || choose(Number(block.dataset.step)), DOUBLE_CLICK_MS);
  };
}

/** Whether the log has taken the map's room only to show a working. */
let unfoldedForWorking = false;

/** @param {Event} event of a working that has been opened or shut */
function revealWorking({ target }) {
  if (!(target instanceof HTMLDetailsElement) || !target.parentElement) return;
  const block = target.parentElement;
  if (!target.open) {
    if (unfoldedForWorking) unfoldLog(false);
  } else if (block.offsetHeight > logBox.clientHeight && !logUnfolded()) {
    unfoldLog(true);
    unfoldedForWorking = true;
    readingPlace = { step: Number(block.dataset.step), offset: 0, time: Date.now() };
  } else {
    block.scrollIntoView({ block: "nearest" });
  }
}

export function startLog() {
  let size = "";
  const resized = () => {
    const before = size;
    size = `${logBox.clientWidth}x${logBox.clientHeight}`;
    return size !== before;
  };
  // A resize also scrolls the log, and the scroll event may arrive before the resize event.
  logBox.onscroll = () => (resized() ? settleLog() : noteReadingPlace());
  new ResizeObserver(() => resized() && settleLog()).observe(logBox);
  logBox.addEventListener("toggle", revealWorking, { capture: true });
  byId("unfold").onclick = () => unfoldLog(!logUnfolded());
  byId("seat").addEventListener("click", () => logUnfolded() && unfoldLog(false), { capture: true }); // a move needs the map
}

/** @param {boolean} unfolded whether the log takes the map's room */
function unfoldLog(unfolded) {
  byId("unfold").ariaExpanded = String(document.body.classList.toggle("reading", unfolded));
  unfoldedForWorking = false;
  if (!unfolded) followLog();
}
