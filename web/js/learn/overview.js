// The page that lists the lessons and leads to the puzzles.

import { button, byId, el, small } from "../dom.js";
import { GAMES } from "../games.js";
import { showError } from "../messages.js";
import { showPage } from "../pages.js";
import { illustration } from "../rules.js";
import { loadLessons } from "./data.js";
import { explorerControls } from "./explorer.js";
import { lessonLink, stepRecord } from "./lesson.js";
import { linkButton } from "./panel.js";
import { levelIn, progress } from "./progress.js";
import { printPuzzles } from "./sheet.js";

/** @import { Lesson } from "./data.js" */

/** @param {Lesson} lesson */
function lessonItem(lesson) {
  const [done, count] = [progress().lessons[lesson.id] ?? 0, lesson.steps.length];
  const isDone = done >= count;
  return el(
    "li",
    { className: isDone ? "done" : "" },
    el(
      "a",
      { href: lessonLink(lesson.id, isDone ? 1 : done + 1) },
      illustration(stepRecord(lesson, lesson.steps[count - 1])),
      el("span", {}, lesson.title, small("span", isDone ? "✓ Done" : `${done} of ${count}`)),
    ),
  );
}

/**
 * @param {string} game
 * @param {Lesson[]} lessons
 */
function course(game, lessons) {
  const { title } = GAMES[game];
  return el(
    "section",
    {},
    el("h2", {}, title),
    el(
      "div",
      { className: "row" },
      linkButton(`Puzzles at level ${Math.round(levelIn(game))}`, `#puzzles=${game}`),
      button("Print a sheet of puzzles", () => printPuzzles(game).catch(showError)),
      explorerControls(game),
    ),
    el(
      "ol",
      { className: "lessons", ariaLabel: `Lessons of ${title}` },
      ...lessons.map(lessonItem),
    ),
  );
}

/** @param {AbortSignal} signal */
export async function showOverview(signal) {
  const lessons = await loadLessons();
  signal.throwIfAborted();
  const games = [...new Set(lessons.map(({ game }) => game))];
  byId("courses").replaceChildren(
    ...games.map((game) =>
      course(
        game,
        lessons.filter((own) => own.game === game),
      ),
    ),
  );
  showPage("overview", "Learn to win · napkin");
}
