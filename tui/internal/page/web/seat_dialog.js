// Leads a player from an option to a command, by asking the server what comes next. It draws nothing.

import { lastOf, word } from "./dom.js";
import { accept, post } from "./live.js";
import { entryFor, firstAnswer, forgetEntries, rememberHabits, typesRolls } from "./seat_habits.js";

/** @import { Ask, Entry, Reply, Seat, SeatOption, Stage } from "./seat_types.js" */
/** @import { State, Step } from "./types.js" */

/** A second tap within this time is part of the first, even if another button is under it by then. */
const DOUBLE_TAP_MS = 300;

export const seatDialog = {
  /** @type {Stage[]} the last is shown; empty while no dialog is open */
  stages: [],
  complaint: "",
  busy: false,
  revision: -1,
  onChange: () => {},
};

let stagesMade = 0;
/** @type {Seat} */
let followedSeat;
let stepsFollowed = 0;
/** The revision at which a step last concerned this PC. That step may have answered whatever was asked before it. */
let concernedAt = -1;
/** @type {number | undefined} the revision of a command to which no answer came, so that it may have been carried out */
let unansweredAt;
/** The stream can bring a command's own step before the answer does. That step must not make the dialog stale. */
let givingCommand = false;

/** This error means that the server refused, not that it failed to answer. Both kinds are worded for the player. */
class SeatRefusal extends Error {}

/**
 * @param {"ask" | "do"} path
 * @param {object} request
 */
async function postOrThrow(path, request) {
  const { status, body } = await post(path, request);
  if (status === 200 || status === 202) return body;
  if (status === 409) throw new SeatRefusal(word("moved_on"));
  throw status === 403 || status === 422 ? new SeatRefusal(body.error) : new Error(body.error);
}

/** @param {unknown} error */
function complain(error) {
  seatDialog.complaint = error instanceof Error ? error.message : String(error);
}

/**
 * Does what a tap asks for, unless an earlier tap is still being dealt with.
 * @param {() => Promise<void> | void} work
 */
export async function onSeatTap(work) {
  if (seatDialog.busy) return;
  const quiet = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  seatDialog.busy = true;
  seatDialog.complaint = "";
  try {
    const working = work();
    seatDialog.onChange();
    await working;
  } catch (error) {
    complain(error);
  }
  seatDialog.onChange();
  await quiet;
  seatDialog.busy = false;
  seatDialog.onChange();
}

/**
 * Opens the next stage or, if nothing is left to ask, gives the command.
 * @param {string} label
 * @param {Ask} ask
 * @param {number} revision of what the player was looking at
 */
async function advanceDialog(label, ask, revision) {
  /** @type {Reply} */
  const reply = await postOrThrow("ask", ask);
  const cautioned = ask.entries.length > 0 || lastOf(seatDialog.stages)?.outlook?.caution === reply.caution;
  if (reply.command && (!reply.caution || cautioned)) return giveOrder({ revision, command: reply.command }, ask);

  const { name } = followedSeat;
  const answer = firstAnswer(name, reply.question), entry = entryFor(reply), typing = entry.roll !== "" || typesRolls(name, reply.roll);
  const stage = { id: ++stagesMade, label, ask, reply, revision, answer, entry, typing, via: [] };
  seatDialog.stages.push(stage);
  await refreshStage(stage);
  if (reply.question?.kind === "many") await lookAhead(stage);
}

/**
 * @param {{revision: number, command?: string, retract?: boolean}} order
 * @param {Ask} [ask] that led to it
 */
async function giveOrder(order, ask) {
  if (ask) rememberHabits(followedSeat.name, seatDialog.stages, ask);
  givingCommand = true;
  try {
    const state = await postOrThrow("do", order);
    closeDialog();
    if (!state.seat.held) forgetEntries();
    accept(state);
  } catch (error) {
    if (error instanceof SeatRefusal) throw error;
    unansweredAt = order.revision;
    complain(error);
  } finally {
    givingCommand = false;
    await reviewDialog();
  }
}

export function retractRequest() {
  return giveOrder({ revision: seatDialog.revision, retract: true });
}

/** @param {SeatOption} option */
export function beginOption({ verb, line, label }) {
  return advanceDialog(label, { verb, line, answers: [], entries: [] }, seatDialog.revision);
}

