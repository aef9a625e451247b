import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checked } from "../../../engine/json.ts";
import { Match } from "../../../engine/match.ts";
import { Problem } from "../../../engine/problem.ts";
import { hangmanRulebook } from "../rulebook.ts";
import { Alphabets } from "../words/alphabets.ts";
import { Lexicon } from "../words/lexicon.ts";
import { readWordList } from "./read-list.ts";
import { WordSet } from "./word-set.ts";

const CLEAN = ["apple", "café", "it's"];

describe("words", () => {
  test.each([
    ["spaces, commas and semicolons", "apple, café;it's"],
    ["capitals and duplicates", "Apple\nCAFÉ\napple\nIt's\n"],
    ["decomposed accents", "apple cafe\u0301 it's café"],
    ["a word processor's marks", "“apple”\u00a0‘ca\u00adfé’\u200b it’s."],
    ["quotes", `"apple","café",'it's'`],
    ["comments and empty lines", "# week one\n\napple\n  # harder\ncafé\n\nit's"],
    ["numbers", "1. apple\n2) café\n3.it's"],
    ["letters and Roman numerals", "a) apple\n(b) café\niii. it's"],
    ["bullets", "• apple\n-café\n\uf0b7\tit's\no\tapple"],
    ["counts", "apple 5123\ncafé\t4,000\nit's,0.5%"],
    ["a header row", "Word;Count\napple;3\ncafé;2\nit's;1"],
    ["a title above the header", "Week one\n\nword,count\napple,3\ncafé,\nit's,1"],
    ["a code fence", '```json\n["apple", "café", "it\'s"]\n```'],
    ["Excel's separator line", "sep=;\napple;;\ncafé;;\nit's;;"],
    ["a Hunspell dictionary", "3\napple/SM\ncafé/12,7 po:noun\nit's\tst:it"],
    ["a JSON array", '[\n "apple",\n "caf\\u00e9", "it\'s"]'],
    ["JSON records", '{"words": [{"word": "apple", "n": 1}, {"word": "café"}, {"word": "it\'s"}]}'],
    ["JSON counts", '{"apple": 3, "café": 2, "it\'s": 1}'],
    ["a Python list", `['apple', 'café', "it's"]`],
  ])("%s give the same list as a clean file", async (_, text) => {
    expect(await readWordList(text)).toMatchObject({ words: CLEAN, clues: new Map() });
  });

  test("what cannot be played is counted by reason", async () => {
    const text = `r2d2 4x4 be\x07ll \x1b[31mred ${"a".repeat(65)} ${"b".repeat(64)} ice_cream ßø`;
    const { words, notes } = await readWordList(text);
    expect(words).toEqual(["b".repeat(64)]);
    expect(notes[0].text).toBe(
      "Skipped 7 entries, 3 with digits, 1 with control characters, 1 with over 64 characters, " +
        '1 with symbols such as _ or <, 1 with no letter to guess: "r2d2", "4x4", "be\x07ll" and 4 more.',
    );
  });

  test("a long list keeps its order and loses only its repeats", async () => {
    const words = fc.sample(fc.stringMatching(/^[a-hé]{3,5}$/), { seed: 1, numRuns: 20_000 });
    expect((await readWordList(words.join(" "))).words).toEqual([...new Set(words)]);
  });

  test("two words with the same hash are both kept", () => {
    const set = new WordSet(0x811c9dc5);
    expect(["costarring", "liquid", "liquid"].map((word) => set.add(word))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("capitals that lower-case oddly give the usual spelling", async () => {
    expect((await readWordList("İSTANBUL ΚΟΣΜΟΣ ﬁsh")).words).toEqual([
      "istanbul",
      "κοσμος",
      "fish",
    ]);
  });
});

describe("phrases", () => {
  test.each([
    ["lines", "Piece of cake\n  well,  well!  \n"],
    ["numbers and bullets", "1. piece of cake\n- well, well!"],
    ["bare numbers", "1 piece of cake\n2 well, well!"],
    ["CSV", 'piece of cake,12,\n"well, well!",7,'],
    ["a header", "phrase;count\npiece of cake;12\npiece of cake;1\nwell, well!;7"],
    ["counts", "piece of cake 12\nwell, well! 7"],
    ["JSON", '["piece of cake", "well, well!"]'],
  ])("%s keep their spaces and marks", async (_, text) => {
    expect((await readWordList(text, { phrases: true })).words).toEqual([
      "piece of cake",
      "well, well!",
    ]);
  });

  test("a number that is part of a phrase is not taken for a count", async () => {
    const { words, notes } = await readWordList("apollo 13\nstar wars\njaws", { phrases: true });
    expect([words, notes]).toEqual([
      ["star wars", "jaws"],
      [{ text: 'Skipped 1 entry with digits: "apollo 13".' }],
    ]);
  });
});

test.each([
  ["straße", "abcdefghijklmnopqrstuvwxyz"],
  ["ёж", "абвгдежзийклмнопрстуфхцчшщъыьэюя"],
  ["їжак", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"],
  ["t-рубашка", "абвгдежзийклмнопрстуфхцчшщъыьэюя"],
  ["γάτα", "αβγδεζηθικλμνξοπρστυφχψω"],
  ["小猫 小狗 cat", "小狗猫"],
])("the list %s is played with %s", async (text, alphabet) => {
  const { words } = await readWordList(text);
  expect(new Alphabets(words).for(words[0])).toBe(alphabet);
});

test("whatever the text, every word read is a valid game that can be won without a miss", async () => {
  const awkward = [
    ..."aZé\u0301ßİıж ЙΣς猫한ﬁ'’\"-_/#[]{}:,;.1\t\n\n\x00\x1b\u200d\ud800😀𐐀ǅʰ",
    "e\u0323\u0301",
  ];
  const text = fc.oneof(
    fc.string({ unit: fc.constantFrom(...awkward), maxLength: 80, size: "max" }),
    fc.string({ unit: "binary", maxLength: 40 }),
    fc.string({ unit: "grapheme", maxLength: 40 }),
  );
  let games = 0;
  const property = fc.asyncProperty(text, fc.boolean(), async (content, phrases) => {
    const { words } = await readWordList(content, { phrases }).catch((error) => {
      expect(error).toBeInstanceOf(Problem);
      return { words: [] };
    });
    expect(new Set(words).size).toBe(words.length);
    for (const word of words) {
      const setup = new Lexicon({ name: "fuzz", words }, 1).fairSetup(word, 1);
      const match = new Match(
        hangmanRulebook,
        checked(hangmanRulebook.setupSchema, setup, word),
        "seed",
      );
      for (const char of word) if (!/\p{M}/u.test(char)) match.playText(char);
      expect(match.outcome()?.winner).toBe(0);
      games++;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(games).toBeGreaterThan(500);
});

describe("a text made to be slow", () => {
  test("200,000 accents on one letter are one entry that is too long", async () => {
    const { words, notes } = await readWordList(`cat a${"\u0301\u0323".repeat(100_000)} dog`);
    expect(words).toEqual(["cat", "dog"]);
    expect(notes[0].text).toContain("1 entry with over 64 characters");
  });

  test("a million blank lines within JSON are passed over", async () => {
    expect((await readWordList(`["cat"]${"\n".repeat(1e6)}dog`)).words).toEqual(["cat", "dog"]);
  });

  test("CSV that is parsed in pieces keeps every cell that spans lines", async () => {
    const word = (n) => `w${[...String(n)].map((digit) => "abcdefghij"[digit]).join("")}`;
    const rows = Array.from({ length: 9000 }, (_, n) => `${word(n)},"one line,\nand the next"`);
    const { words, clues } = await readWordList(rows.join("\n"));
    expect([words.length, ...new Set(clues.values())]).toEqual([9000, "one line, and the next"]);
  });

  test("a list that is tidied in pieces loses nothing at their edges", async () => {
    const text = "# note\nCafe\u0301 it’s\n".repeat(20_000);
    expect((await readWordList(text)).words).toEqual(["café", "it's"]);
  });

  test.each([
    [`${"[".repeat(99)}"a"${"]".repeat(99)}`, "nested more than 16 deep"],
    [`["a"${",0".repeat(4e6)}]`, "over 4,000,000 values"],
    [`${"otter,swims in rivers\n".repeat(999)}${",".repeat(200_000)}`, "over 100,000 characters"],
  ])("is refused by name (%#)", async (text, cause) => {
    await expect(readWordList(text)).rejects.toThrow(cause);
  });
});
