import { nearest, towards } from "../geometry.js";
import { announce } from "../messages.js";
import { circle } from "./surface.js";

/** @import { Point } from "../types.js" */
/** @import { Surface } from "./surface.js" */

/** @type {Record<string, Point | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** @type {Record<string, number | undefined>} */
const PAGES = { PageUp: -1, PageDown: 1 };

const CHOOSERS = ["Enter", " "];
const { classList } = document.documentElement;

addEventListener("keydown", () => classList.add("keyboard"));
addEventListener("pointerdown", () => classList.remove("keyboard"));
// A key that is held down must not go on choosing, on the board or on whichever button is next.
addEventListener(
  "keydown",
  (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    if (!event.repeat || !CHOOSERS.includes(event.key) || isTyping) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/**
 * Lets the arrow keys move a cursor among some items, Page Up and Page Down go through them in
 * order, and Enter choose one.
 * @template {{ at: Point }} T
 * @param {Surface} surface
 * @param {T[]} items
 * @param {{ describe: (item: T) => string, aim?: (item: T) => void, choose: (item: T) => void }} actions
 * @param {AbortSignal} signal
 */
export function steer(surface, items, { describe, aim, choose }, signal) {
  const first = nearest(items, surface.cursor);
  if (!first) return;
  let current = first;
  let track = first.at;
  const mark = () => surface.draw("cursor", [circle(current.at, 34, "ring cursor black")]);
  mark();
  surface.on("keydown", signal, (event) => {
    const [arrow, page] = [ARROWS[event.key], PAGES[event.key]];
    if (event.altKey || event.metaKey || (event.shiftKey && surface.period)) return;
    if (!(arrow || page || CHOOSERS.includes(event.key))) return;
    event.preventDefault();
    if (arrow) {
      current = towards(items, current.at, arrow, track) ?? current;
      track = arrow[0] ? [current.at[0], track[1]] : [track[0], current.at[1]];
    }
    if (page) current = items.at((items.indexOf(current) + page) % items.length) ?? current;
    surface.cursor = current.at;
    // The cursor shows only once a key has been pressed, and nothing is chosen unseen.
    if (!arrow && !page && classList.contains("keyboard")) return choose(current);
    mark();
    aim?.(current);
    announce(describe(current));
  });
}
