import fs from "node:fs";
import { expect, test } from "vitest";
import { findBot, readRecord, replay, runArena, trekCareer } from "../src/library/index.ts";
import { PARLOR, run } from "./support/command.ts";

const RANK_FIVE = ["arena", "trek", "--rank", "5", "--games", "2", "--jobs", "1", "--json"];

const resultOf = ({ game, rules, wins, mean, forfeits, progress }) => ({
  game,
  rules,
  wins,
  mean,
  forfeits,
  progress,
});

test.each(["autopilot", "gunner"])(
  "the career's %s flies the same missions built in, through a pipe and in the library",
  async (name) => {
    const program = `"${process.execPath}" "${PARLOR}" bot trek ${name}`;
    const builtIn = JSON.parse((await run([...RANK_FIVE, "--bot", name])).stdout);
    const piped = JSON.parse(
      (await run([...RANK_FIVE, "--exec", program, "--timeout", "60000"])).stdout,
    );
    const bot = findBot(trekCareer, name);
    const called = await runArena("trek-career", bot, { games: 2, rules: { rank: 5 } });
    expect(builtIn).toMatchObject({ game: "trek-career", rules: "rank 5, Admiral", forfeits: 0 });
    expect(resultOf(piped)).toEqual(resultOf(builtIn));
    expect(resultOf(called)).toEqual(resultOf(builtIn));
  },
);

test("a record of version 1 plays as it did", () => {
  const file = new URL("fixtures/trek-career/record-v1.json", import.meta.url);
  const match = replay(trekCareer, readRecord(fs.readFileSync(file, "utf8")));
  expect([match.events.length, match.score(0)]).toEqual([313, 985]);
  expect(match.view(0)).toMatchObject({ ending: "won", daysLeft: 0.1, ship: { energy: 1632 } });
});
