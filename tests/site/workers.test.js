// The site's workers: searches hold nothing up, stop when they are left, and survive a crash.

import assert from "node:assert/strict";
import {
  moves,
  pageTest,
  press,
  reaches,
  says,
  tab,
  tapLine,
  url,
  visit,
} from "../browser/harness.js";

const OPENING = "a1-b1 c3-d3 e1-e2 b4-b5 d5-e5 a3-a4";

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
  await visit(page, "boxes", "5x5", { moves: OPENING });
  await tab(page, "Review");
  await press(page, "Review the moves so far");
  await jobIs(page, "review", "running");
}

pageTest("a long search does not hold up a step back through the game", async (page) => {
  await startReview(page);
  await press(page, "Undo");
  await reaches(page, 5);
  assert.equal(await stateOf(page, "review"), "running");
});

pageTest("a search that is left stops by itself, and its worker is kept", async (page) => {
  await startReview(page);
  await page.locator(".logo").click();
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
  await says(page, "#notice", "reach");
  await page.unrouteAll();
  await reaches(page, 0);
});
