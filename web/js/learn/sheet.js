// A sheet of puzzles to print, with the answers on a second page.

import { call } from "../api.js";
import { path } from "../board/view.js";
import { byId, el, parseSvg, small } from "../dom.js";
import { GAMES } from "../games.js";
import { puzzleRecord, puzzlesAtLevel } from "./puzzles.js";
import { topicTitle } from "./themes.js";

/** @import { Puzzle } from "./data.js" */

const COUNT = 6;

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
async function figures(puzzle, index) {
  const { svg, players, to_move, record } = await call("view", { record: puzzleRecord(puzzle) });
  const line = await call("preview", { record, action: { moves: puzzle.solutions } });
  const [own, other] = [to_move ?? 0, 1 - (to_move ?? 0)].map((seat) => players[seat].score);
  const score = own || other ? `You have ${own}, and your opponent ${other}. ` : "";
  // A line of Sprouts is named after spots that may bear no number in the picture.
  const names = own === null ? "" : `${puzzle.solutions.join(" or ")}.`;
  const answer = parseSvg(svg);
  answer.append(path(line.path, "suggestion"));
  /** @type {(picture: Node, text: string) => HTMLElement} */
  const figure = (picture, text) =>
    el("figure", {}, picture, el("figcaption", {}, el("b", {}, `${index + 1}. `), text));
  return [
    figure(parseSvg(svg), `${score}Computed difficulty ${puzzle.difficulty}.`),
    figure(answer, `${topicTitle(puzzle.theme)}. ${names}`),
  ];
}

/** @param {string} game */
export async function printPuzzles(game) {
  const puzzles = (await puzzlesAtLevel(game, COUNT)).sort((a, b) => a.difficulty - b.difficulty);
  const all = await Promise.all(puzzles.map(figures));
  const pages = [
    [`${GAMES[game].title} puzzles`, "In each it is your turn. Draw a line that wins."],
    ["Answers", "The dots show one line that wins."],
  ].map(([title, text], side) =>
    el(
      "section",
      { className: "puzzle-sheet" },
      el("h1", {}, title),
      small("p", text),
      ...all.map((own) => own[side]),
    ),
  );
  byId("printout").replaceChildren(...pages);
  addEventListener("popstate", () => byId("printout").replaceChildren(), { once: true });
  window.print();
}
