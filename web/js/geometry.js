/** @import { Point } from "./types.js" */
/** @typedef {number | null} Period The side of a torus's square, after which the picture repeats. */

/** @type {Record<string, Point | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * On a torus, the copy of a point that is nearest to another.
 * @param {Point} point
 * @param {Point} anchor
 * @param {Period} [period]
 * @returns {Point}
 */
export function nearestCopy([x, y], anchor, period) {
  /** @param {number} gap */
  const shift = (gap) => (period ? Math.round(gap / period) * period : 0);
  return [x + shift(anchor[0] - x), y + shift(anchor[1] - y)];
}

/**
 * On a torus, the copy of a point that is inside the square.
 * @param {Point} point
 * @param {Period} period
 */
export function wrap(point, period) {
  return period ? nearestCopy(point, [period / 2, period / 2], period) : point;
}

/**
 * The point a fraction of the way from `a` to `b`.
 * @param {Point} a
 * @param {Point} b
 * @param {number} fraction
 * @returns {Point}
 */
export function between(a, b, fraction) {
  return [a[0] + (b[0] - a[0]) * fraction, a[1] + (b[1] - a[1]) * fraction];
}

/**
 * @param {Point} point
 * @param {Point[]} line Its corners, in order.
 */
export function distanceToLine(point, line) {
  const gaps = line.slice(1).map((b, index) => {
    const a = line[index];
    const along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
    const fraction = Math.min(Math.max(along / distance(a, b) ** 2 || 0, 0), 1);
    return distance(point, between(a, b, fraction));
  });
  return Math.min(...gaps);
}

/**
 * The item that costs least, of those that cost less than `limit`.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} cost
 * @param {number} limit
 */
function minBy(items, cost, limit = Infinity) {
  /** @type {T | undefined} */
  let best;
  for (const item of items) {
    const own = cost(item);
    if (own < limit) [best, limit] = [item, own];
  }
  return best;
}

/**
 * @template {{ at: Point }} T
 * @param {T[]} items
 * @param {Point} point
 * @param {number} [within]
 * @param {Period} [period]
 */
export function nearest(items, point, within, period) {
  return minBy(items, ({ at }) => distance(nearestCopy(at, point, period), point), within);
}

/**
 * The next item in a direction. Near ones to the side beat far ones straight ahead, so that
 * every item can be reached.
 * @template {{ at: Point }} T
 * @param {T[]} items
 * @param {Point} from
 * @param {Point} direction
 * @param {Point} track Settles ties, so that one key held down zigzags along a straight line.
 */
export function towards(items, from, [dx, dy], track) {
  return minBy(items, ({ at }) => {
    /** @param {Point} point */
    const aside = ([x, y]) => Math.abs((at[1] - y) * dx - (at[0] - x) * dy);
    const ahead = (at[0] - from[0]) * dx + (at[1] - from[1]) * dy;
    return ahead > 0 ? ahead + 0.9 * aside(from) + 0.01 * aside(track) : Infinity;
  });
}

/**
 * The places where the step from `a` to `b` crosses the lines, in order.
 * @param {Point} a
 * @param {Point} b
 * @param {Point[][]} lines
 * @param {Period} period
 * @returns {Point[]}
 */
export function crossings(a, b, lines, period) {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const fractions = lines.flatMap((line) =>
    line.slice(1).flatMap((next, index) => {
      const [x, y] = nearestCopy(line[index], a, period);
      const end = nearestCopy(next, [x, y], period);
      const [ex, ey] = [end[0] - x, end[1] - y];
      const area = dx * ey - dy * ex;
      const own = ((x - a[0]) * ey - (y - a[1]) * ex) / area;
      const other = ((x - a[0]) * dy - (y - a[1]) * dx) / area;
      return own > 0 && own <= 1 && other >= 0 && other <= 1 ? [own] : [];
    }),
  );
  return fractions.sort((p, q) => p - q).map((own) => between(a, b, own));
}

/**
 * Path data. On a torus each step starts on the square.
 * @param {Point[]} points
 * @param {Period} [period]
 */
export function polyline(points, period) {
  if (!period || points.length < 2) return points.length > 0 ? `M${points.join("L")}` : "";
  const steps = points.slice(1).map((end, index) => {
    const start = wrap(points[index], period);
    return `M${start}L${nearestCopy(end, start, period)}`;
  });
  return steps.join("");
}
