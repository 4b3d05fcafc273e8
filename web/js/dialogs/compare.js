// A finished game on a torus, laid over the jamming model's games on the same board.

import { byId, parseSvg } from "../dom.js";
import { errorText } from "../messages.js";

/** @import { Session } from "../session.js" */
/** @import { Comparison, Measure } from "../api.js" */

/** @param {Comparison} comparison */
function words({ edges, runs, t_jam, t_end }) {
  /** @param {Measure} measure */
  const turns = ({ game, mean, spread }) =>
    `${Math.round((game ?? 0) * edges)} turns, against ${(mean * edges).toFixed(1)} ± ${((spread ?? 0) * edges).toFixed(1)}`;
  return `This game jammed after ${turns(t_jam)} in ${runs} of the model's games. It ended after ${turns(t_end)}.`;
}

/** @param {Session} session */
export function setUpCompare(session) {
  const [link, status, figure] = ["end-compare", "compare-words", "compare-figure"].map((id) =>
    byId(id),
  );

  session.watch(
    ({ view: { to_move, record } }) =>
      (link.hidden = to_move !== null || Boolean(record.winner) || record.board !== "torus"),
  );
  link.onclick = async () => {
    status.textContent = "The model is playing…";
    figure.replaceChildren();
    byId("compare", HTMLDialogElement).showModal();
    try {
      const comparison = await session.ask("compare");
      status.textContent = words(comparison);
      figure.replaceChildren(parseSvg(comparison.svg));
    } catch (error) {
      status.textContent = errorText(error);
    }
  };
}
