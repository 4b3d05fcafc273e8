// Plays the site's level 5 in Chromium against the native one: `level-5.js GAME START GAMES`.

import { launchChromium, startServer } from "../../tests/browser/launch.js";
import { SITE, openBlankPage, startEngine } from "../../tests/site/engine.js";
import { startHost } from "../../tests/browser/static-host.js";

const POINTS = { win: 1, draw: 0.5, loss: 0 };
const [game, start, games] = process.argv.slice(2);
const [host, browser] = await Promise.all([startHost(SITE), launchChromium()]);
const page = await openBlankPage(browser, host);

const points = { site: 0, native: 0 };
for (let round = 0; round < games; round++) {
  // Neither may remember the last game.
  const [server, engine] = [await startServer(), await startEngine(page)];
  const native = server.call;
  const players = { site: engine.call, native };
  const seats = round % 2 ? ["native", "site"] : ["site", "native"];
  let view = await native("view", { record: { game, start } });
  while (view.to_move !== null) {
    const { record, ply, to_move } = view;
    const action = await players[seats[to_move]]("think", {
      record,
      level: 5,
      seed: round * 1000 + ply,
    });
    view = await native("play", { record, action });
  }
  for (const [seat, { outcome }] of view.players.entries()) points[seats[seat]] += POINTS[outcome];
  console.log(`${seats[0]} first:`, points);
  await Promise.all([engine.close(), server.close()]);
}
await Promise.all([browser.close(), host.close()]);
