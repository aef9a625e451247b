import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findGame, GAMES } from "../src/app/catalogue.ts";
import { openRecord } from "../src/app/files/record-file.ts";
import { watch } from "../src/app/launcher/replay-page.ts";
import { Problem } from "../src/engine/problem.ts";
import { run, tempFile, tempFolder } from "./support/command.ts";
import { readJson, savePaths, scoresIn } from "./support/data.ts";
import { openStage } from "./support/stage.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const NAMES = GAMES.map(({ name }) => name);
const fixture = (name, version = 1) =>
  path.join(import.meta.dirname, "fixtures", name, `record-v${version}.json`);
const verify = (content) => run(["replay", tempFile("game.json", content), "--verify"]);

describe.each(NAMES)("the record of %s", (name) => {
  const text = fs.readFileSync(fixture(name), "utf8");

  test("verifies", async () => {
    const { status, stdout } = await run(["replay", fixture(name), "--verify"]);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/moves, all legal\. (Won|Lost)/)]);
  });

  test("of every version of the rules still plays under that version", async () => {
    const latest = (await findGame(name).load()).rulebook.version;
    for (let version = 1; version <= latest; version++) {
      const { match } = await openRecord(name, fs.readFileSync(fixture(name, version), "utf8"));
      expect([match.rulebook.version, match.outcome()]).toEqual([version, expect.anything()]);
    }
  });

  test("replays on the game's screen, forward and back", async () => {
    const screen = openStage();
    const watching = watch(screen.stage, name, text);
    await screen.waitFor(/ 0\/[\d,]+ ×1/);
    await screen.press("space", "right", "right");
    const atTwo = screen.text();
    expect(atTwo).toMatch(/ 2\/[\d,]+ ×1/);
    await screen.press("end");
    await screen.advance(3000);
    expect(screen.text()).toMatch(/VICTORY!|DEFEAT!/);
    await screen.press("home", "right", "right", "right", "left");
    expect(screen.text()).toBe(atTwo);
    await screen.press(...Array(10).fill("up"), "space");
    await screen.advance(60_000);
    expect(screen.text()).toMatch(/ ([\d,]+)\/\1 ×1024/);
    expect(screen.clock.timers.size).toBe(0);
    await screen.press("escape");
    await watching;
  });

  test("with any part changed, opens or is refused with a reason", async () => {
    const record = JSON.parse(text);
    const paths = (value) =>
      typeof value === "object" && value
        ? Object.entries(value)
            .slice(0, 12)
            .flatMap(([key, inner]) => [[key], ...paths(inner).map((rest) => [key, ...rest])])
        : [];
    const strange = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -2, max: 30 }),
      fc.constant(undefined),
    );
    const withField = fc.tuple(fc.constantFrom(...paths(record)), strange).map(([keys, value]) => {
      const copy = structuredClone(record);
      keys.slice(0, -1).reduce((inner, key) => inner[key], copy)[keys.at(-1)] = value;
      return JSON.stringify(copy);
    });
    const withSplice = fc
      .tuple(fc.nat(text.length), fc.nat(4), fc.string({ maxLength: 3 }))
      .map(([at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut));
    const seen = { opened: 0, refused: 0 };
    const property = fc.asyncProperty(fc.oneof(withField, withSplice), async (changed) => {
      try {
        await openRecord("fuzzed.json", changed);
        seen.opened++;
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        expect(error.message).toMatch(/^Cannot open fuzzed\.json: \S/);
        seen.refused++;
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
    expect(Math.min(seen.opened, seen.refused)).toBeGreaterThan(0);
  });
});

describe("a bad record is refused", () => {
  const hangman = readJson(fixture("hangman"));
  const changed = (fields) => JSON.stringify({ ...hangman, ...fields });

  test.each([
    ["an illegal move", changed({ moves: "e;e" }), /move 2, "e", is illegal/],
    [
      "a setup past the limits",
      changed({ setup: { ...hangman.setup, chances: 99 } }),
      /setup.*chances/,
    ],
    ["an ending after the end", changed({ ending: { winner: null, reason: "" } }), /already over/],
    [
      "a lone player's win by forfeit",
      changed({ moves: "", ending: { winner: 0, reason: "" } }),
      /cannot have won/,
    ],
    ["newer rules", changed({ rules: 99 }), /newer Parlor/],
    ["an unknown game", changed({ game: "\x1b[2J" }), /"\^\[\[2J"/],
    ["absurd nesting", "[".repeat(1_000_000), /nested/],
    ["other JSON", "{}", /not a Parlor record/],
  ])("%s", async (_name, content, reason) => {
    expect(await verify(content)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(reason),
    });
  });

  test("more than 64 MiB", async () => {
    const file = tempFile("huge.json", "");
    fs.truncateSync(file, 64 * 1024 * 1024 + 1);
    expect(await run(["replay", file, "--verify"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("64 MiB"),
    });
  });
});

