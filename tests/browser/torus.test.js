import assert from "node:assert/strict";
import {
  STILL,
  places,
  confirm,
  drag,
  moves,
  pageTest,
  pair,
  playOut,
  press,
  reaches,
  says,
  tap,
  url,
  visit,
} from "./harness.js";

pageTest(
  "a stroke that leaves one side of the torus comes back at the other",
  async (page) => {
    await visit(page, "sprouts", "2+@1");
    const [[x, y]] = await places(page);
    await drag(page, [
      [x, y],
      [x, -40],
    ]);
    await says(page, "#advice", "Carry on");
    await drag(page, [
      [x, 960],
      [x, y],
    ]);
    await reaches(page, 1);
    assert.deepEqual(await moves(page), ["1(3)1~"]);
  },
  STILL,
);

pageTest(
  "the view slides round, and a line is drawn across the join",
  async (page) => {
    await visit(page, "sprouts", "2+@1");
    const [[left, y], [right]] = await places(page);
    await drag(page, [
      [700, 200],
      [200, 200],
    ]);
    await page.keyboard.press("Shift+ArrowDown");
    await drag(page, [
      [right - 500, y - 100],
      [left + 500, y - 100],
    ]);
    await reaches(page, 1);
    assert.deepEqual(await moves(page), ["1(3)2"]);
    const [, , [x]] = await places(page);
    assert.ok(Math.abs(x - 500) > 300, `the new spot is at ${x}`);
  },
  STILL,
);

pageTest(
  "a game on the torus is set up, and played out against the computer",
  async (page) => {
    await page.goto(`${url}#napkin=1&game=sprouts&start=3&person=&computer=5`);
    await press(page, "New…");
    await page.getByLabel("Paper").selectOption("torus");
    await press(page, "Start");
    await page.locator("#board .window").waitFor();
    const end = await playOut(page, async (now) => {
      for (const { at } of pair(now)) await tap(page, at);
      await confirm(page, now, () => press(page, "Draw it"));
    });
    assert.equal(end.title, "3 spots on the torus");
    assert.match(end.link, /surface=torus/);
  },
  STILL,
);
