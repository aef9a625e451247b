// Network games between real processes, on loopback.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { scriptedGuest } from "./support/battleship-peer.ts";
import { dial, serve, startProxy } from "./support/battleship-proxy.ts";
import { run, start, tempFolder } from "./support/command.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const RULES = ["--size", "5x5", "--fleet", "3,2"];
const HOST_FLEET = "D1 h\nE4 h\n";
const GUEST_FLEET = "A1 h\nC1 h\n";
const SINKS_GUEST = ["A1", "A2", "A3", "C1", "C2"];
const SINKS_HOST = ["D1", "D2", "D3", "E4", "E5"];
const MISSES = ["B1", "B2", "B3", "B4", "B5", "A5", "C5", "C4"];
const linesOf = (cells) => cells.map((cell) => `${cell}\n`).join("");
const hasIpv6 = Object.values(os.networkInterfaces())
  .flat()
  .some(({ address }) => address === "::1");

async function startHost(flags = [], { bind = "127.0.0.1", ...options } = {}) {
  const args = ["battleship", "host", "--port", "0", "--bind", bind, "--name", "Ada"];
  const host = start([...args, ...RULES, ...flags], options);
  await host.waitFor("parlor battleship join");
  return Object.assign(host, { port: Number(/on port (\d+)/.exec(host.stdout)[1]) });
}

async function hostOnScreen(flags = []) {
  const host = openTerminal([
    "battleship",
    "host",
    "--port",
    "0",
    "--bind",
    "127.0.0.1",
    ...RULES,
    ...flags,
  ]);
  await host.waitFor("stop waiting");
  return Object.assign(host, { port: Number(/on port (\d+)/.exec(host.text())[1]) });
}

function join(port, flags = [], address = "127.0.0.1") {
  return start(["battleship", "join", `${address}:${port}`, "--name", "Bob", ...flags]);
}

/** The host sinks the guest. Gives both results, the host's first. */
function playOut(host, guest) {
  host.child.stdin.end(HOST_FLEET + linesOf(SINKS_GUEST));
  guest.child.stdin.end(GUEST_FLEET + linesOf(MISSES));
  return Promise.all([host.exited, guest.exited]);
}

function expectHostWon([host, guest]) {
  expect(host.stdout).toMatch(/^verified: Bob .*\nVICTORY!$/m);
  expect(guest.stdout).toMatch(/^verified: Ada .*\nDEFEAT!$/m);
  expect([host.status, guest.status]).toEqual([0, 0]);
}

async function scoresOf({ home }) {
  return JSON.parse((await run(["scores", "--json"], { home })).stdout);
}

describe("two players", () => {
  test("a cut after every single message still ends verified, with one record on both sides", async () => {
    const records = ["host", "guest"].map((name) => path.join(tempFolder(), `${name}.json`));
    const host = await startHost(["--code", "kraken", "--record", records[0]]);
    const seen = new Set();
    const proxy = await startProxy(host.port, ({ type, n }, from) => {
      const key = `${from} ${n ?? type}`;
      return !seen.has(key) && seen.add(key);
    });
    const guest = join(proxy.port, ["--code", "kraken", "--record", records[1]]);
    const results = await playOut(host, guest);

    expectHostWon(results);
    expect(proxy.cuts).toBeGreaterThan(30);
    expect(fs.readFileSync(records[1], "utf8")).toBe(fs.readFileSync(records[0], "utf8"));
    expect((await run(["replay", records[1], "--verify"])).status).toBe(0);
    expect(await scoresOf(results[0])).toMatchObject([{ won: true, score: 5 }]);

    // The host's fleet is never fired at, so its cells can appear only in the reveal.
    const reveal = proxy.traffic.findIndex(({ line }) => /D1|E4/.test(line));
    expect(proxy.traffic[reveal].message).toMatchObject({ type: "reveal", fleet: "D1 h,E4 h" });
    const firstReveal = proxy.traffic.findIndex(({ message }) => message.type === "reveal");
    const before = proxy.traffic
      .slice(0, firstReveal)
      .map(({ line }) => line)
      .join("\n");
    expect(before.match(/"sunk"/g).length).toBeGreaterThan(0);
    expect(before).not.toMatch(/[A-Z]\d [hv]|salt|kraken/);
  });

  test.each([["127.0.0.1", "localhost"], ...(hasIpv6 ? [["::1", "[::1]"]] : [])])(
    "a host on %s is reached as %s",
    async (bind, address) => {
      const host = await startHost([], { bind });
      expectHostWon(await playOut(host, join(host.port, [], address)));
    },
  );

  test("full screen meets plain: chat, a lost line, a win, a rematch and a resignation", async () => {
    const host = await hostOnScreen();
    const proxy = await startProxy(host.port);
    const guest = join(proxy.port);
    guest.send(`say good luck\n${GUEST_FLEET}${linesOf(MISSES.slice(0, 4))}`);
    await host.waitFor("<Bob> good luck");
    host.send("/you too\r");
    await guest.waitFor("<Host> you too");

    proxy.isDown = true;
    proxy.cut();
    await host.waitFor("reconnecting");
    host.send(`${KEYS.down.repeat(3)}\r${KEYS.right.repeat(3)}\r\r`);
    await host.waitFor("Waiting for Bob to place");
    proxy.isDown = false;
    await guest.waitFor(/You start|Host starts/);
    if (guest.stdout.includes("You start")) guest.send("B5\n");
    for (const cell of SINKS_GUEST) {
      await host.waitFor("Fire at");
      host.send(`${cell}\r`);
      await guest.waitFor(`Host fires at ${cell}`);
      await host.waitFor(new RegExp(`You fire at ${cell}|VICTORY`));
    }
    await host.waitFor(/VICTORY!.*verified: Bob/s);

    guest.send("y\nauto\nresign\nn\n");
    await host.waitFor("Bob would like a rematch");
    // The first key may only cut the result's animation short.
    host.send("\t\r");
    await host.waitFor("Place the cruiser");
    await host.waitFor(/You 1–0 Bob.*You lead the series 1 to 0/s);
    host.send("x\r");
    await host.waitFor(/You start|Bob resigned/);
    if (host.text().includes("You start")) host.send("A1\r");
    await host.waitFor(/Bob resigned.*verified: Bob.*You lead the series 2 to 0/s);
    expect(await scoresOf(await guest.exited)).toMatchObject([{ won: false }, { won: false }]);
  });

  test("a player who quits, even by a signal, leaves the other a clear message", async () => {
    const host = await startHost();
    const guest = join(host.port);
    await guest.waitFor("Place your cruiser");
    guest.child.kill("SIGTERM");
    const { status, stdout } = await host.exited;
    expect(stdout).toMatch(/^abandoned: Bob left the game\.\n$/m);
    expect([status, await scoresOf(host)]).toEqual([0, []]);
  });

  test("a host can be quit while it waits", async () => {
    const host = await hostOnScreen(["--code", "two words"]);
    await host.waitFor(/parlor battleship join 127.0.0.1:\d+ --code "two words"/);
    host.send(KEYS.escape);
    expect(await host.exited).toBe(0);
  });
});