/**
 * @param {Stage} stage
 * @param {string[]} answer
 */
export function answerStage({ label, ask, revision }, answer) {
  return advanceDialog(label, { ...ask, answers: [...ask.answers, answer] }, revision);
}

/**
 * @param {Stage} stage
 * @param {Entry} entry
 */
export function enterAtStage({ label, ask, revision }, entry) {
  return advanceDialog(label, { ...ask, entries: [...ask.entries, entry] }, revision);
}

export async function leaveStage() {
  seatDialog.stages.pop();
  await reviewDialog();
}

export function closeDialog() {
  seatDialog.stages = [];
}

/**
 * Finds what the stage's answer would lead to: a combo's dice, a move's way, or a refusal.
 * @param {Stage} stage
 */
export async function lookAhead(stage) {
  const { ask, answer } = stage;
  /** @type {Reply | undefined} */
  let outlook;
  try {
    if (answer.length > 0) outlook = await postOrThrow("ask", { ...ask, answers: [...ask.answers, answer] });
  } catch (error) {
    if (error instanceof SeatRefusal) outlook = { refusal: error.message };
  }
  if (stage.answer !== answer) return; // a later tap has asked again
  stage.outlook = outlook;
  seatDialog.onChange();
}

/** @param {Reply} reply */
const questionIn = ({ question, roll, caution }) => question?.title ?? roll?.purpose ?? caution;

/**
 * Asks a stage's question again if the fight has moved on, and keeps what the player has put into it. The dialog is
 * closed if that question may have been answered meanwhile, or has become another.
 * @param {Stage} stage
 */
async function refreshStage(stage) {
  const { revision } = seatDialog;
  if (stage.revision === revision) return;
  try {
    if (stage.revision < concernedAt) throw new SeatRefusal();
    /** @type {Reply} */
    const reply = await postOrThrow("ask", stage.ask);
    if (revision !== seatDialog.revision) return refreshStage(stage);
    if (questionIn(reply) !== questionIn(stage.reply)) throw new SeatRefusal();
    Object.assign(stage, { reply, revision });
    if (reply.question?.kind === "many") {
      stage.answer = stage.answer.filter((value) => reply.question?.choices?.some((choice) => choice.value === value));
    }
    if (stage.outlook) await lookAhead(stage);
  } catch (error) {
    if (error instanceof SeatRefusal && seatDialog.stages.includes(stage)) overtakeDialog();
  }
}

function overtakeDialog() {
  closeDialog();
  seatDialog.complaint = word("overtaken");
}

/** Keeps the open dialog for as long as its question stands. */
async function reviewDialog() {
  if (givingCommand) return;
  const { options = [], menu = [], receipt, held } = followedSeat;
  // To send it again at its own revision is safe. At any other, it might act twice.
  if (unansweredAt !== undefined && unansweredAt !== seatDialog.revision) {
    unansweredAt = undefined;
    closeDialog();
    seatDialog.complaint = receipt || held ? "" : word("no_answer");
  }
  const stage = lastOf(seatDialog.stages);
  if (!stage) return;
  if ([...options, ...menu].some(({ verb, barred }) => verb === stage.ask.verb && !barred)) await refreshStage(stage);
  else overtakeDialog();
  seatDialog.onChange();
}

/**
 * Reports whether a step names the PC. Neither a loss of HP nor the start of a turn answers a question.
 * @param {Step} step
 * @param {string} name
 */
function concerns({ lines }, name) {
  return lines.some(({ event, parts }) => event !== "harm" && event !== "turn" && parts.some((part, i) => i % 2 === 1 && part === name));
}

/**
 * @param {Seat} seat
 * @param {State} state
 */
export function followFight(seat, { revision, first, log }) {
  const idle = seatDialog.stages.length === 0 && !seatDialog.busy;
  if (idle && revision !== seatDialog.revision) seatDialog.complaint = "";
  const steps = first + log.length, undoneOrMissed = steps < stepsFollowed || first > stepsFollowed;
  if (undoneOrMissed || log.slice(stepsFollowed - first).some((step) => concerns(step, seat.name))) {
    concernedAt = revision;
    forgetEntries();
  }
  seatDialog.revision = revision;
  followedSeat = seat;
  stepsFollowed = steps;
  reviewDialog();
}
