import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { Match } from "../../../engine/match.ts";
import { seededRandom } from "../../../engine/random.ts";
import { Settings } from "../../../kit/settings.ts";
import { MAX_REQUEST_BYTES } from "../../../net/room/limits.ts";
import { hangmanRoom } from "./entry.ts";
import { fromPaste, listFromTyping } from "./typed-list.ts";

const { game } = hangmanRoom;
const listOf = (...words) => ({ name: "mine", entries: words.map((word) => ({ word })) });
const deal = async (options, seed = "s") => (await game.offer(options, 2)).deal(seededRandom(seed));
const wordsOf = (setups) => setups.map(({ candidates }) => candidates[0]);

async function optionsFor(given, text) {
  const notes = [];
  const reader = { readText: async () => ({ text }), notify: (note) => notes.push(note) };
  const options = await hangmanRoom.options(new Settings(given), reader);
  return { notes, options: JSON.parse(JSON.stringify(options)) };
}

describe("an offer", () => {
  test("is five different common words, each a setup that a record can hold", async () => {
    expect((await game.offer(undefined, 2)).description).toBe("5 words, 5 chances, common words");
    const setups = await deal(undefined);
    expect(new Set(wordsOf(setups)).size).toBe(5);
    for (const setup of setups) expect(v.is(game.rulebook.setupSchema, setup)).toBe(true);
    expect(wordsOf(await deal(undefined, "rematch"))).not.toEqual(wordsOf(setups));
  });

  test("plays a short list whole and once, and names none of its words", async () => {
    const options = { legs: 9, list: listOf("Ox", "ox", "ice cream", "ёж") };
    expect((await game.offer(options, 2)).description).toBe("3 words, 5 chances, mine");
    const setups = await deal(options);
    expect(wordsOf(setups).sort()).toEqual(["ice cream", "ox", "ёж"]);
    for (const setup of setups) expect(v.is(game.rulebook.setupSchema, setup)).toBe(true);
  });

  test.each([
    [{ legs: 21 }, "legs"],
    [{ chances: 0 }, "chances"],
    [{ topic: "../secrets" }, "topic"],
    [{ list: listOf() }, "at least one word"],
    [{ list: listOf("r2d2") }, "no digit"],
    [{ list: listOf("a\u001b[2Jb") }, "printable"],
    [{ list: listOf(...Array(1001).fill("cat")) }, "at most 1000 words"],
    ["words.txt", "not valid"],
  ])("refuses bad options, and names the cause (%#)", async (options, cause) => {
    await expect(game.offer(options, 2)).rejects.toThrow(cause);
  });
});

describe("the opener's list", () => {
  test("is read on their side, and its clues become hints", async () => {
    const csv = "word,clue\nvolcano,A volcano erupts\n";
    const { options, notes } = await optionsFor({ words: "/home/ada/week 3.csv" }, csv);
    expect(notes[0]).toContain("use No header");
    expect(JSON.stringify(options)).not.toContain("/home");
    expect(await deal(options)).toMatchObject([
      { candidates: ["volcano"], hint: "A ___ erupts", source: "week 3.csv" },
    ]);
  });

  test("is cut to fit a request if it is long, and they are told", async () => {
    const letters = [..."абвгдежзиклмн"];
    const words = letters.flatMap((a) => letters.flatMap((b) => letters.map((c) => a + b + c)));
    const rows = words.map((word) => `${word},${"очень длинное объяснение ".repeat(4)}`);
    const { options, notes } = await optionsFor(
      { words: "w.csv" },
      `word,clue\n${rows.join("\n")}`,
    );
    expect(Buffer.byteLength(JSON.stringify(options))).toBeLessThan(MAX_REQUEST_BYTES - 1000);
    expect(notes.at(-1)).toMatch(/^The race will draw from \d+ of the 2,197 words in w.csv/);
    expect(new Set(options.list.entries.map(({ word }) => word[0])).size).toBe(letters.length);
    expect(await deal(options)).toHaveLength(5);
  });

  test.each([
    ["Cat dog  cat", ["cat", "dog"]],
    ["ice cream, sea  lion;ox,", ["ice cream", "sea lion", "ox"]],
    ["1. ice cream\r\n2) ox\r\n\r\n• eel\n", ["ice cream", "ox", "eel"]],
    ["cat\ta pet\ndog\tanother\n", ["cat", "dog"]],
    ["cat\tsea lion\n", ["cat", "sea lion"]],
  ])("%j may be pasted", (text, words) => {
    expect(listFromTyping(fromPaste(text)).entries.map(({ word }) => word)).toEqual(words);
  });

  test.each([
    ["cat, r2d2", 'Take out "r2d2": it has digits.'],
    [" , ,", "Type some words"],
    ["cat, ".repeat(801), "at most 4,000 characters"],
  ])("says what is wrong with what was typed (%#)", (text, complaint) => {
    expect(() => listFromTyping(text)).toThrow(complaint);
  });
});

test("a standing counts whole words, and tells nothing of one half guessed", async () => {
  const [setup] = await deal({ chances: 2, list: listOf("cat") });
  const after = (letters) => {
    const match = new Match(game.rulebook, setup, "s");
    for (const letter of letters) match.play(letter);
    return match;
  };
  expect(game.standing([after("caz")], 3)).toEqual(game.standing([after("")], 3));
  expect(game.standing([after("cat"), after("zq"), after("zcat")], 3)).toEqual({
    points: 12 + 0 + 11,
    progress: 1,
    detail: "found 2 of 3",
  });
});
