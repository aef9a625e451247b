// Each game is begun, reloaded, resumed and finished: by keyboard and mouse, and by touch alone.

import { describe, expect, test } from "vitest";
import { DESKTOP, newProfile, openTab, PHONE, serve } from "./support.ts";

const CAT = "words=cat.txt&words.data=Y2F0";
const ENEMY_SEA = { column: 53, row: 6, pitch: 3, side: 5 };

describe.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("on a %s", (name, device) => {
  const isPhone = device === PHONE;
  const open = async (link) => openTab(await newProfile(device), `${await serve()}#${link}`);

  async function reloadAndResume(tab, game) {
    await tab.page.reload();
    await tab.pick("Continue (1)");
    await tab.waitFor("newest first");
    await tab.pick(game);
    await tab.waitFor("? help");
  }

  test("Hangman", async () => {
    const tab = await open(`game=hangman&${CAT}`);
    await (isPhone ? tab.tapButtons("Z", "A") : tab.press("z", "a"));
    await tab.waitFor(/Wrong +Z/);
    await reloadAndResume(tab, "Hangman");
    await tab.waitFor(/Wrong +Z/);
    await tab.photograph(`${name}-hangman`);
    await tab.pick("C ");
    await (isPhone ? tab.tapButtons("T") : tab.press("t"));
    await tab.waitFor("New best: 4 chances left!");
  });

  test("Snake", async () => {
    const tab = await open("game=snake&speed=1&wrap=on&size=30x20");
    await (isPhone ? tab.swipe(0, -60) : tab.press("ArrowUp"));
    await tab.waitFor("▲");
    await reloadAndResume(tab, "Snake");
    await tab.waitFor(/Paused/);
    expect(await tab.text()).toContain("▲");
    await tab.photograph(`${name}-snake`);

    const walled = await open("game=snake&size=8x6");
    await (isPhone ? walled.swipe(0, 60) : walled.press("ArrowDown"));
    await walled.waitFor("DEFEAT!");
  });

  test("Battleship", async () => {
    const tab = await open("game=battleship&size=5x5&fleet=3,2&seed=browser");
    await (isPhone ? tab.tapButtons("Shuffle", "Start") : tab.press("x", "Enter"));
    const { column, row, pitch, side } = ENEMY_SEA;
    const progress = async () => /Shots (\d+)/.exec(await tab.text())?.[1];
    for (let cell = 0; cell < side * side; cell++) {
      await tab.waitFor(/Fire at|VICTORY!|DEFEAT!/);
      if (/VICTORY!|DEFEAT!/.test(await tab.text())) break;
      await tab.pickCell(column + (cell % side) * pitch, row + Math.floor(cell / side));
      await tab.waitFor(new RegExp(`Shots ${cell + 1} |VICTORY!|DEFEAT!`));
      if (cell !== 2) continue;
      await reloadAndResume(tab, "Battleship");
      expect(await progress()).toBe("3");
      await tab.photograph(`${name}-battleship`);
    }
    await tab.waitFor(/VICTORY!|DEFEAT!/);
  });

  test("Trek", async () => {
    const tab = await open("game=trek&seed=browser&first-mission=off");
    await tab.waitFor("Days left  30");
    // The first pick previews a move to that sector, and the second makes it.
    const lines = await tab.lines();
    const row = lines.findIndex((line) => line.includes("· ‹E›"));
    const target = [lines[row].indexOf("· ‹E›"), row];
    await tab.pickCell(...target);
    await tab.waitFor("It ends");
    await tab.photograph(`${name}-trek`);
    await tab.pickCell(...target);
    await tab.waitFor("Days left  29");
    await reloadAndResume(tab, "Trek");
    await tab.waitFor("Days left  29");
    await (isPhone ? tab.tapButtons("Auto") : tab.press(..."auto", "Enter"));
    await tab.waitFor(/VICTORY!|DEFEAT!/, 240_000);
  });
});
