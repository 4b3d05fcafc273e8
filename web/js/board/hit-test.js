// Hit testing: the dot, line or spot at a point. Previews and presses both use it, so they agree.
// A point that is about as near to two things hits neither.

import { distance, distanceToLine, nearestCopy, nearest } from "../geometry.js";

/** @import { Dot, LinesBoard, Point, Spot, SproutsBoard, Target } from "../types.js" */

/** In hundredths of a line: the hit radius of a dot, of a dot at the end of a drag, and of a line. */
const [DOT, DRAGGED_DOT, LINE] = [24, 45, 38];
/** How much nearer than every other a line must be. */
const CLEAR_BY = 7;
/** The radius of a coin, where its strings meet. */
const COIN = 22;
/** How many times further than the nearest spot the next must be. */
const CLEAR_RATIO = 1.2;

/**
 * @param {LinesBoard} board
 * @param {Point} point
 * @param {boolean} isDragging Whether a line is being dragged out from a dot.
 * @returns {{ dot?: Dot, target?: Target }}
 */
export function hitTestLines({ dots, targets, drawn, coins = [] }, point, isDragging) {
  const dot = nearest(dots, point, isDragging ? DRAGGED_DOT : DOT);
  if (dot || isDragging || nearest(coins, point, COIN)) return { dot };
  // Drawn lines compete too, so that a press on one never hits an undrawn neighbour.
  const lines = [
    ...targets.map((target) => ({ target, gap: distanceToLine(point, target.points) })),
    ...drawn.map((points) => ({ target: undefined, gap: distanceToLine(point, points) })),
  ];
  const [best, ...rest] = lines.filter(({ gap }) => gap < 2 * LINE).sort((a, b) => a.gap - b.gap);
  if (!best || best.gap > LINE) return {};
  const runnerUp = rest.find(({ target }) => target?.move !== best.target?.move);
  return runnerUp && runnerUp.gap < best.gap + CLEAR_BY ? {} : { target: best.target };
}

/**
 * The spot or free end at a point. One that cannot be used counts as twice as far.
 * @param {SproutsBoard} board
 * @param {Point} point
 * @param {number} reach
 * @returns {Spot | undefined}
 */
export function hitTestSpots({ spots, period }, point, reach) {
  const [best, runnerUp] = spots
    .map((spot) => ({ spot, gap: distance(nearestCopy(spot.at, point, period), point) }))
    .filter(({ gap }) => gap < reach)
    .map(({ spot, gap }) => ({ spot, gap: isUsable(spot) ? gap : 2 * gap }))
    .sort((a, b) => a.gap - b.gap);
  return runnerUp && runnerUp.gap < CLEAR_RATIO * best.gap ? undefined : best?.spot;
}

/** @param {Spot} spot */
export function isUsable({ lives, is_shut_in }) {
  return lives > 0 && !is_shut_in;
}
