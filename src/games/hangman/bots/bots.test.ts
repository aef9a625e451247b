import fc from "fast-check";
import { expect, test } from "vitest";
import { Match } from "../../../engine/match.ts";
import { hangmanArena } from "../arena.ts";
import { hangmanRulebook } from "../rulebook.ts";
import { LATIN } from "../rules/letters.ts";
import { bundledList } from "../words/lexicon.ts";
import { greedy } from "./greedy.ts";
import { solver } from "./solver.ts";

function play(bot, setup) {
  const match = new Match(hangmanRulebook, setup, "seed");
  while (!match.outcome()) expect(match.play(bot(match.view(0)))).toBeInstanceOf(Array);
  return match;
}

async function playEveryWord(builtIn, words, chances) {
  const contest = await hangmanArena.contest({ words, chances, everyWord: true, minLength: 1 });
  const bot = builtIn.create(contest.briefing);
  return words.map((_, index) => play(bot, contest.setup(index)));
}

const wins = (matches) => matches.filter((match) => match.outcome().winner === 0).length;
const fair = (word) => ({
  candidates: [word],
  alphabet: LATIN,
  chances: 5,
  evil: false,
  source: "",
});

/** The most words that any way of playing can win, found by trying everything. */
function mostWins(words, letters, chances) {
  if (chances === 0) return 0;
  if (words.length === 1) return 1;
  const tries = letters.map((letter) => {
    const answerOf = (word) => [...word].map((char) => (char === letter ? char : "_")).join("");
    const others = letters.filter((other) => other !== letter);
    return [...new Set(words.map(answerOf))].reduce((sum, answer) => {
      const family = words.filter((word) => answerOf(word) === answer);
      return sum + mostWins(family, others, answer.includes(letter) ? chances : chances - 1);
    }, 0);
  });
  return Math.max(...tries);
}

test("greedy counts words and not letters, and only the words that still fit", () => {
  const words = ["aaaa", "bcde", "bfgh", "ijkl", "imn", "ixy"];
  expect(play(greedy.create({ words }), fair("ijkl")).moves.join("")).toBe("baijkl");
});

test("the solver wins as many words as any player could, which greedy does not", async () => {
  let greedyShortfalls = 0;
  const lists = fc.uniqueArray(fc.stringMatching(/^[a-f]{3}$/), { minLength: 8, maxLength: 25 });
  const property = fc.asyncProperty(
    lists,
    fc.integer({ min: 1, max: 3 }),
    async (words, chances) => {
      const best = mostWins(words, [..."abcdef"], chances);
      expect(wins(await playEveryWord(solver, words, chances))).toBe(best);
      if (wins(await playEveryWord(greedy, words, chances)) < best) greedyShortfalls++;
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
  expect(greedyShortfalls).toBeGreaterThan(0);
});

test("what the solver remembers of earlier games changes none of its moves", async () => {
  const words = (await bundledList()).words.filter((word) => /^s.{5}$/.test(word));
  const inTurn = await playEveryWord(solver, words, 5);
  for (let index = 0; index < words.length; index += 25) {
    expect(play(solver.create({ words }), fair(words[index])).moves).toEqual(inTurn[index].moves);
  }
});

test.each([greedy, solver])("$name plays accents, phrases and other alphabets", async (bot) => {
  const words = [
    "côte",
    "cote",
    "côté",
    "à la mode",
    "straße",
    "кошка",
    "мошка",
    "γάτα",
    "ねこ",
    "いぬ",
  ];
  expect(wins(await playEveryWord(bot, words, 2))).toBe(words.length);
});

test.each([greedy, solver])("$name plays on legally when the word is not in its list", (bot) => {
  expect(play(bot.create({ words: ["cat"] }), fair("cab")).view(0).pattern).toBe("cab");
  expect(play(bot.create(), fair("cab")).view(0).pattern).toBe("cab");
});
