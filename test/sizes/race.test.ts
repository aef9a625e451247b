import { describe, expect, test } from "vitest";
import { COUNTDOWN_MS, listOf, playAs, startRace } from "../support/race.ts";
import { expectFitAtEverySize, KEY_WORDS } from "../support/sizes.ts";

const RIVALS = ["Wolfeschlegelsteinha", "山田太郎山田太郎山田太郎", "Bo"];
const CLASS = Array.from({ length: 30 }, (_, n) => `Pupil number ${n + 1}`);
/** Beside the game, under it, or in the last row. */
const OWN_PLACE = /(▸|>) ?\d+ Ada|#\d+ (of \d+|. \d+ pts)/;

describe.each([
  ["keys", {}],
  ["touch", { touch: true }],
  ["ASCII", { ascii: true }],
])("by %s", (_name, options) => {
  test("a Hangman race, from the countdown to the podium", async () => {
    const race = await startRace("hangman", listOf("teacher"), { rivals: RIVALS, ...options });
    await expectFitAtEverySize(race, ["Get ready", "whoever", "Ada"]);
    await race.advance(COUNTDOWN_MS);
    await race.type("tz");
    await expectFitAtEverySize(race, ["Chances", OWN_PLACE]);
    await race.type("/hello");
    await expectFitAtEverySize(race, ["hello"]);
    await race.press("escape");
    await race.type("eachr");
    await race.advance(2000);
    await expectFitAtEverySize(race, ["WELL DONE!", OWN_PLACE]);
    await race.press("enter");
    await expectFitAtEverySize(race, ["You have finished", "3 still"]);
    for (const rival of race.rivals) await playAs(rival, "teachr");
    await expectFitAtEverySize(race, ["wins!", "fourth of 4", "Bo"]);
    if (options.touch) expect(race.text()).not.toMatch(KEY_WORDS);
  });

  test("a Trek race in a class", async () => {
    const race = await startRace("trek", { difficult: true }, { rivals: CLASS, ...options });
    await race.advance(COUNTDOWN_MS);
    await expectFitAtEverySize(race, ["Command", OWN_PLACE]);
    await race.press("#");
    await expectFitAtEverySize(race, ["31 still", "Ada"]);
  });
});
