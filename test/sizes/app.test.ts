// Every screen that is not a game's own, at every size, by keys and by touch.

import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { parseBackup } from "../../src/app/backup/format.ts";
import { GAMES } from "../../src/app/catalogue.ts";
import { openRecord } from "../../src/app/files/record-file.ts";
import { runLauncher } from "../../src/app/launcher/launcher.ts";
import { drawResultCard } from "../../src/app/playing/result-card.ts";
import { ReplayViewer } from "../../src/app/screens/replay-viewer.ts";
import { ScoresScreen } from "../../src/app/screens/scores-screen.ts";
import { choose, prompt } from "../../src/ui/widgets/dialogs.ts";
import { helpPage } from "../../src/ui/widgets/help.ts";
import { expectFitAtEverySize, KEY_WORDS, SIZES } from "../support/sizes.ts";
import { openStage } from "../support/stage.ts";

const LONG = "Words that go on for much longer than any small screen has room to show. ".repeat(9);
const WITH_SNAKES = [[40, 13], ...SIZES];

const someGames = () =>
  new Map(parseBackup(fs.readFileSync("test/fixtures/backup-v1.json", "utf8")));
const labels = (screen) => screen.touch.rows.flat().map(({ label }) => label);

async function launch(options = {}) {
  const screen = openStage(options);
  if (options.picks) screen.visit.files.pick = async () => options.picks;
  void runLauncher(screen.visit, screen.stage, false);
  await screen.waitFor("Best scores");
  return screen;
}

/** Each page has one, and the main menu, which stays up while a page loads, has none. */
const TITLE_BAR = /CONTINUE|TODAY'S GAMES|REPLAYS|SCORES|BACKUP/;

async function openForm(number, options) {
  const screen = await launch(options);
  await screen.press(String(number));
  await screen.waitFor(/new game/i);
  return screen;
}

/** Shows a dialog over a screen as small as Snake's. */
async function overSomething(dialog, options) {
  const screen = openStage(options);
  const minimum = { width: 40, height: 12 };
  void screen.stage.show(() => ({ minimum, draw() {}, key() {}, hints: () => [] }));
  const answer = screen.stage.show(dialog);
  await screen.advance(0);
  return Object.assign(screen, { answer });
}

