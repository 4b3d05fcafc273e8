// The server's commentary on a position: marks on the board, and text with a legend beside it.

import { byId, el, parseSvg } from "../dom.js";
import { hasSurvivors, strategyOf } from "../games.js";
import { showError, errorText } from "../messages.js";

/** @import { Commentary } from "../types.js" */
/** @import { Session } from "../session.js" */
/** @import { BoardView } from "../board/view.js" */

/**
 * @param {BoardView} boardView
 * @param {string} id Of the element for the words. It also names the board's layers.
 * @param {Commentary | null} commentary
 */
export function showCommentary(boardView, id, commentary) {
  const { text, svg, key = [], more } = commentary ?? {};
  const picture = svg ? parseSvg(svg) : undefined;
  boardView.draw(`${id}-badges`, [...(picture?.querySelectorAll(".badge") ?? [])]);
  boardView.draw(id, [...(picture?.children ?? [])], "prepend");
  const entries = key.map((entry) => el("li", {}, parseSvg(entry.svg), el("span", {}, entry.text)));
  byId(id).replaceChildren(
    ...(text ? [el("p", {}, text), el("ol", { className: "key" }, ...entries)] : []),
    ...(more ? [el("details", {}, el("summary", {}, more.title), more.text)] : []),
  );
}

/**
 * After each turn of a fixed strategy, shows why it was played.
 * @param {Session} session
 * @param {BoardView} boardView
 */
export function setUpReason(session, boardView) {
  const card = byId("reason");
  /** @param {Commentary | null} reason */
  const show = (reason) => {
    card.classList.remove("stale");
    showCommentary(boardView, "reason", reason);
  };
  session.watch(({ view: { turns, ply, record }, isMove }) => {
    const player = turns.find(({ end }) => end === ply)?.player ?? -1;
    const isDue = "strategy" in (record.seats[player] ?? {});
    // The old text is dimmed, not removed, until the next arrives, so that the buttons under them stay in place.
    const hasNext = isDue || (isMove && session.isThinking);
    card.classList.toggle("stale", hasNext);
    if (!hasNext) {
      const [text] = record.seats.flatMap((seat) => strategyOf(record.game, seat)?.greeting ?? []);
      showCommentary(boardView, "reason", ply === 0 ? { text, svg: null, key: [] } : null);
    }
    if (!isDue) return;
    session
      .ask("explain")
      .then(({ reason }) => show(reason))
      .catch((error) => errorText(error) && (show(null), showError(error)));
  });
}

/**
 * Marks the survivors of a finished game.
 * @param {Session} session
 * @param {BoardView} boardView
 */
export function setUpEnding(session, boardView) {
  session.watch(({ view: { record, to_move } }) => {
    showCommentary(boardView, "ending", null);
    if (to_move !== null || session.exercise || record.winner || !hasSurvivors(record)) return;
    session
      .ask("survivors")
      .then((ending) => showCommentary(boardView, "ending", ending))
      .catch(showError);
  });
}
