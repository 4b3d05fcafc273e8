// The buttons beside the board that select a tool: a polyp, or a number of new spots.

import { byId } from "../dom.js";

/** @type {((tool: number) => void) | undefined} */
let onSelect;

/**
 * @param {Node[]} nodes
 * @param {(tool: number) => void} [select] Selects a tool, by the server's number for it.
 */
export function showTools(nodes, select) {
  byId("tools").replaceChildren(...nodes);
  onSelect = select;
}

/** @param {number | null} tool */
export function selectTool(tool) {
  if (tool !== null) onSelect?.(tool);
}
