// The small pieces from which a seat's panel is built.

import { word } from "./dom.js";
import { onSeatTap } from "./seat_dialog.js";

/**
 * Makes an element. A string becomes text, never markup, and a child that is missing is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | false | undefined)[]} children
 */
export function seatPart(tag, className, ...children) {
  const part = document.createElement(tag);
  if (className) part.className = className;
  for (const child of children) if (child) part.append(child);
  return part;
}

/**
 * @param {string} className
 * @param {() => Promise<void> | void} work
 * @param {(Node | string | false | undefined)[]} children
 */
export function seatButton(className, work, ...children) {
  const button = seatPart("button", className, ...children);
  button.type = "button";
  button.addEventListener("click", () => onSeatTap(work));
  return button;
}

/**
 * Makes a form that is submitted by its main button or by Enter.
 * @param {string} label
 * @param {() => Promise<void> | void} work
 * @param {HTMLElement[]} fields
 */
export function seatForm(label, work, ...fields) {
  const submit = seatPart("button", "submit", label);
  const form = seatPart("form", "", ...fields, submit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onSeatTap(work);
  });
  return { form, submit };
}

/**
 * @param {object} field
 * @param {string} field.name
 * @param {string} field.label
 * @param {string} field.value
 * @param {boolean} field.numeric
 * @param {boolean} field.required
 * @param {(value: string) => void} field.onInput
 */
export function seatField({ name, label, value, numeric, required, onInput }) {
  // The input is not type=number, because faces, dice and an input method's digits are good answers too.
  const input = Object.assign(document.createElement("input"), { name, value, required, autocomplete: "off", enterKeyHint: "go" });
  input.setAttribute("autocapitalize", "off");
  input.inputMode = numeric ? "numeric" : "text";
  input.addEventListener("input", () => onInput(input.value));
  input.addEventListener("focus", () => input.select());
  return seatPart("label", `field ${name}`, seatPart("span", "", label), input, numeric && keyboardSwitch(input));
}

/**
 * A phone's pad of digits has no minus sign, space or letters.
 * @param {HTMLInputElement} input
 */
function keyboardSwitch(input) {
  const button = Object.assign(seatPart("button", "keyboard", "abc"), { type: "button", ariaLabel: word("keyboard") });
  button.addEventListener("click", () => {
    const toText = input.inputMode === "numeric";
    input.inputMode = toText ? "text" : "numeric";
    button.textContent = toText ? "123" : "abc";
    input.blur(); // a keyboard changes only on a fresh focus
    input.focus();
  });
  return button;
}

/**
 * @param {string} className
 * @param {(string | undefined)[]} [lines]
 */
export function seatLines(className, lines = []) {
  return lines.filter(Boolean).map((line) => seatPart("p", className, line));
}
