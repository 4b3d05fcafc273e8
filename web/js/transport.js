// Carries calls to `napkin play` over HTTP. The static site has `site/transport.js` in its place.

import { UNREACHABLE } from "./words.js";

/** @import { Send } from "./api.js" */

/** The address of the server that keeps rooms. The static site may have "", for none. */
export const ROOMS_SERVER = /** @type {string} */ ("./");

/** @type {Send} */
export async function send(name, body, signal) {
  const headers = {
    "content-type": body instanceof Blob ? "application/octet-stream" : "application/json",
  };
  const [status, reply] = await fetch(`api/v1/${name}`, { method: "POST", headers, body, signal })
    .then(async (response) => [response.status, await response.json()])
    .catch(() => []);
  signal?.throwIfAborted();
  if (status === 503) throw new Error("napkin is too busy just now. Try again in a moment.");
  if (!status || status === 408 || status >= 500) throw new Error(UNREACHABLE);
  return { isRefused: status !== 200, reply };
}
