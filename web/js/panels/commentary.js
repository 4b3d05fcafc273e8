// What the server has to say of a position: marks on the board, and words with a key beside it.

import { byId, el, parseSvg } from "../dom.js";
import { hasSurvivors, strategyOf } from "../games.js";
import { complain, explain } from "../messages.js";

/** @import { Commentary } from "../types.js" */
/** @import { Match } from "../match.js" */
/** @import { Surface } from "../board/surface.js" */

/**
 * @param {Surface} surface
 * @param {string} id Of the element for the words. It also names the board's layers.
 * @param {Commentary | null} commentary
 */
export function showCommentary(surface, id, commentary) {
  const { text, svg, key = [], more } = commentary ?? {};
  const picture = svg ? parseSvg(svg) : undefined;
  surface.draw(`${id}-badges`, [...(picture?.querySelectorAll(".badge") ?? [])]);
  surface.draw(id, [...(picture?.children ?? [])], "prepend");
  const entries = key.map((entry) => el("li", {}, parseSvg(entry.svg), el("span", {}, entry.text)));
  byId(id).replaceChildren(
    ...(text ? [el("p", {}, text), el("ol", { className: "key" }, ...entries)] : []),
    ...(more ? [el("details", {}, el("summary", {}, more.title), more.text)] : []),
  );
}

/**
 * After each turn of a fixed strategy, shows why it was played.
 * @param {Match} match
 * @param {Surface} surface
 */
export function setUpReason(match, surface) {
  const card = byId("reason");
  /** @param {Commentary | null} reason */
  const show = (reason) => {
    card.classList.remove("stale");
    showCommentary(surface, "reason", reason);
  };
  match.watch(({ view: { turns, ply, record }, isMove }) => {
    const player = turns.find(({ end }) => end === ply)?.player ?? -1;
    const isDue = "strategy" in (record.seats[player] ?? {});
    // The last words fade until the next come, so that the buttons under them stay in place.
    const hasNext = isDue || (isMove && match.isThinking);
    card.classList.toggle("stale", hasNext);
    if (!hasNext) {
      const [text] = record.seats.flatMap((seat) => strategyOf(record.game, seat)?.greeting ?? []);
      showCommentary(surface, "reason", ply === 0 ? { text, svg: null, key: [] } : null);
    }
    if (!isDue) return;
    match
      .ask("explain")
      .then(({ reason }) => show(reason))
      .catch((error) => explain(error) && (show(null), complain(error)));
  });
}

/**
 * Marks the survivors of a finished game.
 * @param {Match} match
 * @param {Surface} surface
 */
export function setUpEnding(match, surface) {
  match.watch(({ view: { record, to_move } }) => {
    showCommentary(surface, "ending", null);
    if (to_move !== null || !hasSurvivors(record)) return;
    match
      .ask("survivors")
      .then((ending) => showCommentary(surface, "ending", ending))
      .catch(complain);
  });
}
