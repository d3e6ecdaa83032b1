// The map's data. Ground, Piece and Place mirror terrain.go, and Trace and its parts trace.go.

/** @import { Figure, Frame, Point } from "./types.js" */

/**
 * @typedef {{kind: "wall" | "door" | "window" | "cover", name?: string, corners: Point[], open?: boolean, locked?: boolean,
 *   secret?: boolean, radius?: number}} Piece
 */

/** @typedef {{engagements?: boolean, scene?: string, span: number, terrain?: Piece[], trace?: Trace}} Ground a film adds the trace */

/** @typedef {{at?: Point, rough?: boolean, engagement?: string, blockaded?: boolean, facing?: Point, height?: number}} Place */

/** @typedef {{by: string, target?: string, to: Point, hostile?: boolean}} Aim */

/** @typedef {{centre: Point, radius: number, foes?: string[], friends?: string[]}} Area */

/**
 * @typedef {object} Trace what the step that led to a frame has left on the map
 * @property {{who: string, way: Point[]}[]} [trails]
 * @property {Aim[]} [aims]
 * @property {Area[]} [areas]
 * @property {{who: string, kind: "harm" | "healing" | "miss", label: string}[]} [blows]
 */

/** @typedef {Figure & {at: Point}} Placed a figure that is on the map */

/** @typedef {{x: number, y: number}} Pixel from the map's top left corner */

/** @typedef {{w: number, h: number}} Size in pixels */

/** @typedef {Pixel & Size} Rect */

/** @typedef {{middle: Point, scale: number}} Camera the place in the middle of the map, and the pixels to a metre */

/** @typedef {{rect: Rect, place: Point}} Target where a tap stands for a place */

/**
 * @typedef {object} Paper what one painting of the map draws on
 * @property {SVGGElement} under for what lies on the ground
 * @property {SVGGElement} marks for a trace, and a place being chosen
 * @property {SVGGElement} names for text that hides the lines behind it
 * @property {SVGGElement} walls which no name may hide
 * @property {SVGGElement} over for tokens, boxes and plates
 * @property {Size} size
 * @property {number} scale pixels to a metre
 * @property {(place: Point) => Pixel} pixel
 * @property {Rect[]} covered what labels must keep clear of
 * @property {[Pixel, Pixel][]} lines the walls, trails and aims, which labels keep off where they can
 * @property {Map<string, Rect>} anchors the name of each figure in view, or else what stands for it
 * @property {Trace} trace
 * @property {Frame} frame
 * @property {Placed[]} figures
 * @property {Point} [chosen]
 */

export {};