describe("a scripted peer", () => {
  async function against(options, hostShots = [...SINKS_GUEST, ...MISSES]) {
    const host = await startHost(options.code ? ["--code", options.code] : []);
    host.child.stdin.end(HOST_FLEET + linesOf(hostShots));
    scriptedGuest(host.port, { shots: SINKS_HOST, ...options });
    return host.exited;
  }

  const lateShots = [...MISSES.slice(0, 2), ...SINKS_GUEST];
  const onFirst = (type, change) => {
    let isDone = false;
    return (letter, peer) => {
      if (letter.type !== type || isDone) return undefined;
      isDone = true;
      return change(letter, peer);
    };
  };
  const answering = (result) => onFirst("answer", (letter) => [{ ...letter, results: [result] }]);

  test("that follows the protocol's page can win", async () => {
    const host = await against({ code: "kraken" }, lateShots);
    expect(host.stdout).toMatch(/^verified: Mallory .*\nDEFEAT!$/m);
  });

  test.each([
    [
      "a false miss",
      "answered miss to shot 1 at A1, but it was hit",
      { alter: answering({ result: "miss" }) },
      ["A1", ...MISSES],
    ],
    [
      "a false sinking",
      "answered sunk (destroyer) to shot 1 at B1, but it was miss",
      { alter: answering({ result: "sunk", ship: "destroyer" }) },
      MISSES,
    ],
    [
      "a denied last sinking",
      "denied the last sinking: shot 5 at C2",
      {
        shots: MISSES,
        alter: (letter) =>
          letter.results?.[0].ship === "destroyer"
            ? [{ ...letter, results: [{ result: "hit" }] }]
            : undefined,
      },
    ],
    [
      "a moved ship",
      "revealed a fleet other than the one committed to",
      { alter: onFirst("reveal", (letter) => [{ ...letter, fleet: "A1 h,D1 h" }]) },
      MISSES,
    ],
    [
      "an illegal fleet",
      "placed an illegal fleet (The destroyer at Z1",
      { fleet: "A1 h,Z1 h" },
      MISSES,
    ],
    [
      "an echoed commitment",
      "echoed your commitment",
      { alter: onFirst("commit", (_, { heard }) => [heard.find(({ type }) => type === "commit")]) },
    ],
    [
      "rigged dice",
      "rigged the dice",
      { alter: onFirst("open", (letter) => [{ ...letter, secret: "f".repeat(64) }]) },
    ],
    [
      "a shot out of turn",
      "fired out of turn",
      {
        alter: onFirst("fire", (letter) => [
          letter,
          { ...letter, turn: letter.turn + 1, cells: "A5" },
        ]),
      },
    ],
    [
      "a shot fired twice",
      "fired against the rules (B1 has already been tried)",
      { shots: ["B1", "B1"] },
    ],
  ])("is caught at %s", async (_, fault, options, hostShots = undefined) => {
    const host = await against(options, hostShots);
    expect(host.stdout).toContain(`\ncheated: Mallory ${fault}`);
    const [score] = await scoresOf(host);
    expect(score).toMatchObject({ won: true, score: null });
    if (score.record) {
      expect(JSON.parse(fs.readFileSync(score.record, "utf8")).ending).toEqual({
        winner: 0,
        reason: "the other side cheated",
      });
    }
  });

  test("that sinks the fleet and never reveals its own has not won", async () => {
    const host = await against({ alter: onFirst("reveal", () => []) }, MISSES);
    expect(host.stdout).toContain(
      "\nunverified: Mallory did not reveal the fleet within 10 seconds.",
    );
    expect(await scoresOf(host)).toMatchObject([{ won: true, score: null, record: null }]);
  });

  test("cannot send escape codes or forge lines, on the screen or in plain mode", async () => {
    const name = "\x1b[2J\nDEFEAT!";
    const chat = { type: "chat", text: "\x1b]0;owned\x07\nVICTORY!\x9b" };
    const alter = () => onFirst("commit", (letter) => [letter, chat]);
    const { stdout } = await against({ name, shots: MISSES, alter: alter() });
    expect(stdout).toContain("<^[[2J^JDEFEAT!> ^[]0;owned^G^JVICTORY!\ufffd\n");
    expect(stdout.match(/^(VICTORY|DEFEAT)!/gm)).toEqual(["VICTORY!"]);
    expect(stdout).not.toContain("\x1b");

    const host = await hostOnScreen();
    const peer = scriptedGuest(host.port, { name });
    await host.waitFor("Place the cruiser");
    peer.send(chat);
    await host.waitFor("<^[[2J^JDEFEAT!> ^[]0;owned^G");
    expect(host.output).not.toContain("\x1b]0;owned");
  });
});

