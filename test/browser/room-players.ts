// A player for each way into a room, on a line of their own. Each does the same things in their
// own way: by keys at a terminal, and by touch on a phone.

import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { eventually } from "../support/command.ts";
import { lineTo } from "../support/line.ts";
import { newKey, sshTerminal } from "../support/ssh.ts";
import { KEYS, openTerminal } from "../support/terminal.ts";
import { classroomAddress, newProfile, openTab, PHONE } from "./support.ts";

const LOBBY = /Open a table/i;
const SWIPES = { up: [0, -60], down: [0, 60], left: [-60, 0], right: [60, 0] };

/** OpenSSH with a key. It does not come back by itself, so `comeBack` runs it again. */
export async function bySsh(room, name) {
  const [line, key] = [await lineTo(room, "sshPort"), newKey()];
  const dial = () => sshTerminal({ sshPort: line.port, home: room.home }, { key, user: name });
  let ssh = dial();
  await ssh.waitFor("Code:");
  ssh.send(`${room.code}\r`);
  await ssh.waitFor("Best scores");
  ssh.send("o");
  await ssh.waitFor("Your name");
  ssh.send(KEYS.enter);
  await ssh.waitFor(LOBBY);
  return {
    ...atKeyboard(() => ssh),
    name,
    line,
    noticeCut: async () => expect(await ssh.exited).toBe(255),
    async comeBack() {
      ssh = dial();
      await ssh.waitFor(/ (BATTLESHIP|SNAKEPIT) /);
    },
    records: () => recordsUnder(path.join(room.home, "room/ssh")),
  };
}

export async function byJoin(room, name) {
  const line = await lineTo(room);
  const join = openTerminal(["join", `127.0.0.1:${line.port}`, "--name", name]);
  await join.waitFor("The room's code");
  join.send(`${room.code}\r`);
  await join.waitFor(LOBBY);
  return {
    ...atKeyboard(() => join),
    name,
    line,
    noticeCut: () => join.waitFor("Reconnecting"),
    comeBack: () => join.waitUntilGone("Reconnecting"),
    records: () => recordsUnder(join.home),
  };
}

/** Chromium as an upright phone, by the room's link. */
export async function byPhone(room, name) {
  const line = await lineTo(room);
  const profile = await newProfile(PHONE, /^WebSocket connection to .* failed/);
  const tab = await openTab(profile, classroomAddress(line.port) + new URL(room.link).hash);
  await tab.waitFor("Your name");
  await tab.tapButtons(...name.toLowerCase(), "Enter");
  await tab.waitFor(LOBBY);
  // Code that is fetched from here on would be missing if the line were cut just then. Only a
  // word's meaning can be done without.
  const fetched = [];
  profile.on("request", (request) => fetched.push(request.url()));
  onTestFinished(() =>
    expect(fetched.filter((url) => /\/(?!meanings)[^/]*\.js$/.test(url))).toEqual([]),
  );
  return {
    name,
    line,
    tab,
    text: tab.text,
    waitFor: tab.waitFor,
    async sitWith(host) {
      // The name may be in the lobby before the table is.
      await tab.waitFor(new RegExp(`Sit .*\\n.*${host.name}`));
      await tab.pick(" Sit ");
    },
    steer: (direction) => tab.swipe(...SWIPES[direction]),
    guess: (letters) => tab.tapButtons(...letters.toUpperCase()),
    async fire([letter, number]) {
      const lines = await tab.lines();
      const top = lines.findIndex((text) => /1 +2 +3 +4 +5/.test(text));
      const row = lines.findIndex((text, y) => y > top && new RegExp(`│ *${letter}`).test(text));
      await tab.pickCell(lines[top].lastIndexOf(number), row);
      await tab.waitFor(`Fire at ${letter}${number}`);
      await tab.tapButtons("Fire");
    },
    noticeCut: () => tab.waitFor("Reconnecting"),
    comeBack: () => eventually(async () => expect(await tab.text()).not.toContain("Reconnecting")),
    records: () =>
      tab.page.evaluate(() =>
        Object.entries(localStorage)
          .filter(([key]) => key.startsWith("parlor/records/"))
          .map(([, text]) => text),
      ),
  };
}

function atKeyboard(terminal) {
  const send = (keys) => terminal().send(keys);
  const waitFor = (expected) => terminal().waitFor(expected);
  const selected = () => /▸ *(?:\d )?(\S+(?: \S+)*)/.exec(terminal().text())?.[1] ?? "";

  async function moveTo(label) {
    const passed = [];
    for (let from = selected(); !from.startsWith(label); from = selected()) {
      expect(passed, `No ${label} in:\n${terminal().text()}`).not.toContain(from);
      passed.push(from);
      send(KEYS.down);
      await eventually(() => expect(selected(), terminal().text()).not.toBe(from));
    }
  }

  return {
    send,
    waitFor,
    text: () => terminal().text(),
    /** `fields` are what to type in the form, by label, from the top down. */
    async openTable(game, fields) {
      await moveTo(game);
      send(KEYS.enter);
      await waitFor(Object.keys(fields)[0]);
      for (const [label, value] of Object.entries(fields)) {
        await moveTo(label);
        send(`${value}\r`);
        await waitFor(new RegExp(`▸ *${label} .*${value}`));
      }
      send(KEYS.enter);
      await waitFor("Add a bot");
    },
    async sitWith(host) {
      await waitFor(`${host.name}'s table`);
      send(KEYS.enter);
    },
    steer: (direction) => send(KEYS[direction]),
    guess: send,
    fire: (cell) => send(`${cell}\r`),
  };
}

export function recordsUnder(folder) {
  return fs
    .readdirSync(folder, { recursive: true })
    .filter((file) => /(^|\/)records\/.*\.json$/.test(file))
    .map((file) => fs.readFileSync(path.join(folder, file), "utf8"));
}
