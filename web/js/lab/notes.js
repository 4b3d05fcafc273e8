// The text about the current moment: a heading, a sentence and the readouts.

import { byId, el } from "../dom.js";
import { plural } from "../words.js";

/** @import { Replay } from "./replay.js" */
/** @import { Avalanche, Tunnel } from "./types.js" */

const PLAYERS = ["Blue", "Red"];

/** @type {Record<Tunnel, string>} */
const TUNNELS = {
  open: "An open tunnel: it runs between two different defects.",
  returning: "A returning tunnel: both its ends are at one defect, which survives.",
  lasso: "A lasso, or half-closed area: its defect falls too, and then the tunnel beyond.",
  ring: "A ring, or closed area: a tunnel with no ends.",
};

/**
 * @param {Replay} replay
 * @param {Avalanche} avalanche
 */
function describeAvalanche({ game }, { cells, tunnel }) {
  if (cells.length === 0) return ["This edge is safe", "Drawing it now would give nothing away."];
  const slices = [...new Set(cells.map((cell) => game.cells[cell].slice + 1))];
  const kind = tunnel ? TUNNELS[tunnel] : "Nobody will draw it while a safe edge is left.";
  const where = slices.length > 1 ? `${slices.length} slices` : `slice ${slices[0]}`;
  const spread = game.cells.some(({ slice }) => slice > 0) ? ` It lies in ${where}.` : "";
  return [`This edge gives away ${plural(cells.length, "cell")}`, kind + spread];
}

/** @param {Replay} replay */
function describeMoment({ game, turn, scores, isOver }) {
  if (isOver) {
    const [most, least] = [Math.max(...scores), Math.min(...scores)];
    const result = most === least ? "A draw" : `${PLAYERS[scores.indexOf(most)]} wins`;
    const sizes = game.turns.slice(game.jam).map(({ cells }) => cells.length);
    const largest = plural(Math.max(...sizes), "cell");
    const story = `The game ended in ${plural(sizes.length, "avalanche")}. The largest took ${largest}.`;
    return [`${result}, ${most} to ${least}`, story];
  }
  if (turn < game.jam)
    return [
      "Filling",
      "Each turn draws a random safe edge. Click a free edge to see what it would give away.",
    ];
  if (turn === game.jam)
    return [
      "Jammed",
      "No safe edge is left. Click a free edge to see its avalanche, or press Play to go on.",
    ];
  const { taker, cells } = game.turns[turn - 1];
  const taken = `${PLAYERS[taker]} has just taken ${plural(cells.length, "cell")}.`;
  return ["Avalanches", `Each turn gives away as little as it can. ${taken}`];
}

/**
 * @param {string} id
 * @param {(Node | string)[]} figure
 * @param {string} remark
 */
function setReadout(id, figure, remark) {
  byId(id).replaceChildren(el("strong", {}, ...figure), remark);
}

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/**
 * Also returns the text, for screen readers.
 * @param {Replay} replay
 * @param {Avalanche} [avalanche]
 */
export function writeNotes(replay, avalanche) {
  const { game, marks, scores, turn, t, edges } = replay;
  const [phase, caption] = avalanche
    ? describeAvalanche(replay, avalanche)
    : describeMoment(replay);
  byId("phase").textContent = phase;
  byId("caption").textContent = caption;

  const { t_jam, defects } = game.theory;
  const count = marks.filter((mark) => mark && mark in defects).length;
  const expected = Object.values(defects).reduce((sum, share) => sum + share);
  const [blue, red] = scores.map((score, seat) =>
    el("span", { className: `seat-${seat}`, title: PLAYERS[seat] }, `${score}`),
  );
  setReadout("t", [t.toFixed(4)], `turn ${turn}`);
  setReadout("t-jam", [(game.jam / edges.length).toFixed(4)], `theory ${t_jam.toFixed(4)}`);
  const remark = turn === game.jam ? `theory ${percent(expected)}` : plural(count, "cell");
  setReadout("defects", [percent(count / marks.length)], remark);
  setReadout("scores", [blue, " : ", red], `of ${marks.length}`);
  return `${phase}. ${caption}`;
}
