// The three ways that the page speaks: a notice, advice by the board, and to screen readers.

import { byId, el } from "./dom.js";

const notice = byId("notice");
notice.querySelector("button")?.addEventListener("click", clearNotice);

/**
 * What to say of an error. Work that was cancelled on purpose is no error.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof DOMException && error.name === "AbortError") return "";
  return error instanceof Error ? error.message : `${error}`;
}

/** @param {unknown} error */
export function complain(error) {
  notify(explain(error));
}

/** @param {string} text */
export function notify(text) {
  if (!text) return;
  notice.hidden = false;
  notice.querySelector("p")?.replaceChildren(text);
}

export function clearNotice() {
  notice.hidden = true;
}

/** @type {((text: string) => void)[]} */
const adviceWatchers = [];

/** @param {(text: string) => void} watcher */
export function watchAdvice(watcher) {
  adviceWatchers.push(watcher);
}

/**
 * Says that work is going on, for as long as it is. Whatever has replaced the words by then stays.
 * @template T
 * @param {HTMLElement} element
 * @param {string} text
 * @param {Promise<T>} work
 */
export function showProgress(element, text, work) {
  const words = el("span", { className: "small" }, text);
  element.replaceChildren(words);
  return work.finally(() => words.remove());
}

/**
 * @param {string} text
 * @param {boolean} isError
 */
export function advise(text, isError = false) {
  Object.assign(byId("advice"), { textContent: text, className: isError ? "error" : "" });
  for (const watcher of adviceWatchers) watcher(text);
}

/** @param {string} text */
export function announce(text) {
  byId("announcer").textContent = text;
}
