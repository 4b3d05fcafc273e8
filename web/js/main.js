// Starts the pages, and keeps the address and the game in step.

import { Refusal } from "./api.js";
import { setUpOpen } from "./dialogs/open.js";
import { setUpSetup } from "./dialogs/setup.js";
import { byId } from "./dom.js";
import { GAMES } from "./games.js";
import { cards, usualGame } from "./home.js";
import { Match, RETRY, carriesOn } from "./match.js";
import { recall, remember } from "./memory.js";
import { clearNotice, complain, explain, notify } from "./messages.js";
import { invitation, rulesPage } from "./rules.js";
import { setUpTable } from "./table.js";
import { setUpTheme } from "./theme.js";
import { withoutFlags } from "./words.js";

/** @import { SavedGame } from "./memory.js" */
/** @import { GameRecord, View } from "./types.js" */

const match = new Match();
const [setUp, open] = [setUpSetup(match), setUpOpen(match)];
/** The changes of address that the table is still catching up with. */
let following = 0;
/** @type {number | undefined} */
let retry;

/**
 * @param {"home" | "table" | "rules" | "waiting"} name
 * @param {string} title
 */
function showPage(name, title) {
  document.title = title;
  const saved = name === "table" ? undefined : recall("game");
  for (const link of document.querySelectorAll(".continue")) {
    const textContent = `Back to your game of ${saved && GAMES[saved.record.game]?.title}`;
    Object.assign(link, { hidden: !saved, href: saved?.link ?? "", textContent });
  }
  if (!byId(name).hidden) return;
  for (const page of document.querySelectorAll("main")) page.hidden = page.id !== name;
  scrollTo(0, 0);
  if (name === "table") byId("board").focus({ preventScroll: true });
}

/** @param {GameRecord} record */
function start(record) {
  match.start(record).catch(complain);
}

function showHome() {
  if (!byId("cards").hasChildNodes()) {
    byId("cards").append(...cards(start, setUp));
    byId("offers").append(
      ...Object.values(GAMES).flatMap(({ challenge }) => invitation(challenge)),
    );
  }
  showPage("home", "napkin");
}

/**
 * A game that does not carry on from the one in this place of the history gets its own place, so
 * that Back brings that one back. The place also holds the drawing, which a link leaves out.
 * @param {View} view
 * @param {boolean} isNew
 */
function keep({ record, ply, link }, isNew) {
  /** @type {SavedGame} */
  const saved = { record, ply, link };
  remember("game", saved);
  history[isNew ? "pushState" : "replaceState"](saved, "", link);
}

async function follow() {
  const { hash, href } = location;
  clearTimeout(retry);
  clearNotice();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (hash === "" || hash.startsWith("#rules")) {
    match.rest();
    if (hash === "") return showHome();
    if (!byId("all-rules").hasChildNodes()) byId("all-rules").append(...rulesPage());
    showPage("rules", "Rules and tricks · napkin");
    return document.getElementById(hash.slice(1))?.scrollIntoView();
  }
  /** @type {SavedGame | undefined} */
  const saved = [history.state, recall("game")].find((game) => game?.link === hash);
  following += 1;
  try {
    if (!hash.startsWith("#napkin=")) throw new Refusal("This link holds no game.");
    await match.resume(saved ?? href);
  } catch (error) {
    if (location.hash !== hash || !explain(error)) return;
    if (error instanceof Refusal) complain(error);
    if (error instanceof Refusal && !history.state && match.view && !byId("table").hidden) {
      // A bad link gives way to the game that it interrupted.
      const { record, ply, link } = match.view;
      return history.replaceState({ record, ply, link }, "", link);
    }
    // This place in the history still holds its game. No other may be played on in its stead.
    match.rest();
    if (error instanceof Refusal) return showHome();
    showPage("waiting", "napkin");
    retry = setTimeout(follow, RETRY);
  } finally {
    following -= 1;
  }
}

setUpTheme();
setUpTable(match);
match.watch(({ view, isOpened }) => {
  const isSameGame = history.state && !isOpened && carriesOn(view, history.state);
  clearTimeout(retry);
  clearNotice();
  showPage("table", `${GAMES[view.record.game].title} · napkin`);
  if (isOpened) notify(view.notes.map((note) => `Note: ${withoutFlags(note)}.`).join(" "));
  keep(view, following === 0 && !isSameGame);
});

const setUpAnother = () => setUp(match.view?.record ?? usualGame("boxes"), match.view?.start);
for (const id of ["new", "share-print", "home-print"]) byId(id).onclick = setUpAnother;
for (const id of ["open-button", "home-open"]) byId(id).onclick = open;
addEventListener("popstate", follow);
follow();
