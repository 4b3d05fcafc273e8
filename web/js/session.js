// The session of one game: its moves, undo and redo, and the computer's turns. It draws nothing.
// A room or an exercise runs its own game, and the session only shows its positions.

import { call } from "./api.js";
import { canExplore } from "./learn/explorer.js";
import { showError, errorText } from "./messages.js";

/** @import { Replies } from "./api.js" */
/** @import { Exercise } from "./learn/exercise.js" */
/** @import { Room } from "./rooms/room.js" */
/** @import { Action, GameRecord, Look, Seat, View } from "./types.js" */

/**
 * What watchers are told when the view changes. `signal` aborts at the next change.
 * @typedef {{ view: View, before: View | undefined, isMove: boolean, isOpened: boolean, isOtherGame: boolean, signal: AbortSignal }} ViewChange
 */

/** The least time that the computer takes, so that people see their own move first. */
const PAUSE = 550;
/** How soon a server that could not be reached is asked again. */
export const RETRY = 3000;

export class Session {
  /** @type {View | undefined} */
  view;
  /**
   * The room that the game is played in. Starting, opening or changing a game leaves it.
   * @type {Room | undefined}
   */
  room;
  /**
   * The lesson's step or the puzzle that is on show, which is left in the same way.
   * @type {Exercise | undefined}
   */
  exercise;
  /**
   * Called with what a person's move would lead to. It stops the move by rejecting.
   * @type {(after: View, signal: AbortSignal) => Promise<void>}
   */
  beforeMove = async () => {};
  /** Whether the address is the explorer's. */
  wantsExplorer = false;
  /** @type {Look} */
  look = "lines";
  /** The ply that is shown, or is being loaded. */
  #ply = 0;
  /**
   * The game that this one replaced, which undo brings back once this one has nothing to undo.
   * @type {View | undefined}
   */
  replaced;
  /** Called when the request for the computer's turn fails. It is then retried. */
  onstall = () => {};
  /** @type {AbortController | undefined} */
  #loading;
  /** Settles once the server has answered the last move. */
  #playing = Promise.resolve();
  #thinking = new AbortController();
  #current = new AbortController();
  /** @type {((change: ViewChange) => void)[]} */
  #watchers = [];

  /** @param {(change: ViewChange) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  get signal() {
    return this.#current.signal;
  }

  /**
   * Calls the API about the current position. The call is aborted when the position changes.
   * @template {keyof Replies} Name
   * @param {Name} name
   * @param {object} request
   * @param {AbortSignal} signal
   */
  ask(name, request = {}, signal = this.signal) {
    return call(
      name,
      { record: this.view?.record, ply: this.view?.ply, look: this.look, ...request },
      signal,
    );
  }

  /** @param {GameRecord} record */
  start(record) {
    this.wantsExplorer &&= record.start === this.view?.record.start;
    return this.#load("view", { record, ply: undefined }, this.#gameToRestore);
  }

  /**
   * Goes back to a game, or to a link. The browser's history holds the game that is left.
   * @param {{ record: GameRecord, ply: number } | string} game
   */
  resume(game) {
    if (typeof game === "string") return this.#load("open", { text: game, ply: undefined }, null);
    return this.#load("view", { record: game.record, ply: game.ply }, null);
  }

  /**
   * Shows the position that the room is in.
   * @param {Room} room
   * @param {boolean} isMove
   */
  showRoom(room, isMove = false) {
    const replaced = room === this.room ? undefined : null;
    return this.#replace((signal) => this.#drawRoom(room, signal), { room, isMove, replaced });
  }

