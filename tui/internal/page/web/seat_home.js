// What a seat shows while no dialog is open: the obvious options, every verb, or the sheet.

import { word } from "./dom.js";
import { beginOption, retractRequest } from "./seat_dialog.js";
import { seatButton, seatLines, seatPart } from "./seat_parts.js";

/** @import { Panel, Seat, SeatOption } from "./seat_types.js" */

/**
 * @param {SeatOption} option
 * @param {string} className
 * @param {() => void} [whenBegun]
 */
function optionButton(option, className, whenBegun) {
  const begin = () => beginOption(option).then(whenBegun);
  const button = seatButton(className, begin, seatPart("b", "", option.label), option.barred && seatPart("small", "why", option.barred));
  button.disabled = Boolean(option.barred);
  button.dataset.verb = option.verb;
  button.dataset.line = option.line ?? "";
  return button;
}

/**
 * @param {Seat} seat
 * @param {() => void} openMenu
 * @returns {Panel}
 */
export function optionsPanel(seat, openMenu) {
  if (seat.silenced) return { notes: seatLines("", [word("silenced_hint")]) };
  if (seat.held) return { notes: seatLines("", [word("held", seat.held)]), foot: [seatButton("retract", retractRequest, word("retract"))] };
  const buttons = (seat.options ?? []).map((option, i) => {
    const obvious = i === 0 && Boolean(seat.awaited || seat.call);
    return optionButton(option, option.quiet ? "quiet" : obvious ? "obvious" : "");
  });
  return {
    notes: [...seatLines("receipt", [seat.receipt]), ...seatLines("", seat.awaited || buttons.length > 0 ? seat.reminders : [])],
    foot: [seatPart("div", "options", ...buttons, seatButton("more quiet", openMenu, word("more")))],
  };
}

/**
 * @param {Seat} seat
 * @param {() => void} close
 * @returns {Panel}
 */
export function menuPanel(seat, close) {
  const menu = seat.menu ?? [];
  const possible = menu.filter((option) => !option.barred).map((option) => optionButton(option, "", close));
  const barred = menu.filter((option) => option.barred).map((option) => optionButton(option, "choice"));
  return {
    top: [seatButton("back", close, word("go_back")), seatPart("h3", "", word("all_actions"))],
    list: [seatPart("div", "options", ...possible), seatPart("details", "", seatPart("summary", "", word("not_now")), ...barred)],
  };
}

/**
 * @param {Seat} seat
 * @param {() => void} close
 * @returns {Panel}
 */
export function sheetPanel(seat, close) {
  return {
    top: [seatButton("back", close, word("go_back")), seatPart("h3", "", seat.name)],
    list: seatLines("sheet-line", seat.sheet),
  };
}
