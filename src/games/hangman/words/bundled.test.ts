import { createRequire } from "node:module";
import { cuss } from "cuss";
import { describe, expect, test } from "vitest";
import { wrap } from "../../../ui/text.ts";
import { LEVELS } from "../rules/limits.ts";
import { bundledList, Lexicon } from "./lexicon.ts";
import { meaningOf } from "./meanings.ts";

const naughty = createRequire(import.meta.url)("naughty-words/en.json");
const blocked = new Set([...naughty, ...Object.keys(cuss).filter((word) => cuss[word] > 0)]);
const { words } = await bundledList();
const meanings = new Map();
for (const word of words) meanings.set(word, await meaningOf(word));
const defined = [...meanings].filter(([, meaning]) => meaning);

describe("the bundled words", () => {
  test("are about ten thousand, plain and different", () => {
    expect(new Set(words).size).toBe(words.length);
    expect(words.length).toBeGreaterThan(10_000);
    expect(words.filter((word) => !/^[a-z]+$/.test(word))).toEqual([]);
  });

  test.each([1, 3, 12])("give exactly those of %i letters or more when asked", async (length) => {
    const expected = words.filter((word) => word.length >= length);
    expect(new Lexicon(await bundledList(), length).words).toEqual(expected);
  });

  test("are fit for a classroom", () => {
    const unfit = ["heroin", "prostitute", "prostitutes", "cums", "bastards", "morons", "suicidal"];
    expect(words.filter((word) => blocked.has(word) || unfit.includes(word))).toEqual([]);
  });

  test("fall into three levels, from long and common to short and rare", async () => {
    const levels = await Promise.all(LEVELS.map(async (level) => (await bundledList(level)).words));
    expect(levels.flat().sort()).toEqual(words.toSorted());
    expect(levels[0]).toContain("information");
    expect(levels[2]).toContain("jazz");
  });
});

describe("their meanings", () => {
  test("cover 95% of them with a hint", () => {
    expect(defined.filter(([, { hint }]) => hint).length / words.length).toBeGreaterThan(0.95);
  });

  test.each([
    ["begin", "begin", "take the first step"],
    ["tiger", "tiger", "large feline"],
    ["chess", "chess", "board game"],
    ["cats", "cat", "feline mammal"],
    ["went", "go", "change location"],
    ["goes", "go", "change location"],
    ["stopped", "stop", "come to a halt"],
    ["nodes", "node", "connecting point"],
    ["building", "building", "a roof and walls"],
  ])("%s is defined through %s", (word, base, phrase) => {
    expect(meanings.get(word)).toMatchObject({ base, definition: expect.stringContaining(phrase) });
  });

  test("are missing where WordNet knows only a name or an abbreviation", async () => {
    for (const word of ["who", "his", "ж", "constructor"])
      expect(await meaningOf(word)).toBeUndefined();
  });

  test("hold no blocked word", () => {
    const isUnfit = (text) =>
      text
        .toLowerCase()
        .match(/[a-z]+/g)
        .some((word) => blocked.has(word));
    expect(defined.filter(([, { definition, hint }]) => isUnfit(`${definition} ${hint}`))).toEqual(
      [],
    );
  });

  test("make hints that hold neither the answer nor its base, and fit on two lines", () => {
    const faulty = defined.filter(([word, { kind, base, hint }]) => {
      const lower = hint.toLowerCase();
      const leaks = lower.includes(word) || new RegExp(`\\b${base}\\b`).test(lower);
      return leaks || wrap(`Hint: (${kind}) ${hint}`, 76).length > 2;
    });
    expect(faulty).toEqual([]);
  });

  test.each([
    ["teacher", "teach"],
    ["strength", "strong"],
    ["decide", "decision"],
    ["unfair", "fair"],
    ["birthday", "day"],
  ])("the hint for %s leaves out %s", (word, relative) => {
    expect(meanings.get(word).definition).toContain(relative);
    expect(meanings.get(word).hint).not.toContain(relative);
  });
});
