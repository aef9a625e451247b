import { describe, expect, test } from "vitest";
import { openStage } from "../../../test/support/stage.ts";
import { GAMES } from "../catalogue.ts";
import { runLauncher } from "./launcher.ts";

async function launch(options = {}) {
  const screen = openStage({ files: { "cat.txt": "cat" }, ...options });
  const left = runLauncher(screen.visit, screen.stage, true);
  await screen.waitFor("Best scores");
  return Object.assign(screen, { left });
}

async function startCat(screen) {
  await screen.press("1");
  await screen.waitFor(/new game/i);
  if (!screen.text().includes("cat.txt")) {
    await screen.clickOn("Word list");
    await screen.type(" cat.txt\n");
  }
  await screen.press("enter");
  await screen.waitFor("Chances  ");
  await screen.waitFor("Esc pause");
}

async function guess(screen, letters) {
  await screen.type(letters);
  await screen.advance(5000);
}

async function leaveUnfinished(screen) {
  await screen.press("escape", "up", "enter");
  await screen.waitFor(/▸ +Continue/);
  await screen.press("escape");
  await screen.waitFor("Best scores");
}

test("the menu shows every game with its line, and Esc quits", async () => {
  const screen = await launch();
  for (const { title, summary } of GAMES) {
    expect(screen.text()).toContain(title);
    expect(screen.text()).toContain(summary.slice(0, 20));
  }
  await screen.press("escape");
  await screen.left;
});

test.each(GAMES.map((game, index) => [game.title, game, index]))(
  "%s has a form with each setting, and help",
  async (title, game, index) => {
    const screen = await launch({ openBot: () => {} });
    await screen.press(String(index + 1));
    await screen.waitFor("New game");
    for (const { label } of game.settings.filter(({ goesWith }) => !goesWith)) {
      expect(screen.text()).toContain(label);
    }
    await screen.press("?");
    expect(screen.text()).toContain(`How to play ${title}`);
  },
);

describe("a form", () => {
  test("refuses a bad value, and shows a good one as a command", async () => {
    const screen = await launch();
    await screen.press("1");
    await screen.waitFor("New game");
    await screen.clickOn("Chances");
    await screen.type("99\n");
    expect(screen.text()).toContain("Chances takes a whole number from 1 to 26");
    await screen.press("backspace", "enter", "left");
    expect(screen.text()).toContain("$ parlor hangman --chances 8");
  });

  test.each([
    ["3", "Opponent", "Opponent takes random, thoughtful, admiral, human, not"],
    ["5", "Rivals", "Rivals takes random, hungry, viper, not"],
  ])("offers programs only where one can be started: game %s", async (game, field, refusal) => {
    const [lent, bare] = [await launch({ openBot: () => {} }), await launch()];
    for (const screen of [lent, bare]) {
      await screen.press(game);
      await screen.waitFor(field);
      await screen.press("down");
    }
    expect(lent.text()).toMatch(/Timeout.*exec:COMMAND/s);
    expect(bare.text()).not.toMatch(/Timeout|exec:|address/);
    await bare.paste("exec:true");
    await bare.press("enter");
    expect(bare.text()).toContain(refusal);
  });

  test("says why a game cannot start, and stays open", async () => {
    const screen = await launch({ files: {} });
    await screen.press("1");
    await screen.waitFor("New game");
    await screen.clickOn("Word list");
    await screen.type("a list.txt\n\n");
    await screen.waitFor("Cannot read a list.txt");
    expect(screen.text()).toContain("New game");
    expect([...screen.stored.keys()]).toEqual([]);
  });

  test("offers the fields of a word list only while it has one", async () => {
    const screen = await launch();
    await screen.press("1");
    await screen.waitFor("Solver's assistant");
    expect(screen.text()).not.toContain("Word column");
    await screen.clickOn("Word list");
    await screen.type("cat.txt\n");
    expect(screen.text()).toMatch(/▸ Word list[\s\S]*Phrases[\s\S]*Word column/);
    await screen.press("down", "space", "up", "delete");
    expect(screen.text()).toMatch(/▸ Word list.*\n.*Phrases +on.*\n.*Seed/);
    await screen.press("down", "space");
    expect(screen.text()).toMatch(/▸ Word list.*\n.*Seed/);
  });

  test("previews its settings only where they are what Enter plays", async () => {
    const screen = await launch();
    await screen.press("2");
    await screen.waitFor(/▸ +Campaign/);
    expect(screen.text()).not.toContain("at speed 5");
    await screen.press("down");
    await screen.waitFor("No best score yet at speed 5");
  });

  test("on another day, opens on the unfinished run, and has kept its topic", async () => {
    const first = await launch();
    await first.press("1");
    await first.waitFor("New game");
    await first.press("down", "right", "up", "up", "enter");
    await first.waitFor("Word 1/30");
    await guess(first, "e");
    await leaveUnfinished(first);
    await first.waitFor("Unfinished run: 1 move");

    const second = await launch({ stored: first.stored, date: "2031-04-10T12:00" });
    await second.press("1");
    await second.waitFor(/▸ +Continue +run/);
    expect(second.text()).toMatch(/Topic +animals/);
  });

  test("remembers the last settings", async () => {
    const first = await launch();
    await startCat(first);
    const second = await launch({ stored: first.stored });
    await second.press("1");
    await second.waitFor("parlor hangman --words cat.txt");
  });
});

test("keys typed ahead of a result neither dismiss it nor spill into the next game", async () => {
  const screen = await launch();
  await startCat(screen);
  await guess(screen, "cat\n\nzz");
  expect(screen.text()).toContain("VICTORY!");
  await screen.press("enter");
  await screen.waitFor("Esc pause");
  expect(screen.visit.saves.list()).toEqual([]);
});

test("a new best is celebrated and shown in the scores; a lesser one is not", async () => {
  const screen = await launch();
  await startCat(screen);
  await guess(screen, "zcat");
  expect(screen.text()).toContain("New best: 4 chances left!");
  await screen.press("enter");
  await screen.waitFor("Esc pause");
  await guess(screen, "zxcat");
  expect(screen.text()).not.toContain("New best");
  await screen.press("escape");
  await screen.waitFor(/▸ +Play/);
  await screen.press("escape");
  await screen.waitFor("Best: 4 chances left, cat.txt");
  await screen.press("b");
  await screen.waitFor(/cat.txt, 5 chances +2 +2 +4 +2 +2/);
  expect(screen.text()).toMatch(/██ ██[\s\S]*W★ W/);
});

test("Continue lists unfinished games, resumes one and discards another", async () => {
  const screen = await launch();
  for (const letters of ["c", "za"]) {
    await startCat(screen);
    await guess(screen, letters);
    await leaveUnfinished(screen);
  }
  expect(screen.text()).toContain("Continue (2)");
  await screen.press("c");
  await screen.waitFor(/CONTINUE[\s\S]*2 moves[\s\S]*1 move /);
  await screen.press("x", "down", "enter");
  expect(screen.text()).not.toContain("2 moves");
  await screen.press("enter");
  await screen.waitFor("Esc pause");
  await guess(screen, "at");
  expect(screen.text()).toContain("VICTORY!");
  expect(screen.visit.saves.list()).toEqual([]);
});
