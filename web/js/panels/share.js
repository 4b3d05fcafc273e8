import { byId, saveFile } from "../dom.js";
import { advise, showError } from "../messages.js";

/** @import { Session } from "../session.js" */

/** @param {Session} session */
export function setUpShare(session) {
  const link = byId("link", HTMLInputElement);

  async function copy() {
    link.select();
    // Only pages on this machine or on https are given the clipboard.
    await navigator.clipboard?.writeText(link.value);
    advise(navigator.clipboard ? "The link is copied." : "The link is selected, ready to copy.");
  }

  /**
   * @param {"record" | "svg"} format
   * @param {string} extension
   */
  async function save(format, extension) {
    const name = `napkin-${session.view?.record.game}.${extension}`;
    // The switch keeps its setting in games that do not show it.
    const look = session.view?.has_coins ? session.look : "lines";
    const { text } = await session.ask("export", { format, look }, new AbortController().signal);
    saveFile(name, text);
  }

  byId("copy").onclick = () => copy().catch(showError);
  byId("save").onclick = () => save("record", "txt").catch(showError);
  byId("export").onclick = () => save("svg", "svg").catch(showError);
  session.watch(({ view }) => (link.value = new URL(view.link, location.href).href));
}
