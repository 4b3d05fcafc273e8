// Animates the moves that have just been played.

import { prefersReducedMotion } from "../dom.js";

/** @import { Frame, View } from "../types.js" */
/** @import { BoardView } from "./view.js" */

/** In milliseconds. */
const [LINE, LONGEST_TURN, FRAME] = [220, 1200, 45];

/**
 * @param {BoardView} boardView
 * @param {View} view
 * @param {number} count The moves that have just been played.
 * @param {AbortSignal} signal
 */
export function animate(boardView, { turns, frames }, count, signal) {
  if (prefersReducedMotion()) return;
  const { start, end } = turns[turns.length - 1];
  const pace = Math.min(LINE * 0.6, LONGEST_TURN / count);
  for (const group of boardView.picture.querySelectorAll(".recent")) {
    const step = Number(group.getAttribute("data-step")) - (end - start - count);
    if (step >= 0)
      group.animate({ opacity: [0, 1] }, { duration: LINE, delay: step * pace, fill: "backwards" });
  }
  if (frames.length > 0) playFrames(boardView, frames, signal);
}

/**
 * Plays the server's frames of tidying. Interpolating from first to last could make lines cross.
 * @param {BoardView} boardView
 * @param {Frame[]} frames
 * @param {AbortSignal} signal
 */
function playFrames(boardView, frames, signal) {
  const { picture } = boardView;
  /** @type {number | undefined} */
  let timer;
  /**
   * @param {number} index
   * @param {number} wait
   */
  const show = (index, wait) => {
    clearTimeout(timer);
    const { spots, paths } = frames[index];
    for (const line of picture.querySelectorAll("[data-path]")) {
      line.setAttribute("d", paths[Number(line.getAttribute("data-path"))]);
    }
    for (const spot of picture.querySelectorAll("[data-spot]")) {
      spot.setAttribute("transform", `translate(${spots[Number(spot.getAttribute("data-spot"))]})`);
    }
    picture.classList.toggle("animating", index + 1 < frames.length);
    if (index + 1 < frames.length) timer = setTimeout(() => show(index + 1, FRAME), wait);
  };
  show(0, LINE);
  // Skip to the last frame on a press, so that spots do not move while a line is drawn.
  boardView.on("pointerdown", signal, () => show(frames.length - 1, 0));
}
