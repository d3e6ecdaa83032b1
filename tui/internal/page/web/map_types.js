// The map's data. Ground, Piece and Place mirror terrain.go.

/** @import { Figure, Frame, Point } from "./types.js" */

/**
 * @typedef {{kind: "wall" | "door" | "window" | "cover", name?: string, corners: Point[], open?: boolean, locked?: boolean,
 *   secret?: boolean, radius?: number}} Piece
 */

/** @typedef {{scene?: string, span: number, terrain?: Piece[]}} Ground */

/** @typedef {{at?: Point, rough?: boolean, engagement?: string, blockaded?: boolean, facing?: Point, height?: number}} Place */

/** @typedef {Figure & {at: Point}} Placed a figure that is on the map */

/** @typedef {{x: number, y: number}} Pixel from the map's top left corner */

/** @typedef {{w: number, h: number}} Size in pixels */

/** @typedef {Pixel & Size} Rect */

/** @typedef {{middle: Point, scale: number}} Camera the place in the middle of the map, and the pixels to a metre */

/** @typedef {{rect: Rect, place: Point}} Target where a tap stands for a place */

/**
 * @typedef {object} Sheet what one painting of the map draws on
 * @property {SVGGElement} under for what lies on the ground
 * @property {SVGGElement} marks for a place being chosen
 * @property {SVGGElement} over for tokens and text
 * @property {Size} size
 * @property {number} scale pixels to a metre
 * @property {(place: Point) => Pixel} pixel
 * @property {Rect[]} covered what labels must keep clear of
 * @property {Frame} frame
 * @property {Placed[]} figures
 * @property {Point} [chosen]
 */

export {};
