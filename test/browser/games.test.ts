// Each game is begun, reloaded, resumed and finished: by keyboard and mouse, and by touch alone.

import { describe, test } from "vitest";
import { CAT, DESKTOP, openSite, PHONE, SLOW_SNAKE, sweepSea } from "./support.ts";

/** Finds a cell by its grid's labels. `search` picks the left grid of two, or the right. */
async function cellOf(tab, rowLabel, columnLabel, search) {
  await tab.waitFor(/1 +2 +3 +4 +5/);
  const lines = await tab.lines();
  const top = lines.findIndex((line) => /1 +2 +3 +4 +5/.test(line));
  const row = lines.findIndex((line, y) => y > top && new RegExp(`│ *${rowLabel}`).test(line));
  return [lines[top][search](columnLabel), row];
}

describe.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("on a %s", (kind, device) => {
  const isPhone = device === PHONE;
  const open = (link) => openSite(device, link);

  async function reloadAndResume(tab, game) {
    await tab.page.reload();
    await tab.pick("Continue (1)");
    await tab.waitFor("newest first");
    await tab.pick(game);
    await (isPhone ? tab.button("Help").waitFor() : tab.waitFor("? help"));
  }

  test("Hangman", async () => {
    const tab = await open(CAT);
    await (isPhone ? tab.tapButtons("Z", "A") : tab.press("z", "a"));
    await tab.expectMoves("z;a");
    await reloadAndResume(tab, "Hangman");
    await tab.photograph(`${kind}-hangman`);
    await (isPhone ? tab.tapButtons("C", "T") : tab.press("c", "t"));
    await tab.waitFor("New best: 4 chances left!");
  });

  test("Snake", async () => {
    const tab = await open(SLOW_SNAKE);
    await (isPhone ? tab.swipe(0, -60) : tab.press("ArrowUp"));
    await tab.expectMoves("U");
    await reloadAndResume(tab, "Snake");
    await tab.waitFor(/Paused/);
    await tab.photograph(`${kind}-snake`);

    const walled = await open("#game=snake&size=8x6");
    await (isPhone ? walled.swipe(0, 60) : walled.press("ArrowDown"));
    await walled.waitFor(/SCORE \d/);
  });

  test("Battleship", async () => {
    const tab = await open("#game=battleship&size=5x5&fleet=3,2&seed=browser");
    await (isPhone ? tab.tapButtons("Shuffle", "Start") : tab.press("x", "Enter"));
    await sweepSea(tab, async (name) => {
      if (name === "a4") {
        await reloadAndResume(tab, "Battleship");
        await tab.expectMoves(/A1.*A2.*A3/);
        await tab.photograph(`${kind}-battleship`);
      }
      const [column, row] = await cellOf(tab, name[0].toUpperCase(), name[1], "lastIndexOf");
      // Off centre. A click fires, and a tap aims.
      await tab.pickCell(column + 1, row + 0.3);
      if (isPhone) await tab.pickCell(column - 1, row - 0.3);
    });
    await tab.expectMoves(/A1.*A2.*A3.*A4/);

    // A key may only cut the result's animation short.
    await tab.waitFor(/VICTORY!|DEFEAT!/);
    await tab.press("x");
    await (isPhone ? tab.tapButtons("Review", "Worst") : tab.press("r"));
    await tab.waitFor("Costliest shots");
    if (!isPhone) await tab.press("1");
    await tab.waitFor("1› Shot");
    await tab.photograph(`${kind}-battleship-review`);
    await (isPhone ? tab.tapButtons("Back", "Again") : tab.press("Escape", "Enter"));
    await tab.waitFor(/[01]–[01]/);
    await tab.photograph(`${kind}-battleship-series`);
  });

  test("Trek", async () => {
    const tab = await open("#game=trek&seed=browser&first-mission=off");
    await tab.waitFor(/Days left +30/);
    // The first pick previews a move to that sector, and the second makes it.
    const besideShip = await cellOf(tab, "8", "2", "indexOf");
    await tab.pickCell(...besideShip);
    await tab.photograph(`${kind}-trek`);
    await tab.pickCell(...besideShip);
    await tab.waitFor(/Days left +29/);
    await reloadAndResume(tab, "Trek");
    await tab.waitFor(/Days left +29/);
    await (isPhone ? tab.tapButtons("Auto") : tab.press(..."auto", "Enter"));
    await tab.waitFor(/VICTORY!|DEFEAT!/, 240_000);
  });
});
