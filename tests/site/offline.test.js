// The site as a whole: what it downloads, use with no network, and an update.

import assert from "node:assert/strict";
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { writeRelease } from "../../site/build/release.js";
import { browser, reaches, says, tapLine } from "../browser/harness.js";
import { startHost } from "../browser/static-host.js";
import { SITE } from "./engine.js";

const GAME = "#napkin=1&game=boxes&start=3x3&person=&computer=2";

/** A test with a host of its own, and a page that may keep the site. */
function siteTest(name, body) {
  test(name, async () => {
    const [host, context] = await Promise.all([startHost(SITE), browser.newContext()]);
    try {
      await body(await context.newPage(), host);
    } finally {
      await Promise.all([context.close(), host.close()]);
    }
  });
}

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const releaseOf = (page) => page.locator("html").getAttribute("data-release");

/** The site with every asset changed and renamed, as a later build would leave it. */
function nextRelease() {
  const folder = mkdtempSync(join(tmpdir(), "napkin-"));
  after(() => rmSync(folder, { recursive: true }));
  cpSync(SITE, folder, { recursive: true });
  const assets = readdirSync(join(folder, "assets"));
  for (const name of [...assets.map((name) => `assets/${name}`), "index.html", "lab.html"]) {
    const path = join(folder, name);
    if (!name.endsWith(".wasm")) {
      const text = readFileSync(path, "utf8").replace(/ data-release="[^"]*"/, "");
      writeFileSync(
        path,
        assets.reduce((text, old) => text.replaceAll(old, `next-${old}`), text),
      );
    }
    if (name.startsWith("assets/")) renameSync(path, path.replace("assets/", "assets/next-"));
  }
  writeRelease(folder);
  return folder;
}

/** Has the browser look for a release, and gives the state that its service worker ends in. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const { installing } = await registration.update();
    while (!["activated", "redundant"].includes(installing.state))
      await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  });

siteTest(
  "the first move needs under a megabyte, and no other host is asked",
  async (page, host) => {
    const addresses = [];
    page.context().on("request", (request) => addresses.push(request.url()));
    host.missing = /full|lab|service-worker/;
    await page.goto(host.url);
    await page.getByRole("button", { name: "Play Dots and Boxes", exact: true }).click();
    await reaches(page, 0);
    await tapLine(page, "a1-b1");
    await reaches(page, 1);
    const sizes = [...new Set(host.served)].map((name) => gzipSync(readFileSync(join(SITE, name))));
    assert.ok(Buffer.concat(sizes).length < 1e6, `${Buffer.concat(sizes).length} bytes`);
    host.missing = /$^/;
    await reaches(page, 2);
    await page.goto(`${host.url}lab.html`);
    await says(page, "#phase", /\w/);
    assert.deepEqual(
      addresses.filter((address) => !address.startsWith(host.url) && !address.startsWith("blob:")),
      [],
    );
  },
);

siteTest("each page keeps its policy, and says what a chat should show", async (page, host) => {
  for (const name of ["", "lab.html"]) {
    await page.goto(host.url + name);
    const hasRun = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
      return "ran" in window;
    });
    assert.equal(hasRun, false);
    const property = (key) => page.locator(`[property="og:${key}"]`).getAttribute("content");
    assert.match(await property("title"), /napkin/);
    const picture = readFileSync(join(SITE, (await property("image")).split("/").at(-1)));
    assert.deepEqual([picture.readUInt32BE(16), picture.readUInt32BE(20)], [1200, 630]);
  }
});

siteTest("after one visit, games and the Lab work with no host", async (page, host) => {
  await page.goto(host.url);
  await isKept(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  host.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto(`${host.url}lab.html#size=8`);
  await says(page, "#phase", /\w/);
  await page.goto(`${host.url}?from=chat${GAME}`);
  await reaches(page, 0);
  await tapLine(page, "a1-b1");
  await reaches(page, 2);
});

siteTest("an update leaves a game alone, and takes over at the next load", async (page, host) => {
  await page.goto(host.url + GAME);
  await isKept(page);
  const old = await releaseOf(page);
  await page.evaluate(() => (window.isFirstLoad = true));
  host.folder = nextRelease();
  assert.equal(await update(page), "activated");
  // The computer's worker starts only now, from files that the host no longer has.
  await tapLine(page, "a1-b1");
  await reaches(page, 2);
  assert.equal(await page.evaluate(() => window.isFirstLoad), true);

  const assets = [];
  page.on("request", (request) => request.url().includes("/assets/") && assets.push(request.url()));
  await page.reload();
  await reaches(page, 2);
  assert.notEqual(await releaseOf(page), old);
  assert.ok(assets.length > 3 && assets.every((address) => address.includes("/next-")));
  while ((await page.evaluate(() => caches.keys())).length > 1) await page.waitForTimeout(100);
});

siteTest("an update with a damaged file is not taken", async (page, host) => {
  await page.goto(host.url + GAME);
  await isKept(page);
  const old = await releaseOf(page);
  host.folder = nextRelease();
  const style = readdirSync(join(host.folder, "assets")).find((name) => name.endsWith(".css"));
  appendFileSync(join(host.folder, "assets", style), " ");
  assert.equal(await update(page), "redundant");
  await page.reload();
  await reaches(page, 0);
  assert.equal(await releaseOf(page), old);
});
