// Links that were handed out, and storage that was written, under release 1. See test/release.

import { describe, expect, test } from "vitest";
import { expectAsReleased, released } from "../release/support.ts";
import { eventually } from "../support/command.ts";
import { readJson } from "../support/data.ts";
import { DESKTOP, newProfile, openTab, serve } from "./support.ts";

const STORAGE = readJson(released("browser-storage.json"));

/** Opens the site in a browser that already holds `items`. */
async function openWith(items, link = "") {
  const address = await serve();
  const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
  const storageState = {
    cookies: [],
    origins: [{ origin: new URL(address).origin, localStorage }],
  };
  return openTab(await newProfile({ ...DESKTOP, storageState }), address + link);
}

/** Waits for a save or a record that the fixture did not hold, and that `isWanted`. */
function newGame(tab, isWanted = (_game) => true) {
  return eventually(async () => {
    const game = (await tab.page.evaluate(() => Object.entries(localStorage)))
      .filter(
        ([key, text]) =>
          /^parlor\/(saves|records)\//.test(key) && !Object.values(STORAGE).includes(text),
      )
      .map(([, text]) => JSON.parse(text))
      .find(isWanted);
    expect(game).toBeDefined();
    return game;
  });
}

const FIRST_MOVE = {
  hangman: ["e"],
  snake: ["ArrowUp"],
  battleship: ["x", "Enter", "Enter"],
  trek: [..."t 90", "Enter"],
};

test.each([
  "hangman&chances=8&level=hard&min-length=7",
  "hangman&words=week+1.txt&chances=7&words.data=Y2Fmw6kK",
  "hangman&words.data=Y2F0IGRvZw&evil=on",
  "hangman&words=a%20b.txt&words.data=Y3Jl7e0g_3RlCg&phrases&encoding=windows-1252",
  "snake&map=pond&speed=10",
  "snake&size=8x6&wrap=on&speed=9",
  "snake&map=yard.txt&map.data=IyMjIyMjIyMKIy4uLi4uLiMKIy4uLi4uLiMKIyMjIyMjIyMK",
  "battleship&vs=random&size=7x6&fleet=4%2C2&no-touch=on",
  "battleship&vs=human&fleet=3,2&salvo=on",
  "trek&difficult=on&movement=root",
  "trek&first-mission=on",
])("#game=%s opens the same game", async (link) => {
  const tab = await openWith(
    { "parlor/games/trek/first-mission-offered": "" },
    `#game=${link}&seed=friday`,
  );
  await tab.waitFor("? help");
  await tab.press(...FIRST_MOVE[link.split("&")[0]]);
  const { game, setup, seed, players } = await newGame(tab);
  expectAsReleased("links", link, { game, setup, seed, players });
});

describe("the storage of release 1", () => {
  async function open(room) {
    const tab = await openWith(STORAGE);
    await tab.pick(room);
    return tab;
  }

  test.each([
    ["Hangman", 0, [..."shorand"], "e;t;s;h;o;r;a;n;d"],
    ["Battleship", 1, [..."a1", "Enter"], "B3 h,B1 v;A2 v,D1 h;C3;C5;A1"],
    ["Trek", 2, [..."t 90", "Enter"], "w 90 8;s;l;t 90"],
  ])("continues its save of %s", async (title, row, keys, moves) => {
    const tab = await open("Continue");
    await tab.waitFor("size 5x5");
    await tab.press(...Array(row).fill("ArrowDown"), "Enter");
    await tab.waitFor(title.toUpperCase());
    await tab.press(...keys);
    const game = await newGame(tab, (stored) => stored.moves.startsWith(moves));
    expect(game).toMatchObject({ game: title.toLowerCase(), rules: 1, seed: "pin" });
  });

  test("shows its scores", async () => {
    const tab = await open("Best scores");
    await tab.waitFor(/8x6, speed 10\D+1\D+0/);
    await tab.press("ArrowLeft");
    await tab.waitFor(/week 1.txt, 7 chances\D+1\D+1\D+6/);
  });

  test("replays its records, and skips no file", async () => {
    const tab = await open("Replays");
    await tab.waitFor("8x6, speed 10");
    await tab.pick("week 1.txt");
    await tab.press("Enter");
    await tab.waitFor("HANGMAN");
    await tab.press("End");
    await tab.waitFor("VICTORY!");
    expect(await tab.page.getByText("Skipped").count()).toBe(0);
  });

  test("keeps its settings and the file that was picked", async () => {
    const tab = await openWith(STORAGE);
    await tab.press("1");
    await tab.waitFor("week 1.txt");
    await tab.press("Enter");
    await tab.waitFor("Letters");
    await tab.press("e");
    expect((await newGame(tab)).setup).toMatchObject({ candidates: ["café"], chances: 7 });
  });

  test("keeps the map from the editor", async () => {
    const tab = await openWith(STORAGE, "#game=snake&map=moat&speed=10");
    await tab.waitFor("? help");
    await tab.press("ArrowUp");
    const rows = STORAGE["parlor/games/snake/moat.txt"].trim().split("\n");
    expect((await newGame(tab)).setup).toMatchObject({ name: "moat", rows });
  });
});
