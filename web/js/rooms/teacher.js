// A class as its teacher sees it: the code, the pupils, the boards and the results.

import { askForText } from "../dialogs/prompt.js";
import { button, byId, el, saveFile, small } from "../dom.js";
import { errorText, showError } from "../messages.js";
import { navigate, showLobby, showPage } from "../pages.js";
import { plural } from "../words.js";
import { Boards } from "./boards.js";
import { follow } from "./events.js";
import { invitation, keptFor, showInvitation, spellCode } from "./invitation.js";
import { setMembership } from "./memberships.js";
import { forClass } from "./purposes.js";
import { request, respond } from "./server.js";
import { showTally, startTitle } from "./tally.js";
import { forgetIfGone } from "./visit.js";

/** @import { OpenSetup } from "../dialogs/setup.js" */
/** @import { RosterEntry, TeacherView } from "../types.js" */

/** @typedef {(route: string, body?: object) => Promise<unknown>} Send */

/**
 * @param {RosterEntry} pupil
 * @param {Send} send
 */
function pupilRow({ member, name, away, waiting }, send) {
  /** @param {string} name */
  const submit = (name) => send("rename", { member, name });
  const rename = () =>
    askForText({ title: "Rename a pupil", label: "Name", action: "Rename", value: name, submit });
  const remove = () =>
    confirm(`Take ${name} out of the class? Their games stay in the results.`) &&
    send("remove", { member }).catch(showError);
  /** @type {(label: string, act: () => unknown) => HTMLElement} */
  const action = (label, act) =>
    button(label, act, {
      className: "plain",
      ariaLabel: `${label} ${name}`,
      id: `${label}-${member}`,
    });
  const note = away ? "away" : waiting ? "has no partner" : "";
  return el(
    "li",
    {},
    el("span", { className: "name" }, el("bdi", {}, name), " ", small("span", note)),
    action("Rename", rename),
    action("Remove", remove),
  );
}

/**
 * @param {RosterEntry[]} pupils
 * @param {Send} send
 */
function showPupils(pupils, send) {
  const focused = document.activeElement?.id ?? "";
  const sorted = pupils.toSorted((a, b) => a.name.localeCompare(b.name));
  byId("class-pupils-title").textContent = pupils.length
    ? plural(pupils.length, "pupil")
    : "No pupils yet";
  byId("class-pupils").replaceChildren(...sorted.map((pupil) => pupilRow(pupil, send)));
  document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * The controls that do not change as the class goes on.
 * @param {string} code
 * @param {string} token
 * @param {Send} send
 */
function setUpControls(code, token, send) {
  /** @param {string} file */
  async function download(file) {
    const response = await respond(`classes/${code}/${file}`, { token });
    saveFile(`napkin-${code}-${file}`, await response.blob());
  }
  async function remove() {
    if (!confirm("Delete this class, with all its games and results?")) return;
    await send("delete");
    setMembership(code, undefined);
    navigate("#");
  }
  const lock = byId("class-lock", HTMLInputElement);
  lock.onchange = () =>
    send("lock", { locked: !lock.checked }).catch(
      (error) => ((lock.checked = !lock.checked), showError(error)),
    );
  byId("class-code").textContent = `Code ${spellCode(code)}`;
  byId("class-code").onclick = () => showInvitation("class", code).catch(showError);
  byId("class-csv").onclick = () => download("results.csv").catch(showError);
  byId("class-records").onclick = () => download("records.zip").catch(showError);
  byId("class-delete").onclick = () => remove().catch(showError);
}

/** @param {string} code */
async function showCode(code) {
  const [content, kept] = await Promise.all([invitation("class", code), keptFor("class")]);
  byId("class-invitation").replaceChildren(content);
  byId("class-kept").textContent = `${kept} Only this browser can run it.`;
}

/**
 * @param {string} code
 * @param {string} token
 * @param {OpenSetup} setUp
 * @param {AbortSignal} signal
 */
export async function visitAsTeacher(code, token, setUp, signal) {
  /** @type {Send} */
  const send = (route, body) => request(`classes/${code}/${route}`, { token, ...body });
  const boards = new Boards();
  setUpControls(code, token, send);
  byId("class-invitation").replaceChildren();

  /** @param {TeacherView} view */
  function show({ round, plan, locked, pupils, rooms, tally }) {
    const title = round ? `Round ${round}` : "Your class";
    showPage("class", `${title} · napkin`);
    byId("class-title").replaceChildren(`${title} `, small("span", startTitle(plan.start)));
    byId("class-invitation").hidden = round > 0;
    byId("class-lock", HTMLInputElement).checked = !locked;
    Object.assign(byId("class-start"), {
      hidden: round > 0,
      disabled: pupils.length === 0,
      onclick: () => send("round", { round }).then(() => byId("class-code").focus(), showError),
    });
    const another = () => {
      const unfinished = boards.unfinished
        ? `This ends ${plural(boards.unfinished, "unfinished game")}.`
        : "";
      const purpose = forClass(plan.allowed, (choice) => send("round", { round, ...choice }));
      setUp(plan.record, plan.record.start, {
        ...purpose,
        title: `Round ${round + 1}`,
        action: "Start",
        warning: unfinished,
      });
    };
    Object.assign(byId("class-round"), {
      textContent: round ? "Another round…" : "Start with another game…",
      className: round ? "primary" : "",
      disabled: pupils.length === 0,
      onclick: another,
    });
    showPupils(pupils, send);
    boards.setRooms(rooms);
    showTally(tally);
  }

  /** @param {string} problem */
  function onconnection(problem) {
    byId("class-problem").textContent = problem;
    if (problem && byId("class").hidden) showLobby("Your class is safe.", problem);
    // The server may have been started again with another address.
    if (!problem) showCode(code).catch(showError);
  }

  /** @type {import("./events.js").Listener["events"]} */
  const events = { class: show, board: (board) => boards.update(board) };
  await follow(`classes/${code}/events`, token, { events, onconnection }, signal).catch((error) => {
    forgetIfGone(code, error);
    showLobby("This class is not here.", errorText(error));
  });
}
