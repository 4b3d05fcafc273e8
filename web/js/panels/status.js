// The players, whose turn it is, and the buttons for a turn.

import { path } from "../board/view.js";
import { selectTool } from "../board/tools.js";
import { byId, small } from "../dom.js";
import { GAMES, LEVELS, strategyOf } from "../games.js";
import { advise, announce, showError, showProgress } from "../messages.js";
import { details, describeLastTurn, statusText } from "../words.js";
import { seatRows } from "./seats.js";

/** @import { View } from "../types.js" */
/** @import { Room } from "../rooms/room.js" */
/** @import { Session } from "../session.js" */
/** @import { BoardView } from "../board/view.js" */

/** @param {View} view */
function seats(view) {
  const { game, seats } = view.record;
  const styles = seats.map((seat) =>
    "computer" in seat ? LEVELS[seat.computer - 1] : strategyOf(game, seat)?.title,
  );
  return seatRows(view, "li", styles);
}

/**
 * For a position of a room in which this browser cannot move.
 * @param {Room} room
 * @param {number} ply
 */
function roomAdvice({ view, seat, membership }, ply) {
  if (ply < view.ply) return "You are looking at an earlier position.";
  if (seat !== undefined) return "";
  const isPupil = membership?.kind === "class";
  return isPupil ? "You are watching until there is a partner for you." : "You are watching.";
}

/**
 * @param {View} view
 * @param {Session} session
 */
function advice({ board, to_move, ply, turns, record, players, note }, session) {
  const { cell, prompt, ending } =
    GAMES[
      session.look === "coins" && session.view?.has_coins && !session.exercise
        ? "coins"
        : record.game
    ];
  if (session.exercise) return session.canMove ? prompt : "";
  const scores = players.flatMap(({ score }) => score ?? []).sort((a, b) => b - a);
  if (to_move === null && record.winner) return `${players[2 - record.winner].name} resigned.`;
  if (to_move === null) {
    const last = players[turns.at(-1)?.player ?? -1]?.name;
    const lastLine = `${last} drew the last line${record.misere ? ", and here the last line loses" : ""}.`;
    const result =
      scores.length > 0 ? `The final score is ${scores.join(" to ")}.` : last && lastLine;
    const isDrawn = scores.length === 0 && players.some(({ outcome }) => outcome === "draw");
    return (isDrawn ? [note] : [ending, result, note]).filter(Boolean).join(" ");
  }
  if (session.isExploring)
    return `Explorer: every move's exact value is ${board.kind === "lines" ? "on the board" : "listed under Study"}. Play one to go deeper.`;
  if (session.room && !session.canMove) return roomAdvice(session.room, ply);
  if (session.computer !== undefined)
    return session.isThinking ? "" : "You are looking at an earlier position.";
  if (board.kind === "lines" && board.double_cross)
    return `A choice: take the rest, or play ${board.double_cross} and leave them. Whoever takes them must then move again.`;
  if (turns.findLast(({ start }) => start < ply)?.player === to_move)
    return cell ? `You took a ${cell}, so go again.` : "Nobody else can move, so go again.";
  const rules = [
    record.board === "torus" && "Opposite sides of the board are joined.",
    record.must_capture && `A ${cell} that can be taken must be.`,
    record.misere && "Whoever draws the last line loses.",
  ];
  const undo =
    session.replaced &&
    session.undoRedoPlies.undo === undefined &&
    "Undo brings back your last game.";
  return [prompt, note, ...rules, undo].filter(Boolean).join(" ");
}

/**
 * @param {Session} session
 * @param {BoardView} boardView
 */
export function setUpStatus(session, boardView) {
  async function hint() {
    const { signal } = session;
    advise("");
    const work = session
      .ask("think", { level: LEVELS.length })
      .then(({ moves }) =>
        session.ask(
          "preview",
          { action: { moves }, ...(session.exercise && { look: "lines" }) },
          signal,
        ),
      );
    const preview = await showProgress(byId("advice"), "Thinking of a good move…", work);
    boardView.draw("hint", [path(preview.path, "suggestion")], "prepend");
    selectTool(preview.tool);
    advise(`Try ${preview.move}, shown in green dots.`);
  }

  /** @param {number} rotation */
  async function restart(rotation) {
    if (!session.view) return;
    const { record } = session.view;
    const isBound = record.seats.some((seat) => strategyOf(record.game, seat)?.keepsSeat);
    const first = isBound ? 0 : rotation;
    const order = [...record.seats.slice(first), ...record.seats.slice(0, first)];
    const past = { drawing: undefined, winner: undefined, event: undefined, date: undefined };
    await session.start({ ...record, ...past, seats: order, moves: [] });
    boardView.element.focus();
  }

  const actions = {
    undo: () => session.undoOrRedo("undo"),
    redo: () => session.undoOrRedo("redo"),
    hint,
    restart: () => restart(0),
    rematch: () => restart(1),
    "play-on": () => session.playFrom(session.view?.ply ?? 0),
  };
  for (const [id, act] of Object.entries(actions)) byId(id).onclick = () => act().catch(showError);

  session.onstall = () =>
    Object.assign(byId("status"), { textContent: "The computer cannot move yet", className: "" });
  session.watch(({ view, before, isMove }) => {
    const { to_move, players, record } = view;
    const isOver = to_move === null;
    byId("title").replaceChildren(`${GAMES[record.game].title} `, small("span", view.title));
    byId("seats").replaceChildren(...seats(view));
    byId("details").textContent = details(view);
    Object.assign(byId("status"), {
      textContent: session.isThinking
        ? `${players[to_move ?? 0].name} is thinking…`
        : statusText(view, session.room?.seat),
      className: session.isThinking ? "thinking" : "",
    });
    advise(advice(view, session));
    announce(describeLastTurn(view, isMove ? (before?.ply ?? 0) : 0));

    byId("undo", HTMLButtonElement).disabled =
      session.undoRedoPlies.undo === undefined && !session.replaced;
    byId("redo", HTMLButtonElement).disabled = session.undoRedoPlies.redo === undefined;
    Object.assign(byId("hint"), {
      hidden: !session.allows("hints"),
      disabled: isOver || session.isThinking,
    });
    byId("rematch").hidden = !isOver;
    byId("end-review").hidden = !isOver || players.length > 2;
    byId("play-on").hidden = session.computer === undefined || session.isThinking;
  });
}
