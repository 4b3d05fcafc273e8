// Choosing lines on a board of dots: click between two dots, drag from one to another, or tap both.
// It knows no rules: it is handed the legal lines, and the server judges any other pair of dots.

import { distance, polyline } from "../geometry.js";
import { enableKeyboardCursor } from "./keyboard.js";
import { hitTestLines } from "./hit-test.js";
import { trackPointer } from "./pointer.js";
import { circle, path } from "./view.js";

/** @import { Dot, LinesBoard, Point, Target } from "../types.js" */
/** @import { BoardView } from "./view.js" */
/** @typedef {{ dot?: Dot, target?: Target }} Hit */

/**
 * @typedef {object} Actions
 * @property {string} colour
 * @property {(target: Target) => string} describe
 * @property {(target: Target) => void} choose
 * @property {(move: string) => void} [join] Two dots that are not the ends of one target.
 */

/**
 * @param {BoardView} boardView
 * @param {LinesBoard} board
 * @param {AbortSignal} signal
 * @param {Actions} actions
 */
export function enableLineInput(boardView, board, signal, { colour, describe, choose, join }) {
  const { targets, dots, coins, runs } = board;
  /**
   * The dot that has been picked as one end of a line.
   * @type {Dot | undefined}
   */
  let anchor;
  /**
   * What the press that is under way began on.
   * @type {Hit}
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
   * @param {Hit} hit
   * @param {Dot} [from]
   * @param {Point} [pen] Where a drag that has reached no dot has got to.
   */
  const highlight = ({ dot, target }, from = anchor, pen) => {
    const line = from && dot && dot !== from ? targetBetween(from, dot) : target;
    const swept = targets.filter(({ move }) => line?.sweep.includes(move)).map((own) => own.path);
    const end = dot?.at ?? pen;
    const rubber = from && end && !line ? polyline([from.at, end]) : "";
    const ring = from ? [circle(from.at, 15, `ring ${colour}`)] : [];
    boardView.draw("ghost", [path(swept.join("") + rubber, `ghost ${colour}`), ...ring]);
    boardView.element.classList.toggle("over-line", line !== undefined);
    boardView.element.title = line ? describe(line) : "";
  };

  /**
   * Does what `highlight` shows. A press that hits nothing leaves the picked dot as it is.
   * @param {Hit} hit
   * @param {Dot} [from]
   */
  const act = ({ dot, target }, from = anchor) => {
    if (dot || target) anchor = from ? undefined : dot;
    highlight({});
    const line = from && dot && dot !== from ? targetBetween(from, dot) : target;
    if (line) choose(line);
    else if (from && dot && dot !== from) join?.(`${from.name}-${dot.name}`);
  };

  /**
   * What releasing at a point would hit, and from which dot. A press on a line must stay on it.
   * @param {Point} point
   * @returns {[Hit, Dot | undefined]}
   */
  const release = (point) => {
    const { dot, target } = hitTestLines(board, point, pressed.dot !== undefined);
    if (pressed.dot) return [{ dot }, dot === pressed.dot ? anchor : pressed.dot];
    return [target?.move === pressed.target?.move ? { target } : {}, anchor];
  };

  boardView.element.classList.add("line-input");
  trackPointer(boardView, signal, {
    hover: (point) => highlight(point ? hitTestLines(board, point, false) : {}),
    start: (point) => {
      pressed = hitTestLines(board, point, false);
      highlight(pressed, anchor ?? pressed.dot);
      return true;
    },
    move: (point) => {
      const [hit, from] = release(point);
      highlight(hit, from ?? pressed.dot, pressed.dot && point);
    },
    end: (point) => act(...release(point)),
    cancel: () => highlight({}),
  });
  boardView.on(
    "keydown",
    signal,
    ({ key }) => key === "Escape" && ((anchor = undefined), highlight({})),
  );
  // The cursor moves among dots where a move may be longer than one line, and else among lines.
  /** @type {(Hit & { at: Point })[]} */
  const hits = runs
    ? dots.map((dot) => ({ at: dot.at, dot }))
    : targets.map((target) => ({ at: target.at, target }));
  /** @param {Hit} hit */
  const name = ({ dot, target }) => (target ? describe(target) : `${dot?.name}`);
  enableKeyboardCursor(boardView, hits, { describe: name, highlight, choose: act }, signal);
}
