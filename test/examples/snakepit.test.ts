import { expect, test } from "vitest";
import { arena } from "../support/arena.ts";
import { start } from "../support/command.ts";

const RULES = [[], ["--wrap"], ["--map", "orchard"]].map((flags) => [flags]);

/** A bot that had y the wrong way up would soon hit a wall, and lose even to `random`. */
async function expectToBeatRandom(bot, flags) {
  const rest = ["--against", "random", "--games", "20", "--jobs", "1", "--timeout", "60000"];
  const report = await arena(["snakepit", "--bot", bot, ...flags, ...rest]);
  expect(report).toMatchObject({ forfeits: 0, lapses: [] });
  expect(report.wins).toBeGreaterThan(10);
}

test.each(RULES)("the bot on the line protocol beats random, with %j", (flags) =>
  expectToBeatRandom("exec:python3 examples/snakepit-bot.py", flags),
);

test.each(RULES)("the web server beats random, with %j", async (flags) => {
  const server = start(["examples/snakepit-server.mjs", "0"], { command: [process.execPath] });
  await server.waitFor(/:\d+\n/);
  await expectToBeatRandom(/http\S+/.exec(server.stdout)[0], flags);
});
