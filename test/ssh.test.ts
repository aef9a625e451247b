// What a stock `ssh` gets from `parlor serve`.

import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { eventually } from "./support/command.ts";
import { startRoom } from "./support/serve.ts";
import { newKey, sshPiped, sshTerminal } from "./support/ssh.ts";
import { KEYS } from "./support/terminal.ts";

const MENU = "Best scores";

async function atMenu(room, options = {}) {
  const ssh = sshTerminal(room, options);
  await ssh.waitFor(MENU);
  return ssh;
}

/** Leaves a game of Hangman open, with one guess made. */
async function guessOnce(ssh) {
  ssh.send("1\r");
  await ssh.waitFor("Type a letter");
  ssh.send("z");
  await ssh.waitFor(/Yes, Z|there is no Z/);
}

function expectGivenBack({ emulator }) {
  expect(emulator.buffer.active.type).toBe("normal");
  expect(emulator.modes).toMatchObject({ mouseTrackingMode: "none", wraparoundMode: true });
}

test("the launcher follows the window and the mouse, in a game too, and quits cleanly", async () => {
  const ssh = await atMenu(await startRoom(), { key: newKey() });
  const row = ssh.lines().findIndex((line) => line.includes("Battleship"));
  ssh.send(`\x1b[<0;8;${row + 1}M\x1b[<0;8;${row + 1}m`);
  await ssh.waitFor("Opponent");
  expect(ssh.text()).not.toMatch(/Host a game|\$ parlor/);
  ssh.resize(30, 10);
  await ssh.waitFor("Needs 40×24");
  ssh.resize(100, 30);
  await ssh.waitFor("Opponent");
  ssh.send(KEYS.escape);
  await ssh.waitFor(MENU);
  expect(ssh.text()).not.toContain("Backup");
  ssh.send("q");
  expect(await ssh.exited).toBe(0);
  expectGivenBack(ssh);
});

test("keys typed ahead go into a page, and out of it again", async () => {
  const ssh = await atMenu(await startRoom(), { key: newKey() });
  ssh.send("bqq");
  expect(await ssh.exited).toBe(0);
});

test.each(["ed25519", "rsa", "ecdsa"])(
  "the games of an %s key are its own, and outlast a SIGKILL, as the host's key does",
  async (type) => {
    const [first, key] = [await startRoom(), newKey(type)];
    const ssh = await atMenu(first, { key });
    await guessOnce(ssh);
    ssh.send(KEYS.ctrlC);
    await ssh.exited;
    expectGivenBack(ssh);

    const room = await first.restart();
    expect(room.fingerprint).toBe(first.fingerprint);
    const [again, other] = await Promise.all([
      atMenu(room, { key, user: "grace" }),
      atMenu(room, { key: newKey() }),
    ]);
    expect(again.text()).toContain("Continue (1)");
    expect(other.text()).not.toContain("Continue (1)");
  },
);

/** A room to which a key has left one save, and the folder that holds it. */
async function withOneSave() {
  const [room, key] = [await startRoom(), newKey()];
  const ssh = await atMenu(room, { key });
  await guessOnce(ssh);
  ssh.send(KEYS.ctrlC);
  await ssh.exited;
  const players = path.join(room.home, "room/ssh/players");
  return { room, key, saves: path.join(players, fs.readdirSync(players)[0], "saves") };
}

test("drafts that a killed server left among a player's games are cleared", async () => {
  const { room, saves } = await withOneSave();
  const [save] = fs.readdirSync(saves);
  fs.writeFileSync(path.join(saves, `${save}.${room.child.pid}~`), "half a sa");
  await room.restart();
  expect(fs.readdirSync(saves)).toEqual([save]);
});

test("the menu, which shares the room's thread, does not read a hoard of saves", async () => {
  const { room, key, saves } = await withOneSave();
  const menu = async () => {
    const ssh = sshPiped(room, { key, flags: ["-T"] });
    ssh.child.stdin.end();
    return (await ssh.exited).stdout;
  };
  expect(await menu()).toContain("One is unfinished");
  const save = path.join(saves, fs.readdirSync(saves)[0]);
  for (let copy = 1; copy < 100; copy++) fs.copyFileSync(save, path.join(saves, `${copy}.json`));
  const hoarders = await menu();
  expect(hoarders).toContain("100 unfinished games");
  expect(hoarders).not.toContain("One is unfinished");
});

