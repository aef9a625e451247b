import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { GAMES } from "../src/app/catalogue.ts";
import { checkRecord, replay } from "../src/engine/record.ts";
import { mockBot } from "./support/battlesnake.ts";
import { eventually, run, tempFile, tempFolder } from "./support/command.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";
import { classroom, sweeper } from "./support/tournament.ts";

const BUILT_IN = { Zoë: "admiral", "=1+1": "random", 李雷: "thoughtful" };
const byName = ({ standings }) => Object.fromEntries(standings.map((row) => [row.name, row]));
const isLinux = process.platform === "linux";

test.each(GAMES)("$name has a tournament, whose records replay", async (game) => {
  const { rulebook } = await game.arena.load();
  const bot = rulebook.bots[0].name;
  const [roster, out] = [tempFile("class.txt", `Ada ${bot}\nBob ${bot}\n`), tempFolder()];
  const small = game.name === "snake" ? ["--size", "8x6"] : [];
  const args = ["tournament", game.name, roster, "--games", "2", "--jobs", "1", "--out", out];
  const { status, stdout, stderr } = await run([...args, ...small, "--json"]);
  expect(status, stderr).toBe(0);
  const { standings, games } = JSON.parse(stdout);
  // Two copies of one bot get the same deals, seats and chance.
  expect(standings.map(({ rank, games, forfeits }) => [rank, games, forfeits])).toEqual([
    [1, 2, 0],
    [1, 2, 0],
  ]);
  const records = fs.readdirSync(`${out}/records`);
  expect(records).toHaveLength(games);
  for (const name of records) {
    const record = checkRecord(JSON.parse(fs.readFileSync(`${out}/records/${name}`, "utf8")));
    expect(replay(rulebook, record).outcome()).toBeDefined();
  }
});

test("ranks a round robin, the same with any --jobs, in files that a spreadsheet opens", async () => {
  const room = classroom(BUILT_IN);
  const { report } = await room.json("--seed", "s", "--jobs", "3", "--out", room.file("out"));
  expect(report).toMatchObject({ game: "battleship", seed: "s", games: 60 });
  expect(report.standings[2]).toMatchObject({ name: "=1+1", rank: 3, games: 40, closeTo: [] });
  expect((await room.json("--seed", "s", "--jobs", "1")).report).toEqual(report);

  expect(room.read("out/standings.csv")).toMatch(/^\ufeffrank,name,/);
  const names = room.rows("out/standings.csv").map(({ name }) => name);
  expect(names.sort()).toEqual(["'=1+1", "Zoë", "李雷"]);
  const games = room.rows("out/games.csv");
  const [first, swapped] = [games[0], games.find((game) => game["name 2"] === "Zoë")];
  expect([swapped["name 1"], swapped.deal]).toEqual([first["name 2"], first.deal]);
  const seedOf = ({ record }) => JSON.parse(room.read(`out/${record}`)).seed;
  expect(seedOf(swapped)).toBe(seedOf(first));
  expect(new Set(games.map(seedOf)).size).toBe(30);
});

