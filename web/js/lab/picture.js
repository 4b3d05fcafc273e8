// The SVG of a slice. Each kind of mark has one path in each patch of the picture, so that there are
// few elements, and a turn repaints only the patches that it changes.

import { shape } from "../dom.js";

/** @import { Replay } from "./replay.js" */
/** @import { Slice } from "./slice.js" */
/** @import { Avalanche } from "./types.js" */

/** Their classes, from the bottom up. */
const LAYERS = [
  "closed",
  "half-closed",
  "taken seat-0",
  "taken seat-1",
  "taken seat-0 latest",
  "taken seat-1 latest",
  "avalanche",
  "grid",
  "capture",
  "opening",
  "drawn",
  "defect",
  "halo",
  "chosen",
  "highlighted",
];

class Layer {
  /** @type {{ path: SVGPathElement, shown: string, next: string }[]} */
  #patches = [];

  /** @param {string} name */
  constructor(name) {
    this.group = shape("g", { class: name });
  }

  /**
   * @param {number} patch
   * @param {string} piece
   */
  add(patch, piece) {
    this.#patches[patch] ??= { path: this.group.appendChild(shape("path")), shown: "", next: "" };
    this.#patches[patch].next += piece;
  }

  /** Shows just what has been added since the last time. */
  show() {
    this.#patches.forEach((patch) => {
      if (patch.next !== patch.shown) patch.path.setAttribute("d", patch.next);
      [patch.shown, patch.next] = [patch.next, ""];
    });
  }
}

export class Picture {
  #layers = Object.fromEntries(LAYERS.map((name) => [name, new Layer(name)]));

  /** @param {Slice} slice */
  constructor(slice) {
    this.slice = slice;
    const attributes = { class: "lattice", viewBox: slice.box.join(" "), "aria-hidden": "true" };
    this.svg = shape("svg", attributes, ...LAYERS.map((name) => this.#layers[name].group));
    this.svg.style.setProperty("--pen", `${slice.pen}px`);
    for (const { patch, path, isOpening } of slice.strokes)
      if (!isOpening) this.#layers.grid.add(patch, path);
    this.#layers.grid.show();
  }

  /**
   * @param {Replay} replay
   * @param {Avalanche} [avalanche]
   */
  draw(replay, avalanche) {
    const [layers, given] = [this.#layers, new Set(avalanche?.cells)];
    const latest = replay.isOver ? Infinity : replay.turnAt(replay.step - 1) + 1;
    for (const { cell, patch, outline, dot, halo } of this.slice.tiles) {
      const [{ step, turn, taker }, mark] = [replay.cells[cell], replay.marks[cell]];
      if (given.has(cell)) layers.avalanche.add(patch, outline);
      if (step <= replay.step)
        layers[`taken seat-${taker}${turn === latest ? " latest" : ""}`].add(patch, outline);
      else if (mark === "ring") layers.closed.add(patch, outline);
      else if (mark === "lasso") layers["half-closed"].add(patch, outline);
      else if (mark) {
        layers.defect.add(patch, dot);
        if (mark !== "single") layers.halo.add(patch, halo);
      }
    }
    for (const { edge, patch, path, isOpening } of this.slice.strokes) {
      if (edge === avalanche?.edges[0]) layers.chosen.add(patch, path);
      if (replay.isFree(edge)) {
        if (isOpening) layers.opening.add(patch, path);
      } else if (!isOpening)
        layers[replay.edges[edge].isCapture ? "capture" : "drawn"].add(patch, path);
    }
    for (const name of LAYERS) if (name !== "grid" && name !== "highlighted") layers[name].show();
  }

  /** @param {number} [edge] The one that a click or Enter would choose. */
  highlight(edge) {
    for (const stroke of this.slice.strokes)
      if (stroke.edge === edge) this.#layers.highlighted.add(stroke.patch, stroke.path);
    this.#layers.highlighted.show();
  }
}
