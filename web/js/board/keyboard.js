import { ARROWS, nearest, towards } from "../geometry.js";
import { announce } from "../messages.js";
import { circle } from "./view.js";

/** @import { Point } from "../types.js" */
/** @import { BoardView } from "./view.js" */

/** @type {Record<string, number | undefined>} */
const PAGES = { PageUp: -1, PageDown: 1 };

const SELECT_KEYS = ["Enter", " "];
const { classList } = document.documentElement;

addEventListener("keydown", () => classList.add("keyboard"));
addEventListener("pointerdown", () => classList.remove("keyboard"));
// A key that is held down must not go on choosing, on the board or on whichever button is next.
addEventListener(
  "keydown",
  (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    if (!event.repeat || !SELECT_KEYS.includes(event.key) || isTyping) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/**
 * Lets the arrow keys move a cursor among some items, Page Up and Page Down go through them in
 * order, and Enter choose one.
 * @template {{ at: Point }} T
 * @param {BoardView} boardView
 * @param {T[]} items
 * @param {{ describe: (item: T) => string, highlight?: (item: T) => void, choose: (item: T) => void }} actions
 * @param {AbortSignal} signal
 */
export function enableKeyboardCursor(boardView, items, { describe, highlight, choose }, signal) {
  const first = nearest(items, boardView.cursor);
  if (!first) return;
  let current = first;
  let track = first.at;
  const mark = () => boardView.draw("cursor", [circle(current.at, 34, "ring cursor black")]);
  mark();
  boardView.on("keydown", signal, (event) => {
    const [arrow, page] = [ARROWS[event.key], PAGES[event.key]];
    if (event.altKey || event.metaKey || (event.shiftKey && boardView.period)) return;
    if (!(arrow || page || SELECT_KEYS.includes(event.key))) return;
    event.preventDefault();
    if (arrow) {
      current = towards(items, current.at, arrow, track) ?? current;
      track = arrow[0] ? [current.at[0], track[1]] : [track[0], current.at[1]];
    }
    if (page) current = items.at((items.indexOf(current) + page) % items.length) ?? current;
    boardView.cursor = current.at;
    // The cursor is hidden until a key is pressed, so the first Enter only reveals it.
    if (!arrow && !page && classList.contains("keyboard")) return choose(current);
    mark();
    highlight?.(current);
    announce(describe(current));
  });
}
