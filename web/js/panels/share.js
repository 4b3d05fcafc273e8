import { byId, el } from "../dom.js";
import { advise, complain } from "../messages.js";

/** @import { Match } from "../match.js" */

/** @param {Match} match */
export function setUpShare(match) {
  const link = byId("link", HTMLInputElement);

  async function copy() {
    link.select();
    // Only pages on this machine are given the clipboard.
    await navigator.clipboard?.writeText(link.value);
    advise(navigator.clipboard ? "The link is copied." : "The link is selected, ready to copy.");
  }

  /**
   * @param {"record" | "svg"} format
   * @param {string} extension
   */
  async function save(format, extension) {
    const download = `napkin-${match.view?.record.game}.${extension}`;
    // The switch keeps its setting in games that do not show it.
    const look = match.view?.has_coins ? match.look : "lines";
    const { text } = await match.ask("export", { format, look }, new AbortController().signal);
    const href = URL.createObjectURL(new Blob([text]));
    el("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  byId("copy").onclick = () => copy().catch(complain);
  byId("save").onclick = () => save("record", "txt").catch(complain);
  byId("export").onclick = () => save("svg", "svg").catch(complain);
  match.watch(({ view }) => (link.value = new URL(view.link, location.href).href));
}
