import { expect, test } from "vitest";
import { openStage } from "../../../test/support/stage.ts";
import { gamePage } from "../../app/launcher/game-page.ts";
import { hangmanGame } from "./descriptor.ts";

async function formWith(list) {
  const screen = openStage({ files: { "list.csv": list } });
  void gamePage(screen.visit, screen.stage, hangmanGame);
  await screen.waitFor("New game");
  await screen.clickOn("Word list");
  await screen.type(" list.csv\n");
  return screen;
}

test("the form shows how a list is read, and follows its fields", async () => {
  const screen = await formWith("nutria;otter\ngarza;heron\nbuey;ox");
  await screen.waitFor("5 words");
  for (const text of ["nutria, otter, garza", "one, use Word column", '"ox"']) {
    expect(screen.text()).toContain(text);
  }
  await screen.press("down", "down", "down");
  await screen.type("2\n");
  await screen.waitFor("3 words, 3 with a clue");
  expect(screen.text()).toContain("nutria  otter");
});

test("the form says why a list cannot be played", async () => {
  const screen = await formWith("ox");
  await screen.waitFor("This list cannot be played");
  expect(screen.text()).toMatch(/longest in list.csv has 2/);
});
