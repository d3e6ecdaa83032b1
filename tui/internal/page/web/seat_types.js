// What the server sends to a seat (live/seat_*.go), and what the page keeps of a half-made command.

/** @import { Point } from "./types.js" */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {boolean} awaited
 * @property {boolean} silenced
 * @property {string} [call] a chance that will pass, though the fight does not wait for it
 * @property {string} [held] what waits for the GM
 * @property {string} [receipt] what the seat has just done
 * @property {string} prompt
 * @property {string[]} [reminders]
 * @property {SeatOption[]} [options]
 * @property {SeatOption[]} [menu]
 * @property {string[]} [sheet]
 */

/** @typedef {{verb: string, line?: string, label: string, barred?: string, quiet?: boolean}} SeatOption */
/** @typedef {{value: string, label: string, detail?: string, odds?: string, barred?: string, picked?: boolean}} Choice */

/**
 * @typedef {object} Question
 * @property {"one" | "many" | "number" | "text" | "place"} kind
 * @property {string} title
 * @property {Choice[]} [choices]
 * @property {string} [default]
 * @property {boolean} [optional]
 * @property {Point} from
 * @property {number} reach
 * @property {number} [creep] how much of the reach a sneaker can go quietly
 * @property {boolean} [combo] the answer is worth remembering for the next attack
 */

/** @typedef {{purpose: string, pool?: string, modifiers?: string, wanted: string, rollable: boolean, asked: boolean}} RollAsked */
/** @typedef {{roll: string, cost: string}} Entry */
/** @typedef {{verb: string, line?: string, answers: string[][], entries: Entry[]}} Ask */

/**
 * @typedef {object} Reply
 * @property {Question} [question]
 * @property {RollAsked} [roll]
 * @property {{title: string, last: string}} [cost]
 * @property {string} [command]
 * @property {string} [caution]
 * @property {string} [refusal] set by the page, where the server has refused
 * @property {string[]} [notes]
 * @property {string[]} [odds]
 * @property {string[]} [risks] what it would do to the PC and their friends
 * @property {Point[]} [path]
 * @property {import("./map_types.js").Area} [area]
 */

/**
 * One screen of a dialog.
 * @typedef {object} Stage
 * @property {number} id
 * @property {string} label of the option that began the dialog
 * @property {Ask} ask
 * @property {Reply} reply
 * @property {number} revision that the reply was made for
 * @property {string[]} answer what is ticked, typed or tapped, and not yet confirmed
 * @property {Entry} entry likewise
 * @property {boolean} typing the roll is to be typed, and not made on the page
 * @property {string[]} via the waypoints of a place
 * @property {Reply} [outlook] what that answer would lead to
 */

/**
 * The parts of the panel below its sign. Each is replaced only when it changes, so that another's
 * step leaves a finger's scrolling and an open keyboard alone.
 * @typedef {object} Panel
 * @property {Node[]} [top]
 * @property {Node[]} [list]
 * @property {Node[]} [notes]
 * @property {Node[]} [foot]
 */

export {};
