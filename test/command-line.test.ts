import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { describe, expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { GAMES } from "../src/app/catalogue.ts";
import { run, start, tempFile, tempFolder } from "./support/command.ts";

const COMMANDS = [
  ...["", "resume", "replay", "scores", "daily", "arena", "bot", "web"],
  ...GAMES.flatMap(({ name, extras }) => [
    name,
    `arena ${name}`,
    ...extras.map((extra) => `${name} ${extra.name}`),
  ]),
];
const words = (line) => line.split(" ").filter(Boolean);

test.each(COMMANDS)("parlor %s -h has an example", async (command) => {
  const { status, stdout } = await run([...words(command), "-h"]);
  expect(status).toBe(0);
  expect(stdout).toContain(`Example:\n  parlor ${command === "bot" ? "" : command}`);
});

test("--version, and help in place of the launcher when there is no terminal", async () => {
  expect(await run(["--version"])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  expect(await run([])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Usage: parlor"),
  });
});

test.each([
  ["snak", 2, /Unknown command 'snak'. Did you mean snake\?/],
  ["trek --hard", 2, /Unknown option '--hard'[\s\S]*parlor trek --help/],
  ["trek extra", 2, /Too many arguments/],
  ["hangman --chances", 2, /--chances.*missing/],
  ["hangman --chances 27", 2, /--chances takes a whole number from 1 to 26, not "27"/],
  ["trek --movement \x1b[31m", 2, /one of exact, root, not "\^\[\[31m"/],
  ["snake", 2, /Snake needs a terminal/],
  ["daily snake", 2, /Snake needs a terminal/],
  ["daily chess", 2, /no game called "chess"/],
  ["battleship --salvo host", 2, /Put --salvo after "host"/],
  ["arena", 2, /game must be named/],
  ["arena snake", 2, /--bot \(one of .*cycle/],
  ["arena snake --bot x", 2, /no bot called "x"/],
  ["arena snake --bot cycle --exec x", 2, /--bot cannot be used with --exec/],
  ["web --export x --port 1", 2, /cannot be used with --port/],
  ["resume", 1, /no game to resume/],
  ["replay trek", 1, /no game of Trek to replay/],
  ["replay missing.json --verify", 1, /missing.json: there is no such file/],
  ["replay . --verify", 1, /it is a folder/],
])("parlor %j ends with status %i and says why", async (line, expected, message) => {
  const { status, stdout, stderr } = await run(words(line));
  expect(stderr).toMatch(message);
  expect(stderr.trimEnd().split("\n").length).toBeLessThanOrEqual(2);
  expect([status, stdout]).toEqual([expected, ""]);
});

test("a closed pipe ends the program quietly", async () => {
  const running = start(["hangman"]);
  await running.waitFor("chances");
  running.child.stdout.destroy();
  running.send("a\nb\nc\n");
  expect(await running.exited).toMatchObject({ status: 0, stderr: "" });
});

test("a closed standard error does not end a game", async () => {
  const running = start(["hangman", "--chances", "26"], { home: tempFile("not-a-folder", "") });
  running.child.stderr.destroy();
  running.child.stdin.end("e\nabcdfghijklmnopqrstuvwxyz\n");
  expect(await running.exited).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("VICTORY!"),
  });
});

test.skipIf(process.platform === "win32")("a signal ends the wait for a pipe", async () => {
  const pipe = path.join(tempFolder(), "pipe");
  execFileSync("mkfifo", [pipe]);
  const running = start(["hangman", "-w", pipe]);
  // Opening a pipe for writing returns once its reader has opened it.
  const writer = await fs.promises.open(pipe, "w");
  running.child.kill("SIGTERM");
  await running.exited;
  expect(running.child.signalCode).toBe("SIGTERM");
  await writer.close();
});

test("an endless line of input is refused", async () => {
  const running = start(["trek"]);
  running.send("x".repeat(3 << 20));
  expect(await running.exited).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("1 MiB"),
  });
});

describe("parlor web", () => {
  const get = (port, location, method = "GET") =>
    new Promise((resolve) => {
      http
        .request({ host: "127.0.0.1", port, path: location, method }, (response) =>
          resolve(response.resume()),
        )
        .end();
    });

  test("serves its own files and no others", async () => {
    const server = start(["web", "--port", "0"]);
    await server.waitFor("Ctrl-C");
    const [, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(server.stdout);
    expect((await get(port, "/?x")).headers["content-type"]).toContain("text/html");
    for (const location of ["/../cli/main.js", "/%2e%2e/cli/main.js", "/chunks/", "/%"]) {
      expect((await get(port, location)).statusCode).toBe(404);
    }
    expect((await get(port, "/", "POST")).statusCode).toBe(405);
    expect(await run(["web", "--port", port])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("in use"),
    });
  });

  test("exports over its own site, but not over someone else's", async () => {
    const folder = path.join(tempFolder(), "class", "games");
    for (const _time of [1, 2]) expect((await run(["web", "--export", folder])).status).toBe(0);
    expect(fs.readdirSync(folder)).toContain("main.js");
    const other = tempFile("index.html", "mine");
    expect((await run(["web", "--export", path.dirname(other)])).status).toBe(1);
    expect(fs.readFileSync(other, "utf8")).toBe("mine");
  });
});
