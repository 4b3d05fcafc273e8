// What the pages say about each game.

import { BOARD_GAMES } from "./games/boards.js";
import { SPOT_GAMES } from "./games/spots.js";

/** @import { Game } from "./games/position.js" */
/** @import { GameRecord, Seat } from "./types.js" */

export const LEVELS = [
  "1 · Doodler",
  "2 · Beginner",
  "3 · Keen player",
  "4 · Expert",
  "5 · Solver",
];

/**
 * The main games come first.
 * @type {Record<string, Game>}
 */
export const GAMES = Object.assign(
  { boxes: BOARD_GAMES.boxes, sprouts: SPOT_GAMES.sprouts },
  BOARD_GAMES,
  SPOT_GAMES,
);

/** @param {GameRecord} record */
export function hasSurvivors({ game, surface }) {
  return Boolean(GAMES[game].hasSurvivors) && !surface;
}

/** @param {GameRecord} record */
export function hasNimstring({ game, must_capture }) {
  return GAMES[game].overlay === "Chains" && !must_capture;
}

/**
 * The fixed strategy that a seat follows, if it follows one.
 * @param {string} game
 * @param {Seat} seat
 */
export function strategyOf(game, seat) {
  return GAMES[game].strategies?.find(({ name }) => "strategy" in seat && seat.strategy === name);
}

/**
 * A game's name, with its size and rules.
 * @param {{ record: Pick<GameRecord, "game">, title: string }} view
 */
export function gameTitle({ record, title }) {
  return `${GAMES[record.game].title}, ${title}`;
}
