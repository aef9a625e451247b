// Snakepit through the real command.

import { expect, test } from "vitest";
import { run, tempFile } from "./support/command.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

test("a match is begun, left, resumed and lost, and its record verifies", async () => {
  const first = openTerminal(["snakepit", "--board", "7x7", "--speed", "10", "--seed", "lost"]);
  await first.waitFor("Get ready");
  await first.waitFor("hungry won round 1");
  first.send(KEYS.ctrlD);
  expect(await first.exited).toBe(0);

  const { home } = first;
  const second = openTerminal(["resume"], { home });
  await second.waitFor(/Round 2[\s\S]*Paused/);
  second.send(" ");
  await second.waitFor("hungry won round 2");
  second.send("\r");
  await second.waitFor(/DEFEAT![\s\S]*hungry won 3/);
  second.send(KEYS.ctrlD);
  expect(await second.exited).toBe(0);

  const [score] = JSON.parse((await run(["scores", "snakepit", "--json"], { home })).stdout);
  expect(score).toMatchObject({ won: false, category: "7x7, speed 10, vs hungry" });
  expect((await run(["replay", score.record, "--verify"])).stdout).toContain("won 3 rounds");
});

test("each --vs seats a rival", async () => {
  const terminal = openTerminal(["snakepit", "--vs", "random", "--vs=viper", "--vs", "hungry"]);
  await terminal.waitFor(/random[\s\S]*viper[\s\S]*hungry/);
  terminal.send(KEYS.ctrlD);
  expect(await terminal.exited).toBe(0);
});

async function arena(...flags) {
  const args = ["arena", "snakepit", "--bot", "hungry", "--games", "4", "--jobs", "1", "--json"];
  return JSON.parse((await run([...args, ...flags])).stdout);
}

test("the arena seats a snake for each opponent, on 11×11 unless told otherwise", async () => {
  const random = ["--against", "random"];
  expect(await arena(...random, ...random)).toMatchObject({
    games: 4,
    wins: 4,
    rules: expect.stringContaining("11x11, 3 snakes"),
  });
  const map = tempFile("yard.txt", "........\n...##...\n".repeat(4));
  expect((await arena(...random, "--map", map, "--wrap")).rules).toMatch(/^yard #\w+, wrap, 2/);
});

test.each([
  [[], /needs a terminal/],
  [["--board", "4x9"], /5x5 to 100x100/],
  [["--board", "9x9", "--map", "pond"], /cannot be used with/],
  [["--vs", "7 viper", "--vs", "hungry"], /at most 7, not 8/],
  [["--players", "3"], /1 to 2/],
  [["--vs", "cobra"], /random, hungry, viper/],
  [Array(8).fill(["--vs", "random"]).flat(), /at most 7/],
])("snakepit %j is refused", async (flags, message) => {
  expect(await run(["snakepit", ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});
