// Follows the link that the page was served at. States come by a stream of events. A stream can die without a
// word, so whenever it is broken or quiet the page also asks for the state, and opens a new one if it has missed any.
// A browser has only six connections to one server, so a hidden tab gives its stream up to any other, and only asks.
import { byId, word } from "./dom.js";

/** @import { State } from "./types.js" */

const RETRY_MS = 1500;
const QUIET_MS = 10000;
const PATIENCE_MS = 6000;
const STREAM_CLAIM = "engage-stream";

/** @type {(state: State) => void} */
let onState = () => {};
/** @type {State | undefined} */
let liveState;
/** @type {EventSource | undefined} */
let liveStream;
let streamWorks = false;
let streamOpenedAt = 0;
let checkTimer = 0;
let streamGivenUp = false;

/** @param {string} path under the link */
function linkTo(path) {
  const address = new URL(`${location.pathname.replace(/\/$/, "")}/${path.replace(/^\//, "")}`, location.href);
  address.searchParams.set("lang", document.documentElement.lang);
  return address;
}

/**
 * An answer's body is whatever JSON the path gives. On failure it holds a worded error. The status is 0 if no answer came.
 * @typedef {{status: number, body: any}} Reply
 */

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<Reply>}
 */
export async function request(path, options) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(linkTo(path), { cache: "no-store", signal: patience.signal, ...options });
    if (response.status === 404) return { status: 404, body: { error: word("withdrawn") } };
    return { status: response.status, body: await response.json() };
  } catch {
    return { status: 0, body: { error: word("no_answer") } };
  }
}

/**
 * @param {string} path such as "do"
 * @param {object} body
 */
export async function post(path, body) {
  const stalled = setTimeout(dropStream, RETRY_MS); // Other windows' streams may hold every connection.
  const reply = await request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
  clearTimeout(stalled);
  if ([0, 404, 409].includes(reply.status)) checkIn(0);
  return reply;
}

/** @param {State} state which is shown, unless a later one has overtaken it */
export function accept(state) {
  if (!liveState || state.revision >= liveState.revision) adopt(state);
}

/** @param {State} state which is shown whatever its revision, since a server that has restarted may count anew */
function adopt(state) {
  showConnection("live");
  if (JSON.stringify(state) === JSON.stringify(liveState)) return;
  liveState = state;
  onState(state);
}

/** @param {"live" | "lost" | "withdrawn"} connection */
function showConnection(connection) {
  if (document.body.dataset.connection === connection) return;
  document.body.dataset.connection = connection;
  byId("connection").textContent = { live: "", lost: word("lost"), withdrawn: word("withdrawn") }[connection];
  byId("connection").hidden = connection === "live";
  byId("seat").toggleAttribute("inert", connection !== "live");
}

/** A link that no longer works leaves nothing of its seat on the page. */
function forgetSeat() {
  if (!liveState?.seat) return;
  liveState = { ...liveState, seat: undefined };
  onState(liveState);
}

function dropStream() {
  liveStream?.close();
  streamWorks = false;
  checkIn(RETRY_MS);
}

function giveUpStream() {
  streamGivenUp = true;
  dropStream();
}

/** Tells this browser's other tabs that this one wants a stream, and reports whether they could be told. */
function claimStream() {
  try {
    localStorage.setItem(STREAM_CLAIM, String(Math.random()));
    return true;
  } catch {
    return false;
  }
}

function openStream() {
  streamGivenUp = false;
  claimStream();
  liveStream?.close();
  liveStream = new EventSource(linkTo("events"));
  streamWorks = false;
  streamOpenedAt = Date.now();
  liveStream.onmessage = (event) => {
    (streamWorks ? accept : adopt)(JSON.parse(event.data));
    streamWorks = true;
    checkIn(QUIET_MS);
  };
  liveStream.onerror = () => {
    liveStream?.close(); // the browser gives up after some failures and not others, so retrying is left to checkLink
    checkIn(streamWorks ? 0 : RETRY_MS);
    streamWorks = false;
  };
  checkIn(RETRY_MS);
}

/** @param {number} delay in milliseconds */
function checkIn(delay) {
  clearTimeout(checkTimer);
  checkTimer = setTimeout(checkLink, delay);
}

async function checkLink() {
  const timer = checkTimer;
  const before = liveState;
  const { status, body } = await request("state");
  if (timer !== checkTimer) return; // something has happened since, and has set the next check
  if (status !== 200) {
    if (status !== 429) showConnection(status === 404 ? "withdrawn" : "lost");
    if (status === 404) forgetSeat();
    streamWorks = false;
    checkIn(status === 404 ? QUIET_MS : RETRY_MS);
    return;
  }
  if (liveState === before) {
    if (body.revision !== before?.revision) streamWorks = false;
    adopt(body);
  }
  const starting = liveStream?.readyState !== EventSource.CLOSED && Date.now() - streamOpenedAt < PATIENCE_MS;
  if (streamWorks || starting || streamGivenUp) checkIn(streamWorks ? QUIET_MS : RETRY_MS);
  else openStream();
}

/** @param {(state: State) => void} draw is given each new state */
export function startLive(draw) {
  onState = draw;
  // A stream may be dead after the phone has slept or changed networks, so a new one is opened.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) openStream();
    else if (!claimStream()) giveUpStream();
  });
  addEventListener("storage", ({ key }) => key === STREAM_CLAIM && document.hidden && giveUpStream());
  addEventListener("pageshow", (event) => event.persisted && openStream());
  addEventListener("online", openStream);
  addEventListener("offline", () => checkIn(0));
  openStream();
}
