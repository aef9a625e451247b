// The keyboard, the mouse, the clipboard and the browser's Back.

import { expect, test } from "vitest";
import { eventually } from "../support/command.ts";
import { CAT, clipboardOf, DESKTOP, openSite, SLOW_SNAKE } from "./support.ts";

/** Presses the key at `code`, on a layout where it types `key`. */
async function pressOnLayout(tab, key, code) {
  for (const type of ["keyDown", "keyUp"]) {
    await tab.devtools("Input.dispatchKeyEvent", { type, key, code });
  }
}

function paste(tab, text) {
  return tab.page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    document.activeElement.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true }),
    );
  }, text);
}

test("neither Alt with a letter nor a paste is a move", async () => {
  const tab = await openSite(DESKTOP, CAT);
  await tab.press("Alt+x", "Control+Alt+y");
  await paste(tab, "the quick brown fox\n");
  await tab.press("a");
  await tab.expectMoves(/^a$/);
});

test("an input method's text counts once it is chosen, and once", async () => {
  const words = Buffer.from("ねずみ").toString("base64url");
  const tab = await openSite(DESKTOP, `#game=hangman&words=jp.txt&words.data=${words}`);
  await tab.waitFor("HANGMAN");
  await tab.press("ArrowRight");
  for (const text of ["n", "ね"]) {
    await tab.devtools("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  }
  expect(await tab.moves()).toBe("");
  await tab.devtools("Input.insertText", { text: "ね" });
  await tab.expectMoves(/^ね$/);
  expect(await tab.page.locator("#keys").inputValue()).toBe("");
});

test("steering follows a key's place on any layout, and the keypad steers", async () => {
  const tab = await openSite(DESKTOP, SLOW_SNAKE);
  for (const [key, code, moves] of [
    ["z", "KeyW", /U/],
    ["ф", "KeyA", /U.*L/],
    ["2", "Numpad2", /L.*D/],
    ["ArrowRight", "Numpad6", /D.*R/],
  ]) {
    await pressOnLayout(tab, key, code);
    await tab.expectMoves(moves);
  }
});

test("commands work on Cyrillic and Greek layouts", async () => {
  const tab = await openSite(DESKTOP);
  await pressOnLayout(tab, "к", "KeyR");
  await tab.waitFor("Open a record");
  await tab.press("Escape");
  await pressOnLayout(tab, "θ", "KeyU");
  await tab.waitFor("Make a backup");
});

test("Back goes up one screen each time, and from the main menu leaves the page", async () => {
  const tab = await openSite(DESKTOP);
  const isSettled = (isInside) =>
    tab.page.waitForFunction((wanted) => (history.state !== null) === wanted, isInside);
  const back = () => tab.page.evaluate(() => history.back());
  // Going in and out by keys must leave nothing in the history for Back to work through.
  await tab.press("2", "Escape", "1");
  await tab.waitFor("Chances");
  await tab.press("End", "ArrowUp", "Enter");
  await eventually(async () => expect(await tab.text()).not.toContain("Make a link"));
  await isSettled(true);
  await back();
  await tab.waitFor("Make a link");
  await isSettled(true);
  await back();
  await tab.waitFor("Best scores");
  await isSettled(false);
  await tab.page.goBack();
  expect(tab.page.url()).toBe("about:blank");
});

test("a link is copied by keyboard over plain HTTP, and goes with its dialog", async () => {
  const tab = await openSite(DESKTOP);
  const box = tab.page.locator("#share-text");
  for (const [game, keys] of [
    ["1", ["ControlOrMeta+c"]],
    ["2", ["Tab", "Enter"]],
  ]) {
    await tab.press(game, "End", "Enter");
    await tab.waitFor("Your link is ready");
    await tab.press(...keys);
    await tab.button("Copied").waitFor();
    expect(await clipboardOf(tab)).toBe(await box.inputValue());
    await tab.press("Escape");
    await box.waitFor({ state: "hidden" });
    await tab.press("Escape");
  }
  expect(await clipboardOf(tab)).toContain("#game=snake");
});

test("the mouse draws a line in the editor", async () => {
  const tab = await openSite(DESKTOP);
  await tab.press("2");
  await tab.pick("Map editor");
  await tab.waitFor("Start from");
  await tab.press("Enter");
  await tab.waitFor("EDITOR");
  await tab.afterLastTap();
  await tab.page.mouse.move(500, 250);
  await tab.page.mouse.down();
  await tab.page.mouse.move(750, 250, { steps: 3 });
  await tab.page.mouse.up();
  await tab.hide();
  const map = await tab.page.evaluate(() => localStorage["parlor/games/snake/unsaved-1.txt"]);
  expect(map).toMatch(/\.#{4,}\./);
});

test("the wheel scrolls a page of help", async () => {
  const small = { viewport: { width: 640, height: 300 } };
  const tab = await openSite(small, "#game=trek&first-mission=off");
  await tab.press("?");
  await tab.waitFor(/Esc (back|close)/);
  const before = await tab.text();
  await tab.page.mouse.move(320, 150);
  await tab.page.mouse.wheel(0, 120);
  await eventually(async () => expect(await tab.text()).not.toBe(before));
});

test("Back leaves a game, which is saved", async () => {
  const tab = await openSite(DESKTOP, CAT);
  await tab.press("a");
  await tab.page.evaluate(() => history.back());
  await tab.waitFor(/▸ +Continue +1 move/);
});
