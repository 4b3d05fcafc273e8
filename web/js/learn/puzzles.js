// Chooses puzzles, and gives each its link.

import { position } from "../games/position.js";
import { loadPuzzles } from "./data.js";
import { levelIn, progress } from "./progress.js";

/** @import { Puzzle } from "./data.js" */

const DAY = 86_400_000;

/**
 * The link to a game, as a puzzle: the player to move at its end is to reach a final margin.
 * @param {string} link
 * @param {number} target
 */
export const asPuzzleLink = (link, target = 1) => `#puzzle=1&target=${target}&${link.slice(1)}`;

/** @param {Puzzle} puzzle */
export const puzzleLink = ({ game, position }) =>
  asPuzzleLink(`#${new URLSearchParams({ napkin: "1", game, start: position })}`);

/** @param {Puzzle} puzzle */
export const puzzleRecord = (puzzle) => position(puzzle.game, puzzle.position);

/** The same for everybody on one date, and neither the easiest nor the hardest. */
export async function puzzleOfTheDay(date = new Date()) {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;
  const game = day % 2 ? "sprouts" : "boxes";
  const fair = (await loadPuzzles()).filter(
    (own) => own.game === game && own.difficulty >= 3 && own.difficulty <= 7,
  );
  return fair[Math.floor(day / 2) % fair.length];
}

/**
 * Puzzles near the learner's level, and ones that they have not tried while there are any.
 * @param {string} game
 * @param {number} count
 */
export async function puzzlesAtLevel(game, count) {
  const [level, tried] = [levelIn(game), progress().puzzles];
  const own = (await loadPuzzles()).filter((puzzle) => puzzle.game === game);
  const ranked = own.map((puzzle) => ({
    puzzle,
    distance:
      Math.abs(puzzle.difficulty - level) + Math.random() + (puzzle.position in tried ? 20 : 0),
  }));
  ranked.sort((a, b) => a.distance - b.distance);
  return ranked.slice(0, count).map(({ puzzle }) => puzzle);
}
