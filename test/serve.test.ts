// The real `parlor serve`, as its operator and a bare WebSocket client meet it.

import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import path from "node:path";
import { describe, expect, onTestFailed, onTestFinished, test } from "vitest";
import { lockAddress } from "../src/node/folder-lock.ts";
import { BYTES_AS_REQUEST, SOCKET_RATE } from "../src/node/serve/http/limits.ts";
import { eventually, PARLOR, run, tempFile, tempFolder } from "./support/command.ts";
import { openSocket, startRoom } from "./support/serve.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const ANY_PORTS = ["--port", "0", "--ssh-port", "0"];
const PROXIED = ["--public-url", "https://games.test/parlor"];
const GET = "GET /x HTTP/1.1\r\nHost: localhost\r\n";
const onPosix = test.skipIf(process.platform === "win32");

async function get({ port }, path, headers = {}) {
  const [response] = await once(http.get({ host: "127.0.0.1", port, path, headers }), "response");
  return { status: response.statusCode, text: (await response.toArray()).join("") };
}

/** Gives all that is heard until the server hangs up. */
async function sendRaw({ port }, text) {
  const socket = net.connect(port, "127.0.0.1").on("error", () => {});
  let heard = "";
  socket.on("data", (bytes) => {
    heard += bytes;
  });
  socket.write(text);
  await new Promise((resolve) => socket.on("close", resolve));
  return heard;
}

async function enter(room, name, options = {}) {
  const client = await openSocket(room, options);
  expect(await client.hello(name, { code: room.code })).toMatchObject({ type: "done" });
  return client;
}

