// The page of a game: puts the board and the panels together.

import { setUpLabels } from "./board/labels.js";
import { offerLines } from "./board/lines.js";
import { animate } from "./board/motion.js";
import { offerPolyps } from "./board/polyp.js";
import { setUpSliding } from "./board/slide.js";
import { offerSprouts } from "./board/sprouts.js";
import { Surface } from "./board/surface.js";
import { offerTools } from "./board/tools.js";
import { setUpCompare } from "./dialogs/compare.js";
import { setUpPlayers } from "./dialogs/players.js";
import { byId } from "./dom.js";
import { GAMES, hasSurvivors } from "./games.js";
import { advise, complain, explain } from "./messages.js";
import { setUpEnding, setUpReason } from "./panels/commentary.js";
import { setUpReview } from "./panels/review.js";
import { setUpShare } from "./panels/share.js";
import { setUpStatus } from "./panels/status.js";
import { selectTab } from "./panels/tabs.js";
import { setUpTurns } from "./panels/turns.js";
import { setUpValues } from "./panels/values.js";
import { invitation, steps } from "./rules.js";
import { lastingSwitch } from "./switches.js";
import { plural } from "./words.js";

/** @import { Match } from "./match.js" */

/** @param {Match} match */
export function setUpTable(match) {
  const surface = new Surface(byId("board"));
  const coins = lastingSwitch("coins");
  const readLook = () => (match.look = coins.checked ? "coins" : "lines");
  readLook();

  /** @param {string[]} moves */
  const play = (moves) =>
    match.play({ moves }).catch((error) => explain(error) && advise(explain(error), true));

  match.watch(({ view, before, isMove, signal }) => {
    const { board, record, players, to_move } = view;
    surface.show(view.svg, board.kind === "sprouts" ? board.period : null);
    surface.element.classList.toggle("strings", board.kind === "lines" && board.dots.length === 0);
    offerTools([]);
    surface.element.dataset.ply = `${view.ply}`;
    if (isMove) animate(surface, view, view.ply - (before?.ply ?? 0), signal);
    if (record.game !== before?.record.game || record.misere !== before.record.misere) {
      byId("short-rules").replaceChildren(
        steps(GAMES[record.game].rules, record.misere),
        ...invitation(GAMES[record.game].challenge),
      );
      byId("more-rules", HTMLAnchorElement).hash = `rules-${record.game}`;
      byId("overlay-name").textContent = GAMES[record.game].overlay ?? "";
      byId("overlay").parentElement?.toggleAttribute("hidden", !GAMES[record.game].overlay);
    }
    byId("survivors").parentElement?.toggleAttribute("hidden", !hasSurvivors(record));
    byId("torus").hidden = !surface.period;
    coins.parentElement?.toggleAttribute("hidden", !view.has_coins);
    byId("analysis").hidden = players.length > 2;
    byId("no-analysis").hidden = players.length === 2;

    if (to_move === null || match.style !== undefined) return;
    const ink = `seat-${to_move}`;
    if (board.kind === "polyp") return offerPolyps(surface, match, board, ink);
    if (board.kind === "sprouts") return offerSprouts(surface, match, board, ink);
    offerLines(
      surface,
      board,
      {
        ink,
        describe: ({ move, sweep }) =>
          [move, sweep.length > 1 && `plays ${plural(sweep.length, "line")}`, valueOf(move)]
            .filter(Boolean)
            .join(", "),
        choose: ({ sweep }) => play(sweep),
        join: (move) => play([move]),
      },
      signal,
    );
  });
  setUpSliding(surface);
  setUpLabels(match, surface);
  setUpPlayers(match);
  setUpStatus(match, surface);
  setUpReason(match, surface);
  setUpEnding(match, surface);
  setUpTurns(match);
  setUpShare(match);
  setUpCompare(match);
  const valueOf = setUpValues(match, surface);
  const review = setUpReview(match, surface);

  // A control that has just been disabled or removed would drop the keyboard's place.
  match.watch(() => {
    const focused = document.activeElement;
    if (focused === document.body || focused?.matches("button:disabled, [hidden]"))
      surface.element.focus({ preventScroll: true });
  });

  byId("end-review").onclick = () => {
    selectTab(byId("review-tab"));
    review();
  };
  coins.onchange = () => {
    readLook();
    match.step(0).catch(complain);
  };
  document.addEventListener("keydown", ({ key, target, ctrlKey, altKey, metaKey }) => {
    const isTyping =
      target instanceof Element && target.closest("dialog, input:not([type=checkbox])");
    if (isTyping || ctrlKey || altKey || metaKey || byId("table").hidden) return;
    const shortcuts = [...byId("table").querySelectorAll("button")];
    shortcuts.find(({ ariaKeyShortcuts }) => ariaKeyShortcuts === key?.toUpperCase())?.click();
  });
}
