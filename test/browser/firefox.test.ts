// A short game of each kind in a stock Firefox. Puppeteer drives it, over WebDriver BiDi, because
// Playwright's BiDi client needs commands that Firefox ESR lacks.

import { launch } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import {
  CAT,
  CLASSROOM_HOST,
  DESKTOP,
  findProgram,
  openContexts,
  serve,
  sweepSea,
  tabOf,
} from "./support.ts";

let browser: Awaited<ReturnType<typeof launch>>;

beforeAll(async () => {
  browser = await launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    defaultViewport: DESKTOP.viewport,
    extraPrefsFirefox: { "network.dns.localDomains": CLASSROOM_HOST, "network.proxy.type": 0 },
  });
});

afterAll(() => browser?.close());

async function open(link) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  openContexts.push(context);
  onTestFinished(() => expect(errors).toEqual([]));
  await page.goto((await serve()) + link);
  return tabOf(page);
}

test("the menu fills the window, and answers to a click and to Back", async () => {
  const tab = await open("");
  const { columns, y, height } = await tab.grid();
  expect(columns).toBeGreaterThanOrEqual(120);
  expect(y + height).toBeLessThanOrEqual(DESKTOP.viewport.height);
  await tab.pick("Snake");
  await tab.waitFor("Map editor");
  await tab.page.evaluate(() => history.back());
  await tab.waitFor("Best scores");
});

test("Hangman", async () => {
  const tab = await open(CAT);
  await tab.press(..."zcat");
  await tab.waitFor("VICTORY!");
  await tab.photograph("firefox-hangman");
});

test("Snake", async () => {
  const tab = await open("#game=snake&size=8x6");
  await tab.press("s");
  await tab.waitFor(/SCORE \d/);
});

test("Battleship", async () => {
  const tab = await open("#game=battleship&size=5x5&fleet=2&seed=browser");
  await tab.press("x", "Enter");
  await sweepSea(tab, (cell) => tab.press(...cell, "Enter"));
});

test("Trek", async () => {
  const tab = await open("#game=trek&seed=browser&first-mission=off");
  await tab.press(..."auto", "Enter");
  await tab.waitFor(/VICTORY!|DEFEAT!/, 240_000);
});

test("text mode", async () => {
  const tab = await open(`?text${CAT}`);
  for (const letter of "cat") await tab.press(letter, "Enter");
  await tab.expectMoves("c;a;t");
});
