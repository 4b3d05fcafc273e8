import assert from "node:assert/strict";
import { distance } from "../../web/js/geometry.js";
import {
  PHONE,
  STILL,
  api,
  confirm,
  pair,
  drag,
  moves,
  pageTest,
  playOut,
  press,
  reaches,
  says,
  tap,
  tapLine,
  tracing,
  url,
  view,
  visit,
} from "./harness.js";

const COMPUTER = "person=&computer=2";
const total = ({ players }) => players.reduce((sum, { score }) => sum + score, 0);
const firstLine =
  (page) =>
  ({ board }) =>
    tap(page, board.targets[0].at);

const held = (page) => page.locator("#tools [aria-pressed=true] path").getAttribute("d");

async function review(page) {
  await press(page, "Review the game");
  await page.locator(".graph").waitFor();
}

pageTest("Nazareno is dragged along rows and columns", async (page) => {
  await visit(page, "nazareno", "3x3", { seats: COMPUTER });
  await drag(page, [
    [0, 0],
    [200, 100],
  ]);
  await says(page, "#advice.error", "along a row or a column");
  await drag(page, [
    [0, 100],
    [300, 100],
  ]);
  await reaches(page, 2);
  await drag(page, [
    [100, 100],
    [300, 100],
  ]);
  await says(page, "#advice.error", "may not retrace");
  assert.equal((await moves(page))[0], "a2-d2");
  assert.equal(total(await playOut(page, firstLine(page))), 9);
  await review(page);
});

for (const [hand, options] of [
  ["mouse", {}],
  ["finger", PHONE],
]) {
  pageTest(
    `polyps are picked, turned and placed by ${hand}`,
    async (page) => {
      await visit(page, "polyp", "5x5", { seats: `${COMPUTER}&shapes=all` });
      await press(page, "Shape 6");
      const before = await held(page);
      await press(page, "Turn");
      assert.notEqual(await held(page), before);
      const end = await playOut(page, async () => {
        const dot = page.locator("#board .glow").first();
        const at = [Number(await dot.getAttribute("cx")), Number(await dot.getAttribute("cy"))];
        for (let taps = hand === "finger" ? 2 : 1; taps > 0; taps -= 1) await tap(page, at);
      });
      assert.ok(end.ply >= 4 && total(end) >= end.ply - 2, `${total(end)} after ${end.ply}`);
      await review(page);
    },
    options,
  );
}

/** Asks for a hint, and returns its move. */
async function hint(page) {
  await press(page, "Hint");
  await says(page, "#advice", "Try");
  return /Try (\S+),/.exec(await page.locator("#advice").textContent())[1];
}

pageTest("a hint puts its polyp in hand", async (page) => {
  await visit(page, "polyp", "3x3");
  await press(page, "Shape 2");
  const before = await held(page);
  const move = await hint(page);
  assert.notEqual(await held(page), before);
  const [column, row] = [move.charCodeAt(0) - 97, move[1] - 1];
  await tap(page, [column * 100 + 50, row * 100 + 50]);
  await reaches(page, 1);
  assert.deepEqual(await moves(page), [move]);
});

pageTest(
  "six shapes and Turn share one row on a phone",
  async (page) => {
    await visit(page, "polyp", "8x8", { seats: "shapes=all" });
    const [shape, turn] = await Promise.all(
      ["Shape 1", "Turn"].map((name) =>
        page.getByRole("button", { name, exact: true }).boundingBox(),
      ),
    );
    assert.ok(turn.y < shape.y + shape.height);
  },
  PHONE,
);

pageTest("a graph of coins is built from a preset and played out", async (page) => {
  await page.goto(url);
  await press(page, "Options for Strings and Coins");
  await page.getByLabel("Preset").selectOption("Necklace");
  await says(page, "#setup-help", "6 coins on 12 strings");
  const centre = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  };
  await centre(page.locator("#setup-board .gold").first());
  await centre(page.locator("#setup-board .ring.pencil").last());
  await says(page, "#setup-help", "7 coins on 13 strings");
  await press(page, "Start");
  await reaches(page, 0);
  assert.equal(total(await playOut(page, firstLine(page))), 7);
  await review(page);
});

pageTest("under must-capture a box cannot be left", async (page) => {
  await visit(page, "boxes", "2x2", { seats: "must-capture=yes", moves: "a1-b1 a1-a2 a2-b2" });
  await says(page, "#advice", "A box that can be taken must be.");
  await tapLine(page, "c2-c3");
  await says(page, "#advice.error", /must/);
  await press(page, "Hint");
  await says(page, "#advice", "Try b1-b2");
  const end = await playOut(page, async ({ record }) => {
    const turn = await api("think", { record, level: 1 });
    await tapLine(page, turn.moves[0]);
  });
  assert.equal(total(end), 4);
  assert.equal((await view(page)).record.must_capture, true);
});

const pickAny = (page) => async (now) => {
  for (const { at } of pair(now)) await tap(page, at);
  await confirm(page, now, () => press(page, "Draw it"));
};

