import { parseSvg, shape } from "../dom.js";
import { wrap } from "../geometry.js";

/** @import { Period } from "../geometry.js" */
/** @import { Point } from "../types.js" */

/** One of the server's pictures, with layers under and over it for previews and marks. */
export class BoardView {
  picture = shape("svg");
  /**
   * The keyboard cursor's place, which is kept from one picture to the next.
   * @type {Point}
   */
  cursor = [0, 0];
  /** @type {Map<string, SVGGElement>} */
  #layers = new Map();
  /**
   * On a torus, the part of the picture that pans.
   * @type {SVGSVGElement | null}
   */
  #viewport = null;
  /** @type {Point} */
  #offset = [0, 0];
  /** @type {Period} */
  period = null;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    // These keys must not scroll the page, even while the board takes no moves.
    element.addEventListener("keydown", (event) => {
      if (/^(Arrow|Page| $)/.test(event.key) && !event.altKey && !event.metaKey)
        event.preventDefault();
    });
  }

  /**
   * @param {string} svg
   * @param {Period} period
   */
  show(svg, period = null) {
    this.picture = parseSvg(svg);
    [this.#viewport, this.period] = [period ? this.picture.querySelector("svg") : null, period];
    this.pan([0, 0]);
    this.#layers.clear();
    this.element.replaceChildren(this.picture);
    this.element.classList.remove("over-line", "drawing", "line-input", "mid-stroke");
    this.element.title = "";
  }

  /**
   * Replaces what a layer holds.
   * @param {string} name
   * @param {Node[]} shapes
   * @param {"prepend" | "append"} side
   */
  draw(name, shapes, side = "append") {
    const layer = this.#layers.get(name) ?? shape("g", { "data-layer": name });
    if (!this.#layers.has(name)) (this.#viewport ?? this.picture)[side](layer);
    this.#layers.set(name, layer);
    const isTiled = this.#viewport && shapes.length > 0;
    layer.replaceChildren(
      ...(isTiled ? this.#tiled(`${this.element.id}-${name}`, shapes) : shapes),
    );
  }

  /**
   * On a torus: the shapes, with a copy at each offset where the picture repeats.
   * @param {string} id
   * @param {Node[]} shapes
   */
  #tiled(id, shapes) {
    const own = this.picture.querySelector("use")?.href.baseVal;
    const places = [...this.picture.querySelectorAll("use")].filter(
      ({ href }) => href.baseVal === own,
    );
    const copies = places.map(({ x, y }) =>
      shape("use", { href: `#${id}`, x: x.baseVal.value, y: y.baseVal.value }),
    );
    return [shape("g", { id }, ...shapes), ...copies];
  }

  /**
   * Moves the view round a torus.
   * @param {Point} step
   */
  pan([dx, dy]) {
    const [x, y] = (this.#offset = this.period
      ? wrap([this.#offset[0] + dx, this.#offset[1] + dy], this.period)
      : [0, 0]);
    const home = this.picture.viewBox.baseVal;
    this.#viewport?.setAttribute(
      "viewBox",
      `${home.x + x} ${home.y + y} ${home.width} ${home.height}`,
    );
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  point({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.picture.getScreenCTM()?.inverse(),
    );
    return [
      Math.round((x + this.#offset[0]) * 10) / 10,
      Math.round((y + this.#offset[1]) * 10) / 10,
    ];
  }

  /** The size of a pixel in the picture's units. */
  get pixel() {
    return 1 / (this.picture.getScreenCTM()?.a ?? 1);
  }

  /**
   * @template {keyof HTMLElementEventMap} Name
   * @param {Name} name
   * @param {AbortSignal} signal
   * @param {(event: HTMLElementEventMap[Name]) => void} listener
   */
  on(name, signal, listener) {
    this.element.addEventListener(name, listener, { signal });
  }
}

/**
 * @param {string} d
 * @param {string} classes
 */
export function path(d, classes) {
  return shape("path", { d, class: classes });
}

/**
 * @param {Point} at
 * @param {number} r
 * @param {string} classes
 */
export function circle([cx, cy], r, classes) {
  return shape("circle", { cx, cy, r, class: classes });
}

/** @param {{ at: Point, radius: number }} spot */
export function glow({ at, radius }) {
  return circle(at, radius * 1.9, "glow");
}
