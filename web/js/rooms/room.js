// A room as one browser knows it: the server's latest view, who is there, and what this seat may do.

import { follow } from "./events.js";
import { RoomError, request } from "./server.js";

/** @import { Action, RoomView } from "../types.js" */
/** @import { Membership } from "./memberships.js" */

export class Room {
  /**
   * The members who have it open, once that is known.
   * @type {number[] | undefined}
   */
  present;
  /** Why the stream is closed, or "". */
  problem = "";
  /**
   * Called at each change, with the view before it.
   * @type {(before: RoomView) => void}
   */
  onchange = () => {};
  #isPlaying = false;

  /**
   * @param {RoomView} view
   * @param {Membership | undefined} membership In a class, the pupil's.
   */
  constructor(view, membership) {
    this.view = view;
    this.membership = membership;
  }

  /** `undefined` for somebody who watches. */
  get seat() {
    const seat = this.view.members.findIndex((member) => member === this.membership?.member);
    return seat < 0 ? undefined : seat;
  }

  get freeSeats() {
    const { members, record } = this.view;
    return [...members.keys()].filter(
      (seat) => members[seat] === null && "person" in record.seats[seat],
    );
  }

  /** A maker who has given up their seat must keep the token that can delete the room. */
  get mayJoin() {
    return this.seat === undefined && !this.membership?.isMaker;
  }

  get awaySeats() {
    const { members, closed } = this.view;
    /** @param {number | null} member */
    const isAway = (member) => member !== null && this.present?.includes(member) === false;
    return [...members.keys()].filter(
      (seat) => seat !== this.seat && !closed && isAway(members[seat]),
    );
  }

  get isOver() {
    return this.view.to_move === null || this.view.closed;
  }

  get isMyTurn() {
    return !this.isOver && this.view.to_move === this.seat;
  }

  /** @param {"hints" | "values"} tool */
  allows(tool) {
    return this.isOver || this.view.allowed[tool];
  }

  /**
   * Sends a request about the position that was last received.
   * @param {string} route
   * @param {object} body
   */
  async send(route, body = {}) {
    const { room, ply, epoch } = this.view;
    this.receive(
      await request(`rooms/${room}/${route}`, {
        token: this.membership?.token,
        ply,
        epoch,
        ...body,
      }),
    );
  }

  /** @param {Action} action */
  async play(action) {
    if (this.#isPlaying) return;
    this.#isPlaying = true;
    try {
      await this.send("play", { action });
    } catch (error) {
      // Another tab has moved, and the stream brings its move.
      if (!(error instanceof RoomError && error.status === 409)) throw error;
    } finally {
      this.#isPlaying = false;
    }
  }

  /**
   * A view comes both as a reply and on the stream, in either order.
   * @param {RoomView} view
   */
  receive(view) {
    if (view.version > this.view.version) this.change({ view });
  }

  /** @param {Partial<Pick<Room, "view" | "present" | "problem">>} changes */
  change(changes) {
    const before = this.view;
    Object.assign(this, changes);
    this.onchange(before);
  }
}

/**
 * Follows a room, and hands it over when its first view arrives.
 * @param {string} code
 * @param {Membership | undefined} membership
 * @param {{ onopen: (room: Room) => void, onproblem: (problem: string) => void }} handlers
 *   `onproblem` is for the time before that.
 * @param {AbortSignal} signal
 */
export function followRoom(code, membership, { onopen, onproblem }, signal) {
  /** @type {Room | undefined} */
  let room;
  /** @type {import("./events.js").Listener} */
  const listener = {
    events: {
      message: (view) => (room ? room.receive(view) : onopen((room = new Room(view, membership)))),
      presence: ({ present }) => room?.change({ present }),
    },
    onconnection: (problem) => (room ? room.change({ problem }) : problem && onproblem(problem)),
  };
  return follow(`rooms/${code}/events`, membership?.token, listener, signal);
}
