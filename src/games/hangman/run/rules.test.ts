import fs from "node:fs";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { describeRandomPlay } from "../../../../test/support/random-play.ts";
import { Match } from "../../../engine/match.ts";
import { seededRandom } from "../../../engine/random.ts";
import { checkRecord, replay } from "../../../engine/record.ts";
import { Refused } from "../../../engine/rules.ts";
import { Settings } from "../../../kit/settings.ts";
import { LATIN } from "../rules/letters.ts";
import { TOPICS } from "../rules/limits.ts";
import { climb, ladderOf, runDealer } from "./dealer.ts";
import { runRulebook } from "./rulebook.ts";

const setupOf = (words) => ({
  words: words.map((word) => ({ word, hint: "a hint", meaning: `about ${word}` })),
  source: "test",
});

/** Each part of `moves` is "hint", "next", or letters. */
function played(moves) {
  const match = new Match(runRulebook, setupOf(["cat", "dog", "owl"]), "seed");
  for (const part of moves.split(" ")) {
    for (const move of ["hint", "next"].includes(part) ? [part] : part) {
      expect(match.playText(move)).not.toBeInstanceOf(Refused);
    }
  }
  return match;
}

describe("a word", () => {
  test.each([
    ["cat", 200, 12],
    ["z cat", 180, 12],
    ["zyxw cat", 120, 11],
    ["zyxwvu cat", 100, 9],
    ["hint cat", 100, 12],
    ["zyxwvu cat next dog", 350, 12],
    ["zyxwvusr cat next dog", 350, 11],
    ["zyxwvusr cat next z dog", 325, 9],
    ["zyxwvusr cat next hint dog", 225, 9],
  ])("found by %j leaves %i points and %i lives", (moves, score, chancesLeft) => {
    expect(played(moves).view(0)).toMatchObject({ score, chancesLeft, isBetweenWords: true });
  });

  test("once found, takes no guess or hint until the next is asked for", () => {
    const match = played("cat");
    expect(match.view(0)).toMatchObject({ word: "cat", clue: "about cat", canHint: false });
    for (const move of ["z", "hint"]) expect(match.playText(move)).toBeInstanceOf(Refused);
    match.playText("next");
    expect(match.view(0)).toMatchObject({ number: 2, pattern: "___", guessed: "", word: null });
  });

  test("cannot be skipped", () => {
    expect(played("ca").playText("next")).toEqual(new Refused("Find this word first."));
  });
});

test("a hint never takes the last life", () => {
  const match = played("zyxwvusrqpo");
  expect(match.view(0)).toMatchObject({ chancesLeft: 1, canHint: false });
  expect(match.playText("hint")).toEqual(new Refused("A hint cannot take your last life."));
});

test("a run that is out of lives shows the word, and keeps its score", () => {
  const match = played("cat next zyxwvusrqpnm");
  expect(match.outcome()).toEqual({ winner: null, reason: "ran out of lives" });
  expect(match.view(0)).toMatchObject({ word: "dog", isBetweenWords: false });
  expect(match.score(0)).toBe(200);
});

test("the last word wins the run", () => {
  const match = played("cat next dog next owl");
  expect(match.outcome()).toEqual({ winner: 0, reason: "found every word" });
  expect(match.score(0)).toBe(750);
});

test.each([[[]], [["Cat"]], [[""]], [["a".repeat(25)]], [Array(31).fill("cat")]])(
  "the words %j are no setup",
  (words) => expect(v.is(runRulebook.setupSchema, setupOf(words))).toBe(false),
);

describeRandomPlay(runRulebook, {
  setup: (random) => setupOf(random.shuffled(["a", "tea", "station", "question"])),
  move: (_view, random) => random.pick([...LATIN, ..."aeinost", "hint", "next", "next", "1"]),
  changeHiddenFacts({ setup, number }) {
    setup.words.splice(number, Infinity, ...setup.words.slice(number).map(() => ({ word: "z" })));
  },
});

describe("the deal", () => {
  test.each([undefined, ...TOPICS])("climbs the ladder of %s from foot to top", async (topic) => {
    const { words: ladder } = await ladderOf(topic);
    const heights = climb(ladder, seededRandom("deal")).map((word) => ladder.indexOf(word));
    expect(new Set(heights).size).toBe(30);
    expect(heights).toEqual(heights.toSorted((a, b) => a - b));
    expect(heights[0] / ladder.length).toBeLessThan(0.25);
    expect(heights[20] / ladder.length).toBeGreaterThan(0.7);
  });

  test("gives every word its hint and meaning, within a record's limits", async () => {
    const { setup } = await (await runDealer(new Settings())).deal(seededRandom("deal"));
    expect(v.parse(runRulebook.setupSchema, setup)).toEqual(setup);
    expect(setup.words.filter(({ hint, meaning }) => hint && meaning)).toHaveLength(30);
  });

  test("leaves out the words of the run before, even from the smallest topic", async () => {
    const dealer = await runDealer(new Settings({ topic: "tools" }));
    const deal = async () => (await dealer.deal(seededRandom("same"))).setup.words;
    const awards = await deal();
    dealer.finished({ view: () => ({ awards, word: null }) });
    const both = [...awards, ...(await deal())].map(({ word }) => word);
    expect(new Set(both).size).toBe(60);
  });
});

test("a record of version 1 plays as it did", () => {
  const file = new URL("../../../../test/fixtures/hangman-run/record-v1.json", import.meta.url);
  const match = replay(runRulebook, checkRecord(JSON.parse(fs.readFileSync(file, "utf8"))));
  expect(match.view(0)).toMatchObject({ score: 305, number: 3, chancesLeft: 0 });
});
