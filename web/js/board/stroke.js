import { between, crossings, distance, nearestCopy, nearest } from "../geometry.js";
import { isUsable } from "./hit-test.js";

/** @import { Point, Spot, SproutsBoard } from "../types.js" */

/** How near the pen must come back to a stroke to carry on with it. */
const RESUME_DISTANCE = 26;
const OVERSHOOT = 100;
const [LEAST_STEP, LONGEST_STEP] = [3, 20];

/**
 * A line being drawn freehand. It stops short of a crossing and waits for the pen to come back.
 * On a torus its points carry on past the edge.
 * These checks only give early feedback: the server validates the finished stroke.
 */
export class Stroke {
  /**
   * Where it went wrong, until the pen comes back.
   * @type {Point | undefined}
   */
  fault;

  /**
   * @param {SproutsBoard} board
   * @param {Spot} from
   * @param {Point} start
   */
  constructor(board, from, start) {
    this.board = board;
    this.from = from;
    this.points = [start];
  }

  /**
   * Whether it has stayed so near its start that it was meant as a tap.
   * @param {number} slop
   */
  isTap(slop) {
    const { spots, snap, period } = this.board;
    const [start] = this.points;
    /** @param {Point} point */
    const stays = (point) =>
      distance(point, start) < slop || nearest(spots, point, snap, period) === this.from;
    return !this.fault && this.points.every(stays);
  }

  /**
   * The line that would be played if the pen were lifted now, from spot to spot. A short overshoot
   * past the last spot is cut off. Undefined if the stroke has hit a line, or ends at no spot.
   * @param {(point: Point) => Spot | undefined} spotAt
   * @returns {{ points: Point[], to: Spot } | undefined}
   */
  finished(spotAt) {
    const { points, from, board } = this;
    if (this.fault) return undefined;
    const departure = points.findIndex((point) => distance(point, points[0]) > 2 * board.snap);
    // On a torus the pen may be lifted in mid-line, so passing a spot is not taken as an overshoot.
    const reach = departure > 0 && !board.period ? OVERSHOOT : 0;
    const tail = [{ at: points[points.length - 1], index: points.length - 1 }];
    for (let index = points.length - 2, length = 0; index > departure && length < reach; index--) {
      tail.push({ at: points[index], index });
      length += distance(points[index], points[index + 1]);
    }
    const [last, ...passed] = tail.map(({ at }) => spotAt(at));
    const to = last ?? passed.find((spot) => spot && isUsable(spot));
    const end = to && nearest(tail, to.at, Infinity, board.period);
    if (!end) return undefined;
    const ends = [
      nearestCopy(from.at, points[0], board.period),
      nearestCopy(to.at, end.at, board.period),
    ];
    return { points: [ends[0], ...points.slice(0, end.index + 1), ends[1]], to };
  }

  /** @param {Point} place */
  extend(place) {
    if (this.fault && !this.resume(place)) return;
    const last = this.points[this.points.length - 1];
    const point = nearestCopy(place, last, this.board.period);
    if (distance(last, point) < LEAST_STEP) return;
    // Interpolate between distant samples, so that the stroke can be cut or resumed anywhere.
    const steps = Math.ceil(distance(last, point) / LONGEST_STEP);
    for (let step = 1; step <= steps && !this.fault; step += 1) {
      const [from, to] = [step - 1, step].map((part) => between(last, point, part / steps));
      this.fault = this.#obstacle(from, to, this.points.slice(0, -2));
      if (!this.fault) this.points.push(to);
    }
  }

  /**
   * Backs up to the part of the stroke that a point is near, if it is near any.
   * @param {Point} point
   */
  resume(point) {
    const marks = this.points.map((at, index) => ({ at, index }));
    const mark = nearest(marks, point, RESUME_DISTANCE, this.board.period);
    if (!mark || this.#obstacle(mark.at, nearestCopy(point, mark.at, this.board.period), []))
      return false;
    this.points.length = mark.index + 1;
    this.fault = undefined;
    return true;
  }

  /**
   * Lines meet at spots, so a crossing close to one is left for the server to trim.
   * @param {Point} from
   * @param {Point} to
   * @param {Point[]} own
   */
  #obstacle(from, to, own) {
    const { lines, arms, spots, snap, period } = this.board;
    const live = spots.filter(({ lives }) => lives > 0);
    return crossings(from, to, [...lines, ...arms, own], period).find(
      (at) => !nearest(live, at, snap, period),
    );
  }
}
