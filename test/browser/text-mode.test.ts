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

test("a touch button can be pressed with no finger, as a switch or a voice does it", async () => {
  const tab = await openSite(PHONE, CAT);
  await tab.button("A").evaluate((button) => button.click());
  await tab.expectMoves(/^a$/);
});
