// Starts the page: as a replay if it holds a film, and otherwise as a live link.
import { drawChronicle, startChronicle } from "./chronicle.js";
import { byId } from "./dom.js";
import { readFilm } from "./film.js";
import { startLanguage } from "./language.js";
import { drawLeads } from "./leads.js";
import { startLive } from "./live.js";
import { startLog } from "./log.js";
import { drawMap } from "./map.js";
import { startReplay } from "./replay.js";
import { drawHeading, drawRoster, startRoster } from "./roster.js";
import { drawSeat } from "./seat.js";
import { startTheme } from "./theme.js";

/** @import { Frame, State } from "./types.js" */

/** @type {Frame | undefined} */
let shownFrame;

/**
 * @param {Frame} frame
 * @param {Frame} before
 * @param {string} [waiting]
 */
function drawFrame(frame, before, waiting = "") {
  shownFrame = frame;
  drawHeading(frame, waiting);
  drawRoster(frame, before);
  drawLeads(frame);
  drawMap(frame);
}

/** @param {State} state */
function drawState(state) {
  byId("seat").hidden = !state.seat;
  document.body.classList.toggle("seated", Boolean(state.seat));
  drawFrame(state.frame, shownFrame ?? state.frame, state.waiting);
  drawChronicle(state);
  drawSeat(state);
}

function startPage() {
  startTheme();
  startRoster();
  startLog();
  new ResizeObserver(() => shownFrame && drawMap(shownFrame)).observe(byId("map"));
  const film = document.getElementById("film")?.textContent;
  if (film) {
    startReplay(readFilm(film), drawFrame);
  } else if (startLanguage()) {
    startChronicle();
    startLive(drawState);
  }
}

startPage();
