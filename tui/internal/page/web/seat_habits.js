// What a seat's dialogs begin with: the player's last combo, their way of rolling, and numbers typed but not yet played.

import { lastOf } from "./dom.js";
import { recall, remember } from "./memory.js";

/** @import { Ask, Entry, Question, Reply, RollAsked, Stage } from "./seat_types.js" */

/** @type {Map<string, Entry>} by the roll that each is for */
const typedEntries = new Map();

/**
 * Returns the entry to type into. A roll that was thrown at the table is still there after Back or Cancel.
 * @param {Reply} reply
 */
export function entryFor({ roll, cost }) {
  const key = JSON.stringify([roll?.purpose, roll?.pool, cost]);
  const entry = typedEntries.get(key) ?? { roll: "", cost: cost?.last ?? "" };
  typedEntries.set(key, entry);
  return entry;
}

export function forgetEntries() {
  typedEntries.clear();
}

/**
 * Returns what is ticked or filled in when a question opens.
 * @param {string} pc
 * @param {Question} [question]
 */
export function firstAnswer(pc, question) {
  if (question?.default) return [question.default];
  const choices = question?.choices ?? [];
  const combo = question?.combo ? (recall(`combo-${pc}`) ?? "").split("\n") : [];
  const again = combo.filter((value) => choices.some((choice) => choice.value === value));
  return again.length > 0 ? again : choices.filter(({ picked, barred }) => picked && !barred).map(({ value }) => value);
}

/**
 * @param {string} pc
 * @param {RollAsked} [roll]
 */
export function typesRolls(pc, roll) {
  return Boolean(roll && (roll.asked || !roll.rollable || recall(`rolls-${pc}`) === "typed"));
}

/**
 * @param {string} pc
 * @param {Stage[]} stages of a dialog that has come to its command
 * @param {Ask} ask all that was chosen in them
 */
export function rememberHabits(pc, stages, { answers, entries }) {
  const combo = stages.find(({ reply }) => reply.question?.combo);
  if (combo) remember(`combo-${pc}`, answers[combo.ask.answers.length].join("\n"));
  if (lastOf(stages)?.reply.roll?.rollable) remember(`rolls-${pc}`, lastOf(entries)?.roll ? "typed" : "here");
}
