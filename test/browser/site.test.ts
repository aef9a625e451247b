import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { eventually, run, tempFile, tempFolder } from "../support/command.ts";
import { onFixedDay, SET_DATE } from "../support/date.ts";
import {
  CAT,
  classroomAddress,
  clipboardOf,
  DESKTOP,
  newProfile,
  openTab,
  pickFile,
  serve,
} from "./support.ts";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

test("an export works from a subfolder of a plain host, with a light first load", async () => {
  const root = tempFolder();
  await run(["web", "--export", path.join(root, "class", "games")]);
  const server = http.createServer(({ url }, response) => {
    const file = path.join(root, url.endsWith("/") ? `${url}index.html` : url);
    response.setHeader("Content-Type", TYPES[path.extname(file)]).end(fs.readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close());
  const tab = await openTab(
    await newProfile(DESKTOP),
    `${classroomAddress(server.address().port)}class/games/`,
  );
  expect(await tab.page.evaluate(() => window.isSecureContext)).toBe(false);
  await tab.pick("Battleship");
  await tab.pick("Play");
  await tab.waitFor("Place the carrier");
});

test("an export plays straight from the disk, keeps its games, and warns of its links", async () => {
  const folder = path.join(tempFolder(), "my games");
  await run(["web", "--export", folder]);
  const address = pathToFileURL(path.join(folder, "index.html")).href;
  const tab = await openTab(await newProfile(DESKTOP), `${address}#game=hangman`);
  await tab.waitFor("Letters");
  await tab.press("e");
  await eventually(async () =>
    expect(await tab.storedPaths()).toContainEqual(expect.stringMatching(/^saves/)),
  );
  await tab.page.reload();
  await tab.waitFor("Continue (1)");
  await tab.pick("Snake");
  await tab.pick("Make a link");
  await tab.waitFor("works only on this machine");
});

test("the first load is within 250 KB, and word data comes only with Hangman", async () => {
  const tab = await openTab(await newProfile(DESKTOP), await serve());
  const loaded = () =>
    tab.page.evaluate(() =>
      performance
        .getEntries()
        .filter((entry) => entry.encodedBodySize)
        .map((entry) => entry.toJSON()),
    );
  await tab.waitFor("Best scores");
  await tab.photograph("desktop-launcher");
  const bytes = (await loaded()).reduce((sum, entry) => sum + entry.encodedBodySize, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(250_000);
  const hasWords = async () =>
    (await loaded()).some(({ name }) => name.includes("words.generated"));
  expect(await hasWords()).toBe(false);
  await tab.press("1", "Enter");
  await tab.waitFor("Letters");
  expect(await hasWords()).toBe(true);
});

test("a teacher's list is picked, and travels in a link that does not show it", async () => {
  const teacher = await openTab(await newProfile(DESKTOP), await serve());
  await teacher.pick("Hangman");
  await teacher.pick("Word list");
  await pickFile(teacher, tempFile("week 1.txt", Buffer.from("caf\xe9\r\n", "latin1")), () =>
    teacher.press("Space"),
  );
  await teacher.waitFor("week 1.txt");
  await teacher.pick("Make a link");
  await teacher.waitFor("Your link is ready");
  const link = await teacher.page.locator("#share-text").inputValue();
  expect(link).not.toContain("caf");

  const pupil = await openTab(await newProfile(DESKTOP), link);
  await pupil.press(..."cafe");
  await pupil.waitFor(/VICTORY![\s\S]*café/);
});

test("a map opens from the file picker", async () => {
  const tab = await openTab(await newProfile(DESKTOP), await serve());
  await tab.press("2", "ArrowDown", "ArrowDown");
  await tab.waitFor("Space choose");
  await tab.press("Space", "End");
  await tab.waitFor("A file…");
  await pickFile(
    tab,
    tempFile("yard.txt", "##########\n#........#\n#....@...#\n#........#\n##########\n"),
    () => tab.press("Enter"),
  );
  await tab.waitFor("yard.txt");
  await tab.press("Enter", "ArrowUp");
  await tab.waitFor(/SCORE \d/);
});

test("a bad link says what is wrong, then opens the launcher", async () => {
  const tab = await openTab(await newProfile(DESKTOP), `${await serve()}#game=hangman&chances=99`);
  await tab.waitFor("from 1 to 26");
  await tab.press("Enter");
  await tab.waitFor("Best scores");
});

test("a record made in either host opens in the other", async () => {
  const tab = await openTab(await newProfile(DESKTOP), (await serve()) + CAT);
  await tab.press(..."zcat");
  await tab.waitFor("VICTORY!");
  await tab.page.reload();
  await tab.pick("Replays");
  await tab.waitFor("4 chances left");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("f")]);
  expect((await run(["replay", await download.path(), "--verify"])).stdout).toMatch(
    /Won.*4 chances left/,
  );

  for (const game of ["hangman", "snake", "battleship", "trek"]) {
    await pickFile(tab, `test/fixtures/${game}/record-v1.json`, () => tab.press("Home", "Enter"));
    await tab.waitFor("←→ step");
    await tab.press("End");
    await tab.waitFor(/VICTORY!|DEFEAT!/);
    await tab.press("Escape");
    await tab.waitFor("Open a record");
  }

  await tab.press("ArrowDown", "x", "ArrowDown", "Enter");
  await eventually(async () => expect((await tab.storedPaths()).join()).not.toContain("records/"));
});

test("two tabs both keep their games", async () => {
  const [profile, address] = [await newProfile(DESKTOP), await serve()];
  const tabs = [await openTab(profile, address + CAT), await openTab(profile, address + CAT)];
  for (const tab of tabs) await tab.press(..."ca");
  await Promise.all(tabs.map((tab) => tab.press("t")));
  for (const tab of tabs) await tab.waitFor("VICTORY!");
  const third = await openTab(profile, address);
  await third.pick("Best scores");
  await third.waitFor(/cat.txt, 5 chances +2 +2 +5/);
});

test("the daily game is the terminal's, and has a link and a key that copies its result", async () => {
  const { stdout } = await run(["daily", "hangman"], { input: "zqxjkvwfybhgm\n", ...onFixedDay() });
  const [, word] = /solved (\w+) \| chances 0/.exec(stdout);
  const profile = await newProfile(DESKTOP);
  await profile.addInitScript(SET_DATE);
  const tab = await openTab(profile, `${await serve()}#daily=hangman`);
  await tab.waitFor("Letters");
  await tab.press(...word);
  await tab.waitFor("New best");
  await tab.press("Space", "Enter");
  await tab.waitFor("Streak: 1 day");
  await tab.press("c");
  await tab.waitFor("Copied.");
  expect(await clipboardOf(tab)).toMatch(
    /^Parlor daily Hangman, 2031-04-09\n🟩+\n.*\nPar \(solver\).*\n.*\nPlay it: http:.*#daily=hangman$/u,
  );
  await tab.press("Enter");
  await tab.waitFor("SNAKE");
});

test.each([
  [
    "full",
    () => {
      for (let size = 1 << 22, key = 0; size >= 1; ) {
        try {
          localStorage.setItem(`filler${key++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    },
  ],
  [
    "blocks",
    () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      }),
  ],
])("storage trouble is reported (%s), and the game plays on", async (word, spoil) => {
  const profile = await newProfile(DESKTOP);
  await profile.addInitScript(spoil);
  const tab = await openTab(profile, (await serve()) + CAT);
  await tab.press(..."cat");
  await tab.waitFor("VICTORY!");
  expect(await tab.page.getByRole("alert").textContent()).toMatch(
    new RegExp(`not being saved.*${word}`),
  );
});

test("a hidden tab pauses Snake", async () => {
  const tab = await openTab(await newProfile(DESKTOP), `${await serve()}#game=snake&wrap=on`);
  await tab.press("ArrowUp");
  await tab.expectMoves("U");
  await tab.hide();
  await tab.waitFor("Paused");
});

test("network Battleship says that it needs the terminal version", async () => {
  const tab = await openTab(await newProfile(DESKTOP), await serve());
  await tab.pick("Battleship");
  await tab.pick("Host a game");
  await tab.pick("Start");
  await tab.waitFor("terminal version");
});
