// The list of turns, and the buttons that step through it.

import { byId, el, sign } from "../dom.js";
import { complain } from "../messages.js";

/** @import { Match } from "../match.js" */

/** @param {Match} match */
export function setUpTurns(match) {
  const list = byId("turns");
  const moves = {
    "to-start": () => match.go(0),
    back: () => match.step(-1),
    forward: () => match.step(1),
    "to-end": () => match.go(match.view?.record.moves.length),
  };
  for (const [id, move] of Object.entries(moves)) byId(id).onclick = () => move().catch(complain);

  match.watch(({ view: { turns, record, players, ply, link }, before }) => {
    if (link !== before?.link) {
      const rows = turns.map(({ player, start, end }, index) => {
        const text = record.moves.slice(start, end).join(" ");
        const properties = {
          ariaLabel: `Turn ${index + 1}, ${players[player].name}: ${text}`,
          onclick: () => match.go(end).catch(complain),
        };
        const number = el("span", { className: "small" }, `${index + 1}`);
        return el(
          "li",
          {},
          el("button", properties, number, sign(player), el("span", { className: "moves" }, text)),
        );
      });
      list.replaceChildren(...rows);
    }
    list.querySelectorAll("button").forEach((row, index) => {
      row.ariaCurrent = `${turns[index].start < ply && ply <= turns[index].end}`;
    });
  });
}
