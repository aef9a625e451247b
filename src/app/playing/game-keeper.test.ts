import { expect, test } from "vitest";
import { playOnStage } from "../../../test/support/stage.ts";
import { findGame } from "../catalogue.ts";

const savedMoves = (screen) => screen.visit.saves.list()[0]?.record.moves.length ?? 0;

test("a real-time game is saved within every two seconds, and on a pause", async () => {
  const screen = await playOnStage(findGame("snake"), { wrap: "on" });
  await screen.press("up");
  for (let time = 0; time < 4; time++) {
    const before = savedMoves(screen);
    await screen.advance(2000);
    expect(savedMoves(screen)).toBeGreaterThan(before);
  }
  await screen.advance(600);
  const before = savedMoves(screen);
  await screen.press("escape");
  expect(savedMoves(screen)).toBeGreaterThan(before);
});

test.each([
  ["seeded", { seed: "mine" }],
  ["piped", { seed: null, piped: true }],
  [undefined, { seed: null }],
])(
  "a finished game is listed with the reason why it sets no records: %s",
  async (reason, options) => {
    const screen = await playOnStage(
      findGame("hangman"),
      { words: "w" },
      { files: { w: "cat" }, ...options },
    );
    await screen.type("cat");
    await screen.advance(5000);
    expect(screen.visit.scores.list().map(({ unranked }) => unranked)).toEqual([reason]);
    expect(screen.text().includes("New best")).toBe(reason === undefined);
  },
);

test("a game played by an autopilot sets no records", async () => {
  const screen = await playOnStage(
    findGame("snake"),
    { size: "8x6", autopilot: "on" },
    { seed: null },
  );
  await screen.advance(120_000);
  expect(screen.visit.scores.list()).toMatchObject([{ won: true, unranked: "assisted" }]);
});
