// Several people, each in a browser profile of their own.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { STILL, api, browser, press, reaches, says, tap } from "../browser/harness.js";

/** A test that can call for people. It fails on any script error or breach of the content policy. */
export function peopleTest(name, body) {
  test(name, async (t) => {
    const errors = [];
    async function person(address, options = {}) {
      const viewport = { width: 1280, height: 800 };
      const context = await browser.newContext({ viewport, ...STILL, ...options });
      t.after(() => context.close());
      context.on("weberror", (error) => errors.push(error.error().stack));
      context.on(
        "console",
        (own) => /Content Security/.test(own.text()) && errors.push(own.text()),
      );
      context.on("dialog", (dialog) => dialog.accept());
      const page = await context.newPage();
      await page.goto(address);
      return page;
    }
    await body(person, t);
    assert.deepEqual(errors, []);
  });
}

/** Makes a room from the front page, and gives its link. */
export async function makeRoom(page, name, game, size) {
  await press(page, "Play a friend");
  await page.locator("#setup-name").fill(name);
  await chooseGame(page, game, size);
  await press(page, "Get a link");
  return page.locator("#invite input").inputValue();
}

export async function chooseGame(page, game, size) {
  await page.locator("#setup-game").selectOption(game);
  for (const [index, side] of size.entries())
    await page.locator("#setup-size input").nth(index).fill(`${side}`);
}

export async function answerPrompt(page, label, text) {
  await page.locator("#prompt[open]").getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
}

/** Draws a line on a board of boxes, once the page is at that ply. */
export async function playLine(page, start, ply, name) {
  const { board } = await api("view", { record: { game: "boxes", start } });
  await reaches(page, ply);
  await says(page, "#status", "Your turn");
  await tap(page, board.targets.find(({ move }) => move === name).at);
}

export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run({ preload: false }));
  assert.ok(passes.length > 10);
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}
