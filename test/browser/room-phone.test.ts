// A pupil's phone, which is turned, reloaded and sent Back.

import { expect, test } from "vitest";
import { eventually, tempFile } from "../support/command.ts";
import { openSocket, startRoom } from "../support/serve.ts";
import { classroomAddress, freePort, newProfile, openTab, PHONE, pickFile } from "./support.ts";

const CODE = "owl";
const LOBBY = /Open a table/i;

/** `link` is empty for someone who has typed the address. */
async function arrive(link, flags = ["--code", CODE], port = 0) {
  const room = await startRoom(flags, { port });
  const tab = await openTab(await newProfile(PHONE), classroomAddress(room.port) + link);
  return { room, tab };
}

async function answer(tab, question, text) {
  await tab.waitFor(question);
  await tab.page.keyboard.type(`${text}\n`);
}

async function inLobby() {
  const { room, tab } = await arrive(`#room=${CODE}`);
  await answer(tab, "Your name", "Ada");
  await tab.waitFor(LOBBY);
  return { room, tab };
}

async function startRace(tab) {
  await tab.pick("Hangman race");
  await tab.pick("Open the table");
  await tab.tapButtons("Start");
  await tab.waitFor("Tap a letter");
}

const hashOf = (tab) => tab.page.evaluate(() => location.hash);

async function goBack(tab) {
  await tab.page.waitForFunction(() => history.state !== null);
  await tab.page.evaluate(() => history.back());
}

test("the screen keeps its rows when the phone is turned in a race, and back", async () => {
  const { tab } = await inLobby();
  await startRace(tab);
  const { width, height } = PHONE.viewport;
  for (const size of [{ width: height, height: width }, PHONE.viewport]) {
    await tab.page.setViewportSize(size);
    await eventually(async () => expect((await tab.grid()).columns > 60).toBe(size.width > width));
    // The clock's next second leaves the cursor on the last row.
    const before = await tab.text();
    await eventually(async () => expect(await tab.text()).not.toBe(before));
  }
  await tab.photograph("room-turned-back");
  await eventually(async () => expect((await tab.lines())[0]).toContain("HANGMAN RACE"));
});

test("whoever chose Room in the menu is back in their seat after a reload", async () => {
  const { tab } = await arrive("");
  await tab.pick("Room  ");
  await answer(tab, "The room's code", CODE);
  await answer(tab, "Your name", "Ada");
  await startRace(tab);
  expect(await hashOf(tab)).toBe("#room");
  await tab.page.reload();
  await tab.waitFor("Tap a letter");
  await goBack(tab);
  await tab.waitFor(/Leave/);
  await eventually(async () => expect(await hashOf(tab)).toBe("#room"));
});

test("after a link, Back goes up one screen at a time, and then leaves the page", async () => {
  const { tab } = await inLobby();
  await tab.pick("Hangman race");
  await tab.waitFor("New table");
  await goBack(tab);
  await eventually(async () => expect(await tab.text()).not.toContain("New table"));
  await eventually(async () => expect(await hashOf(tab)).toBe(`#room=${CODE}`));
  await goBack(tab);
  await tab.waitFor("Replays");
  await tab.page.waitForFunction(() => history.state === null);
  expect(await hashOf(tab)).toBe("");
  await tab.page.goBack();
  expect(tab.page.url()).toBe("about:blank");
});

test("emoji in names and chat are whole, and leave nothing behind", async () => {
  const { room, tab } = await inLobby();
  const other = await openSocket(room);
  await other.hello("💩 Max", { code: CODE });
  const said = "👍🏽|❤|🚀|🇳🇬|日本|⚡|";
  for (const text of ["x".repeat(20), "y".repeat(20), said]) {
    await other.ask("say", { text });
    await tab.waitFor(text === said ? "日本" : text);
  }
  await tab.photograph("room-emoji");
  expect(await tab.text()).toContain(`💩 Max: ${said}`);
});

test("a made-up code is typed on a keypad, and typing replaces a wrong one", async () => {
  const port = await freePort();
  const { room, tab } = await arrive("#room", ["--public-url", classroomAddress(port)], port);
  await tab.waitFor("The room's code");
  expect(await tab.button("q").count()).toBe(0);
  await tab.tapButtons("1", "2", "Enter");
  await tab.waitFor("not the room's code");
  await tab.photograph("room-keypad");
  await answer(tab, "12", room.code);
  await tab.waitFor("Your name");
});

test("a word list is read as it is picked, and a notice goes by itself", async () => {
  const { tab } = await inLobby();
  await tab.pick("Hangman race");
  const pick = (file) => pickFile(tab, file, () => tab.tapButtons("Pick a file"));
  await tab.waitFor("New table");
  await tab.press(...Array(8).fill("ArrowDown"));
  await pick(tempFile("cat.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "latin1")));
  await tab.waitFor(/not\W+(a\W+)?text/);
  await tab.photograph("room-bad-list");
  await pick(tempFile("spell.csv", "otter,It swims\nbadger,It digs\nheron,It wades\n"));
  await tab.waitFor("6 words");
  await tab.photograph("room-list");
  await tab.afterLastTap();
  await tab.page.clock.install();
  await tab.button("Open the table").tap();
  const notice = tab.page.getByRole("alert");
  await eventually(async () => expect(await notice.textContent()).toContain("column"));
  await tab.page.clock.fastForward(20_000);
  await eventually(async () => expect(await notice.count()).toBe(0));
});

test("each arrow that steers a snake is large, and on the side to which it points", async () => {
  const { tab } = await inLobby();
  await tab.pick("Snakepit");
  await tab.pick("Open the table");
  await tab.tapButtons("Add a bot", "Start");
  await tab.waitFor("Round 1");
  const [left, up, down, right] = await Promise.all(
    [..."←↑↓→"].map((arrow) => tab.button(arrow).boundingBox()),
  );
  await tab.photograph("room-steering");
  expect([left.x < up.x, up.x === down.x, up.y < down.y, up.x < right.x]).not.toContain(false);
  expect(Math.min(up.width, up.height)).toBeGreaterThan(70);
});
