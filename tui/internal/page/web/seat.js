// A seat's controls.
import { byId } from "./dom.js";

/** @typedef {{name: string}} Seat */

/** @param {import("./types.js").State} state */
export function drawSeat(state) {
  byId("seat").textContent = state.seat?.name ?? "";
}
