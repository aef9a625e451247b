import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeRandomPlay } from "../../../../test/support/random-play.ts";
import { checked } from "../../../engine/json.ts";
import { Match } from "../../../engine/match.ts";
import { Refused } from "../../../engine/rules.ts";
import { hangmanRulebook } from "../rulebook.ts";
import { LATIN } from "./letters.ts";

function setupOf(words, extra = {}) {
  const candidates = words.split(",");
  const evil = candidates.length > 1;
  return { candidates, alphabet: LATIN, chances: 5, evil, source: "test", ...extra };
}

function played(words, moves, extra = {}) {
  const match = new Match(hangmanRulebook, setupOf(words, extra), "seed");
  for (const move of moves) match.playText(move);
  return match;
}

describe("Turkish ı", () => {
  test.each([..."iIıİ"])("is hidden, and found by %s", (letter) => {
    expect(played("ılık", "").view(0).pattern).toBe("____");
    expect(played("ılık", letter).view(0)).toMatchObject({
      pattern: "ı_ı_",
      guessed: "i",
      wrong: "",
    });
  });

  test("is one guess with i, for the host and for the bots", () => {
    expect(played("kişi", "ı").playText("I")).toBeInstanceOf(Refused);
    for (const { create } of hangmanRulebook.bots) {
      const bot = create({ words: ["ılık", "ilik", "elek"] });
      expect(bot(played("ılık", "lke").view(0))).toBe("i");
    }
  });

  test("under version 1 shows from the start, and I is a miss", () => {
    const match = new Match(hangmanRulebook.previous, setupOf("ılık"), "seed");
    expect(match.playText("ı")).toBeInstanceOf(Refused);
    match.playText("I");
    expect(match.view(0)).toMatchObject({ pattern: "ı_ı_", wrong: "i" });
  });

  test("stays a letter of its own in an alphabet that lists it", () => {
    const extra = { alphabet: `${LATIN}ı` };
    expect(checked(hangmanRulebook.setupSchema, setupOf("ılık", extra), "it")).toBeDefined();
    expect(played("ılık", "iı", extra).view(0)).toMatchObject({ pattern: "ı_ı_", wrong: "i" });
  });
});

describe("a fair game", () => {
  test("a right letter shows everywhere, and wrong ones are kept in order", () => {
    const match = played("hello", "zLah");
    expect(match.view(0)).toMatchObject({
      pattern: "h_ll_",
      wrong: "za",
      chancesLeft: 3,
      word: null,
    });
    expect(match.events.slice(0, 2)).toEqual([
      { kind: "miss", letter: "z" },
      { kind: "hit", letter: "l", times: 2 },
    ]);
  });

  test.each([
    ["z", "already tried"],
    ["H", "already tried"],
    ["7", "one letter"],
    ["ab", "one letter"],
    ["ж", "not in this game's alphabet"],
    ["ß", "not in this game's alphabet"],
  ])("%s is refused and costs nothing", (move, reason) => {
    const match = played("hello", "zh");
    expect(match.playText(move).reason).toContain(reason);
    expect(match.view(0).chancesLeft).toBe(4);
  });

  test("finding every letter wins, and scores the chances left", () => {
    const match = played("cat", "zcat");
    expect(match.outcome().winner).toBe(0);
    expect(match.score(0)).toBe(4);
  });

  test("the last chance loses, and shows the word", () => {
    const match = played("cat", "cxy", { chances: 2 });
    expect(match.outcome().winner).toBeNull();
    expect(match.view(0)).toMatchObject({ pattern: "c__", word: "cat", chancesLeft: 0 });
  });

  test.each([
    ["it's", "", "__'_"],
    ["well-known fact", "l", "__ll-_____ ____"],
    ["élève", "e", "é_è_e"],
    ["élève", "É", "é_è_e"],
    ["señor", "n", "__ñ__"],
    ["straße", "", "____ß_"],
    ["œuf", "", "œ__"],
    ["łódź", "oz", "łó_ź"],
    ["ọ̀rẹ́", "o", "ọ̀__"],
  ])("%s after %j shows as %s", (word, moves, pattern) => {
    expect(played(word, moves).view(0).pattern).toBe(pattern);
  });

  test("Greek accents and final sigma are the base letter, but й is not и", () => {
    expect(played("σοφός", "Σο", { alphabet: "οσφ" }).view(0).pattern).toBe("σο_ός");
    expect(played("ёжий", "ие", { alphabet: "ежий" }).view(0).pattern).toBe("ё_и_");
  });
});

