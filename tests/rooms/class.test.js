// A teacher and pupils, each in a browser of their own.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { PHONE, press, reaches, says, tab, url, visit } from "../browser/harness.js";
import { startServer } from "../browser/launch.js";
import { answerPrompt, assertAccessible, chooseGame, peopleTest, playLine } from "./people.js";

async function join(person, link, name, options) {
  const page = await person(link, options);
  await answerPrompt(page, "Your name", name);
  await page.locator("#prompt").waitFor({ state: "hidden" });
  return page;
}

peopleTest("a class plays two rounds, through a restart of the server", async (person, t) => {
  let server = await startServer();
  t.after(() => server.close());
  const teacher = await person(server.url);
  await press(teacher, "Run a class");
  await chooseGame(teacher, "boxes", [1, 1]);
  await teacher.getByLabel("Hints").check();
  await assertAccessible(teacher);
  await press(teacher, "Get a code");
  const link = await teacher.locator("#class input[readonly]").inputValue();
  const pupils = [await join(person, link, "<b>Ann</b>", PHONE), await join(person, link, "Bob")];
  await says(pupils[0], "#lobby", "Hello, <b>Ann</b>.");
  await says(pupils[1], "#lobby", "90 days");
  await says(teacher, "#class-pupils-title", "2 pupils");
  await assertAccessible(teacher);
  await assertAccessible(pupils[0]);
  await press(teacher, "Start");
  await Promise.all(pupils.map((page) => reaches(page, 0)));
  const late = await join(person, link, "Cy");
  await says(late, "#seats", "Computer");
  await press(late, "Hint");
  await says(late, "#advice", "Try ");

  await press(teacher, "Rename <b>Ann</b>");
  await answerPrompt(teacher, "Name", "=Ann");
  await says(pupils[1], "#seats", "=Ann");
  await assertAccessible(pupils[0]);
  await teacher.locator("#class-boards button", { hasText: "Bob" }).click();
  if ((await pupils[1].locator("#status").textContent()) === "Your turn") pupils.reverse();
  for (const [ply, line] of ["a1-b1", "a1-a2", "b1-b2", "a2-b2"].entries()) {
    await playLine(pupils[ply % 2], "1x1", ply, line);
    await reaches(pupils[ply % 2], ply + 1);
    if (ply === 1) server = await server.close().then(server.startAgain);
  }
  await says(teacher, "#projector", "wins!");
  await assertAccessible(teacher);
  await press(teacher, "Close");
  assert.deepEqual(await teacher.locator("#class-tally td").allTextContents(), [
    "0",
    "1",
    "0",
    "4",
  ]);
  await assertAccessible(teacher);
  const [download] = await Promise.all([
    teacher.waitForEvent("download"),
    press(teacher, "Save results as CSV"),
  ]);
  assert.match(await readFile(await download.path(), "utf8"), /'=Ann.*,second,/);

  await press(teacher, "Remove Cy");
  await says(late, "#lobby", "taken you out of this class");
  await press(teacher, "Another round…");
  await chooseGame(teacher, "sprouts", [2]);
  await teacher.getByLabel("Hints").uncheck();
  await teacher.locator("#setup-action").click();
  for (const page of pupils) {
    await says(page, "#title", "Sprouts");
    assert.equal(await page.locator("#hint").isVisible(), false);
  }
  await teacher.setViewportSize(PHONE.viewport);
  await teacher.reload();
  await says(teacher, "#class-boards", "to move");
  await assertAccessible(teacher);
  await press(teacher, "Delete the class");
  await says(pupils[0], "#lobby", "deleted");
});

peopleTest(
  "a position is handed out, and each board on a torus shows its own game",
  async (person) => {
    const teacher = await person(url);
    await visit(teacher, "sprouts", "3", {
      seats: "surface=torus&person=&person=",
      moves: "1(4)2",
    });
    await tab(teacher, "Share");
    await press(teacher, "Give this position to a class…");
    await teacher.getByLabel("Player 1", { exact: true }).selectOption("Computer 1 · Doodler");
    await teacher.getByLabel("The value of each move").check();
    await press(teacher, "Get a code");
    const link = await teacher.locator("#class input[readonly]").inputValue();
    const pupil = await join(person, link, "Ann");
    await press(pupil, "Not Ann?");
    await answerPrompt(pupil, "Your name", "Bob");
    await join(person, link, "Ann");
    await says(teacher, "#class-pupils-title", "2 pupils");
    await press(teacher, "Start");
    await reaches(pupil, 1);
    await pupil.getByRole("link", { name: "Rules" }).click();
    await pupil.getByRole("link", { name: "Back to your class" }).click();
    await tab(pupil, "Study");
    await pupil.locator("#values").check();
    await pupil.locator("#options button").first().click();
    await reaches(pupil, 3);
    await teacher
      .locator("#class-boards li:nth-child(2) use")
      .first()
      .waitFor({ state: "attached" });
    const isOwn = (uses) =>
      uses.every((use) => use.closest("li").contains(document.querySelector(use.href.baseVal)));
    assert.ok(await teacher.locator("#class-boards use").evaluateAll(isOwn));
  },
);
