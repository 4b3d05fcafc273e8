import { el, sign, small } from "../dom.js";

/** @import { View } from "../types.js" */

/**
 * Each player's sign, name and score. The one to move, or the winner, is marked.
 * @param {Pick<View, "players" | "to_move">} view
 * @param {"li" | "span"} tag
 * @param {(string | undefined)[]} styles How each plays, for those that are the computer.
 */
export function seatRows({ players, to_move }, tag, styles = []) {
  return players.map(({ name, score, outcome }, index) =>
    el(
      tag,
      { className: `seat-${index}`, ariaCurrent: `${index === to_move || outcome === "win"}` },
      sign(index),
      el(
        "span",
        { className: "name" },
        name,
        ...(styles[index] ? [small("span", styles[index])] : []),
      ),
      el("span", { className: "score" }, `${score ?? ""}`),
    ),
  );
}
