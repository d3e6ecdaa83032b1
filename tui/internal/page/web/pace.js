// How long a replay stays on each step: as long as it takes to read, at the speed that the viewer has chosen.
import { byId } from "./dom.js";

const GLANCE_MS = 1000; // for the map, before the text
const LETTER_MS = 40;
const WIDE_LETTER_MS = 100; // A Chinese or Japanese character says more than a letter.
const FIRST_WIDE_LETTER = 0x2e80;
const LONGEST_MS = 15000;
const SPEEDS = [1, 2, 4, 0.5];

/** @param {import("./types.js").Step} step */
export function readingTime(step) {
  const letters = step.lines.flatMap((line) => [...line.parts.join("")]);
  const times = letters.map((letter) => (letter.charCodeAt(0) < FIRST_WIDE_LETTER ? LETTER_MS : WIDE_LETTER_MS));
  return Math.min(LONGEST_MS, times.reduce((sum, time) => sum + time, GLANCE_MS));
}

/**
 * Sets up the button that goes through the speeds, and returns a function that gives the one in force.
 * @param {() => void} changed
 */
export function startSpeed(changed) {
  const button = byId("speed");
  let chosen = 0;
  const label = () => {
    button.textContent = `${SPEEDS[chosen]}×`;
  };
  button.onclick = () => {
    chosen = (chosen + 1) % SPEEDS.length;
    label();
    changed();
  };
  label();
  return () => SPEEDS[chosen];
}
