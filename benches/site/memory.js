// The peak memory of the site's process in Chromium on Linux, through its hungriest jobs in turn.

import { readFileSync } from "node:fs";
import { launchChromium } from "../../tests/browser/launch.js";
import { startHost } from "../../tests/browser/static-host.js";
import { SITE } from "../../tests/site/engine.js";

const GAMES = [
  ["boxes", "5x5"],
  ["sprouts", "30"],
  ["nazareno", "4x4"],
  ["polyp", "6x6"],
  ["weeds", "6"],
  ["point-set", "12"],
  ["boxes", "20x20"],
];
const SECONDS_EACH = 8;

const [host, browser] = await Promise.all([startHost(SITE), launchChromium()]);
const page = await browser.newPage({ viewport: { width: 360, height: 640 }, isMobile: true });
const session = await browser.newBrowserCDPSession();

/** Megabytes that the renderers do not share with other processes. */
async function privateMemory() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const sizes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
  return Math.max(...sizes) / 1024;
}

async function report(name) {
  let peak = 0;
  for (let sample = 0; sample < SECONDS_EACH * 20; sample++) {
    peak = Math.max(peak, await privateMemory());
    await page.waitForTimeout(50);
  }
  console.log(name.padEnd(14), `${peak.toFixed(0)} MB`);
}

// Level 5 plays itself, while every move is valued in a second worker.
for (const [game, start] of GAMES) {
  await page.goto(`${host.url}#napkin=1&game=${game}&start=${start}&computer=5&computer=5`);
  await page.getByRole("tab", { name: "Study" }).click();
  await page.getByLabel("Values").check();
  await report(`${game} ${start}`);
}
await page.goto(`${host.url}lab.html`);
await report("Lab");
await Promise.all([browser.close(), host.close()]);
