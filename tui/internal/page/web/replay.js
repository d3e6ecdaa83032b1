// Steps through a film: by buttons, keys, the slider, the log and the address.
import { byId, lastOf } from "./dom.js";
import { drawLog, followLog, onLogClick } from "./log.js";
import { rewriteAddress } from "./memory.js";
import { readingTime, startSpeed } from "./pace.js";
import { startRoom } from "./room.js";
import { drawTimeline } from "./timeline.js";

/** @import { Frame } from "./types.js" */

const ADDRESS_RETRY_MS = 1000;

/**
 * @param {import("./film.js").Film} film
 * @param {(frame: Frame, before: Frame) => void} draw
 */
export function startReplay(film, draw) {
  const { scenes, last } = film.milestones;
  const rounds = film.milestones.rounds.map((mark) => mark.step);
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  const sceneMenu = /** @type {HTMLSelectElement | null} */ (document.getElementById("scenes"));
  const shareRoom = startRoom(film);
  const speed = startSpeed(() => player && play(true));
  let at = 0;
  let player = 0;
  let addressRetry = 0;

  /** @param {number} n */
  function show(n) {
    at = Math.max(0, Math.min(last, n));
    const frame = film.frame(at);
    byId("count").textContent = `${at} / ${last}`;
    slider.value = String(at);
    if (sceneMenu) sceneMenu.value = String(lastOf([0, ...scenes, last].filter((step) => step <= at)));
    showBookend(at === 0 ? "cast" : at === last ? "outcome" : "");
    shareRoom(at);
    draw(frame, film.frame(Math.max(0, at - 1)));
    followLog();
    drawLog(film.steps.slice(0, at + 1), frame.figures);
  }

  // Browsers ignore a burst of changes to the address, so this retries until the change takes effect.
  function keepAddress() {
    clearTimeout(addressRetry);
    if (location.hash !== `#${at}`) rewriteAddress(`#${at}`);
    if (location.hash !== `#${at}`) addressRetry = setTimeout(keepAddress, ADDRESS_RETRY_MS);
  }

  /** @param {boolean} on */
  function play(on) {
    clearTimeout(player);
    if (on && at === last) seek(0);
    player = on ? setTimeout(advance, readingTime(film.steps[at]) / speed()) : 0;
    byId("play").ariaPressed = String(on);
  }

  function advance() {
    show(at + 1);
    keepAddress();
    play(at < last);
  }

  /** @param {number} n */
  function seek(n) {
    play(false);
    show(n);
    keepAddress();
  }

  /** @param {number} otherwise the step to show if the address names none */
  function seekAddress(otherwise) {
    seek(/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : otherwise);
  }

  const buttons = {
    first: () => seek(0),
    back: () => seek(at - 1),
    play: () => play(!player),
    forward: () => seek(at + 1),
    last: () => seek(last),
  };
  for (const [id, action] of Object.entries(buttons)) byId(id).onclick = action;
  bindKeys({
    Home: buttons.first,
    ArrowLeft: buttons.back,
    " ": buttons.play,
    ArrowRight: buttons.forward,
    End: buttons.last,
    ArrowUp: () => seek(lastOf(rounds.filter((n) => n < at)) ?? 0),
    ArrowDown: () => seek(rounds.find((n) => n > at) ?? last),
    PageUp: () => seek(lastOf(scenes.filter((n) => n < at)) ?? 0),
    PageDown: () => seek(scenes.find((n) => n > at) ?? last),
  });
  slider.max = String(last);
  slider.oninput = () => {
    play(false);
    show(slider.valueAsNumber);
  };
  slider.onchange = keepAddress;
  if (sceneMenu) sceneMenu.onchange = () => seek(Number(sceneMenu.value));
  onLogClick(seek);
  byId("log").addEventListener("toggle", () => play(false), { capture: true }); // Whoever opens the dice wants time to read them.
  addEventListener("hashchange", () => seekAddress(at));
  new ResizeObserver(() => drawTimeline(film.milestones, seek)).observe(byId("marks"));
  byId("scene-keys").hidden = !scenes.length;
  byId("count").style.minWidth = `${2 * String(last).length + 2}ch`; // A fixed width keeps the slider still under a finger.
  drawLog([], film.figures); // The log also colours the names of those who have left.
  seekAddress(0);
}

/** @param {string} id of the cast or the outcome, which takes the place of the fight if the page has it */
function showBookend(id) {
  const bookends = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".bookend")]);
  for (const bookend of bookends) bookend.hidden = bookend.id !== id;
  document.body.classList.toggle("bookended", bookends.some((bookend) => !bookend.hidden));
}

/** @param {Partial<Record<string, () => void>>} actions by key. A key that means something to the focused element is left to it. */
function bindKeys(actions) {
  addEventListener("keydown", (event) => {
    const action = actions[event.key];
    if (!action || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key === " " && event.target instanceof Element && event.target.matches("button, summary")) return;
    if (event.target instanceof HTMLSelectElement) return;
    if (event.target === byId("log") && /Up|Down/.test(event.key)) return;
    event.preventDefault();
    action();
  });
}
