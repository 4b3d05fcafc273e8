// Changing who plays, in the middle of a game.

import { byId } from "../dom.js";
import { showError } from "../messages.js";
import { formDialog } from "./dialog.js";
import { SeatList } from "./seats.js";

/** @import { Session } from "../session.js" */

/** The level of the computer that takes over an opened game. */
const USUAL_LEVEL = 3;

/** @param {Session} session */
export function setUpPlayers(session) {
  const list = new SeatList(byId("players-seats"));
  const { show } = formDialog("players", () => session.setSeats(list.seats));
  byId("change-players").onclick = () => {
    if (session.view) list.show(session.view.record.game, session.view.record.seats);
    show();
  };

  const offer = byId("play-computer");
  offer.onclick = () => {
    const { record, to_move } = session.view ?? {};
    const seats = record?.seats.map((own, at) =>
      at === to_move ? own : { computer: USUAL_LEVEL },
    );
    session.setSeats(seats ?? []).catch(showError);
  };
  session.watch(({ view: { record, to_move }, isOpened }) => {
    offer.hidden = !isOpened || to_move === null || !record.seats.every((own) => "person" in own);
  });
}
