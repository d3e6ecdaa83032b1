// A seat's panel: the sign that says whether its player is awaited, and below it whatever they are doing.

import { byId, lastOf, word } from "./dom.js";
import { choosePlace, showOutlook, stopChoosing } from "./map.js";
import { closeDialog, followFight, seatDialog } from "./seat_dialog.js";
import { menuPanel, optionsPanel, sheetPanel } from "./seat_home.js";
import { seatButton, seatLines, seatPart } from "./seat_parts.js";
import { setPlace, stagePanel } from "./seat_questions.js";

/** @import { State } from "./types.js" */
/** @import { Panel, Seat, Stage } from "./seat_types.js" */

/** A screen is this short when a phone's keyboard is showing. */
const CRAMPED_PX = 520;

/** @type {State | undefined} */
let seatedState;
/** @type {"options" | "menu" | "sheet"} */
let seatTab = "options";
/** What the map was last asked to choose a place for. */
let placeChosenFor = "";
/** Each part of the panel as it was built, before the player opened or typed into anything. */
const seatPartsBuilt = /** @type {Map<string, Node>} */ (new Map());

/** @param {State} state */
export function drawSeat(state) {
  const { seat } = state;
  if (!seat) {
    if (seatedState) clearSeat(state);
    return;
  }
  if (!seatedState) fitSeatToKeyboard();
  const called = isCalled(seat) && !isCalled(seatedState?.seat);
  seatedState = state;
  // A browser refuses to vibrate, and says so in its console, until the page has been touched.
  if (called && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 80, 120]);
  document.title = `${isCalled(seat) ? `● ${seatHeadline(state, seat)} · ` : ""}${seat.name} · ${state.frame.title}`;
  seatDialog.onChange = redrawSeat;
  followFight(seat, state);
  redrawSeat();
}

/** @param {Seat} [seat] */
const isCalled = (seat) => Boolean(seat?.awaited || seat?.call);

/** @param {State} state of a link that no longer works */
function clearSeat(state) {
  seatedState = undefined;
  closeDialog();
  pointAtMap();
  seatPartsBuilt.clear();
  byId("seat").replaceChildren();
  delete document.body.dataset.asks;
  document.title = state.frame.title;
}

/** An iPhone's keyboard covers the page without resizing it, so the styles are told which part can be seen. */
function fitSeatToKeyboard() {
  const seen = window.visualViewport;
  if (!seen) return;
  const fit = () => {
    byId("seat").style.setProperty("--seen-top", `${seen.offsetTop}px`);
    byId("seat").style.setProperty("--seen-height", `${seen.height}px`);
    byId("seat").classList.toggle("cramped", seen.height * seen.scale <= CRAMPED_PX);
    markLongParts();
  };
  seen.onresize = seen.onscroll = fit;
  fit();
}

/** Marks the parts that go on below what they show, since a phone draws no scroll bar. */
function markLongParts() {
  for (const part of byId("seat").querySelectorAll(".seat-list, .seat-notes")) {
    part.setAttribute("data-more", word("goes_on"));
    part.classList.toggle("goes-on", part.scrollHeight - part.scrollTop - part.clientHeight > 8);
  }
}

function redrawSeat() {
  const root = byId("seat");
  const seat = seatedState?.seat;
  if (!seat || !seatedState) return;
  const stage = seatTab === "sheet" ? undefined : lastOf(seatDialog.stages);
  const shown = stage ? `stage ${stage.id} ${stage.typing}` : seatTab;
  const isNew = root.dataset.shown !== shown;

  root.ariaBusy = String(seatDialog.busy);
  root.classList.toggle("awaited", isCalled(seat));
  Object.assign(root.dataset, { shown, revision: seatedState.revision, asks: stage ? (stage.reply.question?.kind ?? "last") : seatTab });
  document.body.dataset.asks = root.dataset.asks; // The rest of the page makes room for a dialog.
  const { top, list, notes, foot } = stage ? stagePanel(stage, seatedState.frame) : homePanel(seat);
  const complaint = seatLines("", [seatDialog.complaint || (shown === "options" ? seatedState.notice : "")]);
  const parts = { sign: seatSign(seatedState, seat), top, list, notes, complaint, foot };
  for (const [name, children = []] of Object.entries(parts)) placeSeatPart(root, name, children, isNew);
  const field = /** @type {HTMLElement | null} */ (root.querySelector(".seat-foot > form input"));
  root.classList.toggle("typing", Boolean(field));
  if (isNew) field?.focus();
  markLongParts();
  pointAtMap(stage);
}

/**
 * @param {Seat} seat
 * @returns {Panel}
 */
function homePanel(seat) {
  const back = openSeatTab("options");
  if (seatTab === "sheet") return sheetPanel(seat, back);
  if (seatTab === "menu" && !seat.silenced) return menuPanel(seat, back);
  return optionsPanel(seat, openSeatTab("menu"));
}

/** @param {typeof seatTab} tab */
function openSeatTab(tab) {
  return () => {
    seatTab = tab;
  };
}

/**
 * @param {HTMLElement} root
 * @param {string} name
 * @param {Node[]} children
 * @param {boolean} isNew
 */
function placeSeatPart(root, name, children, isNew) {
  const built = seatPart("div", `seat-${name}`, ...children);
  if (!isNew && seatPartsBuilt.get(name)?.isEqualNode(built)) return;
  seatPartsBuilt.set(name, built.cloneNode(true));
  const part = root.querySelector(`.seat-${name}`) ?? root.appendChild(seatPart("div", built.className));
  if (name === "complaint") part.setAttribute("role", "alert");
  if (name === "sign") part.setAttribute("role", "status");
  part.addEventListener("scroll", markLongParts);
  const scrolled = isNew ? 0 : part.scrollTop;
  part.replaceChildren(...children);
  part.scrollTop = scrolled;
}

/**
 * @param {State} state
 * @param {Seat} seat
 */
function seatSign(state, seat) {
  const toggleSheet = () => {
    seatTab = seatTab === "sheet" ? "options" : "sheet";
  };
  const own = state.frame.figures.find((figure) => figure.name === seat.name);
  const numbers = own ? [`HP ${own.health}`, own.erosion].map((number) => number && seatPart("small", "", number)) : [];
  const sheet = seatButton("sheet", toggleSheet, seatPart("b", "", seat.name), seatPart("span", "", ...numbers));
  sheet.title = word("sheet");
  return [seatPart("p", "", seatPart("strong", "", seatHeadline(state, seat)), seatPart("span", "", seat.prompt)), sheet];
}

/**
 * @param {State} state
 * @param {Seat} seat
 */
function seatHeadline({ frame, waiting }, seat) {
  if (seat.silenced) return word("silenced");
  if (seat.awaited) return frame.actor === seat.name ? word("your_turn") : word("your_answer");
  if (seat.call) return seat.call;
  if (seat.held) return word("waiting_for_gm");
  if (waiting) return word("waiting_on", waiting);
  return !frame.actor && seat.options ? word("may_act") : word("waiting_for_gm");
}

/** @param {Stage} [stage] */
function pointAtMap(stage) {
  const question = stage?.reply.question;
  const asked = stage && question?.kind === "place" ? JSON.stringify([stage.id, question.from, question.reach]) : "";
  if (asked !== placeChosenFor) {
    placeChosenFor = asked;
    stopChoosing();
    if (asked && stage && question) {
      choosePlace({ from: question.from, reach: question.reach, creep: question.creep, onPlace: ({ x, y }) => setPlace(stage, `${x},${y}`) });
    }
  }
  if (asked) showOutlook(stage?.outlook?.path ?? [], stage?.outlook?.area);
}
