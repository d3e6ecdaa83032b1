// An export's data: every step of a fight, packed by film.go.

/** @import { Figure, Frame, Step } from "./types.js" */

/**
 * @typedef {{e?: string, p: number[]}} ShotLine
 * @typedef {{b?: number, m: number, r: number, a: number, c: number, x?: string, l?: ShotLine[], w?: ShotLine[], t?: Frame["trace"]}} Shot
 * @typedef {{backdrops: Frame[], figures: Figure[], casts: number[][], texts: string[], shots: Shot[]}} Reel
 * @typedef {ReturnType<typeof readFilm>} Film
 */

/** @param {string} json */
export function readFilm(json) {
  const { backdrops, figures, casts, texts, shots } = /** @type {Reel} */ (JSON.parse(json));
  const stepsWith = (/** @type {string} */ event) => [...shots.keys()].filter((n) => shots[n].l?.some((line) => line.e === event));
  const rounds = [...shots.keys()].filter((n) => shots[n].r > 0 && shots[n].r !== shots[n - 1]?.r);
  const unpack = (/** @type {ShotLine[]} */ lines = []) => lines.map((line) => ({ event: line.e, parts: line.p.map((i) => texts[i]) }));
  return {
    /** Every state of everyone who ever appears. */
    figures,
    /** @type {import("./timeline.js").Milestones} */
    milestones: {
      scenes: stepsWith("scene"),
      rounds: rounds.map((step) => ({ step, round: shots[step].r })),
      falls: stepsWith("fall"),
      last: shots.length - 1,
    },
    /** @type {Step[]} */
    steps: shots.map((shot) => ({ command: shot.x, lines: unpack(shot.l), working: unpack(shot.w) })),
    /**
     * @param {number} n
     * @returns {Frame}
     */
    frame(n) {
      const { b = 0, m, r, a, c, t } = shots[n];
      return { ...backdrops[b], moment: texts[m], round: r, actor: texts[a], trace: t, figures: casts[c].map((i) => figures[i]) };
    },
  };
}