test("help names nothing that a visitor lacks, in the menu or in a page", async () => {
  const ssh = await atMenu(await startRoom(), { key: newKey() });
  ssh.resize(200, 70);
  for (const [keys, title] of [
    ["?", "The menu"],
    ["q1?", "How to play"],
  ]) {
    ssh.send(keys);
    await ssh.waitFor(title);
    await ssh.waitFor("Ctrl-L");
    expect(ssh.text()).not.toMatch(/Ctrl-Z|Back ?up|friend/);
  }
});

test("a guest is told that nothing is kept, and nothing is", async () => {
  const room = await startRoom();
  const ssh = await atMenu(room);
  await ssh.waitFor("You are a guest");
  await guessOnce(ssh);
  const guests = path.join(room.home, "room/ssh/guests");
  await eventually(() => expect(fs.readdirSync(guests)).toHaveLength(1));
  ssh.close();
  await eventually(() => expect(fs.readdirSync(guests)).toEqual([]));
});

test("a server that closes saves the game, gives the terminal back and says why", async () => {
  const [first, key] = [await startRoom(), newKey()];
  const ssh = await atMenu(first, { key });
  await guessOnce(ssh);
  const room = await first.restart("SIGTERM");
  await ssh.exited;
  expectGivenBack(ssh);
  expect(ssh.text()).toContain("The server is closing.");
  expect((await atMenu(room, { key })).text()).toContain("Continue (1)");
});

test("a key whose seat is kept goes straight back to it, but not from a second window", async () => {
  const [first, key] = [await startRoom(), newKey()];
  const ssh = await atMenu(first, { key });
  for (const [keys, next] of [
    ["o", "Your name"],
    ["\r", "Chat"],
    ["2", "Open the table"],
    ["\r", "Add a bot"],
    ["b", "Place the carrier"],
  ]) {
    ssh.send(keys);
    await ssh.waitFor(next);
  }
  await (await atMenu(first, { key })).waitFor("already at a table");

  const room = await first.restart();
  const again = sshTerminal(room, { key });
  await again.waitFor("Place the carrier");
  again.send(KEYS.ctrlC);
  await again.exited;
  expect(again.text()).toContain("Your seat is kept for two minutes.");

  const spoken = sshPiped(room, { key, flags: ["-T"] });
  spoken.child.stdin.end();
  expect((await spoken.exited).stdout).toMatch(/^(?!Parlor menu)[\s\S]*Place your carrier/);
});

test("without a terminal, the launcher and its games are in sentences", async () => {
  const ssh = sshPiped(await startRoom(), { key: newKey(), flags: ["-T"] });
  ssh.child.stdin.end("hangman\nplay\ne\n");
  const { status, stdout } = await ssh.exited;
  expect(stdout).toMatch(/^Parlor menu\.[\s\S]*Room\.[\s\S]*\bE\b/);
  expect(stdout).not.toContain("\x1b");
  expect(status).toBe(0);
});

test("a client's locale and NO_COLOR are heeded", async () => {
  const flags = ["-o", "SetEnv=LANG=C NO_COLOR=1"];
  const ssh = await atMenu(await startRoom(), { key: newKey(), flags });
  ssh.send("1");
  await ssh.waitFor("Chances");
  expect([...ssh.output].filter((char) => char > "~")).toEqual([]);
  expect(ssh.output).not.toContain("38;5;");
});

test("the code is asked for again after a wrong one, and not of a key that has entered", async () => {
  const [room, key] = [await startRoom(["--code", "kraken"]), newKey()];
  const ssh = sshTerminal(room, { key });
  await ssh.waitFor("Code:");
  ssh.send("squid\r");
  await ssh.waitFor(/That is not the code\.\n.*Code:/);
  ssh.send("Kraken\r");
  await ssh.waitFor(MENU);
  ssh.send("o");
  await ssh.waitFor("ada");
  ssh.send(KEYS.enter);
  await eventually(async () => expect((await room.order("who")).stdout).toContain("ada"));
  await atMenu(room, { key });
  await sshTerminal(room).waitFor("Code:");

  await room.order("remove", "ada");
  await ssh.exited;
  expectGivenBack(ssh);
  expect(ssh.text()).toContain("has removed you");
  const removed = sshTerminal(room, { key });
  expect(await removed.exited).toBe(1);
  expect(removed.text()).toContain("has removed you");
});

test("a damaged host key is named, and left as it is", async () => {
  const room = await startRoom();
  const file = path.join(room.home, "room/ssh/host-key");
  expect(fs.statSync(file).mode % 0o1000).toBe(0o600);
  fs.writeFileSync(file, "spoilt");
  await expect(room.restart()).rejects.toThrow(`${file} is not a private SSH key`);
  expect(fs.readFileSync(file, "utf8")).toBe("spoilt");
});