describe.each([
  ["keys", false],
  ["touch", true],
])("by %s", (_, touch) => {
  async function expectFit(screen, needed, sizes = SIZES) {
    await expectFitAtEverySize(screen, needed, sizes);
    if (touch) expect(screen.text()).not.toMatch(KEY_WORDS);
  }

  test("dialogs, questions and help fit, however long their words", async () => {
    const dialog = { title: LONG, message: LONG };
    const choice = await overSomething(choose(dialog, ["First", LONG, "Last"]), { touch });
    await expectFit(choice, ["First", "Last"], WITH_SNAKES);
    const question = prompt({
      ...dialog,
      maxLength: 999,
      initial: LONG,
      check: () => `No ${LONG}`,
    });
    const asked = await overSomething(question, { touch });
    await asked.press("enter");
    await expectFit(asked, ["›", "No Words"], WITH_SNAKES);
    const entries = [LONG, { term: LONG.slice(0, 50), means: LONG }, { term: "K", means: LONG }];
    const sections = [1, 2, 3].map((number) => ({ heading: `Part ${number}`, entries }));
    const help = await overSomething(helpPage(LONG, "good", sections), { touch });
    await expectFit(help, ["Part 1"], WITH_SNAKES);
  });

  test("the menu and its help", async () => {
    const persistence = { answer: "refused", ask() {} };
    const screen = await launch({ touch, stored: someGames(), persistence });
    const entries = [
      ...GAMES.map(({ title }) => title),
      "Continue (4)",
      "Replays",
      "may erase games",
    ];
    for (let step = 0; step <= GAMES.length; step++) {
      await expectFit(screen, entries);
      await screen.press("down");
    }
    await screen.press("?");
    await expectFit(screen, ["The menu"]);
  });

  test.each(GAMES.map(({ title }) => title))("the form of %s", async (title) => {
    const screen = await openForm(GAMES.findIndex((game) => game.title === title) + 1, { touch });
    await expectFit(screen, ["Play"]);
    if (/▸ +Campaign/.test(screen.text())) await screen.press("down");
    await screen.press("down", "space");
    await expectFit(screen, ["▸"]);
    await screen.press("enter", "end");
    await expectFit(screen, ["▸"]);
  });

  test("a form with a word list, and with a complaint", async () => {
    const files = { "a list with a long name.txt": "cat dog r2d2 horse" };
    const screen = await openForm(1, { touch, files, picks: Object.keys(files)[0] });
    await screen.clickOn("common words");
    await screen.waitFor("horse");
    await expectFit(screen, ["Word list", "horse"]);
    await screen.press("up", "up", "up", "9", "enter", "enter");
    await screen.waitFor(/Shortest word[\s\S]*Shortest word/);
    await expectFit(screen, ["Play"]);
  });

  test.each([
    ["c", ["Hangman", "newest first"], "Nothing is unfinished"],
    ["t", ["Hangman", "Trek"], "Snake"],
    ["r", ["Open a record", "Trek"], "Open a record"],
    ["b", ["Played", "Best", "★ best"], "Finish a game"],
    ["u", ["Make a backup", "Restore a backup", "one file"], "Make a backup"],
  ])("the page under %s, full and empty", async (key, needed, whenEmpty) => {
    const persistence = { answer: "cannot ask", ask() {} };
    const full = await launch({ touch, stored: someGames(), persistence });
    await full.press(key);
    await full.waitFor(TITLE_BAR);
    await full.waitFor(needed[1]);
    await expectFit(full, needed);
    const empty = await launch({ touch });
    await empty.press(key);
    await empty.waitFor(TITLE_BAR);
    await empty.waitFor(whenEmpty);
    await expectFit(empty, [whenEmpty]);
  });

  test("the link's dialog, and a question about a save", async () => {
    const linkTo = async () => ({ address: "http://localhost/", isLocal: true });
    const screen = await openForm(3, { touch, linkTo, stored: someGames() });
    await screen.press("end", "enter");
    await screen.waitFor("Your link is ready");
    await expectFit(screen, ["Your link is ready", "OK"]);
    await screen.press("enter");
    await screen.waitFor(/▸ +Make a link/);
    await screen.press("escape", "c", "x");
    await screen.waitFor("Discard this game?");
    await expectFit(screen, ["Keep it", "Discard it"]);
  });

  test("a replay's bar, beside a game that takes all the room it is given", async () => {
    const opened = await openRecord(
      "r",
      fs.readFileSync("test/fixtures/trek/record-v1.json", "utf8"),
    );
    const filling = ({ scene }) => ({
      draw: (canvas) => canvas.right(scene.room.width, scene.room.height - 1, "Corner"),
      result: () => undefined,
    });
    const record = { ...opened, play: { ...opened.play, screen: filling } };
    const screen = openStage({ touch });
    void screen.stage.show((scene, close) => new ReplayViewer(scene, close, record));
    await screen.press("end", ...Array(10).fill("up"));
    await expectFit(screen, ["Corner", "━●", "×1024"]);
    await screen.press("?");
    await expectFit(screen, ["Watching"]);
  });

  test("many scores, with long names and large figures", async () => {
    const screen = openStage({ touch, stored: someGames() });
    const [score] = screen.visit.scores.list();
    const scores = Array.from({ length: 3000 }, (_, at) => ({
      ...score,
      category: at % 2 ? LONG : `${at % 60} ${LONG}`,
      score: at * 99,
      drawn: at % 7 === 0,
      daily: "2031-04-09",
    }));
    void screen.stage.show((_scene, close) => new ScoresScreen(close, scores, "2031-04-09"));
    await screen.advance(0);
    await expectFit(screen, ["Daily streak", "D drawn", "1,500"]);
  });
});

test.each([undefined, { x: 42, y: 12, width: 38, height: 6 }])(
  "a result card stays whole and on the screen, given the place %o",
  async (area) => {
    const card = {
      result: "won",
      area,
      lines: [[["Bold ", { bold: true }], LONG], "", "Score 12"],
    };
    const draw = (canvas) => drawResultCard(canvas, card, 0.9, `New best: ${LONG}`);
    const screen = await overSomething(() => ({ overlay: true, draw, key() {}, hints: () => [] }));
    await expectFitAtEverySize(screen, ["VICTORY!", "Bold", "Score 12", "New best"], WITH_SNAKES);
  },
);

describe("scrolling", () => {
  const PHONE = { width: 40, height: 24, touch: true };
  const options = Array.from({ length: 40 }, (_, at) => `Option ${at}.`);

  test("a moving finger scrolls a list and picks nothing, and then a tap picks", async () => {
    const screen = await overSomething(choose({ title: "Pick" }, options), PHONE);
    await screen.drag([20, 18], [20, 10], [20, 2]);
    expect(screen.text()).not.toContain("Option 15.");
    await screen.clickOn("Option 30.");
    expect(await screen.answer).toBe("Option 30.");
  });

  test.each([
    ["key", (screen) => screen.press("pagedown", "pagedown", "pagedown")],
    ["wheel", (screen) => screen.wheel(20, 3, 30)],
  ])("the %s reaches the end of a long message", async (_, scroll) => {
    const dialog = choose({ title: "Read", message: `${LONG}Finis` }, ["Yes", "No"]);
    const screen = await overSomething(dialog, { width: 40, height: 13 });
    expect(screen.text()).not.toContain("Finis");
    await scroll(screen);
    expect(screen.text()).toContain("Finis");
  });
});

test.each([
  [false, "Keys only", "Touch only"],
  [true, "Touch only", "Keys only"],
])("help with touch %s shows what is for it", async (touch, shown, hidden) => {
  const sections = [
    { heading: "Keys only", for: "keys", entries: ["A paragraph"] },
    { heading: "Terms", entries: [{ term: "Tap", means: "Touch only", for: "touch" }] },
  ];
  const screen = await overSomething(helpPage("Help", "good", sections), { touch });
  expect(screen.text()).toContain(shown);
  expect(screen.text()).not.toContain(hidden);
});

