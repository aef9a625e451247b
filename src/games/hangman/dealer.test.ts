import { expect, test, vi } from "vitest";
import { openStage, playOnStage } from "../../../test/support/stage.ts";
import { resumeNewest } from "../../app/playing/resume.ts";
import { hangmanGame } from "./descriptor.ts";
import { Deck } from "./words/deck.ts";

// As in a browser that has gone offline.
vi.mock("./words/data/meanings.generated.ts", () => ({
  LOADERS: Array(32).fill(() => Promise.reject(new TypeError("Failed to fetch"))),
}));

test("a game is dealt without a hint if its meaning cannot be fetched", async () => {
  const screen = await playOnStage(
    hangmanGame,
    { words: "a.txt" },
    { files: { "a.txt": "tiger" } },
  );
  await screen.press("tab");
  expect(screen.text()).toContain("There is no hint for this word.");
  await screen.type("tiger");
  await screen.advance(5000);
  expect(screen.text()).toContain("VICTORY!");
});

test("a list's clue is the hint, with the word blanked out", async () => {
  const files = { "a.txt": "otter: The otter swims in rivers" };
  const screen = await playOnStage(hangmanGame, { words: "a.txt" }, { files });
  await screen.press("tab");
  expect(screen.text()).toContain("Hint: The ___ swims in rivers");
});

test("a resumed sitting keeps its streak, its seed and the words that it has used", async () => {
  const files = { "a.txt": "pots stop tops spot" };
  const win = async (screen) => {
    await screen.type("post");
    await screen.advance(5000);
    const word = /\b(pots|stop|tops|spot)\b/.exec(screen.text())[1];
    await screen.press("enter");
    await screen.waitFor("Type a letter");
    return word;
  };
  const first = await playOnStage(hangmanGame, { words: "a.txt" }, { files, seed: "pin" });
  const words = [await win(first), await win(first)];
  await first.type("z");
  await first.advance(5000);

  const second = openStage({ files, stored: new Map(first.stored) });
  void resumeNewest(second.visit, () => true, { fromLauncher: false });
  await second.waitFor("Streak 2");
  const rest = [await win(second), await win(second)];
  expect(second.text()).toContain("Streak 4");
  expect([...words, ...rest].sort()).toEqual(["pots", "spot", "stop", "tops"]);
  expect(rest).toEqual([await win(first), await win(first)]);
  expect(second.visit.scores.list().map(({ unranked }) => unranked)).toEqual(
    Array(4).fill("seeded"),
  );
});

test.each([[null], ["cat"], [{ used: "cat" }], [{ used: [7] }], [{ used: ["gone"] }]])(
  "a deck with the memory %j starts afresh",
  (memory) => {
    const deck = new Deck(["cat", "dog"], memory);
    expect([deck.unused, deck.memory()]).toEqual([["cat", "dog"], { used: [] }]);
  },
);
