// What a point on a board means. The preview and the press both ask here, so they cannot differ.
// A point that could mean two things means nothing.

import { distance, distanceToLine, near, nearest } from "../geometry.js";

/** @import { Dot, LinesBoard, Point, Spot, SproutsBoard, Target } from "../types.js" */

/** In hundredths of a line: the reach of a dot, of a dot for the end of a drag, and of a line. */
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
export function meaningOnLines({ dots, targets, drawn, coins = [] }, point, isDragging) {
  const dot = nearest(dots, point, isDragging ? DRAGGED_DOT : DOT);
  if (dot || isDragging || nearest(coins, point, COIN)) return { dot };
  // A drawn line keeps the points round it, so that a press on it never means its neighbour.
  const lines = [
    ...targets.map((target) => ({ target, gap: distanceToLine(point, target.points) })),
    ...drawn.map((points) => ({ target: undefined, gap: distanceToLine(point, points) })),
  ];
  const [best, ...rest] = lines.filter(({ gap }) => gap < 2 * LINE).sort((a, b) => a.gap - b.gap);
  if (!best || best.gap > LINE) return {};
  const rival = rest.find(({ target }) => target?.move !== best.target?.move);
  return rival && rival.gap < best.gap + CLEAR_BY ? {} : { target: best.target };
}

/**
 * The spot or free end at a point. One that cannot be used counts as twice as far.
 * @param {SproutsBoard} board
 * @param {Point} point
 * @param {number} reach
 * @returns {Spot | undefined}
 */
export function meaningOnSpots({ spots, period }, point, reach) {
  const [best, rival] = spots
    .map((spot) => ({ spot, gap: distance(near(spot.at, point, period), point) }))
    .filter(({ gap }) => gap < reach)
    .map(({ spot, gap }) => ({ spot, gap: isUsable(spot) ? gap : 2 * gap }))
    .sort((a, b) => a.gap - b.gap);
  return rival && rival.gap < CLEAR_RATIO * best.gap ? undefined : best?.spot;
}

/** @param {Spot} spot */
export function isUsable({ lives, is_shut_in }) {
  return lives > 0 && !is_shut_in;
}