test("a game that nobody won is a draw, not a loss", async () => {
  const file = path.join(
    import.meta.dirname,
    "fixtures/release-1/records/battleship-both-resigned.json",
  );
  expect((await run(["replay", file, "--verify"])).stdout).toContain("Drawn by resignation");
});

test("a record that Windows saved again still verifies", async () => {
  const text = `\ufeff${JSON.stringify(readJson(fixture("hangman")), null, 2).replaceAll("\n", "\r\n")}`;
  for (const encoding of ["utf8", "utf16le"])
    expect((await verify(Buffer.from(text, encoding))).status).toBe(0);
});

describe("--record", () => {
  const play = (file, input) =>
    run(["hangman", "-w", tempFile("w.txt", "cat"), "--record", file], { input });

  test("numbers later games, steps over other files, and needs no word list afterwards", async () => {
    const folder = path.dirname(tempFile("game-2.json", "my notes"));
    await play(path.join(folder, "game.json"), "cat\nzcat\nc\n");
    expect(fs.readdirSync(folder).sort()).toEqual([
      "game-2.json",
      "game-3.json",
      "game-4.json",
      "game.json",
    ]);
    expect(fs.readFileSync(path.join(folder, "game-2.json"), "utf8")).toBe("my notes");
    expect((await run(["replay", path.join(folder, "game-3.json"), "--verify"])).stdout).toContain(
      "4 chances left",
    );
    expect(
      (await run(["resume", path.join(folder, "game-4.json")], { input: "at\n" })).stdout,
    ).toContain("VICTORY!");
  });

  test("leads resume to the save of its game, which may be further on", async () => {
    const file = path.join(tempFolder(), "game.json");
    const { home } = await play(file, "c\n");
    await run(["resume", file], { home, input: "a\n" });
    expect((await run(["resume", file], { home })).stdout).toContain("solved ca_");
    expect(savePaths(home)).toHaveLength(1);
  });

  test("refuses, before play, to replace what is not a record", async () => {
    const file = tempFile("essay.txt", "my essay");
    expect(await play(file, "cat\n")).toMatchObject({ status: 1, stdout: "" });
    expect(fs.readFileSync(file, "utf8")).toBe("my essay");
  });
});

test("an unfinished game replays from the player's view only", async () => {
  const { home } = await run(["hangman", "-w", tempFile("w.txt", "quixotic")], { input: "i\n" });
  const screen = openStage();
  watch(screen.stage, "save", fs.readFileSync(savePaths(home)[0], "utf8"));
  await screen.waitFor("0/1");
  await screen.press("end");
  expect(screen.text().replace(/[^A-Z_]/g, "")).toContain("__I___I_");
});

test("a data folder of format 1 opens whole", async () => {
  const home = tempFolder();
  fs.cpSync(path.join(import.meta.dirname, "fixtures", "data-v1"), home, { recursive: true });
  const scores = await scoresIn(home);
  expect(
    scores.map(({ game, won, score, daily }) => [game, won, score, daily !== null]),
  ).toMatchInlineSnapshot(`
    [
      [
        "hangman",
        true,
        2,
        true,
      ],
      [
        "trek",
        true,
        490,
        false,
      ],
      [
        "battleship",
        false,
        null,
        false,
      ],
      [
        "snake",
        false,
        0,
        false,
      ],
    ]
  `);
  for (const { record } of scores)
    expect((await run(["replay", record, "--verify"])).status).toBe(0);
  expect(savePaths(home)).toHaveLength(4);
  for (const name of ["hangman", "battleship", "trek"]) {
    expect(await run(["resume", name], { home })).toMatchObject({ status: 0, stderr: "" });
  }
  const snake = openTerminal(["resume", "snake"], { home });
  await snake.waitFor("Paused");
  const launcher = openTerminal([], { home });
  await launcher.waitFor("? help");
  launcher.send("1");
  await launcher.waitFor("parlor hangman --chances 6");
  launcher.send(`${KEYS.escape}2${KEYS.down}${KEYS.left}`);
  await launcher.waitFor("my-map");
});
