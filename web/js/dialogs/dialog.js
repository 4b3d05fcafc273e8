import { byId } from "../dom.js";
import { errorText } from "../messages.js";

/**
 * Wires up a dialog with a form. It closes when `submit` succeeds, and otherwise says why not.
 * @param {string} id
 * @param {() => Promise<unknown>} submit
 */
export function formDialog(id, submit) {
  const dialog = byId(id, HTMLDialogElement);
  let isSubmitting = false;
  /** @param {unknown} error */
  const fail = (error) => void (byId(`${id}-error`).textContent = errorText(error));
  dialog.querySelector("[data-close]")?.addEventListener("click", () => dialog.close());
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    // A second press would make a second room, or take a second seat.
    if (isSubmitting) return;
    isSubmitting = true;
    submit()
      .then(() => (dialog.close(), byId("board").focus()), fail)
      .finally(() => (isSubmitting = false));
  });
  dialog.addEventListener("input", () => fail(""));
  const show = () => (fail(""), dialog.showModal());
  return { show, fail };
}
