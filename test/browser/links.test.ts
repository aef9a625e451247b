import { expect, test } from "vitest";
import { eventually, tempFile } from "../support/command.ts";
import { DESKTOP, newProfile, openTab, PHONE, pickFile, serve } from "./support.ts";

const linkWith = (words) =>
  `#game=hangman&chances=8&words=week.txt&words.data=${Buffer.from(words).toString("base64url")}`;

async function pickList(tab, content) {
  await tab.pick("Word list");
  await pickFile(tab, tempFile("week.txt", content), () => tab.press("Space"));
}

async function win(tab, letters) {
  await tab.waitFor("Esc pause");
  await tab.press(...letters);
  await tab.waitFor("VICTORY!");
}

async function dismissResult(tab, key, expected) {
  await expect
    .poll(
      async () => {
        if ((await tab.text()).includes("VICTORY!")) await tab.press(key);
        return tab.text();
      },
      { interval: 1000, timeout: 45_000 },
    )
    .toContain(expected);
}

test("a link's list and settings outlast the menu and a reload, between words", async () => {
  const tab = await openTab(await newProfile(DESKTOP), (await serve()) + linkWith("cat"));
  await win(tab, "cat");
  await dismissResult(tab, "Escape", "New game");
  await tab.waitFor(/Chances +8[\s\S]*week.txt/);
  await tab.page.reload();
  await tab.pick("Hangman");
  await tab.pick("Play");
  await win(tab, "cat");
});

test("another list of the same name leaves a saved game its own words", async () => {
  const [profile, address] = [await newProfile(DESKTOP), await serve()];
  const first = await openTab(profile, address + linkWith("cat"));
  await first.press("c");
  await eventually(async () =>
    expect(await first.storedPaths()).toContainEqual(expect.stringMatching(/^saves/)),
  );
  await first.page.close();
  await win(await openTab(profile, address + linkWith("dog")), "dog");
  await win(await openTab(profile, address + linkWith("dog")), "dog");

  const tab = await openTab(profile, address);
  await tab.pick("Hangman");
  await pickList(tab, "eel\n".repeat(20_000));
  await tab.waitFor("week-3.txt");
  await tab.press("Escape", "c", "Enter");
  await win(tab, "at");
  await dismissResult(tab, "Enter", "Esc pause");
  await win(tab, "cat");
});

test("no link is made for a list that cannot be played", async () => {
  const tab = await openTab(await newProfile(DESKTOP), await serve());
  await tab.pick("Hangman");
  await pickList(tab, "123\n456\n");
  await tab.waitFor("week.txt");
  await tab.pick("Make a link");
  await expect.poll(tab.text, { timeout: 45_000 }).toMatch(/Make a link.*\n[\s\S]*no usable word/);
  expect(await tab.page.locator("#share").isHidden()).toBe(true);
});

test("a map from the editor is reopened on a phone, outlasts its tab, and travels in a link", async () => {
  const [profile, address] = [await newProfile(PHONE), await serve()];
  const openEditor = async (name) => {
    const tab = await openTab(profile, address);
    await tab.pick("Snake");
    await tab.pick("Map editor");
    await tab.waitFor("Start from");
    await tab.tapButtons("↓", "→");
    await tab.waitFor(`‹ ${name}`);
    await tab.photograph(`phone-editor-form-${name}`);
    await tab.tapButtons("Start");
    await tab.waitFor("EDITOR");
    return tab;
  };
  const hidden = await openEditor("classic");
  for (const key of ["ArrowUp", "ArrowLeft"]) {
    await hidden.press(key, "Space");
    await hidden.hide();
  }
  const maps = async (tab) => (await tab.storedPaths()).filter((path) => path.startsWith("games"));
  expect(await maps(hidden)).toEqual(["games/snake/unsaved-1.txt"]);

  const tab = await openEditor("unsaved-1");
  await tab.press("Enter", ..."moat", "Enter");
  await tab.waitFor("among the levels");
  expect(await maps(tab)).toEqual(["games/snake/moat.txt"]);
  await tab.press("Enter", "Escape");
  await tab.waitFor("New game");
  await tab.press("Home", "ArrowDown", "ArrowDown", "ArrowLeft");
  await tab.waitFor("‹ moat");
  await tab.pick("Make a link");
  await tab.waitFor("Your link is ready");
  expect(await tab.text()).not.toContain("only on this machine");

  const link = await tab.page.locator("#share-text").inputValue();
  const friend = await openTab(await newProfile(DESKTOP), `${link}&utm_source=x`);
  await friend.waitFor("Press an arrow key");
  expect(await friend.storedPaths()).toContain("files/moat.txt");
  const unlucky = await openTab(await newProfile(DESKTOP), link.slice(0, -100));
  await unlucky.waitFor("cut short");
});