describe("strangers", () => {
  const hangsUp = (socket) => new Promise((resolve) => socket.resume().on("close", resolve));

  async function flood(socket, megabytes, chunk) {
    for (let sent = 0; sent < megabytes * 1e6 && socket.writable; ) {
      const text = chunk();
      sent += text.length;
      await new Promise((resolve) => socket.write(text, resolve));
    }
  }

  test("leave the host playing, within a small heap", async () => {
    // Anything kept of the floods below would not fit.
    const host = await startHost(["--code", "kraken"], {
      env: { NODE_OPTIONS: "--max-old-space-size=24" },
    });
    const browser = dial(host.port);
    browser.write("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
    await hangsUp(browser);
    const endless = dial(host.port);
    await Promise.all([hangsUp(endless), flood(endless, 40, () => "x".repeat(1 << 16))]);
    const wrongCode = await join(host.port, ["--code", "squid"]).exited;
    expect([wrongCode.status, wrongCode.stderr]).toEqual([
      1,
      expect.stringContaining("Wrong code"),
    ]);
    await host.waitFor("Turned someone away: wrong code.");
    const idle = Array.from({ length: 200 }, () => dial(host.port));
    await Promise.all(
      idle.map((socket) => new Promise((resolve) => socket.on("connect", resolve))),
    );

    let chatLines = 0;
    const alter = (letter) => (letter.type === "chat" ? Array(500).fill(letter) : undefined);
    const peer = scriptedGuest(host.port, { code: "kraken", shots: MISSES, alter });
    await host.waitFor("Place your cruiser");
    const third = await join(host.port, ["--code", "kraken"]).exited;
    expect([third.status, third.stderr]).toEqual([1, expect.stringContaining("already playing")]);
    for (; chatLines < 100_000; chatLines += 500) {
      peer.send({ type: "chat", text: "spam ".repeat(40) });
      await new Promise((resolve) => peer.socket.write("", resolve));
    }

    host.child.stdin.end(HOST_FLEET + linesOf(SINKS_GUEST));
    const { status, stdout } = await host.exited;
    expect(stdout).toMatch(/^verified: Mallory .*\nVICTORY!$/m);
    expect(status).toBe(0);
    expect(stdout.match(/^<Mallory> spam/gm).length).toBeLessThan(chatLines / 100);
  });
});

describe("what goes wrong is explained", () => {
  const expectProblem = ({ status, stderr }, words) => {
    expect(stderr).toMatch(words);
    expect([status, stderr.trim().split("\n").length]).toEqual([1, 1]);
  };

  test("a port in use, and then a refused connection", async () => {
    const host = await startHost();
    const second = await run([
      "battleship",
      "host",
      "--port",
      String(host.port),
      "--bind",
      "127.0.0.1",
    ]);
    expectProblem(second, `Port ${host.port} is already in use`);
    host.child.kill();
    await host.exited;
    expectProblem(await join(host.port).exited, "refused the connection");
  });

  test("a host of another version", async () => {
    const port = await serve((socket) =>
      socket.end('{"type":"refuse","reason":"version","version":9}\n'),
    );
    expectProblem(await join(port).exited, "speaks protocol version 9");
  });
});