describe("a form", () => {
  test("offers the maps in a list, with a file last, which can be put away again", async () => {
    const screen = await openForm(2, { touch: true, picks: "yard.txt" });
    await screen.clickOn("classic");
    expect(screen.text()).toMatch(/pond[\s\S]*A file…/);
    await screen.advance(1000);
    await screen.clickOn("A file…");
    await screen.waitFor(/Map +‹ yard.txt/);
    await screen.press("space", "down", "enter");
    expect(screen.text()).not.toContain("yard.txt");
  });

  test("offers to clear a word list only while it has one", async () => {
    const screen = await openForm(1, {
      touch: true,
      picks: "cat.txt",
      files: { "cat.txt": "cat" },
    });
    await screen.clickOn("common words");
    await screen.waitFor("cat.txt");
    expect(labels(screen)).toContain("Clear");
    await screen.advance(1000);
    await screen.clickOn("×");
    expect(screen.text()).toContain("common words");
    expect(labels(screen)).not.toContain("Clear");
  });

  test("changes a setting when a finger taps its name", async () => {
    const screen = await openForm(1, { touch: true });
    await screen.clickOn("Evil host");
    expect(screen.text()).toMatch(/Evil host +‹ on/);
    await screen.advance(1000);
    await screen.clickOn("Level");
    expect(screen.text()).toMatch(/easy[\s\S]*hard/);
  });

  test("has the game's summary whole or not at all", async () => {
    const screen = await openForm(1, { width: 64, height: 15 });
    expect(screen.lines()[0]).toContain(GAMES[0].summary);
    await screen.resize(40, 24);
    expect(screen.lines()[0].trim()).toBe("HANGMAN");
  });

  test.each([
    [1, "any", false],
    [3, "10x10", true],
  ])("offers something else only if there is any (game %i, %s)", async (game, value, isOpen) => {
    const screen = await openForm(game, { touch: true });
    await screen.clickOn(value);
    expect(labels(screen)).toEqual(["↑", "↓", "Back", "Choose"]);
    expect(screen.text().includes("Something else…")).toBe(isOpen);
  });

  test("takes one line of a paste into a text field, and none elsewhere", async () => {
    const screen = await openForm(1);
    await screen.paste("jjj\n");
    expect(screen.text()).toMatch(/▸ +Play/);
    await screen.clickOn("Chances");
    await screen.paste("1\x072\n3\n");
    await screen.press("enter");
    expect(screen.text()).toContain("--chances 12");
  });
});

test.each([
  [true, "parlor hangman"],
  [false, "Click to open"],
])("the menu teaches a command only in a terminal (%s)", async (isTerminal, words) => {
  const screen = openStage({ width: 120, height: 36 });
  void runLauncher(screen.visit, screen.stage, isTerminal);
  await screen.waitFor("Best scores");
  expect(screen.text()).toContain(words);
});

test("Replays offers Watch only on a game, and Open on the line that asks for a file", async () => {
  const screen = await launch({ touch: true, stored: someGames() });
  await screen.press("r");
  await screen.waitFor("Open a record");
  expect(labels(screen).at(-1)).toBe("Watch");
  await screen.press("up");
  expect(labels(screen).at(-1)).toBe("Open");
});

test("command letters work on a Cyrillic layout", async () => {
  const screen = await launch({ stored: someGames() });
  await screen.press("с");
  await screen.waitFor("newest first");
  await screen.press("ч");
  await screen.waitFor("Discard this game?");
});

test.each([
  [40, 24, 23],
  [64, 15, 14],
  [100, 30, 28],
])(
  "at %i×%i, a replay's bar is on row %i, and a click or drag on it seeks",
  async (width, height, y) => {
    const screen = await launch({ width, height, stored: someGames() });
    await screen.press("r");
    await screen.waitFor("Open a record");
    await screen.press("down", "down", "enter");
    await screen.waitFor("●─");
    const knob = () => screen.lines()[y].indexOf("●");
    expect(knob()).toBe(3);
    await screen.drag([3, y], [width - 1, y]);
    expect(screen.lines()[y]).toMatch(/━● /);
    await screen.click(3, y);
    expect(knob()).toBe(3);
  },
);

test("in a small room, the result card can be put aside to see the final position", async () => {
  const screen = await openForm(1, { height: 20, picks: "cat.txt", files: { "cat.txt": "cat" } });
  await screen.clickOn("common words");
  await screen.waitFor("cat.txt");
  await screen.press("enter");
  await screen.waitFor("Esc pause");
  await screen.type("cat");
  await screen.advance(5000);
  await screen.press("v");
  expect(screen.text()).not.toContain("VICTORY!");
  await screen.press("v");
  expect(screen.text()).toContain("VICTORY!");
});
