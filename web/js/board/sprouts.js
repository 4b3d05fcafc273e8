// Moving in Sprouts: a drag is a freehand line, and a tap or a key picks a spot.

import { Refusal } from "../api.js";
import { fold, polyline } from "../geometry.js";
import { advise, explain } from "../messages.js";
import { plural, sentence } from "../words.js";
import { steer } from "./keyboard.js";
import { isUsable, meaningOnSpots } from "./meaning.js";
import { Picker } from "./picker.js";
import { followPresses } from "./press.js";
import { newSpots, offerNewSpots } from "./seeds.js";
import { Stroke } from "./stroke.js";
import { circle, path } from "./surface.js";

/** @import { Point, Spot, SproutsBoard } from "../types.js" */
/** @import { Match } from "../match.js" */
/** @import { Surface } from "./surface.js" */

/** In pixels: how far a tap may slide, and how far from a spot a finger may land. */
const [SLOP, FINGER] = [9, 24];

/**
 * @param {Surface} surface
 * @param {Match} match
 * @param {SproutsBoard} board
 * @param {string} ink
 */
export function offerSprouts(surface, match, board, ink) {
  const [{ signal }, { period, noun }] = [match, board];
  const picker = new Picker(surface, match, board, ink);
  offerNewSpots(board);
  /** @type {Stroke | undefined} */
  let stroke;

  /** @param {Point} point */
  const spotAt = (point) =>
    meaningOnSpots(board, point, Math.max(board.snap, FINGER * surface.pixel));
  /** The stroke, unless it is so far only a tap. */
  const dragged = () => (stroke?.isTap(SLOP * surface.pixel) ? undefined : stroke);
  /** @param {Spot | undefined} spot The one that a press would pick, or a line would end at. */
  const aim = (spot) =>
    surface.draw("ghost", spot ? [circle(spot.at, spot.radius * 1.6, `ghost ${ink}`)] : []);

  function paint() {
    const line = dragged();
    const { points, to } = line?.finished(spotAt) ?? { points: line?.points ?? [] };
    const reached = board.spots.filter(({ name }) => line?.from.reach.includes(name));
    surface.element.classList.toggle("stroking", line !== undefined);
    surface.draw(
      "reach",
      reached.map(({ at, radius }) => circle(at, radius * 1.9, "glow")),
      "prepend",
    );
    surface.draw("stroke", [
      path(polyline(line?.points ?? [], period), `ghost ${ink}`),
      path(polyline(points, period), `pen ${ink}`),
      ...(line?.fault ? [circle(fold(line.fault, period), 22, "ring alarm")] : []),
    ]);
    aim(line ? to : stroke?.from);
  }
  const drop = () => ((stroke = undefined), paint());

  /**
   * @param {Stroke} line
   * @param {Point | undefined} at
   * @param {string} why
   */
  function refuse(line, at, why) {
    line.fault = at ?? line.points.at(-1);
    advise(`${why} Carry on from your line, or start again.`, true);
    paint();
  }

  /** @param {Stroke} line */
  function submit(line) {
    const { points } = line.finished(spotAt) ?? {};
    if (line.fault) return;
    if (!points) {
      if (period) return advise("Carry on from the end of your line, wherever it shows.");
      return refuse(line, undefined, `End your line on a ${noun}.`);
    }
    match.play({ gesture: { stroke: { points, spots: newSpots(board) } } }).catch((error) => {
      if (error instanceof Refusal) refuse(line, error.at, error.message);
      else if (explain(error)) advise(explain(error), true);
    });
  }

  surface.element.classList.add("drawing");
  followPresses(
    surface,
    {
      hover: (point) => {
        const spot = point && spotAt(point);
        aim(spot && spot.reach.length > 0 ? spot : undefined);
      },
      start: (point) => {
        const spot = spotAt(point);
        if (spot) stroke = new Stroke(board, spot, point);
        else if (!stroke?.resume(point)) {
          // On a torus this slides the view instead, which leaves a line unfinished.
          if (!period) drop();
          if (!period && !picker.isPicking) advise(`Start your line at a ${noun}.`);
          return false;
        }
        paint();
        return true;
      },
      move: (point) => {
        const wasStuck = stroke?.fault !== undefined;
        stroke?.extend(point);
        if (stroke?.fault && !wasStuck)
          advise("Lines cannot cross. Go back to your line to carry on.", true);
        if (!stroke?.fault && dragged()) advise(`End your line at a glowing ${noun}.`);
        paint();
      },
      end: () => {
        const [line, tapped] = [dragged(), stroke?.from];
        if (line) return (picker.cancel(), submit(line));
        drop();
        if (tapped) picker.choose(tapped);
      },
      cancel: drop,
    },
    signal,
  );
  const giveUp = () => (drop(), picker.cancel(), advise(""));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && giveUp(), { signal });

  /** @param {Spot} spot */
  const describe = ({ name, lives }) =>
    sentence(`${noun} ${name}${noun === "spot" ? `, ${plural(lives, "life", "lives")}` : ""}`);
  /** @param {Spot} spot */
  const choose = (spot) => (drop(), picker.choose(spot));
  steer(surface, board.spots.filter(isUsable), { describe, choose }, signal);
}
