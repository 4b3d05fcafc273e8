// The replies to the `lab` call. napkin-jam's `lab` module says what they mean.

/** @import { Point } from "../types.js" */

/**
 * @typedef {"open" | "returning" | "lasso" | "ring"} Tunnel
 * @typedef {"single" | "double" | "triple" | "quadruple" | "lasso" | "ring"} Mark
 * @typedef {{ edges: number[], cells: number[], tunnel: Tunnel | null }} Avalanche
 * @typedef {Avalanche & { taker: number, marks: [number, Mark | null][] }} Turn
 * @typedef {{ at: Point, slice: number, shape: number, edges: number[] }} Cell
 * @typedef {{ t: number, f: Record<string, number> }} Sample
 * @typedef {{ lattice?: string, size?: string, seed?: string }} Settings
 *
 * @typedef {object} LabGame
 * @property {string} lattice
 * @property {number} size
 * @property {[number, number]} sizes
 * @property {string} seed
 * @property {Point[][]} shapes
 * @property {Cell[]} cells
 * @property {Turn[]} turns
 * @property {number} jam
 * @property {Sample[]} curves
 * @property {{ t_jam: number, defects: Record<string, number>, curves: Sample[] }} theory
 */

export {};
