// Follows one pointer from press to release. A second finger makes it a pinch, and cancels it.

/** @import { Point } from "../types.js" */
/** @import { BoardView } from "./view.js" */

/**
 * @typedef {object} Handlers
 * @property {(point: Point | undefined) => void} hover A mouse or pen moves unpressed, or leaves.
 * @property {(point: Point) => boolean} start Returns whether it wants the rest of this press.
 * @property {(point: Point) => void} move
 * @property {(point: Point, isFinger: boolean) => void} end
 * @property {() => void} cancel
 */

/**
 * @param {BoardView} boardView
 * @param {AbortSignal} signal
 * @param {Handlers} handlers
 */
export function trackPointer(boardView, signal, { hover, start, move, end, cancel }) {
  /** @type {number | undefined} */
  let pointer;
  const abandon = () => {
    if (pointer === undefined) return;
    pointer = undefined;
    cancel();
  };

  boardView.on("pointerdown", signal, (event) => {
    if (!event.isPrimary) return abandon();
    if (event.button !== 0 || !start(boardView.point(event))) return;
    pointer = event.pointerId;
    boardView.element.setPointerCapture(pointer);
  });
  boardView.on("pointermove", signal, (event) => {
    if (event.pointerId !== pointer) {
      return event.pointerType === "touch" || hover(boardView.point(event));
    }
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event]) move(boardView.point(sample));
  });
  boardView.on("pointerup", signal, (event) => {
    if (event.pointerId !== pointer) return;
    pointer = undefined;
    end(boardView.point(event), event.pointerType === "touch");
  });
  boardView.on(
    "pointerleave",
    signal,
    (event) => event.pointerType === "touch" || hover(undefined),
  );
  boardView.on("pointercancel", signal, abandon);
}