pageTest(
  "Weeds takes 0, 1 or 2 spots on a line, within the ration",
  async (page) => {
    await visit(page, "weeds", "3", { seats: "ration=1" });
    await press(page, "New spots: 2");
    await drag(
      page,
      (await view(page)).board.spots.slice(0, 2).map(({ at }) => at),
    );
    await reaches(page, 1);
    await page.keyboard.press("0");
    await pickAny(page)(await view(page));
    await reaches(page, 2);
    assert.match((await moves(page)).join(" "), /^1\(4,5\)2 \d!?\(\)/);
    assert.equal(await page.getByLabel("New spots: 2").count(), 0);
    await playOut(page, pickAny(page));
    await says(page, "#status", "wins!");
    await review(page);
  },
  STILL,
);

pageTest(
  "in misère Sprouts the last line loses",
  async (page) => {
    await visit(page, "sprouts", "2", { seats: "misere=yes&person=&computer=5" });
    await says(page, "#title", "misère");
    await says(page, "#advice", "Whoever draws the last line loses.");
    const end = await playOut(page, pickAny(page));
    await says(page, "#status", "Computer wins!");
    assert.equal(end.ply % 2, 1);
    await review(page);
  },
  STILL,
);

pageTest("a hint in Weeds chooses its number of spots", async (page) => {
  await visit(page, "weeds", "1");
  assert.equal(await hint(page), "1()1");
  await says(page, "#tools [aria-pressed=true]", "0");
});

pageTest(
  "Weeds is drawn when it goes round in circles",
  async (page) => {
    await visit(page, "weeds", "1");
    await press(page, "New spots: 2");
    await playOut(page, pickAny(page));
    await says(page, "#status", "A draw");
    await says(page, "#advice", /three times|ten moves/);
    await review(page);
    await says(page, "#review-panel", "The game was a draw.");
  },
  STILL,
);

pageTest(
  "Point Set explains a forbidden enclosure, and fills what is claimed",
  async (page) => {
    await visit(page, "point-set", "2", { seats: COMPUTER });
    const [a, b] = (await view(page)).board.spots.map(({ at }) => at);
    const beyond = b[0] + Math.sign(b[0] - a[0]) * 110;
    await drag(page, [
      a,
      [a[0], a[1] - 160],
      [beyond, b[1] - 160],
      [beyond, b[1] + 160],
      [a[0], a[1] + 160],
      a,
    ]);
    await says(page, "#advice.error", /[Ss]pot 2 would be shut in/);
    await page.keyboard.press("Escape");
    const end = await playOut(page, pickAny(page));
    assert.ok(total(end) >= 4 && (await page.locator("#board .claim").count()) >= 2);
    await review(page);
  },
  STILL,
);

pageTest("a spot inside a claim shows no lives, and says why", async (page) => {
  await visit(page, "point-set", "3+ 1(4)2 1(5)1[2,4]");
  const shown = await page.locator("#board [data-spot] text").allTextContents();
  assert.deepEqual(shown, ["3", "5"]);
  await tap(page, (await view(page)).board.spots[1].at);
  await says(page, "#advice.error", "Spot 2 is inside a claimed region.");
});

/** A move of Brussels Sprouts, and a stroke from tip to tip that makes it without crossing an arm. */
async function clearStroke(page, now) {
  const { spots } = now.board;
  const named = (name) => spots.find((own) => own.name === name);
  for (const ends of spots.flatMap((from) => from.reach.map((name) => [from, named(name)]))) {
    const { move, points } = await tracing(page, now, ends);
    // The line runs from the middles of its crosses, and a hand starts at the tips.
    const [from, to] = (move.startsWith(ends[0].name) ? ends : ends.toReversed()).map(
      ({ at }) => at,
    );
    const open = points.filter(
      (point) =>
        distance(point, points[0]) > distance(from, points[0]) &&
        distance(point, points[40]) > distance(to, points[40]),
    );
    const stroke = [from, ...open, to];
    const data = { record: now.record, action: { gesture: { stroke: { points: stroke } } } };
    if ((await api("preview", data)).move === move) return { move, stroke };
  }
}

pageTest(
  "Brussels Sprouts is drawn freehand from tip to tip",
  async (page) => {
    await visit(page, "brussels", "2", { seats: COMPUTER });
    const end = await playOut(page, async (now) => {
      const { move, stroke } = await clearStroke(page, now);
      await drag(page, stroke);
      await page.waitForFunction((ply) => history.state.ply > ply, now.ply);
      assert.equal((await moves(page))[now.ply], move);
    });
    assert.equal(end.ply, 8);
  },
  STILL,
);

pageTest("a stroke through a cross is refused in the words of Brussels Sprouts", async (page) => {
  await visit(page, "brussels", "3");
  const { record, board } = await view(page);
  const tip = (name) => board.spots.find((own) => own.name === name).at;
  const points = [tip("1d"), record.drawing.spots[1], tip("3a")];
  // The pen stops at the cross's arm, so the page never sends this stroke.
  await drag(page, points);
  await says(page, "#advice.error", "cannot cross");
  assert.deepEqual(await moves(page), []);
  const { error } = await api("play", { record, action: { gesture: { stroke: { points } } } });
  assert.match(error, /runs into the middle of a cross/);
});

pageTest(
  "Brussels Sprouts lasts 5n − 2 moves, and then says why",
  async (page) => {
    await visit(page, "brussels", "2", { seats: COMPUTER });
    assert.equal((await playOut(page, pickAny(page))).ply, 8);
    await says(page, "#advice", "5 × 2 − 2 = 8");
    await review(page);
  },
  STILL,
);
