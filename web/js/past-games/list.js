// The front page's list of past games.

import { call } from "../api.js";
import { button, byId, el, saveFile, small } from "../dom.js";
import { gameTitle } from "../games.js";
import { showError } from "../messages.js";
import { list, plural } from "../words.js";
import { deletePastGames, keepPastGame, readPastGames } from "./store.js";

/** @import { PastGame } from "./store.js" */

const SHOWN_AT_FIRST = 3;
const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {PastGame} game */
function summary({ record, players, result, time }) {
  const state = result ?? `Unfinished after ${plural(record.moves.length, "move")}`;
  return [list(players), state, DATE.format(time)].join(" · ");
}

/** @param {PastGame} game */
async function saveRecord({ record }) {
  const { text } = await call("export", { record, format: "record" });
  saveFile(`napkin-${record.game}.txt`, text);
}

async function saveLinks() {
  const entries = (await readPastGames()).map(
    (game) => `# ${gameTitle(game)}: ${summary(game)}\n${new URL(game.link, location.href)}\n`,
  );
  saveFile("napkin-games.txt", entries.join("\n"));
}

/**
 * @param {(game: PastGame) => void} resume
 * @param {(games: PastGame[]) => void} onDelete
 * @returns {() => Promise<void>} Brings the list up to date.
 */
export function setUpPastGames(resume, onDelete) {
  const [rows, more] = [byId("past-list"), byId("past-more")];

  /** @param {PastGame[]} games */
  const remove = (games) => deletePastGames(games).then(() => onDelete(games));

  /** @param {PastGame} game */
  function row(game) {
    const link = el("a", { href: game.link }, gameTitle(game));
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      resume(game);
    };
    /** @type {(label: string, act: () => Promise<unknown>) => HTMLButtonElement} */
    const action = (label, act) =>
      button(label, () => act().catch(showError), {
        className: "plain",
        ariaLabel: `${label}: ${gameTitle(game)}`,
      });
    /** @param {HTMLElement[]} parts */
    const replace = (parts) => (item.replaceChildren(...parts), parts.at(-1)?.focus());
    /** @type {HTMLElement[]} */
    const kept = [
      el("div", {}, link, small("p", summary(game))),
      action("Save", () => saveRecord(game)),
      action("Delete", () => remove([game]).then(() => replace(deleted))),
    ];
    const deleted = [
      el("div", {}, el("s", {}, gameTitle(game)), small("p", "Deleted")),
      action("Undo", () => keepPastGame(game).then(() => replace(kept))),
    ];
    const item = el("li", {}, ...kept);
    return item;
  }

  async function show(most = SHOWN_AT_FIRST) {
    // A browser that keeps nothing has no past games.
    const games = await readPastGames().catch(() => []);
    byId("past").hidden = games.length === 0;
    rows.replaceChildren(...games.slice(0, most).map(row));
    Object.assign(more, { hidden: games.length <= most, textContent: `Show all ${games.length}` });
  }

  async function removeAll() {
    const games = await readPastGames();
    if (!confirm(`Delete ${plural(games.length, "past game")} from this browser?`)) return;
    await remove(games);
    await show();
  }

  more.onclick = () =>
    show(Infinity).then(() => rows.querySelectorAll("a")[SHOWN_AT_FIRST]?.focus());
  byId("past-save").onclick = () => saveLinks().catch(showError);
  byId("past-delete").onclick = () => removeAll().catch(showError);
  return () => show();
}
