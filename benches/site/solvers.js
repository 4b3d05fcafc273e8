// Times both solvers in Chromium beside the native program, on the positions of `napkin bench`.

import { execFileSync } from "node:child_process";
import { PROGRAM, launchChromium } from "../../tests/browser/launch.js";
import { startHost } from "../../tests/browser/static-host.js";
import { SITE, openBlankPage, startEngine } from "../../tests/site/engine.js";

const RUNS = 5;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const [host, browser] = await Promise.all([startHost(SITE), launchChromium()]);
const page = await openBlankPage(browser, host);

const runs = [];
for (let run = 0; run < RUNS; run++) {
  const { positions } = JSON.parse(execFileSync(PROGRAM, ["bench", "--threads", "1", "--json"]));
  const times = [];
  for (const { game, position, outcome, value, seconds } of positions) {
    const engine = await startEngine(page);
    const report = await engine.call("request", { solve: { game, position } });
    await engine.close();
    if (report.outcome !== outcome || report.value !== value)
      throw new Error(`${position}: ${JSON.stringify(report)}`);
    times.push({ game, position, native: seconds, site: report.seconds });
  }
  runs.push(times);
}

const rows = runs[0].map(({ game, position }, index) => ({
  name: `${game} ${position.slice(0, 12)}`,
  isSprouts: game === "sprouts",
  native: median(runs.map((times) => times[index].native)),
  site: median(runs.map((times) => times[index].site)),
}));
const total = (name, rows) => ({
  name,
  native: rows.reduce((sum, { native }) => sum + native, 0),
  site: rows.reduce((sum, { site }) => sum + site, 0),
});
const solvers = [true, false].map((is) =>
  total(
    is ? "Sprouts" : "Strings and coins",
    rows.filter(({ isSprouts }) => isSprouts === is),
  ),
);
for (const { name, native, site } of [...rows, ...solvers])
  console.log(name.padEnd(22), native.toFixed(3), site.toFixed(3), (site / native).toFixed(2));
await Promise.all([browser.close(), host.close()]);
