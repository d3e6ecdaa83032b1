// The marks along a replay's slider.
import { byId, html, word } from "./dom.js";

/**
 * The steps at which things happen.
 * @typedef {{scenes: number[], rounds: {step: number, round: number}[], falls: number[], last: number}} Milestones
 */

const MARK_PX = 44;
const FALL_PX = 4;

/**
 * Draws as many marks as fit side by side, the scenes before the rounds.
 * @param {Milestones} milestones
 * @param {(step: number) => void} seek
 */
export function drawTimeline({ scenes, rounds, falls, last }, seek) {
  const marks = byId("marks");
  const xOf = (/** @type {number} */ step) => (width * step) / Math.max(1, last);
  const width = marks.clientWidth;
  /** @type {{step: number, className: string, label: string, title: string}[]} */
  const placed = [];
  const fits = (/** @type {number} */ step) => placed.every((mark) => Math.abs(xOf(mark.step) - xOf(step)) >= MARK_PX);
  for (const [i, step] of scenes.entries()) {
    if (fits(step)) placed.push({ step, className: "scene", label: `§${i + 1}`, title: word("to_scene", i + 1) });
  }
  for (const { step, round } of rounds) {
    if (fits(step)) placed.push({ step, className: "round", label: String(round), title: word("to_round", round) });
  }
  marks.replaceChildren();
  for (const mark of placed.sort((a, b) => a.step - b.step)) {
    const button = html(marks, "button", mark.className, mark.label);
    button.title = button.ariaLabel = mark.title;
    button.style.left = `${xOf(mark.step)}px`;
    button.onclick = () => seek(mark.step);
  }
  byId("falls").replaceChildren();
  for (const slot of new Set(falls.map((step) => Math.round(xOf(step) / FALL_PX)))) {
    html(byId("falls"), "i").style.left = `${slot * FALL_PX}px`;
  }
}
