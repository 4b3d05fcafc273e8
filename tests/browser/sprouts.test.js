import assert from "node:assert/strict";
import {
  PHONE,
  STILL,
  places,
  mix,
  confirm,
  pair,
  drag,
  moves,
  onScreen,
  pageTest,
  playOut,
  ply,
  press,
  reaches,
  says,
  tap,
  touch,
  tracing,
  visit,
} from "./harness.js";

pageTest(
  "a whole game is drawn freehand against the computer",
  async (page) => {
    await visit(page, "sprouts", "4", { seats: "person=&computer=5" });
    const end = await playOut(page, async (now) => {
      const { move, points } = await tracing(page, now, pair(now));
      await drag(page, points);
      await page.waitForFunction((ply) => history.state.ply > ply, now.ply);
      assert.equal((await moves(page))[now.ply], move);
    });
    assert.ok(end.ply >= 8 && end.ply <= 11);
  },
  STILL,
);

pageTest(
  "a whole game is picked by finger on a phone",
  async (page) => {
    await visit(page, "sprouts", "5");
    const end = await playOut(page, async (now) => {
      for (const { at } of pair(now)) await tap(page, at);
      await confirm(page, now, () => page.getByText("Draw it").tap());
    });
    assert.ok(end.ply >= 10 && end.ply <= 14);
    await says(page, "#status", `Player ${2 - (end.ply % 2)} wins!`);
  },
  PHONE,
);

pageTest(
  "a finger draws a line without scrolling the page",
  async (page) => {
    await visit(page, "sprouts", "3");
    const [a, b] = await onScreen(page, await places(page));
    await touch(
      page,
      Array.from({ length: 11 }, (_, step) => [mix(a, b, step / 10)]),
    );
    await reaches(page, 1);
    assert.deepEqual([await moves(page), await page.evaluate(() => scrollY)], [["1(4)2"], 0]);
  },
  PHONE,
);

pageTest("the keyboard picks a loop and what it encloses", async (page) => {
  await visit(page, "sprouts", "5");
  const go = async (spot) => {
    do await page.keyboard.press("PageDown");
    while (!(await page.locator("#announcer").textContent()).startsWith(`Spot ${spot},`));
    await page.keyboard.press("Enter");
  };
  await go(1);
  await go(1);
  await says(page, "#advice", "Pick the spots to go round");
  await go(3);
  await says(page, "#advice", "1(6)1[3]");
  await go(1);
  await reaches(page, 1);
  assert.deepEqual(await moves(page), ["1(6)1[3]"]);
});

pageTest(
  "a crossing is marked, and the pen backs up and carries on",
  async (page) => {
    await visit(page, "sprouts", "3+ 1(4)2");
    const [a, , c, middle] = await places(page);
    const across = mix(a, middle, 0.5);
    await drag(page, [c, mix(c, across, 0.5), mix(c, across, 1.15)], { release: false });
    await says(page, "#advice", "Lines cannot cross");
    const mark = page.locator("#board .ring.alarm");
    const at = [Number(await mark.getAttribute("cx")), Number(await mark.getAttribute("cy"))];
    assert.ok(Math.hypot(at[0] - across[0], at[1] - across[1]) < 30, `${at} for ${across}`);
    await page.mouse.up();
    assert.equal(await ply(page), 1);
    await drag(page, [mix(c, across, 0.5), a]);
    await reaches(page, 2);
    assert.equal((await moves(page))[1], "1(5)3");
  },
  STILL,
);

pageTest(
  "a stroke to nowhere or to a dead spot is explained",
  async (page) => {
    await visit(page, "sprouts", "3+ 1(4)1 1(5)2");
    const [dead, , free] = await places(page);
    await drag(page, [free, mix(free, [500, 500], 0.4)]);
    await page.locator("#advice.error").waitFor();
    await page.locator("#board .ring.alarm").waitFor();
    await page.keyboard.press("Escape");
    await tap(page, free);
    await tap(page, dead);
    await says(page, "#advice.error", /[Ss]pot 1 already has three lines/);
    assert.equal(await ply(page), 2);
  },
  STILL,
);

pageTest(
  "a person's own drawing outlives a reload and an undo",
  async (page) => {
    await visit(page, "sprouts", "2");
    const [a, b] = await places(page);
    await drag(page, [a, [a[0], 120], [b[0], 120], b]);
    await reaches(page, 1);
    const line = () => page.locator("#board [data-path]").first().getAttribute("d");
    const drawn = await line();
    await press(page, "Undo");
    await reaches(page, 0);
    await page.reload();
    await press(page, "Redo");
    await reaches(page, 1);
    assert.equal(await line(), drawn);
  },
  STILL,
);

pageTest("lands show their nimbers and the Euler count, and moves their values", async (page) => {
  await visit(page, "sprouts", "3");
  await page.getByRole("tab", { name: "Study" }).click();
  await page.getByLabel("Lands").check();
  await page.getByLabel("Values").check();
  await says(page, "#board .badge", "*1");
  await page.locator("#options button", { hasText: "wins, proved" }).first().click();
  await says(page, "#notes", "the player to move loses");
  await says(page, "#notes", /4 − 2 \+ (1 = 2|2 = 3) \+ 1/);
});

pageTest(
  "a line or a loop that runs on past its spot ends there",
  async (page) => {
    await visit(page, "sprouts", "3");
    const [a, b] = await places(page);
    await drag(page, [a, mix(a, b, 1 + 70 / Math.hypot(a[0] - b[0], a[1] - b[1]))]);
    await reaches(page, 1);
    const [x, y] = (await places(page))[2];
    const round = (_, step) => [
      x + 70 * Math.sin(step / 5),
      y + (70 - step / 5) * (Math.cos(step / 5) - 1),
    ];
    await drag(page, Array.from({ length: 37 }, round));
    await reaches(page, 2);
    assert.match((await moves(page)).join(" "), /^1\(4\)2 3\(5\)3/);
  },
  STILL,
);
