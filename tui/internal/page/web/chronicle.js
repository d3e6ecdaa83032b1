// The log of a live page. A state brings only the latest steps, which are joined to those that came before.
// Earlier ones are fetched as the reader scrolls towards them.
import { byId } from "./dom.js";
import { request } from "./live.js";
import { drawLog } from "./log.js";

/** @import { Figure, State, Step } from "./types.js" */

const NEAR_START_PX = 200;

/** @type {{first: number, steps: Step[], figures: Figure[]}} */
let chronicle = { first: 0, steps: [], figures: [] };
let fetchingEarlier = false;

/**
 * @param {Step | undefined} a
 * @param {Step | undefined} b
 */
const sameStep = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {State} state */
export function drawChronicle({ first, log, frame }) {
  const held = chronicle;
  const skipped = first - held.first;
  // Unless the two overlap, steps were missed or undone, and what is held cannot be trusted.
  const kept = log.length && sameStep(held.steps[skipped], log[0]) ? skipped : 0;
  const latest = log.map((step, i) => (sameStep(held.steps[skipped + i], step) ? held.steps[skipped + i] : step));
  chronicle = { first: first - kept, steps: held.steps.slice(0, kept).concat(latest), figures: frame.figures };
  drawLog(chronicle.steps, chronicle.figures, held.first - chronicle.first);
  fetchEarlier();
}

async function fetchEarlier() {
  const { first } = chronicle;
  if (first === 0 || fetchingEarlier || byId("log").scrollTop > NEAR_START_PX) return;
  fetchingEarlier = true;
  const { status, body } = await request(`log?before=${first}`);
  fetchingEarlier = false;
  if (status !== 200 || body.first + body.log.length !== chronicle.first) return; // the next scroll or state tries again
  chronicle = { ...chronicle, first: body.first, steps: body.log.concat(chronicle.steps) };
  drawLog(chronicle.steps, chronicle.figures, body.log.length);
}

export function startChronicle() {
  byId("log").addEventListener("scroll", fetchEarlier);
}