  /**
   * @param {Room} room
   * @param {AbortSignal} signal
   */
  async #drawRoom({ view }, signal) {
    if (this.look === "lines" || !view.has_coins) return view;
    const { svg, board } = await this.ask("view", { record: view.record, ply: view.ply }, signal);
    return { ...view, svg, board };
  }

  /**
   * @param {Exercise} exercise
   * @param {View} view
   * @param {boolean} isMove
   */
  showExercise(exercise, view, isMove) {
    const replaced = exercise === this.exercise ? undefined : null;
    return this.#replace(async () => view, { exercise, isMove, replaced });
  }

  /** @param {Seat[]} seats */
  setSeats(seats) {
    return this.#load("view", { record: { ...this.view?.record, seats } });
  }

  get #gameToRestore() {
    return this.view?.record.moves.length ? this.view : (this.replaced ?? null);
  }

  /**
   * @param {string} text
   * @param {object} [hints]
   */
  open(text, hints = {}) {
    this.wantsExplorer = false;
    return this.#load("open", { text, hints, ply: undefined }, this.#gameToRestore);
  }

  /** @param {Action} action */
  async play(action) {
    if (this.#loading) return;
    if (this.room) return this.canMove ? this.room.play(action) : undefined;
    if (this.exercise) return this.exercise.play(action);
    /** @param {AbortSignal} signal */
    const fetchView = async (signal) => {
      const after = await this.ask("play", { action }, signal);
      if (this.computer === undefined) await this.beforeMove(after, signal);
      return after;
    };
    const playing = this.#replace(fetchView, { isMove: true });
    this.#playing = playing.catch(() => {});
    await playing;
  }

  /** @param {number | undefined} ply */
  async go(ply) {
    if (ply === undefined || ply < 0 || ply > (this.view?.record.moves.length ?? -1)) return;
    this.#ply = ply;
    const { room } = this;
    if (room && ply >= room.view.ply) return this.showRoom(room);
    await this.#replace((signal) => this.ask("view", { ply }, signal), { room });
  }

  /** @param {number} moves */
  async step(moves) {
    await this.#playing;
    await this.go(this.#ply + moves);
  }

  /** @param {"undo" | "redo"} way */
  async undoOrRedo(way) {
    await this.#playing;
    const ply = this.undoRedoPlies[way];
    await (way === "undo" && ply === undefined && this.replaced
      ? this.resume(this.replaced)
      : this.go(ply));
  }

  /**
   * Drops the moves after `ply`.
   * @param {number} ply
   */
  playFrom(ply) {
    return this.#load("view", { ply, cut: true });
  }

  /** Where undo and redo lead: to the nearest turns of people, or of anybody if none is playing. */
  get undoRedoPlies() {
    const { turns = [], record } = this.view ?? {};
    const seats = record?.seats ?? [];
    const own = turns.filter(
      ({ player }) => "person" in seats[player] || !seats.some((seat) => "person" in seat),
    );
    const plies = [...own.map(({ start }) => start), record?.moves.length ?? 0];
    return {
      undo: plies.findLast((ply) => ply < this.#ply),
      redo: plies.find((ply) => ply > this.#ply),
    };
  }

  /** How the computer plays, if it is to move. */
  get computer() {
    const seat = this.view?.record.seats[this.view.to_move ?? -1];
    if (!seat || "person" in seat) return undefined;
    return "computer" in seat ? { level: seat.computer } : seat;
  }

  get isExploring() {
    return (
      this.wantsExplorer &&
      !this.room &&
      !this.exercise &&
      this.view !== undefined &&
      canExplore(this.view.record)
    );
  }

  /** Whether the board takes a move from this browser. */
  get canMove() {
    if (this.exercise) return this.exercise.isOpen;
    if (this.room) return this.room.isMyTurn && this.view?.ply === this.room.view.ply;
    return this.view?.to_move !== null && this.computer === undefined;
  }

  /** @param {"hints" | "values"} tool */
  allows(tool) {
    return this.room?.allows(tool) ?? !this.exercise;
  }

  /** The computer waits while earlier moves are being looked at. */
  get isThinking() {
    return this.computer !== undefined && this.view?.ply === this.view?.record.moves.length;
  }

  /** Aborts every request, for when the game page is hidden. */
  suspend() {
    this.room = this.exercise = undefined;
    for (const work of [this.#loading, this.#thinking, this.#current]) work?.abort();
  }

  /**
   * Replaces the view by the reply to a call.
   * @param {"open" | "view"} name
   * @param {object} request
   * @param {View | null} [replaced] For another game: the one for undo to bring back, if any.
   */
  #load(name, request, replaced) {
    const change = { isOpened: name === "open", replaced };
    return this.#replace((signal) => this.ask(name, request, signal), change);
  }

  /**
   * Replaces the view. If that fails, the game carries on as it was.
   * @param {(signal: AbortSignal) => Promise<View>} fetchView
   * @param {{ isMove?: boolean, isOpened?: boolean, replaced?: View | null, room?: Room, exercise?: Exercise }} change
   */
  async #replace(fetchView, { isMove = false, isOpened = false, replaced, room, exercise }) {
    this.#thinking.abort();
    this.#loading?.abort();
    const loading = (this.#loading = new AbortController());
    const before = this.view;
    try {
      const view = await fetchView(loading.signal);
      loading.signal.throwIfAborted();
      [this.view, this.room, this.exercise] = [view, room, exercise];
    } catch (error) {
      if (!loading.signal.aborted && !this.signal.aborted)
        setTimeout(() => this.#loading || this.#think(), isMove ? RETRY : 0);
      throw error;
    } finally {
      if (this.#loading === loading) [this.#loading, this.#ply] = [undefined, this.view?.ply ?? 0];
    }
    const isOtherGame = replaced !== undefined;
    if (isOtherGame) this.replaced = replaced ?? undefined;
    this.#current.abort();
    this.#current = new AbortController();
    const change = { view: this.view, before, isMove, isOpened, isOtherGame, signal: this.signal };
    for (const watcher of this.#watchers) watcher(change);
    this.#think();
  }

  #think() {
    this.#thinking.abort();
    if (!this.isThinking || this.room || this.signal.aborted) return;
    const { signal } = (this.#thinking = new AbortController());
    const request = { ...this.computer, seed: Math.floor(Math.random() * 2 ** 32) };
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE));
    Promise.all([this.ask("think", request, signal), pause])
      .then(([action]) => (signal.aborted ? undefined : this.play(action)))
      .catch((error) => {
        showError(error);
        if (errorText(error)) this.onstall();
        setTimeout(() => signal.aborted || this.#think(), RETRY);
      });
  }
}

/**
 * Whether a game is an earlier one with, at most, more moves.
 * @param {Pick<View, "link" | "record">} view
 * @param {Pick<View, "link" | "record">} before
 */
export function isContinuationOf(view, before) {
  const [heading, earlier] = [view, before].map(({ link }) => link.split("&moves=")[0]);
  return (
    heading === earlier && before.record.moves.every((move, ply) => move === view.record.moves[ply])
  );
}
