// Choosing lines on a board of dots: click between two dots, drag from one to another, or tap both.
// It knows no rules: it is handed the legal lines, and the server judges any other pair of dots.

import { distance, polyline } from "../geometry.js";
import { steer } from "./keyboard.js";
import { meaningOnLines } from "./meaning.js";
import { followPresses } from "./press.js";
import { circle, path } from "./surface.js";

/** @import { Dot, LinesBoard, Point, Target } from "../types.js" */
/** @import { Surface } from "./surface.js" */
/** @typedef {{ dot?: Dot, target?: Target }} Meaning */

/**
 * @typedef {object} Actions
 * @property {string} ink
 * @property {(target: Target) => string} describe
 * @property {(target: Target) => void} choose
 * @property {(move: string) => void} [join] Two dots that are not the ends of one target.
 */

/**
 * @param {Surface} surface
 * @param {LinesBoard} board
 * @param {Actions} actions
 * @param {AbortSignal} signal
 */
export function offerLines(surface, board, { ink, describe, choose, join }, signal) {
  const { targets, dots, coins, runs } = board;
  /**
   * The dot that has been picked as one end of a line.
   * @type {Dot | undefined}
   */
  let anchor;
  /**
   * What the press that is under way began on.
   * @type {Meaning}
   */
  let pressed = {};

  /**
   * The target that runs from one dot to another. Coins may be tied any number of times.
   * @param {Dot} from
   * @param {Dot} to
   */
  const targetBetween = (from, to) =>
    targets.find(
      ({ points }) =>
        !coins && [from, to].every(({ at }) => points.some((end) => distance(end, at) < 1)),
    );

  /**
   * Shows what a press would do.
   * @param {Meaning} meaning
   * @param {Dot} [from]
   * @param {Point} [pen] Where a drag that has reached no dot has got to.
   */
  const aim = ({ dot, target }, from = anchor, pen) => {
    const line = from && dot && dot !== from ? targetBetween(from, dot) : target;
    const swept = targets.filter(({ move }) => line?.sweep.includes(move)).map((own) => own.path);
    const end = dot?.at ?? pen;
    const rubber = from && end && !line ? polyline([from.at, end]) : "";
    const ring = from ? [circle(from.at, 15, `ring ${ink}`)] : [];
    surface.draw("ghost", [path(swept.join("") + rubber, `ghost ${ink}`), ...ring]);
    surface.element.classList.toggle("aiming", line !== undefined);
    surface.element.title = line ? describe(line) : "";
  };

  /**
   * Does what `aim` shows. A press that means nothing leaves the picked dot as it is.
   * @param {Meaning} meaning
   * @param {Dot} [from]
   */
  const act = ({ dot, target }, from = anchor) => {
    if (dot || target) anchor = from ? undefined : dot;
    aim({});
    const line = from && dot && dot !== from ? targetBetween(from, dot) : target;
    if (line) choose(line);
    else if (from && dot && dot !== from) join?.(`${from.name}-${dot.name}`);
  };

  /**
   * What it would mean to let go at a point, and from which dot. A press on a line must stay on it.
   * @param {Point} point
   * @returns {[Meaning, Dot | undefined]}
   */
  const release = (point) => {
    const { dot, target } = meaningOnLines(board, point, pressed.dot !== undefined);
    if (pressed.dot) return [{ dot }, dot === pressed.dot ? anchor : pressed.dot];
    return [target?.move === pressed.target?.move ? { target } : {}, anchor];
  };

  surface.element.classList.add("joining");
  followPresses(
    surface,
    {
      hover: (point) => aim(point ? meaningOnLines(board, point, false) : {}),
      start: (point) => {
        pressed = meaningOnLines(board, point, false);
        aim(pressed, anchor ?? pressed.dot);
        return true;
      },
      move: (point) => {
        const [meaning, from] = release(point);
        aim(meaning, from ?? pressed.dot, pressed.dot && point);
      },
      end: (point) => act(...release(point)),
      cancel: () => aim({}),
    },
    signal,
  );
  surface.on("keydown", signal, ({ key }) => key === "Escape" && ((anchor = undefined), aim({})));
  if (!runs) {
    const [show, take] = [aim, act].map((use) => (/** @type {Target} */ target) => use({ target }));
    return steer(surface, targets, { describe, aim: show, choose: take }, signal);
  }
  const [show, take] = [aim, act].map((use) => (/** @type {Dot} */ dot) => use({ dot }));
  steer(surface, dots, { describe: ({ name }) => name, aim: show, choose: take }, signal);
}
