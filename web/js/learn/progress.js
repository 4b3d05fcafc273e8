// What a learner has done, as the browser keeps it.

import { readStored, writeStored } from "../storage.js";

/** @import { Puzzle } from "./data.js" */

/**
 * @typedef {object} Progress
 * @property {Record<string, number>} lessons How many steps of each are done.
 * @property {Record<string, number>} levels For each game, on the scale of the puzzles' difficulty.
 * @property {Record<string, boolean>} puzzles By position: whether the first try was right.
 */

const FIRST_LEVEL = 2;
/** The most that one puzzle moves a level. */
const STEP = 1.2;

/** @type {Progress} */
let unstored = { lessons: {}, levels: {}, puzzles: {} };

/** Where storage is blocked, it lasts as long as the page. */
export const progress = () => readStored("progress") ?? unstored;

/** @param {(own: Progress) => void} change */
function update(change) {
  change((unstored = progress()));
  writeStored("progress", unstored);
}

/**
 * @param {string} lesson
 * @param {number} steps
 */
export function recordSteps(lesson, steps) {
  update(({ lessons }) => (lessons[lesson] = Math.max(lessons[lesson] ?? 0, steps)));
}

/** @param {string} game */
export const levelIn = (game) => progress().levels[game] ?? FIRST_LEVEL;

/**
 * Moves the level as Elo's rating does, so that it settles where three puzzles in four are solved.
 * Only the first try at a puzzle counts.
 * @param {Puzzle} puzzle
 * @param {boolean} isSolved
 */
export function recordTry({ game, position, difficulty }, isSolved) {
  if (position in progress().puzzles) return;
  const expected = 1 / (1 + 2 ** (difficulty - levelIn(game)) / 3);
  const level = levelIn(game) + STEP * (Number(isSolved) - expected);
  update(({ levels, puzzles }) => {
    levels[game] = Math.min(10, Math.max(1, level));
    puzzles[position] = isSolved;
  });
}
