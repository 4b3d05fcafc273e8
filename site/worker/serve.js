// A worker's side of `WorkerPool`: answers each job with a build of `crates/wasm`.

/**
 * @typedef {object} Job
 * @property {WebAssembly.Module} module
 * @property {string} name
 * @property {Uint8Array} body
 * @property {string} token A blob's URL, which the page revokes to cancel the job.
 *
 * @typedef {{ isRefused: boolean, json: string, memory: number }} Result
 *
 * @typedef {object} Bindings
 * @property {(options: { module: WebAssembly.Module }) => { memory: WebAssembly.Memory }} initSync
 * @property {(name: string, body: Uint8Array) => string} answer Throws a refusal's JSON.
 */

import { watchToken } from "./cancellation.js";

/**
 * @param {Bindings} bindings
 * @param {(name: string, body: Uint8Array) => Promise<void>} [prepare] Fetches what a call needs.
 */
export function serve({ initSync, answer }, prepare) {
  /** @param {MessageEvent<Job>} event */
  self.onmessage = async ({ data: { module, name, body, token } }) => {
    const { memory } = initSync({ module });
    /** @type {(isRefused: boolean, json: string) => void} */
    const reply = (isRefused, json) =>
      postMessage({ isRefused, json, memory: memory.buffer.byteLength });
    await prepare?.(name, body);
    watchToken(token);
    try {
      reply(false, answer(name, body));
    } catch (error) {
      // A trap leaves the instance unusable. The page sees the error, and starts another worker.
      if (typeof error !== "string") return reportError(error);
      reply(true, error);
    }
  };
  holdLock().then(
    (lock) => postMessage({ lock }),
    // There are no locks over plain HTTP, or where storage is blocked.
    () => postMessage({}),
  );
}

/** @returns {Promise<string>} The name of a lock that is held until this worker ends. */
function holdLock() {
  return new Promise((resolve, reject) => {
    const name = crypto.randomUUID();
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(reject);
  });
}
