// Bots against each other, and the means of finding out what one did.

import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { arena, NODE, program, recordsIn } from "./support/arena.ts";
import { PARLOR, run, tempFile, tempFolder } from "./support/command.ts";

const piped = (bot) => `exec:${NODE} "${PARLOR}" bot battleship ${bot}`;
const DUELS = ["battleship", "--jobs", "1", "--timeout", "60000"];
const placing = (turn) =>
  program(`if (message.view.phase === "placing") reply("auto"); else { ${turn} }`);

async function recorded(args) {
  const folder = tempFolder();
  return { ...(await arena([...args, "--record", folder])), records: recordsIn(folder) };
}

describe("anyone against anyone", () => {
  test("two programs play the games that the same bots play inside", async () => {
    const shared = [...DUELS, "--games", "4", "--swap"];
    const inside = await recorded([...shared, "--bot", "thoughtful", "--against", "random"]);
    const bots = ["--bot", piped("thoughtful"), "--against", piped("random")];
    const outside = await recorded([...shared, ...bots]);
    const movesOf = ({ records }) => records.map(({ moves }) => moves);
    expect(movesOf(outside)).toEqual(movesOf(inside));
    expect([outside.wins, outside.forfeits, outside.opponentForfeits]).toEqual([inside.wins, 0, 0]);
  });

  test("--swap plays each deal from both seats, and finishes the last deal", async () => {
    const args = [...DUELS, "--bot", "thoughtful", "--against", "random", "--swap", "--games", "3"];
    const { records, games, wins } = await recorded(args);
    expect(records.map(({ seed, players }) => `${seed} ${players[0].name}`)).toEqual([
      "arena#1 thoughtful",
      "arena#1 random",
      "arena#2 thoughtful",
      "arena#2 random",
    ]);
    expect([games, wins]).toEqual([4, 4]);
  });

  test("an opponent's forfeit is its own, in either seat", async () => {
    const broken = `exec:${placing('reply("Z99");')}`;
    const args = [...DUELS, "--bot", "random", "--against", broken, "--swap", "--games", "2"];
    const fault = { kind: "an illegal move", reason: expect.stringContaining("Z99") };
    expect(await arena(args)).toMatchObject({
      wins: 2,
      forfeits: 0,
      endings: [{ result: "won", reason: "an opponent forfeited", games: 2 }],
      firstOpponentForfeits: [
        { number: 1, ...fault },
        { number: 2, ...fault },
      ],
    });
  });

  test("two programs that fail on one turn both forfeit, however much sooner one does", async () => {
    const mark = JSON.stringify(path.join(tempFolder(), "failed"));
    const quick = program(`reply("no"); require("node:fs").writeFileSync(${mark}, "");`);
    const slow = program(
      `setInterval(() => require("node:fs").existsSync(${mark}) && process.exit(1), 20);`,
    );
    const args = ["snakepit", "--jobs", "1", "--timeout", "60000", "--games", "1"];
    expect(await arena([...args, "--exec", slow, "--against", `exec:${quick}`])).toMatchObject({
      wins: 0,
      firstForfeits: [{ move: 1, kind: "a crash" }],
      firstOpponentForfeits: [{ move: 1, kind: "an illegal move" }],
    });
  });

  test("among several, a forfeit costs only its own seat, wherever that is", async () => {
    const against = ["random", `exec:${program('reply("no");')}`].flatMap((bot) => [
      "--against",
      bot,
    ]);
    const args = ["snakepit", "--bot", "hungry", "--jobs", "1", "--swap", "--games", "3"];
    const { records, ...report } = await recorded([...args, ...against, "--timeout", "60000"]);
    expect(report).toMatchObject({ forfeits: 0, opponentForfeits: 3 });
    const forfeiter = ({ moves }) =>
      moves
        .split(";")[0]
        .split("|")
        .findIndex((part) => part[0] === "!");
    expect(records.map(forfeiter)).toEqual([2, 0, 1]);
    expect(records.map(({ ending }) => ending)).toEqual([undefined, undefined, undefined]);
  });

  test("a second --exec plays, as it always did, with a warning that names --against", async () => {
    const execs = ["--exec", "exit 1", "--exec", program("legal();")];
    const { wins, passedThrough } = await arena([...DUELS, ...execs, "--games", "1"]);
    expect([wins, passedThrough]).toEqual([1, expect.stringContaining("--against exec:")]);
  });

  test.each([
    ["snake --bot cycle --against cycle", /game for one/],
    ["battleship --bot random --against random --against random", /at most one opponent, not 2/],
    ["battleship --bot random --against nobody", /no bot called "nobody"/],
    ["battleship --bot http://localhost:1", /not played over HTTP/],
    ["battleship --bot random --swap", /no seats to swap/],
    ["battleship --bot random --games 5 --only 6", /no game 6.* 1 to 5/],
  ])("arena %s is refused", async (words, message) => {
    const { status, stderr } = await run(["arena", ...words.split(" ")]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

describe("debugging", () => {
  test("--only plays one game of a series again, under its own number", async () => {
    const args = [...DUELS, "--bot", "thoughtful", "--against", "random", "--swap", "--games", "6"];
    const [all, one] = [await recorded(args), await recorded([...args, "--only", "4"])];
    expect(one.records).toEqual([all.records[3]]);
    expect([one.games, one.worst.number]).toEqual([1, 4]);
    expect(path.basename(one.worst.record)).toBe("battleship-4.json");
  });

  test("a transcript holds what a program heard and said, and the same for a built-in bot", async () => {
    const transcriptOf = async (bot) => {
      const file = path.join(tempFolder(), "transcript.txt");
      await arena([
        "battleship",
        "--bot",
        bot,
        "--games",
        "2",
        "--timeout",
        "60000",
        "--transcript",
        file,
      ]);
      return fs.readFileSync(file, "utf8").trim().split("\n");
    };
    const [inside, outside] = [await transcriptOf("random"), await transcriptOf(piped("random"))];
    const isMessage = (line) => !line.startsWith("#");
    expect(outside.filter(isMessage)).toEqual(inside.filter(isMessage));
    expect(inside.filter((line) => !isMessage(line))).toEqual([
      "# game 1, seat 1: random",
      "# game 2, seat 1: random",
    ]);
    expect(inside[1]).toMatch(/^> {"type":"hello"/);
    expect(inside[4]).toMatch(/^< {"move":"\w+"}$/);
    expect(inside.at(-1)).toMatch(/^> {"type":"end"/);
  });

  test("a transcript replaces an earlier one, and no other file", async () => {
    const statusWith = async (text) => {
      const file = tempFile("file", text);
      const args = ["battleship", "--bot", "random", "--games", "1", "--transcript", file];
      return [(await run(["arena", ...args])).status, fs.readFileSync(file, "utf8") === text];
    };
    expect(await statusWith("# game 1, seat 1: old\n")).toEqual([0, false]);
    expect(await statusWith("# game bot, by me\n")).toEqual([1, true]);
  });

  test("notes and standard error are kept with their moves, up to a crash", async () => {
    const exec = program(`
      console.error("at", message.movesPlayed);
      if (shot === 50) process.exit(1);
      const move = "ABCDEFGHIJ"[Math.floor(shot / 10)] + (shot % 10 + 1);
      console.log(JSON.stringify({ move, note: shot++ ? "n" + shot : { first: true } }));`);
    const { records, passedThrough, worst } = await recorded([
      ...DUELS,
      "--exec",
      exec,
      "--games",
      "1",
    ]);
    const said = (move) => ({ movesPlayed: move, seat: 0, stderr: `at ${move}\n` });
    expect(records[0].remarks).toEqual([
      { ...said(0), note: '{"first":true}' },
      ...Array.from({ length: 49 }, (_, at) => ({ ...said(at + 1), note: `n${at + 2}` })),
      said(50),
    ]);
    expect(passedThrough).toContain("at 49\nat 50\n");
    expect((await run(["replay", worst.record, "--verify"])).status).toBe(0);
  });

  test("a crash's record quotes the error, since a replay has nothing above it", async () => {
    const exec = program('throw new RangeError("no moon");');
    const { records } = await recorded([...DUELS, "--exec", exec, "--games", "1"]);
    expect(records[0].ending.reason).toBe(
      "the bot crashed with status 1, after printing: RangeError: no moon",
    );
  });

  test("a forfeit names its move and shows the view", async () => {
    const exec = program('if (shot < 2) legal(); else reply("A1");');
    const { stdout } = await run(["arena", ...DUELS, "--exec", exec, "--games", "1"]);
    expect(stdout).toMatch(/Game 1, move 3: the bot played the illegal move "A1"/);
    expect(stdout).toMatch(/grid:\n +[ox]{2}\.{8}\n +\.{10}\n/);
    expect(stdout).toContain("1 lost: forfeited by an illegal move");
  });

  test("a reply that lacks its newline is told so", async () => {
    const exec = program(`if (shot === 0) legal(); else process.stdout.write('{"move":"B1"}');`);
    const { worst } = await arena([
      "battleship",
      "--exec",
      exec,
      "--games",
      "1",
      "--timeout",
      "1500",
    ]);
    expect(worst.reason).toMatch(/part of a line.*newline/);
  });

  test("a bot that crashes in its long games has the better mean, and is worse overall", async () => {
    const play = (turn) => arena([...DUELS, "--exec", program(turn), "--games", "8"]);
    const steady = await play("legal();");
    const crashing = await play(`if (shot >= ${steady.median}) reply("no"); else legal();`);
    expect(crashing.mean).toBeLessThan(steady.mean);
    expect(crashing.overall.mean).toBeGreaterThan(steady.overall.mean);
    expect(steady.overall.mean).toBe(steady.mean);
  });
});