describe("starting", () => {
  test("by itself it is for this machine, has no code, and outlasts the end of its input", async () => {
    const room = await startRoom();
    room.child.stdin.end();
    expect(room.link).toBe(`http://127.0.0.1:${room.port}/#room`);
    expect(room.stdout).toContain(`ssh -p ${room.sshPort} 127.0.0.1\n`);
    expect(room.stdout).toMatch(/█ ▄▄▄▄▄ █|█▀▀▀▀▀▀▀█/);
    const ada = await enter(room, "Ada");
    expect((await ada.hear("welcome")).invitation.link).toBe(room.link);
    expect(await room.status()).toMatchObject({ people: 1, port: room.port, faults: 0 });
  });

  test("a public address brings a code, which is kept until another is asked for", async () => {
    const first = await startRoom(PROXIED);
    expect(first.code).toMatch(/^\d{3}-\d{3}-\d{4}$/);
    expect(first.link).toBe(`https://games.test/parlor/#room=${first.code}`);
    expect(await (await openSocket(first)).hello("Eve")).toMatchObject({ cause: "code" });

    const second = await first.restart();
    expect([second.code, second.fingerprint]).toEqual([first.code, first.fingerprint]);
    const ada = await enter(second, "Ada");
    const [, code] = /now ([\d-]+)/.exec((await second.order("new-code")).stdout);
    await ada.hear("welcome", ({ invitation }) => invitation.code === code);
    const eve = await openSocket(second);
    expect(await eve.hello("Eve", { code: first.code })).toMatchObject({ cause: "code" });
    expect((await second.restart()).code).toBe(code);
  });

  test.each([
    [fs.readFileSync("test/fixtures/room/code-v1.json", "utf8"), "#room=482-913-7756"],
    ['{"format":1,"code":""}', "The code is a new one, since code.json cannot be read"],
  ])("a stored code of %j", async (stored, printed) => {
    const home = tempFolder();
    fs.mkdirSync(path.join(home, "room"));
    fs.writeFileSync(path.join(home, "room", "code.json"), stored);
    expect((await startRoom(PROXIED, { home })).stdout).toContain(printed);
  });

  test("--open wants no code, and --no-chat starts without chat", async () => {
    const room = await startRoom([...PROXIED, "--open", "--no-chat"]);
    expect(room.stdout).toContain("anyone who can reach this machine");
    expect(await (await enter(room, "Ada")).ask("say", { text: "hi" })).toHaveProperty("reason");
  });

  test.each([
    [["--code", "owl", "--open"], "--code cannot be used with --open"],
    [["--code", " - "], "a letter or a digit"],
    [["--public-url", "games.test"], "such as https://"],
    [["--public-url", "https://games.test/#room"], "such as https://"],
    [["--public-url", "https://a;b/"], "such as https://"],
    [["--ssh-port", "70000"], "from 0 to 65535"],
    [["woh"], 'There is no command "serve woh"'],
    [["remove"], "NAME"],
  ])("%j is refused", async (flags, words) => {
    const { status, stderr } = await run(["serve", ...flags]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
  });

  test("a port, or a folder, that another room has is refused", async () => {
    const { port, sshPort, home } = await startRoom();
    const attempt = async (flags, options = {}) => {
      const { status, stderr } = await run(["serve", ...ANY_PORTS, ...flags], options);
      return `${status} ${stderr}`;
    };
    expect(await attempt(["--port", `${port}`])).toMatch(/^1 .*in use.* --port/);
    expect(await attempt(["--ssh-port", `${sshPort}`])).toMatch(/^1 .*in use.* --ssh-port/);
    expect(await attempt([], { home })).toMatch(/^1 .*is running on .* already/);
    expect(await attempt([], { home: tempFile("file", "") })).toMatch(/^1 .*Cannot keep the room/);
  });

  onPosix("its folder is its owner's alone, and a signal says goodbye to everyone", async () => {
    const room = await startRoom();
    expect(fs.statSync(path.join(room.home, "room")).mode & 0o777).toBe(0o700);
    const ada = await enter(room, "Ada");
    room.child.kill("SIGTERM");
    expect(await ada.hear("bye")).toMatchObject({ cause: "closing", mayReturn: true });
    expect(await room.exited).toMatchObject({ status: 143, stderr: "" });
  });

  onPosix("away from a terminal, it outlasts a hang-up and the loss of its log", async () => {
    const room = await startRoom();
    room.child.kill("SIGHUP");
    await enter(room, "Ada");
    room.child.stdout.destroy();
    // This is logged.
    expect((await get(room, "/", { host: "other.test" })).status).toBe(403);
    expect(await room.status()).toMatchObject({ people: 1, faults: 0 });
  });

  test("the server's packages are files apart, with no native part, and their notices", () => {
    const built = (name) => fs.readFileSync(path.join("dist", name), "utf8");
    expect(built("cli/ssh2.cjs")).toContain("curve25519-sha256");
    expect(built("cli/ssh2.cjs")).not.toMatch(/require\("(?:cpu-features|[^"]*\.node)"\)/);
    expect(built("cli/whole-program.js")).not.toContain("Sec-WebSocket-Accept");
    for (const name of ["ssh2", "ws", "uqr"])
      expect(built("NOTICES.txt")).toContain(`\n${name}\n=`);
  });
});

describe("the web port", () => {
  test("gives the site and nothing else, and only under its own names", async () => {
    const room = await startRoom();
    expect((await get(room, "/")).text).toContain('<meta name="parlor-room">');
    for (const outside of ["/../../package.json", "/%2e%2e/NOTICES.txt", "/room/code.json"]) {
      expect((await get(room, outside)).status).toBe(404);
    }
    expect(await get(room, "/", { host: "other.test" })).toEqual({
      status: 403,
      text: expect.stringContaining("--public-url"),
    });
    const fromElsewhere = { headers: { origin: "https://other.test" } };
    await expect(openSocket(room, fromElsewhere)).rejects.toThrow(/^403 .*may not enter/);
    await expect(openSocket(room, { path: "/other" })).rejects.toThrow("404");
    await enter(room, "Ada", { headers: { origin: room.site.slice(0, -1) } });
  });

  test("behind a proxy, it takes the public origin, either path, and the visitor's address", async () => {
    const room = await startRoom(PROXIED);
    const headers = { origin: "https://games.test", "x-forwarded-for": "10.0.0.1, 203.0.113.9" };
    await enter(room, "Ada", { headers });
    await enter(room, "Bo", { headers, path: "/parlor/room" });
    expect((await get(room, "/parlor/")).status).toBe(200);
    const { people } = JSON.parse((await room.order("who", "--json")).stdout);
    expect(people.map(({ address }) => address)).toEqual(["203.0.113.9", "203.0.113.9"]);
  });

  test.each([
    ["a few requests", `${GET}\r\n`.repeat(20)],
    ["many requests", `${GET}\r\n`.repeat(1000)],
    ["odd expectations", `${GET}Expect: much\r\n\r\n`.repeat(20)],
  ])("%s that are piled up on one socket are not all answered", async (_name, pile) => {
    const room = await startRoom();
    expect((await sendRaw(room, pile)).split("HTTP/1.1").length - 1).toBeLessThanOrEqual(8);
    // One at a time, on a socket that is kept open, they are.
    for (let asked = 0; asked < 20; asked++) expect((await get(room, "/x")).status).toBe(404);
  });

  test.each(["Transfer-Encoding: chunked", "Content-Length: 1000000000"])(
    "a body is not waited for, after %s",
    async (header) => {
      const heard = await sendRaw(await startRoom(), `${GET}${header}\r\n\r\n`);
      expect(heard).toMatch(/^HTTP\/1.1 404 .*Connection: close/s);
    },
  );

  test("a socket that asks for too much is kept waiting, and then answered", async () => {
    const room = await startRoom();
    const { size } = fs.statSync("dist/web/from-disk.js");
    const cost = 1 + Math.floor(size / BYTES_AS_REQUEST);
    const atOnce = Math.ceil(SOCKET_RATE.burst / cost);
    const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
    onTestFinished(() => agent.destroy());
    const since = performance.now();
    for (let asked = 0; asked < atOnce + 2; asked++) {
      const [response] = await once(http.get(`${room.site}from-disk.js`, { agent }), "response");
      expect(Buffer.concat(await response.toArray())).toHaveLength(size);
    }
    // A slow machine can only make it longer.
    expect(performance.now() - since).toBeGreaterThan((1000 * cost) / SOCKET_RATE.perSecond);
  });

  test("a client that breaks the rules is hung up on, and nobody else", async () => {
    const room = await startRoom();
    const ada = await enter(room, "Ada");
    const misdeeds = [
      (socket) => socket.send("x".repeat(64 * 1024 + 1)),
      (socket) => socket.send(Buffer.from("{}")),
      (socket) => socket.send(Buffer.from([0xff]), { binary: false }),
      (socket) => Array.from({ length: 100 }, () => socket.send("x", { fin: false })),
      (socket) => Array.from({ length: 300 }, () => socket.ping()),
    ];
    const codes = [];
    for (const misdeed of misdeeds) {
      const { socket, closed } = await openSocket(room);
      misdeed(socket);
      codes.push(await closed);
    }
    expect(codes).toEqual([1009, 1003, 1007, 1008, 1006]);
    const garbage = net.connect(room.port, "127.0.0.1").end("\0\xff nonsense\r\n\r\n");
    expect((await garbage.toArray()).join("")).toContain("400");
    expect(await ada.ask("say", { text: "still here" })).toMatchObject({ type: "done" });
    await eventually(async () => {
      expect(await room.status()).toMatchObject({ connections: 1, faults: 0 });
    });
  });
});

describe("games", () => {
  test("bots play from their threads, and the ticks are measured", async () => {
    const room = await startRoom();
    const ada = await enter(room, "Ada");
    await ada.ask("open", { game: "snakepit", seats: 2, options: { speed: 10, firstTo: 1 } });
    await ada.ask("add-bot", { bot: "viper" });
    const bo = await enter(room, "Bo");
    await bo.ask("open", { game: "hangman", seats: 2, options: { legs: 1, chances: 1 } });
    await bo.ask("add-bot");
    await bo.hear("race", ({ racers }) => racers.some(({ isDone }) => isDone));
    await ada.hear("record");
    const { ticks, memory, faults } = await room.status();
    expect(ticks.count).toBeGreaterThan(0);
    expect(memory.rssMb).toBeGreaterThan(memory.heapMb);
    expect(faults).toBe(0);
  });

  test("a table in play is on the disk, and goes on after SIGKILL", async () => {
    const room = await startRoom();
    const [ada, bo] = [await enter(room, "Ada"), await enter(room, "Bo")];
    for (const player of [ada, bo]) await player.ask("find", { game: "battleship" });
    const { id, view } = await ada.hear("game");
    const again = await enter(await room.restart(), "Ada");
    expect(await again.hear("game")).toMatchObject({ id, view });
  });
});

describe("the operator", () => {
  test("gives orders on standard input", async () => {
    const room = await startRoom();
    const ada = await enter(room, "Ada Lovelace");
    room.send("help\n\nwho\nchat maybe\nremove\ndance\nnew-code\nCHAT off\nstatus\n");
    await room.waitFor("Faults");
    for (const expected of [
      /remove NAME +Put someone out/,
      /Ada Lovelace +player +lobby +127\.0\.0\.1/,
      /chat takes on or off, not "maybe"/,
      /Write it as: remove NAME/,
      /There is no command "dance"/,
      /This room has no code/,
      /Chat is off/,
      /People +1, on 1 connection/,
    ]) {
      expect(room.stdout).toMatch(expected);
    }
    room.send("remove ada lovelace\n");
    expect(await ada.hear("bye")).toMatchObject({ cause: "removed" });
  });

  test("gives them from another terminal, which needs the folder's secret", async () => {
    const room = await startRoom();
    await enter(room, "Ada Lovelace");
    const said = async (...words) => {
      const { status, stdout, stderr } = await room.order(...words);
      return `${status} ${stdout}${stderr}`;
    };
    expect(await said("remove", "Ada", "Lovelace")).toBe("0 Ada Lovelace has been removed.\n");
    const ada = await openSocket(room);
    expect(await said("remove", "Bo")).toMatch(/^1 parlor: Nobody here is called Bo/);
    expect(await said("chat", "maybe")).toMatch(/^2 parlor: chat takes on or off/);
    expect(await said("allow", "Ada Lovelace")).toMatch(/^0 .*may come in again/);
    expect(await ada.hello("Ada Lovelace")).toMatchObject({ type: "done" });
    expect(await said("link")).toContain(room.link);

    fs.writeFileSync(path.join(room.home, "room", "operator.key"), "0".repeat(48));
    expect(await said("who")).toMatch(/^1 .*is not that of the running room/);
    room.child.kill("SIGKILL");
    await room.exited;
    expect(await said("who")).toMatch(/^1 parlor: No room is running on/);
  });

  test("can free the name of someone who is away, for good", async () => {
    const room = await startRoom();
    const ada = await enter(room, "Ada");
    const elsewhere = async (at) => (await openSocket(at)).hello("Ada", { token: "b".repeat(22) });
    expect((await room.order("forget", "ada")).stderr).toContain("Ada is in the room");
    ada.socket.close();
    await ada.closed;
    expect(await elsewhere(room)).toMatchObject({ cause: "name" });
    expect((await room.order("forget", "ada")).stdout).toBe("The name Ada is free.\n");
    expect((await room.order("forget", "ada")).stderr).toContain("No player is called ada");
    expect(await elsewhere(await room.restart())).toMatchObject({ type: "done" });
  });

  test("is not kept out by callers who say nothing, and they do not pile up", async () => {
    const room = await startRoom();
    const address = lockAddress(path.join(room.home, "room"), "room");
    const callers = Array.from({ length: 40 }, () => net.connect(address).resume());
    await Promise.all(callers.map((caller) => once(caller, "connect")));
    expect((await room.order("who")).status).toBe(0);
    expect(callers.filter(({ closed }) => !closed).length).toBeLessThanOrEqual(16);
  });

  onPosix("can hold the screen with Ctrl-S, and the room goes on", async () => {
    // Otherwise any key would let the screen go again.
    const command = ["sh", "-c", 'stty -ixany; exec "$@"', "sh", process.execPath, PARLOR];
    const terminal = openTerminal(["serve", ...ANY_PORTS], { command });
    await terminal.waitFor("Ctrl-C");
    const port = Number(/:(\d+)\/#room/.exec(terminal.text())[1]);
    const ada = await enter({ port }, "Ada");
    terminal.send("\x13link\rchat off\r");
    await ada.hear("room", ({ hasChat }) => !hasChat);
    expect(terminal.text()).not.toContain("Chat is off");
    terminal.send("\x11");
    await terminal.waitFor("Chat is off");
    terminal.send(KEYS.ctrlC);
    expect(await terminal.exited).toBe(130);
  });

  onPosix("can suspend it, and give orders again after fg", async () => {
    const env = { HISTFILE: "", PS1: "shell> " };
    const shell = openTerminal([], { command: ["bash", "--norc"], env });
    shell.send(`"${process.execPath}" "${PARLOR}" serve ${ANY_PORTS.join(" ")}\r`);
    await shell.waitFor("Ctrl-C");
    for (const [times, chat] of ["off", "on"].entries()) {
      shell.send(KEYS.ctrlZ);
      await eventually(() => expect(shell.output.match(/Stopped/g)).toHaveLength(times + 1));
      shell.send(`fg\rchat ${chat}\n`);
      await shell.waitFor(`Chat is ${chat}`);
    }
    shell.send(KEYS.ctrlC);
    await shell.waitFor(/shell>\s*$/);
  });

  onPosix("can put it in the background, and go on typing at the shell", async () => {
    const shell = openTerminal([], { command: ["bash", "--norc"], env: { HISTFILE: "" } });
    shell.send(`"${process.execPath}" "${PARLOR}" serve ${ANY_PORTS.join(" ")}\r`);
    await shell.waitFor("Ctrl-C");
    const port = Number(/:(\d+)\/#room/.exec(shell.text())[1]);
    shell.send(KEYS.ctrlZ);
    await shell.waitFor("Stopped");
    // Nobody reads the second line, so it waits for any process that will, from the moment it wakes.
    shell.send("bg; jobs -p; sh -c 'echo busy; exec sleep 600'\runread\n");
    // Any sooner, and Ctrl-C might find no process in the foreground to end.
    await shell.waitFor(/^busy$/m);
    const pid = Number(/^\d+$/m.exec(shell.text())[0]);
    onTestFailed(() => void process.kill(pid, "SIGKILL"));
    await enter({ port }, "Ada");
    shell.send(KEYS.ctrlC);
    await shell.waitFor("^C");
    shell.send("kill %1; wait %1; exit\r");
    expect(await shell.exited).toBe(143);
  });
});
