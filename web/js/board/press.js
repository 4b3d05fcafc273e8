// Follows one pointer from press to release. A second finger makes it a pinch, which is no press.

/** @import { Point } from "../types.js" */
/** @import { Surface } from "./surface.js" */

/**
 * @typedef {object} Handlers
 * @property {(point: Point | undefined) => void} hover A mouse or pen moves unpressed, or leaves.
 * @property {(point: Point) => boolean} start Returns whether it wants the rest of this press.
 * @property {(point: Point) => void} move
 * @property {(point: Point, isFinger: boolean) => void} end
 * @property {() => void} cancel
 */

/**
 * @param {Surface} surface
 * @param {Handlers} handlers
 * @param {AbortSignal} signal
 */
export function followPresses(surface, { hover, start, move, end, cancel }, signal) {
  /** @type {number | undefined} */
  let pointer;
  const abandon = () => {
    if (pointer === undefined) return;
    pointer = undefined;
    cancel();
  };

  surface.on("pointerdown", signal, (event) => {
    if (!event.isPrimary) return abandon();
    if (event.button !== 0 || !start(surface.point(event))) return;
    pointer = event.pointerId;
    surface.element.setPointerCapture(pointer);
  });
  surface.on("pointermove", signal, (event) => {
    if (event.pointerId !== pointer) {
      return event.pointerType === "touch" || hover(surface.point(event));
    }
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event]) move(surface.point(sample));
  });
  surface.on("pointerup", signal, (event) => {
    if (event.pointerId !== pointer) return;
    pointer = undefined;
    end(surface.point(event), event.pointerType === "touch");
  });
  surface.on("pointerleave", signal, (event) => event.pointerType === "touch" || hover(undefined));
  surface.on("pointercancel", signal, abandon);
}
