import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import {
  STILL,
  drag,
  mix,
  moves,
  pageTest,
  paste,
  places,
  press,
  reaches,
  says,
  tapLine,
  url,
  view,
  visit,
} from "./harness.js";

const rows = (page) => page.locator("#past-list li");

async function goHome(page, count) {
  await page.locator(".logo").click();
  await page.waitForFunction(
    (count) => document.querySelectorAll("#past-list a").length === count,
    count,
  );
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await file.path(), "utf8");
}

pageTest(
  "a game is listed once, and a finished one outlives a move that is taken back",
  async (page) => {
    await visit(page, "boxes", "1x1", { seats: "person=%3Cb%3EAda&person=Bo" });
    const play = async (line, ply) => (await tapLine(page, line), reaches(page, ply));
    await play("a1-b1", 1);
    await press(page, "Undo");
    await reaches(page, 0);
    for (const [ply, line] of ["a1-a2", "b1-b2", "a2-b2", "a1-b1"].entries())
      await play(line, ply + 1);
    for (const ply of [3, 2]) await press(page, "Undo").then(() => reaches(page, ply));
    await play("a1-b1", 3);
    await goHome(page, 2);
    const [unfinished, finished] = await rows(page).allTextContents();
    assert.match(unfinished, /Dots and Boxes, 1x1.*<b>Ada and Bo · Unfinished after 3 moves/);
    assert.match(finished, /Bo wins!/);
  },
);

pageTest(
  "a past game opens after a reload, with the lines that were drawn",
  async (page) => {
    await visit(page, "sprouts", "2");
    const [a, b] = await places(page);
    await drag(page, [a, mix(a, b, 0.5).map((own) => own + 90), b]);
    await reaches(page, 1);
    const { svg } = await view(page);
    await paste(page, "3+ 1(4)2");
    await says(page, "#title", "3 spots");
    await goHome(page, 2);
    await page.reload();
    await rows(page).getByRole("link", { name: "2 spots" }).click();
    await says(page, "#title", "2 spots");
    assert.equal((await view(page)).svg, svg);
  },
  STILL,
);

pageTest("past games are saved, deleted, and brought back", async (page) => {
  await page.goto(url);
  for (const spots of [2, 3, 4, 5]) {
    await paste(page, `${spots}+ 1(${spots + 1})2`);
    await says(page, "#title", `${spots} spots`);
  }
  await goHome(page, 3);
  await press(page, "Show all 4");
  assert.match(await download(page, "Save: Sprouts, 2 spots"), /^napkin[^]*1\(3\)2/);
  const entries = (await download(page, "Save all as links")).split("\n\n");
  assert.equal(entries.length, 4);

  await press(page, "Delete: Sprouts, 5 spots");
  await page.locator("#home .continue").waitFor({ state: "hidden" });
  await press(page, "Delete: Sprouts, 4 spots");
  await press(page, "Undo: Sprouts, 4 spots");
  await rows(page).getByRole("link", { name: "4 spots" }).waitFor();
  await page.reload();
  await rows(page).nth(2).waitFor();
  assert.deepEqual(
    await rows(page).getByRole("link").allTextContents(),
    [4, 3, 2].map((spots) => `Sprouts, ${spots} spots`),
  );

  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Delete all");
  await page.locator("#past").waitFor({ state: "hidden" });
  await paste(page, entries[3]);
  await reaches(page, 1);
  assert.deepEqual(await moves(page), ["1(3)2"]);
});
