import assert from "node:assert/strict";
import { moves, pageTest, playOut, press, says, tap, url } from "./harness.js";

pageTest("a torus game against the three-rule player leads to its comparison", async (page) => {
  await page.goto(url);
  await press(page, "Options for Dots and Boxes");
  for (const label of ["Rows", "Columns"]) await page.locator("#setup").getByLabel(label).fill("2");
  await page.locator("#setup-size").getByLabel("Board").selectOption("torus");
  await page.getByLabel("Player 2", { exact: true }).selectOption("Three rules (jamming model)");
  await press(page, "Start");
  await says(page, "#game", "Three rules");
  assert.ok(await page.locator("#end-compare").isHidden());
  await playOut(page, ({ board }) => tap(page, board.targets[0].at));
  assert.equal((await moves(page)).length, 8);

  await press(page, "Compare with the jamming model");
  await says(page, "#compare-words", /It ended after [56] turns, against 5\.[23] ±/);
  await says(page, "#compare-figure", "cells taken");
  await press(page, "Close");
  assert.ok(await page.locator("#compare").isHidden());
});
