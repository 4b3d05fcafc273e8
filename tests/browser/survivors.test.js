import assert from "node:assert/strict";
import {
  PHONE,
  STILL,
  confirm,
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

const PROOF = "person=&strategy=seven-spots";
const count = (page, selector) => page.locator(`#board ${selector}`).count();
const texts = (page, selector) => page.locator(selector).allTextContents();
const challenge = (page) => page.getByRole("link", { name: /^Beat the proof/ });

async function reason(page) {
  return page.locator("#reason:not(.stale) p").textContent();
}

async function join(page, now) {
  for (const { at } of pair(now)) await tap(page, at);
  await confirm(page, now, () => press(page, "Draw it"));
}

async function marks(page) {
  await page.locator("#ending p").waitFor();
  return Promise.all([".survivor", ".neighbour", ".pharisee"].map((kind) => count(page, kind)));
}

pageTest(
  "the proof is found from the front page, explains each answer, and leaves five survivors",
  async (page) => {
    await page.goto(url);
    await challenge(page).tap();
    await says(page, "#reason", "exactly 5 spots will survive");
    const end = await playOut(page, async (now) => {
      const why = await reason(page);
      if (now.ply === 2) assert.match(why, /= 5 survivors/);
      if (now.ply > 2) {
        const shaded = page.locator("#board [data-face]").first();
        assert.ok(why.includes(`in face ${await shaded.getAttribute("data-face")}`), why);
      }
      await join(page, now);
    });
    assert.deepEqual([end.ply, await marks(page)], [16, [5, 10, 8]]);
    await says(page, "#status", "Computer wins!");
    await press(page, "Rematch");
    await reaches(page, 0);
    await says(page, "#status", "Your turn");
  },
  { ...PHONE, ...STILL },
);

pageTest(
  "the proof's reasons outlive undo, reload and a link",
  async (page) => {
    await visit(page, "sprouts", "7", { seats: PROOF, moves: "1(8)2" });
    await reaches(page, 2);
    const plan = await reason(page);
    await press(page, "Hint");
    const [, hint] = (await page.locator("#advice", { hasText: "Try" }).textContent()).match(
      /Try (\S+), shown/,
    );
    await visit(page, "sprouts", "7", {
      seats: PROOF,
      moves: [...(await moves(page)), hint].join(" "),
    });
    await reaches(page, 4);
    const answer = await reason(page);
    assert.match(answer, /in face [AB]/);

    await press(page, "Undo");
    await reaches(page, 2);
    assert.deepEqual([await reason(page), await count(page, "[data-face]")], [plan, 0]);
    await press(page, "Redo");
    await reaches(page, 4);
    await page.reload();
    assert.equal(await reason(page), answer);
    await page.evaluate(() => localStorage.clear());
    const other = await page.context().newPage();
    await other.goto(page.url());
    assert.equal(await reason(other), answer);
    assert.ok((await count(other, "[data-face]")) > 0);
  },
  STILL,
);

pageTest(
  "the rules lead to the proof, and the dialog seats it only where it can play",
  async (page) => {
    await page.goto(`${url}#rules-sprouts`);
    await challenge(page).click();
    await says(page, "#seats", "The 7-spot proof");
    await press(page, "New…");
    const second = page.getByRole("combobox", { name: "Player 2" });
    assert.equal(await second.inputValue(), "The 7-spot proof");
    await page.getByRole("spinbutton", { name: "Spots" }).fill("6");
    await press(page, "Start");
    await says(page, "#setup-error", "needs 7 spots");
    await page.locator("#setup-game").selectOption("weeds");
    assert.equal(await second.inputValue(), "Computer 5 · Solver");
    await press(page, "Start");
    await says(page, "#title", "Weeds");
    assert.deepEqual([await texts(page, "#reason p"), await challenge(page).count()], [[], 0]);
  },
);

pageTest(
  "the analysis bounds the survivors of each face, and says what parity means",
  async (page) => {
    await visit(page, "sprouts", "4", { moves: "1(5)1[2] 1(6)5[2]" });
    await page.getByRole("tab", { name: "Study" }).click();
    await page.getByRole("switch", { name: "Lands" }).check();
    await page.getByRole("switch", { name: "Survivors" }).check();
    await says(page, "#survivor-bounds", "The player to move wins if the number is odd");
    const faces = await texts(page, "#survivor-bounds li span");
    assert.equal(faces.length, 2);
    assert.ok(
      faces.some((face) => /spots 3 and 4: 1 or 2 survivors.*changes the winner/.test(face)),
    );
    const ranges = await texts(page, "#board [data-layer=survivor-bounds-badges] text");
    assert.deepEqual(ranges, await texts(page, "#survivor-bounds li text"));
    assert.equal(await page.getByRole("switch", { name: "Lands" }).isChecked(), false);
    await page.getByRole("switch", { name: "Survivors" }).uncheck();
    assert.deepEqual(
      [await count(page, ".badge"), await texts(page, "#survivor-bounds p")],
      [0, []],
    );
  },
);

pageTest(
  "a finished game marks its spots, and a shortest one its insect and lice",
  async (page) => {
    await visit(page, "sprouts", "2", { moves: "1(3)2 1(4)2 1(5)3 4(6)5 2(7)6" });
    assert.deepEqual(await marks(page), [1, 2, 4]);
    await says(page, "#ending", "2 × 2 + 4/4 = 5");
    await press(page, "Undo");
    await reaches(page, 4);
    assert.deepEqual([await count(page, ".mark"), await texts(page, "#ending p")], [0, []]);

    await visit(page, "sprouts", "3", { moves: "1(4)1 1(5)4 2(6)3 2(7)3 2(8)3 6(9)8" });
    await says(page, "#ending", "an insect grown from 2 spots, infested by a louse");
    assert.deepEqual(await marks(page), [3, 6, 0]);
    assert.deepEqual(await texts(page, "#board .badge text"), ["insect", "louse"]);
  },
);
