// `parlor join`, as a real command, against a real `parlor serve` or something that is not one.

import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { serve } from "./support/battleship-proxy.ts";
import { mockBot } from "./support/battlesnake.ts";
import { eventually, PARLOR, run, start, tempFile, tempFolder } from "./support/command.ts";
import { scoresIn } from "./support/data.ts";
import { lineTo } from "./support/line.ts";
import { openSocket, startRoom } from "./support/serve.ts";
import { openTerminal } from "./support/terminal.ts";

const PATIENT = ["--timeout", "30000"];
const RESULT = /^(VICTORY|DEFEAT|DRAW)!\n$/;

const botArgs = (address, game, bot, ...more) => [
  ...["join", address, "--game", game, "--bot", bot],
  ...more,
];
const exec = (...words) => `exec:${words.map((word) => JSON.stringify(word)).join(" ")}`;
const piped = (game, name) => exec(process.execPath, PARLOR, "bot", game, name);
const said = (running, text) => eventually(() => expect(running.stderr).toContain(text));

/** A program that answers every turn by running `code`. */
function program(code) {
  const source = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    if (JSON.parse(line).type === "turn") { ${code} }
  });`;
  return exec(process.execPath, tempFile("mine.cjs", source));
}

/** The usual match is long. A host who is a program does not slow the ticks to a person's pace. */
async function openSmallPit(room, firstTo) {
  const host = await openSocket(room);
  await host.hello("Host", { role: "bot", code: room.code });
  const options = { board: { width: 7, height: 7 }, firstTo };
  const answer = await host.ask("open", { game: "snakepit", seats: 2, sit: false, options });
  expect(answer.type).toBe("done");
}

async function unusedAddress() {
  const server = net.createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return `127.0.0.1:${port}`;
}

describe("a bot", () => {
  test.each([
    ["battleship", "random"],
    ["snakepit", "random"],
    ["hangman", "greedy"],
    ["trek", "gunner"],
  ])("plays %s as a program, against a built-in one that came by the link", async (game, name) => {
    const room = await startRoom(["--code", "open sesame"]);
    const address = `127.0.0.1:${room.port}`;
    if (game === "snakepit") await openSmallPit(room, 1);
    const flags = ["--code", "open sesame", ...PATIENT];
    const both = await Promise.all([
      run(botArgs(address, game, piped(game, name), ...flags)),
      run(botArgs(room.link, game, name)),
    ]);
    for (const { status, stdout, stderr } of both) {
      expect([status, stdout], stderr).toEqual([0, expect.stringMatching(RESULT)]);
      expect(stderr).not.toContain("Resigning");
    }
    expect(["DEFEAT!\nVICTORY!\n", "DRAW!\nDRAW!\n"]).toContain(
      both
        .map(({ stdout }) => stdout)
        .sort()
        .join(""),
    );
    const [{ home }] = both;
    const [{ record, ranked }] = await scoresIn(home);
    expect([(await run(["replay", record, "--verify"], { home })).status, ranked]).toEqual([
      0,
      false,
    ]);
    expect(fs.statSync(path.join(home, "identities")).mode & 0o077).toBe(0);
  });

  test("may be a Battlesnake server, which hears each round begin and end", async () => {
    const [room, bot] = await Promise.all([startRoom(), mockBot()]);
    await openSmallPit(room, 2);
    const [own] = await Promise.all([
      run(botArgs(room.link, "snakepit", bot.url, ...PATIENT)),
      run(botArgs(room.link, "snakepit", program(`console.log('{"move": "up"}')`), ...PATIENT)),
    ]);
    expect(own.stdout, own.stderr).toMatch(RESULT);
    expect(bot.statesAt("/move").length).toBeGreaterThan(1);
    expect(bot.statesAt("/start").length).toBeGreaterThan(1);
    expect(bot.statesAt("/end").map(({ game }) => game.id)).toEqual(
      bot.statesAt("/start").map(({ game }) => game.id),
    );
  });

  test.each([
    ["process.exit(3)", "crashed with status 3"],
    [`console.log('{"move": "Z99"}')`, 'played the illegal move "Z99"'],
  ])("that does %s resigns with the reason, and plays again", async (code, reason) => {
    const room = await startRoom();
    const [own, rival] = await Promise.all([
      run(botArgs(room.link, "battleship", program(code), "--games", "2")),
      run(botArgs(room.link, "battleship", "random", "--games", "2")),
    ]);
    expect([own.status, own.stdout]).toEqual([0, "DEFEAT!\nDEFEAT!\n"]);
    expect(own.stderr).toContain(`Resigning, since the bot ${reason}`);
    expect([rival.stdout, rival.stderr]).toEqual([
      "VICTORY!\nVICTORY!\n",
      expect.stringContaining("against mine."),
    ]);
  });

  test.skipIf(process.platform === "win32")(
    "counts a game that began and ended while its machine was busy",
    async () => {
      const room = await startRoom();
      const ada = await openSocket(room);
      await ada.hello("Ada");
      await ada.ask("find", { game: "battleship" });
      const bot = start(botArgs(room.link, "battleship", "random", "--games", "2"));
      await said(bot, "against Ada.");
      await ada.ask("resign");
      await said(bot, "for a rematch.");
      bot.child.kill("SIGSTOP");
      for (const type of ["rematch", "resign", "leave"]) {
        expect(await ada.ask(type)).toMatchObject({ type: "done" });
      }
      bot.child.kill("SIGCONT");
      await bot.waitFor("VICTORY!\nVICTORY!\n");
      expect((await bot.exited).status).toBe(0);
    },
  );

  test("may be the starter for Battleship, as it is written", async () => {
    const [room, cwd] = [await startRoom(), tempFolder()];
    await run(["bot", "new", "battleship", "--language", "javascript"], { cwd });
    const starter = exec(process.execPath, path.join(cwd, "battleship-bot.mjs"));
    const [own] = await Promise.all([
      run(botArgs(room.link, "battleship", starter, ...PATIENT)),
      run(botArgs(room.link, "battleship", "random")),
    ]);
    expect(own.stdout).toMatch(RESULT);
    expect(own.stderr).not.toContain("Resigning");
  });

  test("finishes its battle after a cut and a SIGKILL of the room", async () => {
    const room = await startRoom();
    const [watcher, proxy] = await Promise.all([openSocket(room), lineTo(room)]);
    await watcher.hello("Ada");
    await watcher.ask("open", { game: "battleship", seats: 2, sit: false });
    await watcher.ask("add-bot");
    const bot = start(botArgs(`127.0.0.1:${proxy.port}`, "battleship", "random"));
    await watcher.hear("game", ({ at }) => at >= 3);
    proxy.cut();
    proxy.mend();
    await said(bot, "Back in the room.");
    const again = await room.restart();
    const returned = await openSocket(again);
    await returned.hello("Ada");
    // With nobody to watch, the room's bot no longer takes its time.
    await returned.ask("leave");
    const { status, stdout, stderr, home } = await bot.exited;
    expect([status, stdout], stderr).toEqual([0, expect.stringMatching(RESULT)]);
    expect(stderr.match(/Back in the room/g)).toHaveLength(2);
    expect(stderr.match(/Playing/g)).toHaveLength(1);
    expect(await scoresIn(home)).toHaveLength(1);
  });

  test("is told of a wrong code, and of a name that is taken", async () => {
    const room = await startRoom(["--code", "owl"]);
    await (await openSocket(room)).hello("Ada", { code: "owl" });
    const join = (...flags) => run(botArgs(`127.0.0.1:${room.port}`, "trek", "gunner", ...flags));
    const refused = await Promise.all([
      join("--code", "cat"),
      join("--code", "owl", "--name", "ADA"),
    ]);
    expect(refused).toMatchObject([
      { status: 1, stdout: "", stderr: expect.stringContaining("with --code") },
      { status: 1, stdout: "", stderr: expect.stringContaining("with --name") },
    ]);
  });
});

test("a person enters by the link, and is known again without a name or the code", async () => {
  const [room, home] = [await startRoom(["--code", "owl"]), tempFolder()];
  const first = openTerminal(["join", room.link, "--name", "Ada", "--game", "battleship"], {
    home,
  });
  const bot = start(botArgs(room.link, "battleship", "random", "--name", "Robo"));
  await said(bot, "against Ada.");
  await first.waitFor("Place the carrier");
  first.send("\x03");
  expect([await first.exited, first.emulator.buffer.active.type]).toEqual([130, "normal"]);
  expect(first.text()).toContain("Your seat is kept for two minutes.");

  const second = openTerminal(["join", `127.0.0.1:${room.port}`], { home });
  await second.waitFor("Place the carrier");
  const { stdout } = await room.order("who");
  expect(stdout).toContain("Ada");
});

describe("what cannot work is said at once", () => {
  test.each([
    [["two words"], "The address takes HOST, HOST:PORT or the room's link"],
    [["ROOM", "--bot", "random"], "--bot needs --game"],
    [["ROOM", "--games", "2"], "--games is for a bot"],
    [["ROOM", "--game", "snake"], "--game takes one of hangman, battleship, trek, snakepit"],
    [["ROOM", "--name", "x".repeat(21)], "--name takes 1 to 20 characters"],
    [["ROOM", "--game", "trek", "--bot", "viper"], 'trek has no bot called "viper"'],
    [["ROOM", "--game", "trek", "--bot", "http://ROOM"], "not played over HTTP"],
  ])("join %j", async (args, message) => {
    const address = await unusedAddress();
    const { status, stderr } = await run([
      "join",
      ...args.map((arg) => arg.replace("ROOM", address)),
    ]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  const answering = async (text) =>
    `127.0.0.1:${await serve((socket) => socket.once("data", () => socket.end(text)))}`;
  const status = (line) => answering(`HTTP/1.1 ${line}\r\nContent-Length: 0\r\n\r\n`);

  test.each([
    ['Is "parlor serve" running there?', unusedAddress],
    ["is a web site with no room (HTTP 404)", () => status("404 Not Found")],
    ["is not running (HTTP 502)", () => status("502 Bad Gateway")],
    ["not of SSH", () => answering("SSH-2.0-Something\r\n")],
    ["does not speak TLS", async () => `https://${await status("400 Bad Request")}`],
  ])("%s", async (message, place) => {
    const { status, stderr, home } = await run(["join", await place(), "--name", "Ada"]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(fs.readdirSync(home)).toEqual([]);
  });
});
