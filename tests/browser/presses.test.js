// What was previewed is played, and a press that is unclear plays nothing.

import assert from "node:assert/strict";
import {
  PHONE,
  STILL,
  api,
  drag,
  mix,
  moves,
  onScreen,
  pageTest,
  places,
  plays,
  press,
  reaches,
  says,
  settle,
  tab,
  tap,
  touch,
  view,
  visit,
} from "./harness.js";

/** A seeded stream of numbers from 0 to 1. */
function random(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

const ghost = (page) => page.locator("#board [data-layer=ghost] path.ghost");
const attribute = (locator, name) =>
  locator.evaluateAll((all, name) => all[0]?.getAttribute(name) ?? "", name);

async function anyPoint(page, next) {
  const { x, y, width, height } = await page.locator("#board").boundingBox();
  return [x + next() * width, y + next() * height];
}

/** The lines that some moves would draw, as the server gives them. */
async function pathsOf(page, { record }, action) {
  const data = {
    record,
    action,
    look: (await page.locator("#coins").isChecked()) ? "coins" : "lines",
  };
  return (await api("preview", data)).path;
}

/** Compares paths by their straight pieces or curves, whichever way each runs. */
function pieces(d) {
  const parts = d.split("M").filter(Boolean);
  const ends = (part) => {
    const numbers = part.match(/-?[\d.]+/g).map((own) => Math.round(own));
    return [numbers.slice(0, 2), numbers.slice(-2)].map(String).sort().join(" ");
  };
  return parts.map(ends).sort();
}

for (const [game, start, seats, isCoins] of [
  ["boxes", "3x3"],
  ["boxes", "3x3", "board=torus", true],
  ["triangles", "4"],
  ["nazareno", "3x3"],
  ["coins", "a-b b-c c-d d-a a-c b-d a-ground b-b c-e c-e e-ground"],
  ["polyp", "6x6"],
]) {
  pageTest(`random presses in ${game} ${seats ?? start} play what was previewed`, async (page) => {
    await visit(page, game, start, { seats });
    if (isCoins) {
      await page.getByLabel("Show as Strings and Coins").check();
      await page.locator("#board .gold").first().waitFor();
    }
    const [next, sent, counts] = [random(7), plays(page), { played: 0, ignored: 0 }];
    for (let now = await view(page); counts.played < 6 && now.to_move !== null;) {
      await page.keyboard.press("Escape");
      await page.mouse.move(...(await anyPoint(page, next)));
      const shown = await attribute(ghost(page), "d");
      await page.mouse.down();
      await page.mouse.up();
      await settle(page);
      const action = sent.pop();
      if (!shown) {
        // A polyp that is shown not to fit is sent only to hear why.
        if (game === "polyp" && action) await page.locator("#advice.error").waitFor();
        else assert.equal(action, undefined);
        counts.ignored += 1;
        continue;
      }
      const played = pieces(await pathsOf(page, now, action));
      const isSweep = action.moves?.length > 1;
      assert.deepEqual(
        isSweep ? played.filter((own) => pieces(shown).includes(own)) : pieces(shown),
        played,
      );
      counts.played += 1;
      await page.locator(`#board:not([data-ply="${now.ply}"])`).waitFor();
      now = await view(page);
    }
    assert.ok(counts.played >= 4 && counts.ignored > 0, JSON.stringify(counts));
  });
}

for (const [game, start] of [
  ["sprouts", "5"],
  ["sprouts", "5+@1"],
  ["weeds", "5"],
  ["point-set", "6"],
  ["brussels", "3"],
]) {
  pageTest(
    `random strokes in ${game} ${start} end where the preview did`,
    async (page) => {
      await visit(page, game, start);
      const [next, sent] = [random(11), plays(page)];
      const ringed = async ({ board }) => {
        const ring = page.locator("#board [data-layer=ghost] circle");
        const at = [await attribute(ring, "cx"), await attribute(ring, "cy")];
        return board.spots.find((spot) => `${spot.at}` === `${at}`)?.name;
      };
      let [now, played] = [await view(page), 0];
      for (let tries = 0; played < 3; tries += 1) {
        assert.ok(tries < 80, "too few strokes were moves");
        const nearSpot = () =>
          now.board.spots[Math.floor(next() * now.board.spots.length)].at.map(
            (own) => own + 110 * (next() - 0.5),
          );
        const [first, last] = await onScreen(page, [nearSpot(), nearSpot()]);
        await page.keyboard.press("Escape");
        await page.mouse.move(...first);
        const from = await ringed(now);
        if (!from) continue;
        await page.mouse.down();
        await page.mouse.move(...last, { steps: 5 });
        const to = await ringed(now);
        await page.mouse.up();
        await settle(page);
        if (!sent.pop()) continue;
        assert.ok(to, "a line that showed no end was sent");
        await page.locator(`#board:not([data-ply="${now.ply}"]), #advice.error`).first().waitFor();
        const move = (await moves(page))[now.ply];
        if (!move) continue;
        const ends = /^(\d+[a-d]?)\D*\(.*?\)!?(\d+[a-d]?)/.exec(move).slice(1);
        assert.deepEqual(ends.sort(), [from, to].sort(), move);
        [now, played] = [await view(page), played + 1];
      }
    },
    STILL,
  );
}

pageTest(
  "each of two crossed strings is cut where it lies, and neither at the crossing",
  async (page) => {
    await visit(page, "coins", "a-b b-c c-d d-a a-c b-d");
    const [{ targets }, sent] = [(await view(page)).board, plays(page)];
    const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    const crossed = targets.filter((own) =>
      targets.some((other) => other !== own && gap(own.points[4], other.points[4]) < 5),
    );
    assert.equal(crossed.length, 2);
    await tap(page, crossed[0].points[4]);
    await settle(page);
    assert.deepEqual(sent, []);
    for (const { move, points, at } of crossed) {
      for (const point of [at, points[2], points[6]]) {
        await tap(page, point);
        await reaches(page, 1);
        assert.deepEqual(await moves(page), [move]);
        await press(page, "Undo");
        await reaches(page, 0);
      }
    }
  },
);

pageTest(
  "a tap on a drawn line or in the middle of a box plays nothing",
  async (page) => {
    await visit(page, "triangles", "3", { moves: "a2-b2" });
    const [[a, b], sent] = [(await view(page)).board.drawn[0], plays(page)];
    for (const part of [0.27, 0.5, 0.73]) await tap(page, mix(a, b, part));
    await tap(page, [(a[0] + b[0]) / 2, a[1] - 29]);
    await settle(page);
    assert.deepEqual(sent, []);
  },
  PHONE,
);

pageTest(
  "a stroke that was shown as refused is not played shorter",
  async (page) => {
    await visit(page, "sprouts", "3+ 1(4)1[2]");
    const [[one, two, three], sent] = [await places(page), plays(page)];
    // Round the outside of the loop to just beside 1, and then in through the loop.
    const by = (dx, dy) => [one[0] + dx, one[1] + dy];
    await drag(page, [three, by(-290, 0), by(-28, -14), by(-70, 70), two], { release: false });
    await says(page, "#advice.error", "Lines cannot cross");
    await page.mouse.up();
    await settle(page);
    assert.deepEqual(sent, []);
  },
  STILL,
);

pageTest(
  "a line may not cross the arm of another cross",
  async (page) => {
    await visit(page, "brussels", "3");
    const { spots, arms } = (await view(page)).board;
    const far = (index, part) => mix(...arms[index], part);
    const [from, to] = ["2a", "2c"].map((name) => spots.findIndex((own) => own.name === name));
    // Half way round the cross, inside the tip of the arm between the two.
    await drag(page, [
      spots[from].at,
      mix(far(from, 1), far(from + 1, 1), 0.5),
      far(from + 1, 0.6),
      mix(far(to, 1), far(from + 1, 1), 0.5),
      spots[to].at,
    ]);
    await says(page, "#advice.error", /arm of a cross|cannot cross/);
    assert.deepEqual(await moves(page), []);
  },
  STILL,
);

pageTest(
  "Enter plays only what its cursor shows, and once however long it is held",
  async (page) => {
    await visit(page, "boxes", "3x3");
    const sent = plays(page);
    await page.keyboard.press("Enter");
    await settle(page);
    assert.deepEqual(sent, []);
    await page.keyboard.down("Enter");
    await reaches(page, 1);
    for (let repeat = 0; repeat < 5; repeat += 1) await page.keyboard.down("Enter");
    await settle(page);
    assert.deepEqual(sent, [{ moves: ["a1-b1"] }]);
  },
);

pageTest(
  "a tap on a row of values shows its move, and a button plays it",
  async (page) => {
    await visit(page, "sprouts", "3");
    const sent = plays(page);
    await tab(page, "Study");
    await page.getByLabel("Values").check();
    await page.locator("#options button").first().tap();
    await page.locator("#board [data-layer=option] path").waitFor({ state: "attached" });
    assert.deepEqual(sent, []);
    await page.locator("#proposal .primary").tap();
    await reaches(page, 1);
    assert.ok(await page.locator("#proposal").isHidden());
  },
  PHONE,
);

for (const [game, start, ends, expected] of [
  ["sprouts", "2", places, "1(3)2"],
  [
    "nazareno",
    "3x3",
    () => [
      [0, 0],
      [300, 0],
    ],
    "a1-d1",
  ],
]) {
  pageTest(
    `a near miss and a pinch keep what is picked in ${game}`,
    async (page) => {
      await visit(page, game, start);
      const [first, second] = await ends(page);
      await tap(page, first);
      await tap(page, [second[0] - 50, second[1] + 150]);
      const [[x, y]] = await onScreen(page, [second]);
      await touch(page, [
        [[x, y]],
        [
          [x, y],
          [x - 40, y + 90],
        ],
        [
          [x - 3, y + 3],
          [x - 37, y + 87],
        ],
      ]);
      await settle(page);
      assert.deepEqual(await moves(page), []);
      await tap(page, second);
      await reaches(page, 1);
      assert.deepEqual(await moves(page), [expected]);
    },
    PHONE,
  );
}
