import { sentence, withoutFlags } from "./words.js";

/** @import { Analysis, Commentary, Overlay, Point, Preview, Review, View } from "./types.js" */

/**
 * @typedef {{ game: number | null, mean: number, spread: number | null }} Measure
 * @typedef {{ edges: number, runs: number, t_jam: Measure, t_end: Measure, svg: string }} Comparison
 *
 * @typedef {object} Replies What each call answers.
 * @property {View} open
 * @property {View} view
 * @property {View} play
 * @property {Preview} preview
 * @property {{ text: string }} export
 * @property {{ text: string }} decode
 * @property {{ moves: string[] }} think
 * @property {{ reason: Commentary | null }} explain
 * @property {Analysis} analyse
 * @property {Overlay} overlay
 * @property {Commentary} survivors
 * @property {Review} review
 * @property {Comparison} compare
 * @property {unknown} lab
 */

const UNREACHABLE =
  "This page cannot reach napkin just now. Your game is safe: try again when the connection is back.";

/** A request that was rejected, so that retrying cannot help. Its message is for the user. */
export class RequestError extends Error {
  /**
   * @param {string} cause As the server gives it.
   * @param {Point} [at] The place in the picture that it is about.
   */
  constructor(cause, at) {
    super(sentence(withoutFlags(cause)));
    /** The flag of the command line that would supply what is missing. */
    this.flag = /--(size|from)\b/.exec(cause)?.[0];
    this.at = at;
  }
}

/**
 * Aborting the signal also stops the server's search.
 * @template {keyof Replies} Name
 * @param {Name} name
 * @param {object} request A file is sent as it is, and anything else as JSON.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Replies[Name]>}
 */
export async function call(name, request, signal) {
  const isFile = request instanceof Blob;
  const headers = { "content-type": isFile ? "application/octet-stream" : "application/json" };
  const body = isFile ? request : JSON.stringify(request);
  const [status, reply] = await fetch(`api/v1/${name}`, { method: "POST", headers, body, signal })
    .then(async (response) => [response.status, await response.json()])
    .catch(() => []);
  signal?.throwIfAborted();
  if (status === 200) return reply;
  if (status === 503) throw new Error("napkin is too busy just now. Try again in a moment.");
  if (!status || status === 408 || status >= 500) throw new Error(UNREACHABLE);
  throw new RequestError(reply.error, reply.at);
}
