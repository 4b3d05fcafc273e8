// The site's workers: searches hold nothing up, stop when they are left, and survive a crash.

import assert from "node:assert/strict";
import {
  api,
  moves,
  pageTest,
  press,
  reaches,
  tab,
  tapLine,
  url,
  visit,
} from "../browser/harness.js";

/** Too large for a review to prove, so that one takes all of its eight seconds. */
const LONG_GAME = { game: "boxes", start: "7x7", moves: [] };
while (LONG_GAME.moves.length < 100) {
  const request = { record: LONG_GAME, level: 2, seed: LONG_GAME.moves.length };
  LONG_GAME.moves.push(...(await api("think", request)).moves);
}

/** Runs in the page. Lists each job that a worker has been given, and what came of it. */
function logJobs() {
  const { postMessage, terminate } = Worker.prototype;
  const jobs = (window.jobs = []);
  Worker.prototype.postMessage = function (job) {
    const entry = (this.entry = { name: job.name, state: "running" });
    jobs.push(entry);
    this.addEventListener("message", () => (entry.state = "answered"), { once: true });
    postMessage.call(this, job);
  };
  Worker.prototype.terminate = function () {
    if (this.entry?.state === "running") this.entry.state = "terminated";
    terminate.call(this);
  };
}

const jobIs = (page, name, state) =>
  page.waitForFunction(
    ([name, state]) => window.jobs.findLast((job) => job.name === name)?.state === state,
    [name, state],
  );
const stateOf = (page, name) =>
  page.evaluate((name) => window.jobs.findLast((job) => job.name === name).state, name);

async function startReview(page) {
  await page.addInitScript(logJobs);
  await visit(page, "boxes", "7x7", { moves: LONG_GAME.moves.slice(0, 100).join(" ") });
  await tab(page, "Review");
  await press(page, "Review the moves so far");
  await jobIs(page, "review", "running");
}

pageTest("a long search does not hold up a step back through the game", async (page) => {
  await startReview(page);
  await press(page, "Undo");
  await page.locator('#board:not([data-ply="100"])').waitFor();
  assert.equal(await stateOf(page, "review"), "running");
});

pageTest("a search that is left stops by itself, and its worker is kept", async (page) => {
  await startReview(page);
  await page.locator(".logo").click();
  // Had it run on, the page would have terminated it after a second.
  await page.waitForFunction(() => window.jobs.every(({ state }) => state !== "running"));
  assert.equal(await stateOf(page, "review"), "answered");
});

for (const [how, die] of Object.entries({
  "ends without a word": () => self.close(),
  "throws, as after a trap": () => {
    self.onmessage = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  },
}))
  pageTest(`the game goes on after each worker ${how}`, async (page) => {
    await visit(page, "boxes", "3x3", { seats: "person=&computer=2" });
    await tapLine(page, "a1-b1");
    await reaches(page, 2);
    const before = await moves(page);
    assert.equal(page.workers().length, 2);
    await Promise.all(page.workers().map((worker) => worker.evaluate(die)));
    await tapLine(page, before.includes("c4-d4") ? "a4-b4" : "c4-d4");
    await reaches(page, 4);
    assert.deepEqual((await moves(page)).slice(0, 2), before);
    assert.equal(await page.locator("#notice").isVisible(), false);
  });

pageTest("an engine that fails to download is asked for again", async (page) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(`${url}#napkin=1&game=sprouts&start=3&person=&person=`);
  await page.locator("#waiting").waitFor();
  await page.unrouteAll();
  await reaches(page, 0);
});
