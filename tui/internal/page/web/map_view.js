// What part of the map is in view, and the buttons and keys that change it.
import { html, svg, word } from "./dom.js";
import { clampTo, insetBy, movedCamera, pixelOf, rectHolds, wholeCamera } from "./map_camera.js";

/** @import { Camera, Pixel, Rect, Size } from "./map_types.js" */
/** @import { Point } from "./types.js" */

const ZOOM_STEP = 1.6, PAN_STEP = 48;

/** The way that each arrow points, in metres. @type {Record<string, Point | undefined>} */
export const MAP_ARROWS = { ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: 1 }, ArrowDown: { x: 0, y: -1 } };

/** It shows the whole map until the viewer moves it, and then stays where they put it. */
export class MapView {
  /** @type {Camera} */
  camera = { middle: { x: 0, y: 0 }, scale: 1 };
  /** @type {Size} */
  size = { w: 0, h: 0 };
  /** @type {"unset" | "whole" | "own"} */
  #mode = "unset";
  #buttons;
  #wholeButton;
  #onChange;

  /**
   * @param {HTMLElement} parent of the buttons
   * @param {() => void} onChange
   */
  constructor(parent, onChange) {
    this.#onChange = onChange;
    this.#buttons = html(parent, "div", "zoom");
    this.#wholeButton = this.#addButton("map-whole", word("whole_map"), "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4", () => this.showWhole());
    this.#addButton("map-out", word("zoom_out"), "M3 8h10", () => this.#zoom(1 / ZOOM_STEP));
    this.#addButton("map-in", word("zoom_in"), "M3 8h10M8 3v10", () => this.#zoom(ZOOM_STEP));
    this.#setMode("unset");
  }

  /** @returns {Rect} */
  get buttons() {
    const { offsetLeft: x, offsetTop: y, offsetWidth: w, offsetHeight: h } = this.#buttons;
    return { x: x + 4, y: y + 4, w: w - 4, h: h - 4 };
  }

  /**
   * Keeps all the places in view, unless the viewer has moved it. It moves only when it must, or to show them much larger.
   * @param {Point[]} places
   * @param {Size} size
   * @param {Size} margin
   */
  follow(places, size, margin) {
    const resized = size.w !== this.size.w || size.h !== this.size.h;
    this.size = size;
    if (this.#mode === "own") return;
    const whole = wholeCamera(places, size, margin, this.buttons), buttons = this.buttons;
    const shown = (/** @type {Pixel} */ pixel) => rectHolds(insetBy(size, 8), pixel) && !rectHolds(buttons, pixel);
    const serves = whole.scale < 1.5 * this.camera.scale && places.every((place) => shown(pixelOf(this.camera, size, place)));
    if (this.#mode === "unset" || resized || !serves) this.camera = whole;
    this.#setMode("whole");
  }

  showWhole() {
    this.#setMode("unset");
    this.#onChange();
  }

  /**
   * Zooms by a factor, and carries what is at one pixel to another.
   * @param {Pixel} from
   * @param {Pixel} to
   * @param {number} factor
   */
  move(from, to, factor) {
    this.camera = movedCamera(this.camera, this.size, from, to, factor);
    this.#setMode("own");
    this.#onChange();
  }

  /**
   * Pans just enough to show a place.
   * @param {Point} place
   */
  reveal(place) {
    const at = pixelOf(this.camera, this.size, place), area = insetBy(this.size, 8);
    if (rectHolds(area, at)) return;
    this.move(at, { x: clampTo(at.x, PAN_STEP, this.size.w - PAN_STEP), y: clampTo(at.y, PAN_STEP, this.size.h - PAN_STEP) }, 1);
  }

  /**
   * Reports whether the key was the view's. An arrow needs Shift, because alone it steps through a replay.
   * @param {KeyboardEvent} event
   */
  press({ key, shiftKey }) {
    const arrow = MAP_ARROWS[key];
    if (arrow && shiftKey) this.move({ x: arrow.x * PAN_STEP, y: -arrow.y * PAN_STEP }, { x: 0, y: 0 }, 1);
    else if (key === "+" || key === "=") this.#zoom(ZOOM_STEP);
    else if (key === "-") this.#zoom(1 / ZOOM_STEP);
    else if (key === "0") this.showWhole();
    else return false;
    return true;
  }

  /** @param {number} factor */
  #zoom(factor) {
    const middle = { x: this.size.w / 2, y: this.size.h / 2 };
    this.move(middle, middle, factor);
  }

  /** @param {"unset" | "whole" | "own"} mode */
  #setMode(mode) {
    this.#mode = mode;
    this.#wholeButton.hidden = mode !== "own";
  }

  /**
   * @param {string} id
   * @param {string} label
   * @param {string} icon as a path
   * @param {() => void} onClick
   */
  #addButton(id, label, icon, onClick) {
    const button = Object.assign(html(this.#buttons, "button"), { id, type: "button", title: label, ariaLabel: label });
    svg(svg(button, "svg", { viewBox: "-7 -7 30 30", "aria-hidden": "true" }), "path", { d: icon });
    button.addEventListener("click", onClick);
    return button;
  }
}
