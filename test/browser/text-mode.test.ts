import { expect, test } from "vitest";
import { eventually } from "../support/command.ts";
import { CAT, DESKTOP, newProfile, openSite, openTab, PHONE, serve } from "./support.ts";

/** What a screen reader is given, in order: each node's role, name and properties. */
async function accessibilityTree(tab) {
  const { nodes } = await tab.devtools("Accessibility.getFullAXTree");
  const inOrder = (node) => [
    node,
    ...node.childIds.flatMap((id) => nodes.filter(({ nodeId }) => nodeId === id).flatMap(inOrder)),
  ];
  return inOrder(nodes[0])
    .filter(({ ignored }) => !ignored)
    .map(({ role, name, properties = [] }) => ({
      ...Object.fromEntries(properties.map((each) => [each.name, each.value.value])),
      role: role.value,
      name: name?.value,
    }));
}

const controlsIn = (tree) => tree.filter(({ role }) => ["button", "textbox"].includes(role));

function hear(tab, expected) {
  return eventually(async () =>
    expect(await tab.page.getByRole("log").innerText()).toMatch(expected),
  );
}

async function answer(tab, ...answers) {
  for (const each of answers) await tab.press(...each, "Enter");
}

test("text mode is the first control, keeps a link's game, and plays it", async () => {
  const tab = await openSite(DESKTOP, CAT);
  expect(controlsIn(await accessibilityTree(tab))).toMatchObject([
    { role: "button", name: "Text mode, for screen readers" },
  ]);
  await tab.press("Tab", "Enter");
  await hear(tab, /3 letters|_ ?_ ?_/);
  const tree = await accessibilityTree(tab);
  expect(tree).toContainEqual(expect.objectContaining({ role: "log", live: "polite" }));
  expect(controlsIn(tree)).toMatchObject([
    { name: "Leave text mode" },
    { role: "textbox", focused: true, name: expect.stringMatching(/\w/) },
    { name: "Send" },
  ]);
  await answer(tab, "c", "a", "t");
  await tab.expectMoves("c;a;t");
  await hear(tab, /New best/);
  await tab.photograph("text-mode");
});

test("text mode is remembered, opens links, and can be left", async () => {
  const [profile, address] = [await newProfile(PHONE), await serve()];
  const first = await openTab(profile, address);
  await first.button("Text mode, for screen readers").dispatchEvent("click");
  await hear(first, /Parlor menu/);
  await first.photograph("phone-text-mode");

  await hear(
    await openTab(profile, `${address}#game=hangman&chances=99`),
    /1 to 26[\s\S]*Parlor menu/,
  );
  const tab = await openTab(profile, address + CAT);
  await answer(tab, "a");
  await tab.expectMoves(/^a$/);
  await Promise.all([tab.page.waitForEvent("load"), tab.button("Leave text mode").tap()]);
  await tab.waitFor("HANGMAN");
  await (await openTab(profile, address)).waitFor("Best scores");
});

test("hot seat in text mode leaves nothing of one player's turn for the next", async () => {
  const tab = await openSite(DESKTOP, "#game=battleship&vs=human&size=5x5&fleet=3,2");
  await tab.press("Tab", "Enter");
  const send = async (line, reply) => {
    await tab.page.getByRole("textbox").fill(line);
    await tab.press("Enter");
    await hear(tab, reply);
  };
  const onlyTheGreeting = /^[^\n]*, press Enter when ready\.$/;
  await hear(tab, /Place your cruiser/);
  await send("A1 h", /Place your destroyer/);
  await send("fleet", /Cruiser, A1 to A3/);
  await send("board", /1 +2 +3/);
  await send("C1 v", /pass the keyboard/);
  await send("", onlyTheGreeting);
  await send("", /Place your cruiser/);
  expect(await tab.page.locator("body").textContent()).not.toMatch(/A1 to A3|C1 v/);
});

test("a touch button can be pressed with no finger, as a switch or a voice does it", async () => {
  const tab = await openSite(PHONE, CAT);
  await tab.button("A").evaluate((button) => button.click());
  await tab.expectMoves(/^a$/);
});
