// Friends in a room, each in a browser of their own.

import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import {
  PHONE,
  drag,
  mix,
  paste,
  ply,
  press,
  reaches,
  says,
  tab,
  url,
  visit,
} from "../browser/harness.js";
import { firefoxPath, startServer } from "../browser/launch.js";
import { answerPrompt, assertAccessible, makeRoom, peopleTest, playLine } from "./people.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const lines = (page) =>
  page.$$eval("#board [data-path]", (all) => all.map((own) => own.getAttribute("d")));
const roomView = async (link) => (await fetch(link.replace("#room=", "api/v1/rooms/"))).json();

peopleTest(
  "friends play, take back, resign, review and play again, while a third watches",
  async (person) => {
    const ann = await person(url);
    await press(ann, "Play a friend");
    await says(ann, "#setup-help", "boxes");
    await assertAccessible(ann);
    await press(ann, "Cancel");
    const link = await makeRoom(ann, "Ann", "boxes", [1, 2]);
    await says(ann, "#invite", "napkin serve --host 0.0.0.0");
    await says(ann, "#invite", "30 days");
    await assertAccessible(ann);

    const bob = await person(url, { ...PHONE, colorScheme: "dark" });
    await press(bob, "Enter a code");
    await answerPrompt(bob, "code", "bbbb bbbb");
    await says(bob, "#prompt-error", "Nothing has this code");
    await answerPrompt(
      bob,
      "code",
      (await ann.locator("#invite .code").textContent()).toLowerCase(),
    );
    await says(bob, "#prompt[open]", "Take a seat");
    await assertAccessible(bob);
    await answerPrompt(bob, "Your name", MARKUP);
    await says(ann, "#seats", MARKUP);
    await ann.locator("#invite").waitFor({ state: "hidden" });
    const watcher = await person(url);
    await watcher.locator(".card").first().waitFor();
    await paste(watcher, `Come and see: ${link}.`);
    await says(watcher, "#advice", "You are watching");

    await tab(ann, "Study");
    await says(ann, "#study-panel", "off until the game is over");
    const asked = [];
    ann.on("request", (request) => asked.push(request.url()));
    await ann.keyboard.press("h");
    await playLine(ann, "1x2", 0, "a1-b1");
    await playLine(bob, "1x2", 1, "a2-b2");
    await reaches(ann, 2);
    assert.deepEqual(
      asked.filter((own) => !own.includes("/rooms/")),
      [],
    );
    await press(bob, "Take back");
    await says(ann, "#room-offer", "asks to take back");
    await assertAccessible(ann);
    await press(ann, "Say no");
    await says(bob, "#room-offer", "Ann said no");
    await press(bob, "Take back");
    await press(ann, "Agree");
    await playLine(bob, "1x2", 1, "c1-c2");
    await reaches(watcher, 2);
    await press(ann, "Resign");
    await says(bob, "#status", "You win!");
    await says(watcher, "#advice", "Ann resigned");
    await press(ann, "Review the game");
    await ann.locator(".graph").waitFor();
    await press(ann, "Rematch");
    await says(bob, "#room-offer", "Ann asks for a rematch");
    await assertAccessible(bob);
    await press(bob, "Agree");
    await playLine(bob, "1x2", 0, "a1-b1");
    await says(ann, "#review-panel", "when the game is over");
    await reaches(ann, 1);

    await press(ann, "Invite…");
    await press(ann, "Delete the room");
    await says(ann, "#past-list", "wins");
    await says(bob, "#notice", "has been deleted");
    assert.match(bob.url(), /#napkin=.*moves=a1-b1$/);
    await watcher.goto(link);
    await says(watcher, "#lobby", "This room is not here");
  },
);

peopleTest(
  "a seat outlasts a reload, a second tab, a sleep and a kill of the server",
  async (person, t) => {
    let server = await startServer();
    t.after(() => server.close());
    const ann = await person(server.url);
    const link = await makeRoom(ann, "Ann", "boxes", [2, 2]);
    const bob = await person(link, PHONE);
    await answerPrompt(bob, "Your name", "Bob");
    await says(ann, "#seats", "Bob");
    await playLine(ann, "2x2", 0, "a1-b1");
    await reaches(bob, 1);
    await bob.reload();
    await playLine(bob, "2x2", 1, "b1-c1");
    const second = await ann.context().newPage();
    await second.goto(link);
    await playLine(second, "2x2", 2, "a3-b3");
    await playLine(bob, "2x2", 3, "b3-c3");

    const setHidden = (hidden) =>
      bob.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    await setHidden(true);
    await says(ann, "#room-presence", "Bob is away");
    await playLine(ann, "2x2", 4, "a1-a2");
    await reaches(ann, 5);
    assert.equal(await ply(bob), 4);
    await setHidden(false);
    await reaches(bob, 5);
    await ann.locator("#room-presence:empty").waitFor({ state: "attached" });

    await server.close();
    await says(bob, "#room-presence", "connection is lost");
    await playLine(bob, "2x2", 5, "c2-c3");
    await says(bob, "#advice", "cannot reach napkin");
    await assertAccessible(bob);
    server = await server.startAgain();
    await playLine(bob, "2x2", 5, "c2-c3");
    await Promise.all([ann, second].map((page) => reaches(page, 6)));
  },
);

peopleTest(
  "a freehand line looks the same in Chromium and Firefox, through a restart",
  async (person, t) => {
    const [first, firefox] = await Promise.all([
      startServer(),
      puppeteer.launch({ browser: "firefox", executablePath: firefoxPath() }),
    ]);
    let server = first;
    t.after(() => Promise.all([server.close(), firefox.close()]));
    const ann = await person(server.url);
    const link = await makeRoom(ann, "Ann", "sprouts", [3]);
    const bob = await firefox.newPage();
    await bob.setViewport({ width: 1280, height: 800 });
    await bob.goto(link);
    await bob.waitForSelector("#prompt[open]");
    await bob.keyboard.type("Bob\n");
    await says(ann, "#seats", "Bob");
    await bob.waitForSelector("#seats ::-p-text(you)");

    await server.close();
    server = await server.startAgain();
    const [a, b] = (await roomView(link)).board.spots.map(({ at }) => at);
    await drag(ann, [a, mix(mix(a, b, 0.5), [500, 500], 0.6), b]);
    await reaches(ann, 1);
    await bob.waitForSelector('#board[data-ply="1"] svg:not(.animating)');
    assert.ok((await lines(ann)).length > 0);
    assert.deepEqual(await lines(bob), await lines(ann));

    const spots = (await roomView(link)).board.spots;
    const toScreen = (svg, x, y) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON();
    for (const [index, act] of [
      [2, "down"],
      [0, "up"],
    ]) {
      const { x, y } = await bob.$eval("#board > svg", toScreen, ...spots[index].at);
      await bob.mouse.move(x, y, { steps: 8 });
      await bob.mouse[act]();
    }
    await reaches(ann, 2);
    await bob.waitForSelector('#board[data-ply="2"] svg:not(.animating)');
    assert.deepEqual(await lines(bob), await lines(ann));
  },
);

peopleTest(
  "a game goes on in a room, with a computer's seat, and leaves it by Back",
  async (person) => {
    const ann = await person(url);
    await visit(ann, "boxes", "2x2", { moves: "a1-b1" });
    await tab(ann, "Share");
    await press(ann, "Play on with a friend…");
    await ann.locator("#setup-name").fill("Ann");
    await ann.getByLabel("Player 2", { exact: true }).selectOption("Computer 1 · Doodler");
    await press(ann, "Get a link");
    await reaches(ann, 2);
    await ann.getByLabel("Show as Strings and Coins").check();
    await ann.locator("#board.strings").waitFor();
    await tab(ann, "Study");
    await press(ann, "To the start");
    await says(ann, "#advice", "earlier position");
    await press(ann, "To the end");
    await press(ann, "Take back");
    await reaches(ann, 0);
    await ann.goBack();
    await reaches(ann, 1);
    await ann.getByRole("button", { name: "Undo" }).waitFor();
    await ann.locator(".logo").click();
    await ann.locator("#membership-list a").click();
    await says(ann, "#status", "Your turn");
  },
);
