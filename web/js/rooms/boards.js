// The boards of a class's round, and one of them at the size of a projector.

import { byId, el, parseSvg } from "../dom.js";
import { seatRows } from "../panels/seats.js";
import { statusText } from "../words.js";

/** @import { Thumbnail } from "../types.js" */

/**
 * A picture whose ids are its own. Those of a torus would otherwise all point into the first one.
 * @param {string} svg
 * @param {string} prefix
 */
function picture(svg, prefix) {
  const parsed = parseSvg(svg);
  for (const part of parsed.querySelectorAll("[id]")) part.id = prefix + part.id;
  for (const use of parsed.querySelectorAll("use"))
    use.href.baseVal = use.href.baseVal.replace("#", `#${prefix}`);
  return parsed;
}

export class Boards {
  /** @type {Map<string, { item: HTMLElement, button: HTMLElement, board?: Thumbnail }>} */
  #rooms = new Map();
  /**
   * The room that is on the projector.
   * @type {string | undefined}
   */
  #projected;

  constructor() {
    byId("class-boards").replaceChildren();
    byId("projector-previous").onclick = () => this.#step(-1);
    byId("projector-next").onclick = () => this.#step(1);
  }

  get unfinished() {
    return [...this.#rooms.values()].filter(({ board }) => board?.to_move !== null).length;
  }

  /** @param {string[]} codes */
  setRooms(codes) {
    for (const [code, { item }] of this.#rooms) {
      if (codes.includes(code)) continue;
      item.remove();
      this.#rooms.delete(code);
      if (code === this.#projected) byId("projector", HTMLDialogElement).close();
    }
    for (const code of codes.filter((code) => !this.#rooms.has(code))) {
      const button = el("button", { onclick: () => this.#project(code) });
      const item = el("li", { hidden: true }, button);
      this.#rooms.set(code, { item, button });
      byId("class-boards").append(item);
    }
  }

  /** @param {Thumbnail} board */
  update(board) {
    const room = this.#rooms.get(board.room);
    if (!room) return;
    room.board = board;
    room.item.hidden = false;
    room.item.classList.toggle("finished", board.to_move === null);
    room.button.replaceChildren(
      picture(board.svg, board.room),
      el("span", { className: "seats" }, ...seatRows(board, "span")),
      el("span", { className: "small" }, statusText(board)),
    );
    if (board.room === this.#projected) this.#drawProjector(board);
  }

  /** @param {string} code */
  #project(code) {
    const board = this.#rooms.get(code)?.board;
    if (!board) return;
    this.#projected = code;
    this.#drawProjector(board);
    const dialog = byId("projector", HTMLDialogElement);
    if (!dialog.open) dialog.showModal();
  }

  /** @param {number} step */
  #step(step) {
    const codes = [...this.#rooms.keys()];
    this.#project(
      codes[(codes.indexOf(this.#projected ?? "") + step + codes.length) % codes.length],
    );
  }

  /** @param {Thumbnail} board */
  #drawProjector(board) {
    byId("projector-board").replaceChildren(picture(board.svg, "projector-"));
    byId("projector-seats").replaceChildren(...seatRows(board, "li"));
    byId("projector-title").textContent = statusText(board);
    byId("projector-study", HTMLAnchorElement).href = `#room=${board.room}`;
  }
}
