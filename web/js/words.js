// Text about a game, and the server's messages reworded for the page.

/** @import { Margin, View } from "./types.js" */

export const UNREACHABLE =
  "This page cannot reach napkin just now. Your game is safe: try again when the connection is back.";

/**
 * @param {number} count
 * @param {string} one
 * @param {string} many
 */
export function plural(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** @param {string[]} items */
export function list(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/**
 * Whose turn it is, or who won.
 * @param {Pick<View, "players" | "to_move">} view
 * @param {number} [seat] The reader's, in a room.
 */
export function statusText(view, seat) {
  const { to_move } = view;
  const players = view.players.map((own, at) => (at === seat ? { ...own, name: "You" } : own));
  if (to_move !== null) {
    const { name } = players[to_move];
    return name === "You" ? "Your turn" : `${name} to move`;
  }
  const best = players.filter(({ outcome }) => outcome !== "loss").map(({ name }) => name);
  if (best.length > 1) return best.length < players.length ? `${list(best)} tie` : "A draw";
  return best[0] === "You" ? "You win!" : `${best[0]} wins!`;
}

/**
 * A result that a record gives and its moves do not show, or "".
 * @param {View} view
 */
export function resignation({ record: { winner }, players }) {
  return winner ? `${players[winner - 1].name} won, before the game was played out` : "";
}

/**
 * What a record says of where and when it was played, and how it ended.
 * @param {View} view
 */
export function details(view) {
  return [view.record.event, view.record.date, resignation(view)].filter(Boolean).join(" · ");
}

/**
 * What has just been played, for screen readers.
 * @param {View} view
 * @param {number} from The first move to tell of.
 */
export function describeLastTurn(view, from) {
  const turn = view.turns.findLast(({ start }) => start < view.ply);
  const moves = view.record.moves.slice(Math.max(from, turn?.start ?? 0), view.ply);
  const played =
    moves.length > 6 ? `${moves.length} lines, ending with ${moves.at(-1)}` : list(moves);
  const scores = view.players.flatMap(({ name, score }) =>
    score === null ? [] : `${name}: ${score}`,
  );
  return [
    turn ? `${view.players[turn.player].name} played ${played}` : `${view.title}, at the start`,
    ...(view.players.some(({ score }) => score) ? [scores.join(", ")] : []),
    statusText(view),
  ].join(". ");
}

/**
 * A final margin as it is shown on the board. A tilde marks an estimate.
 * @param {Margin} value
 */
export function formatMargin({ margin, proved }) {
  const whole = Math.round(margin);
  return (proved ? "" : "~") + (whole > 0 ? "+" : whole < 0 ? "−" : "") + Math.abs(whole);
}

/**
 * @param {Margin} value
 * @param {boolean} isScored
 */
export function verdict({ margin, proved }, isScored) {
  const whole = isScored ? Math.round(margin) : Math.trunc(margin * 10);
  const outcome = whole > 0 ? "wins" : whole < 0 ? "loses" : "draws";
  const by = isScored && whole !== 0 ? ` by ${proved ? "" : "about "}${Math.abs(whole)}` : "";
  if (proved) return `${outcome}${by}, proved`;
  // An estimate near zero does not predict a draw, which many games do not have.
  return whole === 0 ? "too close to call" : `${outcome}${by}, estimated`;
}

/** @param {string} text */
export function sentence(text) {
  const start = text.startsWith("napkin") ? text[0] : text[0].toUpperCase();
  return start + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/**
 * The server's errors name command-line flags. These replace them by fields of the Open dialog.
 * @type {[RegExp, string][]}
 */
const FIELDS = [
  [/give it, as in --size (\S+)/, "type it under “Its size”, as in $1"],
  [/give --from \S+ or --from \S+/, "choose one under “A record's format”"],
  [/; --from \S+ overrides/, "; Open lets you choose another format"],
  [/--size (\S+):/, "the size $1:"],
  [/--size gives/, "the size is"],
  [/--from diagram/, "a diagram"],
  [/--to-move/, "“Its player to move”"],
  [/--board/, "“Its board”"],
  [/--from/, "“A record's format”"],
  [/--size/, "“Its size”"],
  [/--([a-z]+(-[a-z]+)*)/, "“$1”"],
];

/** The command line's own list gives an example of each format, and would fill a phone. */
const NO_FORMAT =
  "This is in no format that napkin knows. It reads its own links and records, sizes such as 3x4, diagrams, Conway's notation, and games from Little Golem, Dabble, KSquares, OpenSpiel and the Chinese contest";

/** @param {string} text */
export function withoutFlags(text) {
  if (text.includes("no format that napkin knows")) return NO_FORMAT;
  // Text in back quotes is the user's input, and is left as it is.
  const reword = (/** @type {string} */ part) =>
    FIELDS.reduce((own, [flag, words]) => own.replace(new RegExp(flag, "g"), words), part);
  return text.replace(/(`[^`]*`)|[^`]+/g, (part, quoted) => quoted ?? reword(part));
}
