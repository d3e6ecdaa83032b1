// The data that Go sends. Each type mirrors the one of its name in this package or in package live.

/** @typedef {{x: number, y: number}} Point in whole metres */

/**
 * @typedef {object} Vitals
 * @property {string} name
 * @property {"pc" | "ally" | "enemy"} side
 * @property {string} sideWord
 * @property {"up" | "down" | "dead" | "reserve" | "left"} state
 * @property {"ready" | "waiting" | "acted"} turn
 * @property {number} initiative
 * @property {string} health numbers, or a word
 * @property {number} fill of the HP bar, in percent
 * @property {{grade: string, label: string, fill: number}[]} [wounds]
 * @property {string} [erosion]
 * @property {string[]} [counters]
 * @property {string[]} [tags]
 */

/** @typedef {Vitals & import("./map_types.js").Place} Figure */

/**
 * @typedef {object} Summary
 * @property {string} game
 * @property {string} title
 * @property {string} moment
 * @property {number} round
 * @property {string} actor empty when nobody is up
 * @property {Figure[]} figures in turn order
 * @property {Lead[]} [leads] those that are open, while no fight is on
 * @property {boolean} [keepsMap] the map matters even while there are leads
 */

/** @typedef {{title: string, skills: string, tiers: {difficulty: number, reached?: boolean, text?: string[]}[]}} Lead */

/** @typedef {Summary & import("./map_types.js").Ground} Frame */

/** @typedef {{event?: string, parts: string[]}} Line whose parts are plain words and a name, by turns */

/** @typedef {{command?: string, lines: Line[], working?: Line[]}} Step whose working is the log that its lines retell */

/**
 * @typedef {object} State
 * @property {number} revision
 * @property {Frame} frame
 * @property {Step[]} log the latest steps
 * @property {number} first how many steps of the log come before those
 * @property {string} waiting who is awaited
 * @property {import("./seat_types.js").Seat} [seat]
 * @property {string} [notice] what became of the seat's command that waited for the GM
 */

export {};
