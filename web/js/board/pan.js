// Panning the view round a torus, by dragging the paper or with Shift and an arrow key.

import { ARROWS } from "../geometry.js";

/** @import { Point } from "../types.js" */
/** @import { BoardView } from "./view.js" */

const KEY_STEP = 100;

/** @param {BoardView} boardView */
export function setUpPanning(boardView) {
  const { element } = boardView;
  /** @type {{ pointer: number, last: Point } | undefined} */
  let drag;

  // This listens on the parent, so that drawing gets the event first and can capture the pointer.
  element.parentElement?.addEventListener("pointerdown", (event) => {
    if (!boardView.period || event.button !== 0 || element.hasPointerCapture(event.pointerId))
      return;
    drag = { pointer: event.pointerId, last: [event.clientX, event.clientY] };
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (pointerId !== drag?.pointer) return;
    const [x, y] = drag.last;
    boardView.pan([(x - clientX) * boardView.pixel, (y - clientY) * boardView.pixel]);
    drag.last = [clientX, clientY];
  });
  element.addEventListener("lostpointercapture", ({ target }) => {
    if (target === element) drag = undefined;
  });
  element.addEventListener("keydown", ({ key, shiftKey }) => {
    const arrow = ARROWS[key];
    if (arrow && shiftKey) boardView.pan([arrow[0] * KEY_STEP, arrow[1] * KEY_STEP]);
  });
}
