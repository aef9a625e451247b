import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../src/engine/random.ts";
import { eventually, PARLOR, run, start, tempFile, tempFolder } from "./support/command.ts";
import { contentsOf, readJson, savePaths, scoresIn } from "./support/data.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const isWindows = process.platform === "win32";
const hangmanWith = (words) => ["hangman", "-w", tempFile("words.txt", words)];
const movesIn = (file) => readJson(file).moves.split(";").length;

describe("SIGKILL", () => {
  test("at random moments loses at most the last move, and never an earlier game", async () => {
    const home = tempFolder();
    const random = seededRandom("kills");
    const args = hangmanWith("cat");
    let earlier = {};
    let movesKept = 0;
    for (let round = 0; round < 10; round++) {
      // Input is never lacking, so the signal finds the game in the middle of its work.
      const game = start(args, { home });
      game.send("x\nc\na\nt\n".repeat(200));
      const prompts = () => game.stdout.split(/' {2}/).length - 1;
      const wanted = random.roll(20);
      game.child.stdout.on("data", () => prompts() >= wanted && game.child.kill("SIGKILL"));
      await game.exited;

      const scores = await run(["scores", "--json"], { home });
      expect(scores.stderr).toBe("");
      const finished = JSON.parse(scores.stdout).map(({ record }) => record);
      const total = [...finished, ...savePaths(home)].reduce((sum, file) => sum + movesIn(file), 0);
      // Each prompt but the first follows a move.
      expect(total - movesKept).toBeGreaterThanOrEqual(prompts() - 1);
      const { [path.join(home, "scores.jsonl")]: _scores, ...now } = contentsOf(home);
      expect(now).toMatchObject(earlier);
      [earlier, movesKept] = [now, total];
    }
    for (const save of savePaths(home)) {
      expect(await run(["resume", save], { home })).toMatchObject({ status: 0, stderr: "" });
    }
  });

  test("leaves Snake saved, and it comes back paused", async () => {
    const first = openTerminal(["snake", "--wrap", "--speed", "1"]);
    await first.waitFor("? help");
    first.send(KEYS.up);
    await eventually(() => expect(savePaths(first.home)).toHaveLength(1));
    process.kill(first.pid, "SIGKILL");
    await first.exited;
    const { moves } = readJson(savePaths(first.home)[0]);

    const second = openTerminal(["resume"], { home: first.home });
    await second.waitFor("Paused");
    second.send(KEYS.ctrlD);
    await second.exited;
    expect(savePaths(first.home).map((file) => readJson(file).moves)).toEqual([moves]);
  });
});

test("20 processes that finish at once all appear in the scores", async () => {
  const home = tempFolder();
  const games = Array.from({ length: 20 }, () => start(hangmanWith("cat"), { home }));
  for (const game of games) await game.waitFor("chances");
  for (const game of games) game.child.stdin.end("cat\n");
  await Promise.all(games.map(({ exited }) => exited));
  const scores = await scoresIn(home);
  expect(new Set(scores.map(({ record }) => record)).size).toBe(20);
  for (const { record } of scores) expect(readJson(record).moves).toBe("c;a;t");
});

test("two processes that resume one save both keep their moves, and one game counts", async () => {
  const { home } = await run(hangmanWith("cat"), { input: "c\n" });
  const first = start(["resume"], { home });
  await first.waitFor("c__");
  const rival = start(["resume"], { home });
  await rival.waitFor("c__");
  first.send("a\n");
  rival.send("z\n");
  await Promise.all([first.waitFor("ca_"), rival.waitFor("'z'")]);
  expect(
    savePaths(home)
      .map((file) => readJson(file).moves)
      .sort(),
  ).toEqual(["c;a", "c;z"]);

  for (const game of [first, rival]) {
    game.child.stdin.end("at\n");
    await game.exited;
  }
  const ids = fs
    .readFileSync(path.join(home, "scores.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).id);
  expect([ids.length, new Set(ids).size]).toEqual([2, 1]);
});

describe("a failing write", () => {
  test.skipIf(isWindows)(
    "cut short as on a full disk, leaves the old data whole and the game playable",
    async () => {
      const { home } = await run(hangmanWith("cat"), { input: "cat\n" });
      // An evil game holds many words, so its save is longer than the limit below.
      await run(["hangman", "--evil", "--seed", "full"], { home, input: "q\n" });
      const [save] = savePaths(home);
      const before = {
        ...contentsOf(home),
        [save]: undefined,
        text: fs.readFileSync(save, "utf8"),
      };

      const command = ["sh", "-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, PARLOR];
      const played = await run(["resume"], { home, command, input: "z\nx\nj\nkvwfyb\n" });
      expect(played).toMatchObject({ status: 0, stdout: expect.stringContaining("DEFEAT!") });
      expect(played.stderr.match(/not being saved/g)).toHaveLength(1);
      const [renamed] = savePaths(home);
      expect({
        ...contentsOf(home),
        [renamed]: undefined,
        text: fs.readFileSync(renamed, "utf8"),
      }).toEqual(before);
    },
  );

  test("to a data folder that cannot exist is mentioned once", async () => {
    const home = path.join(tempFile("a-file", ""), "parlor");
    const { status, stdout, stderr } = await run(hangmanWith("cat"), {
      home,
      input: "c\na\nt\nc\n",
    });
    expect([status, stdout.includes("VICTORY!")]).toEqual([0, true]);
    expect(stderr).toMatch(/^This game is not being saved: .*\n$/);
  });
});

describe("a damaged file is named and left untouched, and the others load", () => {
  test.each([
    ["truncated", (text) => text.slice(0, 80), /cut short/],
    ["edited", (text) => text.replace('"moves":"d"', '"moves":"d;o"'), /edited/],
    ["newer", (text) => text.replace('"format":1', '"format":2'), /newer Parlor/],
  ])("a save that is %s", async (_name, spoil, reason) => {
    const { home } = await run(hangmanWith("cat"), { input: "c\n" });
    await run(hangmanWith("dog"), { home, input: "d\n" });
    const newest = savePaths(home).find((file) => readJson(file).moves === "d");
    const spoilt = spoil(fs.readFileSync(newest, "utf8"));
    fs.writeFileSync(newest, spoilt);

    const { stdout, stderr } = await run(["resume"], { home, input: "at\n" });
    expect(stdout).toContain("solved cat");
    expect(stderr).toContain(newest);
    expect(stderr).toMatch(reason);
    expect(fs.readFileSync(newest, "utf8")).toBe(spoilt);
  });

  test("a torn line of the scores", async () => {
    const { home } = await run(hangmanWith("cat"), { input: "cat\n" });
    fs.appendFileSync(path.join(home, "scores.jsonl"), '{"format":1,"id":"to');
    await run(hangmanWith("cat"), { home, input: "zcat\n" });
    const { stdout, stderr } = await run(["scores", "--json"], { home });
    expect(JSON.parse(stdout).map(({ score }) => score)).toEqual([5, 4]);
    expect(stderr).toMatch(/scores\.jsonl: only line 2,/);
  });
});

test("a sitting that is resumed in another folder still finds its word list", async () => {
  const cwd = path.dirname(tempFile("list.txt", "cat"));
  const { home } = await run(["hangman", "-w", "list.txt"], { cwd, input: "c\n" });
  const { stdout } = await run(["resume"], { home, input: "at\ncat\n" });
  expect(stdout.match(/VICTORY!/g)).toHaveLength(2);
});

test("Ctrl-C in the map editor keeps the unsaved map", async () => {
  const editor = openTerminal(["snake", "edit"]);
  await editor.waitFor("? help");
  editor.send(`${KEYS.up}${KEYS.up} ${KEYS.ctrlC}`);
  await editor.exited;
  expect(editor.text()).toContain("Your unsaved map is kept");
  await openTerminal(["snake", "--map", "unsaved-1"], { home: editor.home }).waitFor("? help");
});

test("a new game overwrites no unfinished one, and one with no move is not kept", async () => {
  const { home } = await run(hangmanWith("cat"), { input: "c\n" });
  await run(hangmanWith("dog"), { home, input: "d\n" });
  const idle = openTerminal(["trek"], { home });
  await idle.waitFor("? help");
  idle.send(KEYS.ctrlC);
  await idle.exited;
  expect(savePaths(home)).toHaveLength(2);
  expect((await run(["resume"], { home })).stdout).toContain("solved d__");
});

test.each([
  ["battleship", "auto\nA1\nB2\nC3\n", "D4\nE5\nF6\nG7\n"],
  ["trek", "w 90 8\nt 45\n", "p 300\nw 200 12\nt 10\n"],
])(
  "a resumed game of %s goes on exactly as one that never stopped",
  async (game, before, after) => {
    const args = [game, "--seed", "resume", ...(game === "trek" ? ["--difficult"] : [])];
    const whole = await run(args, { input: before + after });
    const { home } = await run(args, { input: before });
    const halfway = movesIn(savePaths(home)[0]);
    await run(["resume", game], { home, input: after });
    expect(movesIn(savePaths(home)[0])).toBeGreaterThan(halfway);
    expect(readJson(savePaths(home)[0]).moves).toBe(readJson(savePaths(whole.home)[0]).moves);
  },
);