describe("a hint", () => {
  const hint = "a pet";

  test("is hidden until it is paid for, and is paid for once", () => {
    const match = played("cat", [], { hint });
    expect(match.view(0)).toMatchObject({ hint: null, canHint: true });
    match.playText("hint");
    expect(match.playText("hint")).toBeInstanceOf(Refused);
    expect(match.view(0)).toMatchObject({ hint, canHint: false, chancesLeft: 4, wrong: "" });
  });

  test("never takes the last chance", () => {
    const match = played("cat", "wxyz", { hint });
    expect(match.playText("hint").reason).toContain("last chance");
    expect(match.view(0)).toMatchObject({ hint: null, chancesLeft: 1 });
  });

  test("costs nothing where there is none", () => {
    expect(played("cat", ["hint"]).view(0).chancesLeft).toBe(5);
  });
});

describe("an evil host", () => {
  test("keeps the largest family, even if that is a hit", () => {
    expect(played("cat,bat,hat,dog,pig", "a").view(0)).toMatchObject({
      pattern: "_a_",
      candidateCount: 3,
    });
  });

  test("prefers a miss on a tie, whatever the order of the list", () => {
    expect(played("cat,bat,dog,pig", "a").view(0).wrong).toBe("a");
    expect(played("dog,pig,cat,bat", "a").view(0).wrong).toBe("a");
  });

  test("ends on a word that would have given every answer that it gave", () => {
    const words = fc.uniqueArray(fc.stringMatching(/^[a-eé]{4}$/), { minLength: 2, maxLength: 60 });
    const guesses = fc.shuffledSubarray([..."abcdefgh"], { minLength: 8 });
    const property = fc.property(words, guesses, (list, moves) => {
      const evil = played(list.join(), moves, { chances: 3 });
      const { word, pattern } = evil.view(0);
      expect(list).toContain(word);
      const fair = played(word, moves, { chances: 3 });
      expect(fair.events).toEqual(evil.events);
      expect(fair.view(0).pattern).toBe(pattern);
    });
    fc.assert(property, { seed: 1 });
  });
});

test.each([
  ["no word", { candidates: [] }],
  ["nothing to guess", { candidates: ["--"] }],
  ["a blank in the word", { candidates: ["a_b"] }],
  ["a control character", { candidates: ["a\x1bb"] }],
  ["a word too long", { candidates: ["a".repeat(65)] }],
  ["two words in a fair game", { candidates: ["cat", "dog"] }],
  ["words of two lengths", { candidates: ["cat", "bird"], evil: true }],
  ["a letter twice in the alphabet", { alphabet: "acat" }],
  ["a letter that no guess can name", { alphabet: "cAt" }],
  ["too many chances", { chances: 27 }],
])("a setup with %s is refused", (_, change) => {
  expect(() => checked(hangmanRulebook.setupSchema, setupOf("cat"), "it")).not.toThrow();
  expect(() => checked(hangmanRulebook.setupSchema, setupOf("cat", change), "it")).toThrow(
    "not valid",
  );
});

describeRandomPlay(hangmanRulebook, {
  setup: (random) =>
    setupOf(random.pick(["hello", "café au lait", "it's", "ally,beta,cool,deal,else,flew,good"]), {
      chances: random.roll(26),
      hint: "a clue",
    }),
  move: (_, random) => random.pick([...LATIN, "hint", "É", "ж", "3"]),
  changeHiddenFacts(state, _, random) {
    const { guessed, setup } = state;
    const untried = [...LATIN].filter((letter) => !guessed.includes(letter));
    state.candidates = state.candidates.map(() =>
      state.pattern.replaceAll("_", () => random.pick(untried)),
    );
    state.setup = {
      ...setup,
      candidates: state.candidates,
      hint: state.hintTaken ? setup.hint : "another",
    };
  },
});
