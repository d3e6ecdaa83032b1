// Tells taps from drags, pinches and turns of the wheel.
import { apart, halfway } from "./map_camera.js";

/** @import { Pixel } from "./map_types.js" */

/** The pixels that a finger may slip and still tap. */
const TAP_SLIP = 8;

/**
 * @param {SVGSVGElement} surface
 * @param {(from: Pixel, to: Pixel, factor: number) => void} onMove
 * @param {(at: Pixel) => void} onTap
 */
export function watchGestures(surface, onMove, onTap) {
  /** @type {Map<number, Pixel>} */
  const fingers = new Map();
  let dragged = false;

  const locate = (/** @type {MouseEvent} */ event) => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const grip = () => {
    const [first, second = first] = fingers.values();
    return { middle: halfway(first, second), spread: Math.max(1, apart(first, second)) };
  };

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, locate(event));
    dragged = fingers.size > 1;
  });
  surface.addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId), now = locate(event);
    if (!last || (!dragged && apart(last, now) < TAP_SLIP)) return;
    dragged = true;
    const before = grip();
    fingers.set(event.pointerId, now);
    const after = grip();
    onMove(before.middle, after.middle, after.spread / before.spread);
  });
  surface.addEventListener("pointerup", (event) => {
    const down = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    if (down && !dragged) onTap(down);
  });
  surface.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  // A browser follows a touch with a click, which would land on whatever the tap has brought under the finger.
  surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  surface.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    const pixelsToDouble = event.ctrlKey ? 100 : 300; // a pinch on a trackpad comes as small turns with Ctrl
    onMove(locate(event), locate(event), 2 ** (-pixels / pixelsToDouble));
  }, { passive: false });
}
