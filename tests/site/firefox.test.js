// A short run in Firefox: both games against the computer, a review, the Lab, and use offline.

import assert from "node:assert/strict";
import { test } from "node:test";
import { confirm, pair, playOut, press, reaches, says, tap, tapLine } from "../browser/harness.js";
import { launchFirefox } from "../browser/launch.js";
import { startHost } from "../browser/static-host.js";
import { SITE } from "./engine.js";

test("Firefox plays, reviews and keeps games, with a host and without", async (t) => {
  const [host, browser] = await Promise.all([startHost(SITE), launchFirefox()]);
  t.after(() => Promise.all([host.close(), browser.close()]));
  const [page, errors] = [await browser.newPage({ viewport: { width: 1280, height: 800 } }), []];
  page.on("pageerror", (error) => errors.push(error.stack));

  await page.goto(`${host.url}#napkin=1&game=boxes&start=2x2&person=&computer=5`);
  await reaches(page, 0);
  await playOut(page, ({ board }) => tapLine(page, board.targets[0].move));
  await press(page, "Review the game");
  await page.locator("#review-panel svg").first().waitFor();

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.close();
  await page.goto(`${host.url}lab.html#size=8`);
  await says(page, "#phase", /\w/);
  await page.goto(`${host.url}#napkin=1&game=sprouts&start=2&person=&computer=5`);
  await reaches(page, 0);
  await playOut(page, async (view) => {
    for (const { at } of pair(view)) await tap(page, at);
    await confirm(page, view, () => page.keyboard.press("Enter"));
  });
  await says(page, "#status", "Computer");

  await page.locator(".logo").click();
  await page.locator("#past-list li").nth(1).waitFor();
  assert.deepEqual(errors, []);
});
