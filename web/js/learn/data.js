// The lessons and the puzzles, which are fetched when they are first wanted.

import { UNREACHABLE } from "../words.js";

/** @import { Goal } from "../types.js" */

/**
 * @typedef {object} Step A goal to meet or a question to answer. docs/playing/learning.md has the format.
 * @property {string} text
 * @property {string} [game]
 * @property {string | string[]} start
 * @property {string} [moves]
 * @property {Record<string, number>} [facts]
 * @property {Goal} [goal]
 * @property {"move" | "turn" | "end"} [until]
 * @property {string} [answer]
 * @property {number[]} [choices]
 * @property {string} [wrong]
 * @property {string} done
 *
 * @typedef {{ id: string, title: string, game: string, steps: Step[] }} Lesson
 * @typedef {{ game: string, position: string, solutions: string[], theme: string, difficulty: number }} Puzzle
 */

// The site's build finds these files by this form of address.
const LESSONS = [
  new URL("../../data/lessons-boxes.json", import.meta.url),
  new URL("../../data/lessons-sprouts.json", import.meta.url),
];
const PUZZLES = [
  new URL("../../data/puzzles-boxes.json", import.meta.url),
  new URL("../../data/puzzles-sprouts.json", import.meta.url),
];

/**
 * Loads the items of some files once, and gives each its file's game. A load that fails is tried again.
 * @param {URL[]} files
 * @param {string} key
 * @returns {() => Promise<any[]>}
 */
function loader(files, key) {
  /** @param {URL} file */
  async function read(file) {
    const content = await fetch(file)
      .then((response) => response.json())
      .catch(() => Promise.reject(new Error(UNREACHABLE)));
    return content[key].map((/** @type {object} */ item) => ({ game: content.game, ...item }));
  }
  /** @type {object[] | undefined} */
  let items;
  return async () => (items ??= (await Promise.all(files.map(read))).flat());
}

/** @type {() => Promise<Lesson[]>} */
export const loadLessons = loader(LESSONS, "lessons");
/** @type {() => Promise<Puzzle[]>} */
export const loadPuzzles = loader(PUZZLES, "puzzles");
