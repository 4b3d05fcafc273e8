// A short run in Firefox: both games against the computer, a review, the Lab, and use offline.
// Playwright needs its own build of Firefox, so Puppeteer drives the system's.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { firefoxPath, startServer } from "../browser/launch.js";
import { startHost } from "../browser/static-host.js";
import { SITE } from "./engine.js";

const [server, host, browser] = await Promise.all([
  startServer(),
  startHost(SITE),
  puppeteer.launch({ browser: "firefox", executablePath: firefoxPath() }),
]);
after(() => Promise.all([server.close(), host.close(), browser.close()]));

async function click(page, [x, y]) {
  const toScreen = (svg, x, y) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON();
  const point = await page.$eval("#board > svg", toScreen, x, y);
  await page.mouse.click(point.x, point.y);
}

/** Plays the first seat against level 5 to the end, and gives the last view. */
async function playOut(page, game, start, move) {
  await page.goto(`${host.url}#napkin=1&game=${game}&start=${start}&person=&computer=5`);
  await page.waitForSelector("#board > svg");
  for (;;) {
    await page.waitForSelector("#status:not(.thinking)");
    const view = await server.call("view", await page.evaluate(() => history.state));
    if (view.to_move === null) return view;
    await move(view);
    await page.waitForSelector(`#board:not([data-ply="${view.ply}"])`);
  }
}

test("Firefox plays, reviews and keeps games, with a host and without", async () => {
  const [page, errors] = [await browser.newPage(), []];
  await page.setViewport({ width: 1280, height: 800 });
  page.on("pageerror", (error) => errors.push(error.stack));

  await playOut(page, "boxes", "2x2", ({ board }) => click(page, board.targets[0].at));
  await page.locator("button::-p-text(Review the game)").click();
  await page.waitForSelector("#review-panel svg");

  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  host.close();
  await page.goto(`${host.url}lab.html#size=8`);
  await page.waitForSelector("#chart svg");
  const { players } = await playOut(page, "sprouts", "2", async ({ ply, board: { spots } }) => {
    const from = spots.find(({ reach }) => reach.length > 0);
    await click(page, from.at);
    await click(page, spots.find(({ name }) => name === from.reach.at(-1)).at);
    await page.waitForSelector(`#picker:not([hidden]), #board:not([data-ply="${ply}"])`);
    if (await page.$("#picker:not([hidden])")) await page.locator("::-p-text(Draw it)").click();
  });
  assert.equal(players[1].outcome, "win");

  await page.click(".logo");
  await page.waitForSelector("#past-list li:nth-child(2)");
  assert.deepEqual(errors, []);
});
