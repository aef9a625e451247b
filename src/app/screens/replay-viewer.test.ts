import { expect, test } from "vitest";
import { expectFitAtEverySize } from "../../../test/support/sizes.ts";
import { openStage } from "../../../test/support/stage.ts";
import { battleship, findBot, hangman, runArena, trek } from "../../library/index.ts";
import { watch } from "../launcher/replay-page.ts";

async function recordOfBots(game, bot, run = {}) {
  const records = [];
  const onRecord = (record) => records.push(record);
  await runArena(game, findBot({ battleship, hangman, trek }[game], bot), {
    games: 1,
    onRecord,
    ...run,
  });
  return records[0];
}

async function watching(record, options) {
  const screen = openStage(options);
  void watch(screen.stage, "game.json", JSON.stringify(record));
  await screen.waitFor(/\S/);
  await screen.press("home");
  return screen;
}

const countOf = (screen, pattern) => screen.text().match(pattern)?.length ?? 0;

test("V reveals the word from the first move, stays on when going back, and hides it again", async () => {
  const screen = await watching(
    await recordOfBots("hangman", "greedy", { rules: { words: ["quiz"] } }),
  );
  const WORD = /Q\W+U\W+I\W+Z/;
  expect(screen.text()).not.toMatch(WORD);
  await screen.press("v", "right", "left");
  expect(screen.text()).toMatch(WORD);
  await screen.press("v");
  expect(screen.text()).not.toMatch(WORD);
});

test("V reveals the fleet that is fired at", async () => {
  const screen = await watching(await recordOfBots("battleship", "thoughtful"));
  const before = countOf(screen, /\bS\b/g);
  await screen.press("v");
  expect(countOf(screen, /\bS\b/g)).toBe(before + 3);
});

test("V reveals the whole galaxy", async () => {
  const screen = await watching(await recordOfBots("trek", "autopilot"));
  expect(countOf(screen, /\b\d{3}\b/g)).toBeLessThan(20);
  await screen.press("v");
  expect(countOf(screen, /\b\d{3}\b/g)).toBeGreaterThanOrEqual(64);
});

test.each([
  ["is unfinished", { moves: "" }],
  ["a person played", { players: [{ kind: "human", name: "You" }] }],
])("nothing is revealed of a game that %s", async (_, change) => {
  const screen = await watching({ ...(await recordOfBots("trek", "autopilot")), ...change });
  const before = screen.text();
  await screen.press("v");
  expect(screen.text()).toBe(before);
  expect(before).not.toContain("reveal");
});

const TRACE = `${"  File bot.py\n".repeat(30)}KeyError: 'grid'`;

async function withRemarks(options) {
  const record = await recordOfBots("battleship", "thoughtful");
  const remarks = [
    { movesPlayed: 0, seat: 0, note: "a fine start", stderr: "\x1b[2Jhunting\n" },
    { movesPlayed: 3, seat: 0, note: "fourth thought" },
    { movesPlayed: 5, seat: 0, stderr: TRACE },
  ];
  const moves = record.moves.split(";").slice(0, 5);
  const ending = { winner: null, reason: "the bot crashed" };
  const screen = await watching({ ...record, moves: moves.join(";"), remarks, ending }, options);
  return Object.assign(screen, { moves });
}

test("a bot's note and standard error show with the move that it was choosing, as text", async () => {
  const screen = await withRemarks();
  expect(screen.text()).toMatch(
    new RegExp(`Choosing move 1: ${screen.moves[0]}.*a fine start.*\\^\\[\\[2Jhunting`, "s"),
  );
  await screen.press("right");
  expect(screen.text()).toContain("Nothing was said.");
  await screen.press("tab");
  expect(screen.text()).toMatch(/Choosing move 4.*fourth thought/s);
  await screen.press("tab");
  expect(screen.text()).toMatch(/Last words.*KeyError: 'grid'.*M for all/s);
  await screen.press("m");
  expect(screen.text()).toMatch(/thoughtful:.*File bot\.py/s);
  await screen.press("escape", "n");
  expect(screen.text()).not.toContain("Last words");
});

test.each([false, true])("the notes fit at every size (touch: %s)", async (touch) => {
  await expectFitAtEverySize(await withRemarks({ touch }), ["Choosing move 1", "a fine start"]);
});
