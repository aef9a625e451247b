import { expect, test } from "vitest";
import { botSeed, randomsByMove, seededRandom } from "./random.ts";

const rolls = (random, times = 8) => Array.from({ length: times }, () => random.roll(100));

test("the stream of a seed is pinned, since every record depends on it", () => {
  expect(rolls(seededRandom("parlor"))).toMatchInlineSnapshot(`
    [
      65,
      85,
      98,
      18,
      7,
      96,
      25,
      52,
    ]
  `);
  expect(botSeed("parlor", 1)).toMatchInlineSnapshot(`"75c366c9387256fd83babfa8b9b1cc60"`);
  expect(rolls(randomsByMove("parlor")(7))).toMatchInlineSnapshot(`
    [
      28,
      100,
      76,
      79,
      71,
      51,
      16,
      33,
    ]
  `);
});

test("each seat has a bot seed of its own", () => {
  expect(botSeed("parlor", 0)).not.toBe(botSeed("parlor", 1));
});

test("the first draws of successive moves are even and unrelated", () => {
  const randomFor = randomsByMove("any");
  const pairs = Array(16).fill(0);
  for (let move = 0; move < 16_000; move++) {
    pairs[randomFor(move).below(4) * 4 + randomFor(move + 1).below(4)]++;
  }
  for (const seen of pairs) expect(Math.abs(seen - 1000)).toBeLessThan(130);
});

test("a shuffle gives every order equally often", () => {
  const random = seededRandom("shuffle");
  const seen = new Map();
  for (let time = 0; time < 6000; time++) {
    const order = random.shuffled("abc").join("");
    seen.set(order, (seen.get(order) ?? 0) + 1);
  }
  expect(seen.size).toBe(6);
  for (const times of seen.values()) expect(Math.abs(times - 1000)).toBeLessThan(120);
});
