// Plays the site's level 5 in Chromium from the winning side of Sprouts, against each native level:
// `wins.js SPOTS...`.

import { launchChromium, startServer } from "../../tests/browser/launch.js";
import { SITE, openBlankPage, startEngine } from "../../tests/site/engine.js";
import { startHost } from "../../tests/browser/static-host.js";

const RIVALS = [1, 2, 3, 4, 5];
const [host, browser] = await Promise.all([startHost(SITE), launchChromium()]);
const [page, server] = [await openBlankPage(browser, host), await startServer()];

for (const start of process.argv.slice(2)) {
  const seat = Number(start) % 6 >= 3 ? 0 : 1;
  let wins = 0;
  for (const rival of RIVALS) {
    // The site may not remember the last game.
    const engine = await startEngine(page);
    let view = await server.call("view", { record: { game: "sprouts", start } });
    while (view.to_move !== null) {
      const { record, ply, to_move } = view;
      const [player, level] = to_move === seat ? [engine, 5] : [server, rival];
      const action = await player.call("think", { record, level, seed: rival * 1000 + ply });
      view = await server.call("play", { record, action });
    }
    wins += Number(view.players[seat].outcome === "win");
    await engine.close();
  }
  console.log(`${start} spots: wins ${wins} of ${RIVALS.length}`);
}
await Promise.all([browser.close(), host.close(), server.close()]);
