// The list of turns, and the buttons that step through it.

import { byId, el, sign, small } from "../dom.js";
import { showError } from "../messages.js";

/** @import { Session } from "../session.js" */

/** @param {Session} session */
export function setUpTurns(session) {
  const list = byId("turns");
  const moves = {
    "to-start": () => session.go(0),
    back: () => session.step(-1),
    forward: () => session.step(1),
    "to-end": () => session.go(session.view?.record.moves.length),
  };
  for (const [id, move] of Object.entries(moves)) byId(id).onclick = () => move().catch(showError);

  session.watch(({ view: { turns, record, players, ply, link }, before }) => {
    if (link !== before?.link) {
      const rows = turns.map(({ player, start, end }, index) => {
        const text = record.moves.slice(start, end).join(" ");
        const properties = { onclick: () => session.go(end).catch(showError) };
        const name = el("span", { className: "visually-hidden" }, players[player].name);
        const number = small("span", `${index + 1}`);
        return el(
          "li",
          {},
          el(
            "button",
            properties,
            number,
            sign(player),
            name,
            el("span", { className: "moves" }, text),
          ),
        );
      });
      list.replaceChildren(...rows);
    }
    list.querySelectorAll("button").forEach((row, index) => {
      row.ariaCurrent = `${turns[index].start < ply && ply <= turns[index].end}`;
    });
  });
}
