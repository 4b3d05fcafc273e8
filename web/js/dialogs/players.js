// Changing who plays, in the middle of a game.

import { byId } from "../dom.js";
import { complain } from "../messages.js";
import { formDialog } from "./dialog.js";
import { SeatList } from "./seats.js";

/** @import { Match } from "../match.js" */

/** Neither a pushover nor a wall. */
const USUAL_LEVEL = 3;

/** @param {Match} match */
export function setUpPlayers(match) {
  const list = new SeatList(byId("players-seats"));
  const { show } = formDialog("players", () => match.reseat(list.seats));
  byId("change-players").onclick = () => {
    if (match.view) list.show(match.view.record.game, match.view.record.seats);
    show();
  };

  const offer = byId("play-computer");
  offer.onclick = () => {
    const { record, to_move } = match.view ?? {};
    const seats = record?.seats.map((own, at) =>
      at === to_move ? own : { computer: USUAL_LEVEL },
    );
    match.reseat(seats ?? []).catch(complain);
  };
  match.watch(({ view: { record, to_move }, isOpened }) => {
    offer.hidden = !isOpened || to_move === null || !record.seats.every((own) => "person" in own);
  });
}
