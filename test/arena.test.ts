import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { GAMES } from "../src/app/catalogue.ts";
import { arena, NODE, program, recordsIn } from "./support/arena.ts";
import { eventually, PARLOR, run, start, tempFolder } from "./support/command.ts";
import { openTerminal } from "./support/terminal.ts";

const QUICK = { snake: ["--size", "9x7"], snakepit: ["--board", "5x5"] };

const figures = ({ bot, moveMs, worst, ...rest }) => ({ ...rest, worst: worst.number });
const movesOf = (folder) => recordsIn(folder).map(({ moves }) => moves);

const BOTS = await Promise.all(
  GAMES.map(async (game) =>
    (await game.arena.load()).rulebook.bots.map(({ name }) => [game.name, name]),
  ),
);

test.each(BOTS.flat())(
  "%s's %s plays the same through the protocol, where it has only its view",
  async (game, bot) => {
    const [inside, outside] = [tempFolder(), tempFolder()];
    const shared = [game, ...(QUICK[game] ?? []), "--games", "4", "--timeout", "60000"];
    const direct = await arena([...shared, "--bot", bot, "--record", inside]);
    const piped = await arena([
      ...shared,
      "--exec",
      `${NODE} "${PARLOR}" bot ${game} ${bot}`,
      "--jobs",
      "1",
      "--record",
      outside,
    ]);
    expect(direct.forfeits).toBe(0);
    expect(figures(piped)).toEqual(figures(direct));
    expect(movesOf(outside)).toEqual(movesOf(inside));
  },
);

test("a seed gives the same figures on any number of cores, and another seed others", async () => {
  const args = ["battleship", "--bot", "thoughtful", "--games", "60"];
  const one = await arena([...args, "--jobs", "1"]);
  expect(figures(await arena([...args, "--jobs", "3"]))).toEqual(figures(one));
  expect((await arena([...args, "--seed", "other"])).mean).not.toBe(one.mean);
});

test("every bot meets the same games, and the worst one's record replays", async () => {
  const [first, second] = [tempFolder(), tempFolder()];
  const { worst, max } = await arena([
    "hangman",
    "--bot",
    "greedy",
    "--games",
    "5",
    "--record",
    first,
  ]);
  await arena(["hangman", "--bot", "solver", "--games", "5", "--record", second]);
  const setups = (folder) => recordsIn(folder).map(({ setup }) => setup);
  expect(setups(second)).toEqual(setups(first));
  expect(worst.measure).toBe(max);
  expect((await run(["replay", worst.record, "--verify"])).status).toBe(0);
});

test("on a terminal there is a progress bar, then a report with a histogram", async () => {
  const terminal = openTerminal(["arena", "battleship", "--bot", "random", "--games", "50"]);
  expect(await terminal.exited).toBe(0);
  expect(terminal.output).toContain("/50 games");
  expect(terminal.text()).toMatch(/Wins +50 of 50 games[\s\S]*± [\s\S]*│█+ \d+/);
});

describe("an outside program", () => {
  const play = (turn, ...more) =>
    arena([
      "battleship",
      "--exec",
      program(turn),
      "--games",
      "2",
      "--jobs",
      "1",
      "--seed",
      "secret-seed",
      ...more,
    ]);

  test("is one process for many games, is heard on standard error, and is not told the seed", async () => {
    const { wins, passedThrough } = await play(
      "console.error(process.pid, line); legal();",
      "--timeout",
      "60000",
    );
    expect(wins).toBe(2);
    expect(new Set(passedThrough.match(/^\d+/gm)).size).toBe(1);
    expect(passedThrough).not.toContain("secret-seed");
  });

  test.each([
    ["crashes", 'throw new Error("oops");', /crashed with status 1/],
    ["quits", "process.exit(0);", /quit before answering/],
    ["prints nonsense", 'console.log("thinking");', /printed "thinking" instead of a reply/],
    ["floods one line", 'process.stdout.write("x".repeat(1e6));', /flooded/],
    ["floods many lines", 'process.stdout.write(\'{"move":"A1"}\\n\'.repeat(1e3));', /flooded/],
    ["plays an illegal move", 'reply("Z99");', /illegal move "Z99"/],
    [
      "stalls",
      "if (shot === 0) legal();",
      /within 300 ms. Its earlier replies came(?!.*flush)/,
      "300",
    ],
  ])("that %s loses each game with a reason", async (_name, turn, reason, timeout = "60000") => {
    const { wins, firstForfeits } = await play(turn, "--timeout", timeout);
    expect(wins).toBe(0);
    expect(firstForfeits.map((game) => game.reason)).toEqual([
      expect.stringMatching(reason),
      expect.stringMatching(reason),
    ]);
  });

  test("cannot put a control character in the JSON report", async () => {
    const args = [
      "arena",
      "battleship",
      "--exec",
      program('reply("\\x9b2J");'),
      "--games",
      "1",
      "--json",
    ];
    expect((await run(args)).stdout).toContain("\\u009b2J");
  });

  test.skipIf(process.platform === "win32")("that does not exist ends the run", async () => {
    expect((await run(["arena", "trek", "--exec", "./no-such-bot"])).status).toBe(1);
  });

  test("that never makes a move is started only three times", async () => {
    const exec = program('throw new Error("planted " + "fault");');
    const { forfeits, passedThrough } = await arena([
      "trek",
      "--exec",
      exec,
      "--games",
      "50",
      "--jobs",
      "1",
    ]);
    expect([forfeits, passedThrough.match(/planted fault/g).length]).toEqual([50, 3]);
  });

  test("that would never finish is cut off", async () => {
    const report = await arena([
      "trek",
      "--exec",
      program('reply("r");'),
      "--games",
      "1",
      "--timeout",
      "60000",
    ]);
    expect(report.worst.reason).toMatch(/had not finished after \d+ moves/);
  });

  test.skipIf(process.platform !== "linux").each(["the end", "Ctrl-C"])(
    "leaves no process behind after %s",
    async (how) => {
      const startChild = `if (shot === 0) console.error("pid", require("node:child_process").spawn("sleep", ["600"]).pid, process.pid);`;
      const turn = `${startChild} ${how === "Ctrl-C" ? "for (;;);" : "legal();"}`;
      const running = start([
        "arena",
        "battleship",
        "--exec",
        program(turn),
        "--games",
        "1",
        "--timeout",
        "600000",
      ]);
      const pids = await eventually(() => /pid (\d+) (\d+)/.exec(running.stderr).slice(1));
      if (how === "Ctrl-C") running.child.kill("SIGINT");
      expect((await running.exited).status).toBe(how === "Ctrl-C" ? 130 : 0);
      const isAlive = (pid) =>
        fs.existsSync(`/proc/${pid}`) &&
        !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8"));
      await eventually(() => expect(pids.filter(isAlive)).toEqual([]));
    },
  );
});

test("parlor bot names the line of a message that it cannot use", async () => {
  const input = '{"type":"hello","protocol":2,"game":"snake","briefing":null}\n';
  expect(await run(["bot", "snake", "cycle"], { input })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Line 1.*protocol 1/),
  });
});
