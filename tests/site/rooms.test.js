// Distant friends on the static site: by sending the link, or through a rooms server that it names.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "../../site/build/bundle.js";
import { PHONE, press, reaches, says, tapLine, url } from "../browser/harness.js";
import { startServer, temporaryFolder } from "../browser/launch.js";
import { startHost } from "../browser/static-host.js";
import { answerPrompt, makeRoom, peopleTest, playLine } from "../rooms/people.js";
import { SITE } from "./engine.js";

const connections = (folder) =>
  /connect-src ([^;]*)/.exec(
    readFileSync(join(folder, "index.html"), "utf8").replaceAll("&#39;", "'"),
  )[1];

peopleTest("without a server, friends send the link back and forth", async (person) => {
  assert.equal(connections(SITE), "'self' blob:");
  const ann = await person(url, { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await press(ann, "Play a friend");
  await says(ann, "#setup", "sends one back");
  await press(ann, "Start");
  await reaches(ann, 0);
  await tapLine(ann, "a1-b1");
  await reaches(ann, 1);
  await press(ann, "Send the link");
  await says(ann, "#advice", "copied");
  const bob = await person(await ann.evaluate(() => navigator.clipboard.readText()));
  await reaches(bob, 1);
  await bob.getByRole("button", { name: "Send the link" }).waitFor();
  await bob.goto(`${url}#room=BCDFGHJK`);
  await says(bob, "#lobby", "no rooms");
});

peopleTest("a site that is built for a rooms server plays through it", async (person, t) => {
  const host = await startHost(temporaryFolder());
  const server = await startServer({ flags: ["--allow-origin", host.url] });
  t.after(() => (host.close(), server.close()));
  await bundle({ outDir: host.folder, rooms: server.url });
  assert.equal(connections(host.folder), `'self' blob: ${new URL(server.url).origin}`);

  const ann = await person(host.url);
  const link = await makeRoom(ann, "Ann", "boxes", [2, 2]);
  assert.ok(link.startsWith(host.url));
  const bob = await person(link);
  await answerPrompt(bob, "Your name", "Bob");
  await says(ann, "#seats", "Bob");
  await playLine(ann, "2x2", 0, "a1-b1");
  await playLine(bob, "2x2", 1, "b1-c1");
  await reaches(ann, 2);
});
