// The rooms and classes that this browser has a token for.

import { readStored, writeStored } from "../storage.js";

/**
 * @typedef {object} Membership
 * @property {"room" | "class"} kind
 * @property {string} token
 * @property {number} [member] A teacher has none.
 * @property {boolean} isMaker
 * @property {string} title
 */

/**
 * Where storage is blocked, a seat lasts as long as the page.
 * @type {Record<string, Membership>}
 */
let unstored = {};

/** By code, the oldest first. */
export const memberships = () => ({ ...unstored, ...readStored("memberships") });

/**
 * @param {string} code
 * @returns {Membership | undefined}
 */
export const membership = (code) => memberships()[code];

/**
 * @param {string} code
 * @param {Membership | undefined} own Without one, the code is forgotten.
 */
export function setMembership(code, own) {
  const all = memberships();
  if (own) all[code] = own;
  else delete all[code];
  writeStored("memberships", all);
  unstored = own && !readStored("memberships")?.[code] ? all : {};
}
