// Shows one puzzle: one that comes with the pages, or a mistake from a review.

import { RequestError, call } from "../api.js";
import { button, byId, copyText, el } from "../dom.js";
import { LEVELS, gameTitle } from "../games.js";
import { advise, showError } from "../messages.js";
import { loadPuzzles } from "./data.js";
import { Exercise } from "./exercise.js";
import { linkButton, retryButtons, showFeedback, showTask } from "./panel.js";
import { levelIn, recordTry } from "./progress.js";
import { topicLink } from "./themes.js";

/** @import { Session } from "../session.js" */
/** @import { Goal } from "../types.js" */

/** @param {number} target */
function taskText(target) {
  if (target === 0) return "You are to move. Find a move that does not lose.";
  if (target < 0) return `You are to move. Find a move that loses by no more than ${-target}.`;
  return `You are to move. Find a move that wins${target > 1 ? ` by ${target}` : ""}.`;
}

/**
 * Goes on from the position on show as an ordinary game, against the top level.
 * @param {Session} session
 * @param {number | null} seat The learner's.
 */
function playOn(session, seat) {
  const seats = [0, 1].map((own) => (own === seat ? { person: "" } : { computer: LEVELS.length }));
  if (session.view) session.start({ ...session.view.record, seats }).catch(showError);
}

async function copyLink() {
  const field = byId("exercise-link", HTMLInputElement);
  Object.assign(field, { value: location.href, hidden: Boolean(navigator.clipboard) });
  advise(await copyText(field));
}

/**
 * @param {Session} session
 * @param {URLSearchParams} address
 * @param {AbortSignal} signal
 */
export async function showPuzzle(session, address, signal) {
  const target = Number(address.get("target") ?? 1);
  if (address.get("puzzle") !== "1") throw new RequestError("This puzzle needs a later napkin.");
  const link = new URLSearchParams(
    [...address].filter(([key]) => !["puzzle", "target"].includes(key)),
  );
  const [view, all] = await Promise.all([
    call("open", { text: `#${link}` }, signal),
    loadPuzzles(),
  ]);
  const { record, to_move, players, ply } = view;
  /** @type {Goal} */
  const goal = { measure: "margin", target };
  if (
    !Number.isInteger(target) ||
    Math.abs(target) > 1000 ||
    to_move === null ||
    players.length > 2
  )
    throw new RequestError("This link holds no puzzle.");
  const puzzle = all.find(
    ({ game, position }) =>
      game === record.game && position === address.get("start") && !address.has("moves"),
  );
  if (!puzzle && !(await call("judge", { record, from: ply, goal }, signal)).holds)
    throw new RequestError("No move meets this puzzle's goal.");
  const next = () => (puzzle ? [linkButton("Next puzzle", `#puzzles=${record.game}`)] : []);
  const showButtons = () =>
    showFeedback(
      "",
      "",
      ...next(),
      button("Copy link", () => copyLink().catch(showError)),
    );

  function onpass() {
    if (puzzle) recordTry(puzzle, true);
    const level = puzzle ? ` Your level is ${levelIn(record.game).toFixed(1)}.` : "";
    const buttons = [...next(), button("Play it out", () => playOn(session, to_move))];
    buttons[0].classList.add("primary");
    showFeedback("right", `The solver agrees.${level} `, ...buttons);
    if (puzzle) byId("exercise-result").append(el("span", {}, "Theme: ", topicLink(puzzle.theme)));
  }
  /** @type {(outcome: string, why: string | null) => void} */
  function onfail(outcome, why) {
    if (puzzle) recordTry(puzzle, false);
    showFeedback(
      "wrong",
      `${outcome} ${why ?? "The board shows how."}`,
      ...retryButtons(exercise, showButtons),
      ...next(),
    );
  }

  const exercise = new Exercise(session, { record, goal, until: "turn", onpass, onfail }, signal);
  await exercise.start();
  const detail = puzzle ? `computed difficulty ${puzzle.difficulty} of 10` : gameTitle(view);
  const rule = record.misere ? " Whoever draws the last line loses." : "";
  showTask("Puzzle", detail, taskText(target) + rule);
  showButtons();
}
