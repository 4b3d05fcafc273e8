import { sentence } from "./words.js";

/** @import { Point, Replies } from "./types.js" */

/** A request that was not carried out, in words for the person who made it. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {Point} [at] The place in the picture that it is about.
   */
  constructor(message, at) {
    super(message);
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
  const [isOk, reply] = await fetch(`api/v1/${name}`, { method: "POST", headers, body, signal })
    .then(async (response) => [response.ok, await response.json()])
    .catch(() => [
      false,
      { error: "napkin does not answer. Start it again, then reload this page" },
    ]);
  signal?.throwIfAborted();
  if (!isOk) throw new Refusal(sentence(reply.error), reply.at);
  return reply;
}
