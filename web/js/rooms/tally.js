// The table of who won from each start, from which a class can find a game's pattern.

import { byId, el, small } from "../dom.js";
import { gameTitle } from "../games.js";
import { list, plural } from "../words.js";

/** @import { Start, Tally } from "../types.js" */

/** @param {Start} start */
export const startTitle = (start) => gameTitle({ record: start, title: start.title });

/** @param {Tally} tally */
function row({ start, rounds, first, second, drawn, resigned, with_computer, moves }) {
  const played = first + second + drawn;
  const notes = [
    `${rounds.length === 1 ? "Round" : "Rounds"} ${list(rounds.map(String))}`,
    with_computer > 0 && `${with_computer} against the computer`,
    resigned > 0 && `${plural(resigned, "resigned game")} not counted`,
  ];
  /** @type {(count: number, colour: string) => HTMLElement} */
  const cell = (count, colour) => {
    const bar = el("span", { className: `bar ${colour}` });
    bar.style.width = `${(100 * count) / (played || 1)}%`;
    return el("td", {}, `${count}`, bar);
  };
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, startTitle(start), small("span", notes.filter(Boolean).join(" · "))),
    cell(first, `seat-${start.first}`),
    cell(second, `seat-${1 - start.first}`),
    cell(drawn, "pencil"),
    el("td", {}, [...new Set(moves)].join(" to ")),
  );
}

/** @param {Tally[]} tallies */
export function showTally(tallies) {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const sorted = tallies.toSorted((a, b) => compare(startTitle(a.start), startTitle(b.start)));
  byId("class-results").hidden = tallies.length === 0;
  byId("class-tally").replaceChildren(...sorted.map(row));
}
