import { describe, expect, test } from "vitest";
import { hangmanGame } from "../../src/games/hangman/descriptor.ts";
import { assist } from "../../src/games/hangman/solve/assistant.ts";
import { Settings } from "../../src/kit/settings.ts";
import { expectFitAtEverySize, SIZES } from "../support/sizes.ts";
import { openStage, playOnStage } from "../support/stage.ts";

const ENDING_MS = 2000;

function open(list, settings = {}, options = {}) {
  const name = "a list of words with a name that goes on and on and on.txt";
  const files = { [name]: list };
  return playOnStage(hangmanGame, { words: name, ...settings }, { files, ...options });
}

describe.each([
  ["keys", {}],
  ["touch", { touch: true }],
  ["ASCII", { ascii: true }],
])("by %s", (_name, options) => {
  test("a game is won, with a hint", async () => {
    const screen = await open("teacher", {}, options);
    await expectFitAtEverySize(screen, ["Chances", "Wrong", "a letter to guess it"]);
    await screen.type("tz");
    await screen.press("tab");
    await expectFitAtEverySize(screen, ["Hint: (noun)", "___", "Z"]);
    await screen.type("eachr");
    await expectFitAtEverySize(screen, ["Chances"]);
    await screen.advance(ENDING_MS);
    await screen.waitFor("teaching");
    await expectFitAtEverySize(screen, ["VICTORY!", "teaching", "3 chances left"]);
  });

  test("an evil game is lost, after 26 chances", async () => {
    const screen = await open("яяя ююю", { chances: "26", evil: "on" }, options);
    await screen.type("абвгдежзийклмнопрстуфхцчшq");
    await expectFitAtEverySize(screen, ["hiding among 2 words", "alphabet"]);
    await screen.type("щ");
    await screen.advance(ENDING_MS);
    await expectFitAtEverySize(screen, ["DEFEAT!", "Out of chances"]);
  });
});

test.each([
  "a".repeat(64),
  "猫".repeat(64),
  "it was the best of times, it was the worst of times, it was age",
  `猫 ${"猫".repeat(25)} 猫 ${"猫".repeat(27)} 猫`,
])("all of %s shows", async (phrase) => {
  const screen = await open(phrase, { phrases: "on" });
  await expectFitAtEverySize(screen);
  for (const size of SIZES) {
    await screen.resize(...size);
    expect(screen.text().match(/_/g)).toHaveLength(phrase.match(/\p{L}/gu).length);
  }
  await screen.type(phrase.replace(/\P{L}/gu, ""));
  await screen.advance(ENDING_MS);
  await expectFitAtEverySize(screen, ["VICTORY!"]);
});

test("the longest clue is shown whole", async () => {
  const clue = `${"swims in rivers and eats fish, ".repeat(3)}as far as the end`;
  const screen = await open(JSON.stringify({ otter: clue }));
  await screen.press("tab");
  await expectFitAtEverySize(screen, ["Hint: swims", /\bend\b/, /(_.*){5}/]);
});

test("a large screen has big letters, and names an accent beneath one", async () => {
  const screen = await open("thé", {}, { width: 120, height: 36 });
  await screen.type("te");
  expect(screen.text()).toMatch(/│ ▀▀█▀▀ ││ +││ █▀▀▀▀ │/);
  expect(screen.text()).toContain("╰── É ──╯");
});

test("every miss adds to the large gallows too", async () => {
  const screen = await open("яяя", { chances: "26" }, { width: 120, height: 36 });
  const pictures = new Set();
  for (const letter of ["1", ..."абвгдежзийклмнопрстуфхцчшщ"]) {
    await screen.type(letter);
    const rows = screen.lines().slice(2, 20);
    pictures.add(rows.map((line) => line.slice(0, 40)).join("\n"));
  }
  expect(pictures.size).toBe(27);
});

test("the wheel brings a long alphabet's last letter under the mouse", async () => {
  const letters = Array.from({ length: 200 }, (_, n) => String.fromCodePoint(0x4e00 + n));
  const screen = await open(`${letters.join(" ")} ${letters.at(-1).repeat(3)}`);
  await expectFitAtEverySize(screen);
  await screen.wheel(50, 6, 30);
  await screen.advance(1000);
  await screen.clickOn(letters.at(-1));
  await screen.advance(ENDING_MS);
  expect(screen.text()).toContain("VICTORY!");
});

test("the key for a hint is offered at every size", async () => {
  await expectFitAtEverySize(await open("teacher"), [/Tab hint \(.*chance\)/]);
});

test("on a phone the buttons are the only keyboard, and the words say to tap", async () => {
  const screen = await open("cat", {}, { touch: true, width: 40, height: 24 });
  expect(screen.text()).toContain("Tap a letter");
  expect(screen.text()).not.toMatch(/A +B +C/);
  expect(screen.touch.rows.flat().map(({ label }) => label)).toContain("C");
});

test("the solver's assistant takes a paste, and fits", async () => {
  const screen = openStage();
  void assist(new Settings(), { terminal: screen.visit.terminal });
  await screen.waitFor("Word so far");
  await expectFitAtEverySize(screen, ["Wrong letters", "h_ll_"]);
  await screen.paste("_a___\nsecond line");
  await screen.advance(1000);
  await expectFitAtEverySize(screen, ["_a___", /guess [A-Z]\./, "words fit", "%"]);
});