test("prints plain lines when piped, with a new seed each time, at the end", async () => {
  const room = classroom({ Ada: "random", "Bob\x1b[2J": "random" });
  const [first, second] = [await room.run("--games", "3"), await room.run("--games", "4")];
  expect(first.stderr).toContain("each pair plays 4 games");
  expect(first.stdout).toMatch(/cannot be told apart.*\n {2}Ada, Bob\^\[\[2J\n/);
  expect(first.stdout + first.stderr).not.toContain("\x1b");
  const seedOf = ({ stdout }) => /\nSeed: ([\da-f]{32})\n$/.exec(stdout)[1];
  expect(seedOf(first)).not.toBe(seedOf(second));
  expect(fs.readdirSync(`${room.home}/tournaments`)).toEqual([]);
});

test("names a bad row, and refuses too many games, before any bot is started", async () => {
  const room = classroom({ Ada: sweeper(), Bob: "python3 bob.py" });
  const bad = await room.run("--out", room.file("out"));
  expect([bad.status, bad.stderr]).toEqual([1, expect.stringContaining("class.csv, line 2:")]);
  room.enrol(BUILT_IN);
  expect((await room.run("--games", "1000000")).stderr).toContain("the limit is 1,000,000");
  expect(fs.readdirSync(room.file(".")).sort()).toEqual(["bot.cjs", "class.csv"]);
});

test("a broken bot costs only its own games, and leaves no process behind", async () => {
  const sound = { Ada: sweeper("chatter"), Bob: sweeper(isLinux ? "fork" : "") };
  const broken = { Dead: sweeper("dead"), Hang: sweeper("hang"), Flood: sweeper("flood") };
  const room = classroom({ ...sound, ...broken, Lost: "exec:./no-such-bot" });
  const options = ["--games", "4", "--seed", "s", "--jobs", "2", "--timeout", "1500"];
  const { report, stderr } = await room.json(...options, "--out", room.file("out"));
  expect(room.running()).toEqual([]);
  expect(report.standings.map(({ forfeits }) => forfeits > 11)).toEqual([
    false,
    false,
    true,
    true,
    true,
    true,
  ]);
  const { Ada, Bob } = byName(report);
  expect([Ada.forfeits, Bob.forfeits, Ada.wins + Bob.wins]).toEqual([0, 0, 36]);
  const [, manual] = /Bots run with all your rights. For a sandbox, see (.+)/.exec(stderr);
  expect(fs.readFileSync(manual, "utf8")).toContain("## A sandbox");
  expect(stderr).not.toContain("Stopped");
  expect(stderr).toContain("Dead never made a move");
  expect(stderr).toContain("Hang ran out of time in 5 games running");
  expect(stderr).toContain("Lost is absent");
  expect(stderr).not.toContain("chatter");

  room.enrol(sound);
  await room.json(...options, "--out", room.file("alone"));
  const between = (out) =>
    room
      .rows(`${out}/games.csv`)
      .filter((game) => game["name 1"] in sound && game["name 2"] in sound);
  const unnumbered = ({ game, ...rest }) => rest;
  expect(between("out").map(unnumbered)).toEqual(between("alone").map(unnumbered));
});

test("a program that is slow to start, and then crashes, has not stalled", async () => {
  const room = classroom({ Dead: sweeper("dead"), Bob: "random" });
  await room.json("--games", "8", "--jobs", "1", "--timeout", "1");
  // Stalls would have had it withdrawn after two.
  expect(room.log().filter((line) => line.startsWith("pid"))).toHaveLength(3);
});

test("an address that is dead is named before play, and one that is always late is withdrawn", async () => {
  const [sound, late, dead] = [await mockBot(), await mockBot({ move() {} }), await mockBot()];
  await dead.close();
  const roster = tempFile("class.txt", `Sound ${sound.url}\nLate ${late.url}\nDead ${dead.url}\n`);
  const rules = ["--board", "7x7", "--timeout", "150", "--games", "10", "--jobs", "1"];
  const { stdout, stderr } = await run(["tournament", "snakepit", roster, ...rules, "--json"]);
  expect(stderr).toMatch(/^Dead is absent/);
  expect(stderr).toContain("Late ran out of time in 5 games running");
  const { Sound, Late, Dead } = byName(JSON.parse(stdout));
  expect([Sound.rank, Sound.forfeits, Late.forfeits, Dead.forfeits]).toEqual([1, 0, 15, 20]);
  expect(Late.lapses).toBeGreaterThanOrEqual(5);
});

describe("a run that is stopped", () => {
  const OPTIONS = ["--games", "8", "--jobs", "1", "--timeout", "60000"];
  const waiting = (room) => eventually(() => expect(room.log()).toContain("waiting"));

  test.each([true, false])(
    "goes on after SIGKILL, with its random seed (--out: %s)",
    async (hasOut) => {
      const room = classroom({ Ada: sweeper("gate"), Bob: "random" });
      const options = [...OPTIONS, ...(hasOut ? ["--out", room.file("out")] : [])];
      const first = room.start("--json", ...options);
      await waiting(room);
      expect((await room.run(...options)).stderr).toMatch(/tournament is running/);
      first.child.kill("SIGKILL");
      await first.exited;
      await eventually(() => expect(room.running()).toEqual([]));
      if (hasOut) fs.appendFileSync(room.file("out/journal.jsonl"), '{"game":"ada-v-bob-3');

      fs.writeFileSync(room.file("gate"), "");
      const { report, stderr } = await room.json(...options);
      expect(stderr).toContain("Going on from 2 of 8 games.");
      expect(room.gamesStarted()).toBe(9);
      expect((await room.json(...OPTIONS, "--seed", report.seed)).report).toEqual(report);
    },
  );

  test("shows a live table, which Ctrl-C clears away with the bots", async () => {
    const room = classroom({ Ada: sweeper("gate"), Bob: "random" });
    const terminal = openTerminal(room.args(...OPTIONS), { cols: 40 });
    await terminal.waitFor("2 of 8 games");
    await terminal.waitFor(/\d {2}Ada +\d{4}/);
    expect(terminal.text().match(/Rating/g)).toHaveLength(1);
    terminal.send(KEYS.ctrlC);
    expect(await terminal.exited).toBe(130);
    expect(terminal.text()).not.toContain("Rating");
    expect(terminal.text()).toContain("Stopped at 2 of 8 games. The same");
    expect(terminal.output).not.toContain("\x1b[?");
    await eventually(() => expect(room.running()).toEqual([]));
  });

  test.runIf(isLinux)("has its seed in no arguments and no environment", async () => {
    const room = classroom({ Ada: sweeper("gate"), Bob: "random" });
    const { child } = room.start(...OPTIONS, "--seed", "hush-hush");
    await waiting(room);
    const read = (pid, file) => fs.readFileSync(`/proc/${pid}/${file}`, "latin1");
    const family = (pid) => [
      pid,
      ...(read(pid, `task/${pid}/children`).match(/\d+/g) ?? []).flatMap(family),
    ];
    expect(family(child.pid).length).toBeGreaterThan(2);
    for (const pid of family(child.pid)) {
      expect(read(pid, "cmdline") + read(pid, "environ")).not.toContain("hush");
    }
  });
});

describe("a folder that holds a finished tournament", () => {
  test("gives the same results again, and plays only for a bot that is new or changed", async () => {
    const room = classroom({ Ada: sweeper(), Bob: "random" });
    const options = ["--games", "2", "--jobs", "1", "--out", room.file("out")];
    const { report } = await room.json(...options);
    const standings = `${room.read("out/standings.csv")}my own notes`;
    fs.writeFileSync(room.file("out/standings.csv"), standings);
    expect(await room.json(...options)).toEqual({
      report,
      stderr: expect.stringContaining("already"),
    });
    expect(room.gamesStarted()).toBe(2);

    room.enrol({ Cy: "admiral", Bob: "random", Ada: sweeper() });
    expect((await room.json(...options)).report).toMatchObject({ seed: report.seed, games: 6 });
    expect(room.gamesStarted()).toBe(4);
    expect(room.read("out/earlier-1/standings.csv")).toBe(standings);
    expect(room.rows("out/standings.csv")).toHaveLength(3);

    fs.appendFileSync(room.file("bot.cjs"), "// Improved.");
    expect((await room.json(...options)).stderr).toMatch(/Ada has changed.*Going on from 2 of 6/s);
    expect(fs.readdirSync(room.file("out/records"))).toHaveLength(10);
  });

  test("refuses other rules, another seed, and a folder with someone's own page", async () => {
    const room = classroom(BUILT_IN);
    const options = ["--games", "2", "--jobs", "1", "--out", room.file("out")];
    const { report } = await room.json(...options);
    const journal = room.read("out/journal.jsonl");
    expect((await room.run(...options, "--salvo")).stderr).toContain("by other rules (5×5");
    const { status, stderr } = await room.run(...options, "--seed", "other");
    expect([status, stderr.includes("another seed"), stderr.includes(report.seed)]).toEqual([
      1,
      true,
      false,
    ]);
    expect(room.read("out/journal.jsonl")).toBe(journal);

    fs.writeFileSync(room.file("index.html"), "mine");
    expect((await room.run("--out", room.file("."))).stderr).toContain("a file called index.html");
    expect(room.read("index.html")).toBe("mine");
  });
});
