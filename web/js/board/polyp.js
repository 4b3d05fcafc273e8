// Placing a polyp: pick a shape, turn it, and put it on one of the squares where it fits.

import { button, el, shape } from "../dom.js";
import { nearest, polyline } from "../geometry.js";
import { advise, explain } from "../messages.js";
import { steer } from "./keyboard.js";
import { followPresses } from "./press.js";
import { circle, path } from "./surface.js";
import { offerTools } from "./tools.js";

/** @import { Orientation, Point, PolypBoard } from "../types.js" */
/** @import { Match } from "../match.js" */
/** @import { Surface } from "./surface.js" */
/** @typedef {{ square: Point, at: Point }} Cell */

const UNIT = 100;

/** The orientation in hand, which is kept from move to move. */
let held = 0;

/**
 * @param {Orientation} orientation
 * @param {Point} square
 */
function outline({ lines }, [row, column]) {
  return lines
    .map((ends) =>
      polyline(ends.map(([down, across]) => [(column + across) * UNIT, (row + down) * UNIT])),
    )
    .join("");
}

/**
 * @param {Orientation} orientation
 * @param {Cell} cell
 */
function fitsAt({ fits }, { square }) {
  return fits.some(([row, column]) => row === square[0] && column === square[1]);
}

/**
 * @param {Surface} surface
 * @param {Match} match
 * @param {PolypBoard} board
 * @param {string} ink
 */
export function offerPolyps(surface, match, { size: [rows, columns], orientations }, ink) {
  const { signal } = match;
  /** @type {Cell[]} */
  const cells = Array.from({ length: rows * columns }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    return { square: [row, column], at: [(column + 0.5) * UNIT, (row + 0.5) * UNIT] };
  });
  /** @type {Cell | undefined} */
  let aimed;

  /**
   * Takes up the next orientation that passes a test, starting `skip` on from the one in hand.
   * @param {(orientation: Orientation) => boolean} isWanted
   * @param {number} skip
   */
  function hold(isWanted, skip = 0) {
    const order = orientations.map((_, step) => (held + skip + step) % orientations.length);
    held =
      order.find((index) => orientations[index].fits.length > 0 && isWanted(orientations[index])) ??
      held;
    const fitting = cells.filter((cell) => fitsAt(orientations[held], cell));
    surface.draw(
      "fits",
      fitting.map(({ at }) => circle(at, 13, "glow")),
      "prepend",
    );
    shapes.forEach((own, number) => {
      const shown =
        orientations[held].shape === number
          ? orientations[held]
          : orientations.find((other) => other.shape === number);
      own.ariaPressed = `${shown === orientations[held]}`;
      own.replaceChildren(
        shape(
          "svg",
          { viewBox: "-115 -115 330 330", class: "polyp" },
          path(shown ? outline(shown, [0, 0]) : "", ink),
        ),
      );
    });
    aim(aimed);
  }

  /** @param {Cell | undefined} cell */
  function aim(cell) {
    aimed = cell;
    const classes = cell && fitsAt(orientations[held], cell) ? `ghost ${ink}` : "regret";
    surface.draw("ghost", cell ? [path(outline(orientations[held], cell.square), classes)] : []);
  }

  /** @param {Cell} cell */
  function choose(cell) {
    if (!fitsAt(orientations[held], cell) && orientations.some((other) => fitsAt(other, cell))) {
      aimed = cell;
      hold((other) => fitsAt(other, cell));
      return advise(
        "That one did not fit there, but this one does. Choose the square again to place it.",
      );
    }
    const place = { square: cell.square, orientation: held };
    match
      .play({ gesture: { place } })
      .catch((error) => explain(error) && advise(explain(error), true));
  }

  const turn = () => hold((other) => other.shape === orientations[held].shape, 1);
  const shapes = [...new Set(orientations.map((own) => own.shape))].map((number) =>
    button("", () => hold((other) => other.shape === number, 1), {
      ariaLabel: `Shape ${number + 1}`,
      ariaKeyShortcuts: `${number + 1}`,
      className: "shape",
      disabled: !orientations.some((own) => own.shape === number && own.fits.length > 0),
    }),
  );
  const turner = el("span", {}, button("Turn", turn, { ariaKeyShortcuts: "T" }));
  offerTools([...shapes, turner], (index) => hold((other) => other === orientations[index]));
  held %= orientations.length;
  hold(() => true);

  /** @param {Point | undefined} point */
  const under = (point) => point && nearest(cells, point, UNIT * 0.75);
  /** @type {Cell | undefined} */
  let pressed;
  followPresses(
    surface,
    {
      hover: (point) => aim(under(point)),
      start: (point) => (pressed = under(point)) !== undefined,
      move: () => {},
      end: (point, isFinger) => {
        if (!pressed || under(point) !== pressed) return;
        // A finger cannot hover, so its first tap shows the polyp.
        if (!isFinger || pressed === aimed || !fitsAt(orientations[held], pressed))
          return choose(pressed);
        aim(pressed);
        advise("Tap the same square again to place it.");
      },
      cancel: () => {},
    },
    signal,
  );
  surface.on("contextmenu", signal, (event) => (event.preventDefault(), turn()));
  /** @param {Cell} cell */
  const describe = (cell) =>
    `${String.fromCharCode(97 + cell.square[1])}${cell.square[0] + 1}, ${fitsAt(orientations[held], cell) ? "fits" : "does not fit"}`;
  steer(surface, cells, { describe, aim, choose }, signal);
}
