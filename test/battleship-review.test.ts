// What follows a game of Battleship: the review of its shots, and the series that a rematch makes.

import { describe, expect, test } from "vitest";
import { resumeNewest } from "../src/app/playing/resume.ts";
import { battleshipGame } from "../src/games/battleship/descriptor.ts";
import { NO_WINS, recallWins } from "../src/games/battleship/series-score.ts";
import { run } from "./support/command.ts";
import { openStage, playOnStage } from "./support/stage.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

// Both carriers lie along row A. The first to fire wastes three shots, and the other wastes more.
const HOT_SEAT = { vs: "human", size: "5x5", fleet: "5" };
const WINNER = ["b1", "b2", "a3", "e5", "a1", "a2", "a4", "a5"];
const LOSER = ["e1", "e2", "e3", "e4", "e5", "d1", "d2"];
const TURNS = WINNER.flatMap((cell, at) => [cell, ...LOSER.slice(at, at + 1)]);

/** Plays a hot-seat game to its result, and gives the winner's number. */
async function playGame(screen) {
  for (const keys of ["\n\n", " ", "\n\n", " "]) {
    if (keys !== " " || screen.text().match(/Change seats|Hand over/)) await screen.type(keys);
    await screen.advance(1000);
  }
  for (const cell of TURNS) {
    await screen.type(`${cell}\n`);
    await screen.advance(3000);
    if (cell === TURNS.at(-1)) break;
    await screen.type("\n");
    await screen.advance(1000);
    await screen.type(" ");
  }
  return Number(/PLAYER (\d) WINS/.exec(screen.text())[1]);
}

async function reviewed(options) {
  const screen = await playOnStage(battleshipGame, HOT_SEAT, options);
  const winner = await playGame(screen);
  await screen.type("r");
  await screen.waitFor("Costliest shots");
  await screen.advance(1000);
  return { screen, winner };
}

describe("the review", () => {
  test("steps through the shots, each on the sea as it was, and jumps to the costliest", async () => {
    const { screen, winner } = await reviewed();
    expect(screen.text()).toContain(`Player ${winner}'s shots`);
    expect(screen.text()).toMatch(/Shot 1 of 8.*B1: miss\..*As good as any cell/s);
    expect(screen.text()).toMatch(/┏━.*\n│ B (█+20%█+){5}/);
    expect(screen.text()).toMatch(/1 +Shot 4 at E5 +0% vs 50%.*2 +Shot 2 at B2 +13% vs 25%/s);
    expect(screen.text()).toContain("6 of 8 shots had the best odds.");
    await screen.press("right");
    expect(screen.text()).toMatch(/│ B +\(○\)(\D+13%){4}/);
    await screen.type("1");
    expect(screen.text()).toMatch(/Shot E5 +·+ +0%.*Best A1 +■+·+ +50%.*The costliest shot/s);
    await screen.type("2");
    expect(screen.text()).toMatch(/Shot 2 of 8.*The second costliest shot/s);
    await screen.type("3");
    expect(screen.text()).toContain("Shot 2 of 8");
    await screen.press("end", "right");
    expect(screen.text()).toMatch(/Shot 8 of 8.*A5: sunk the carrier!/s);
    await screen.press("tab");
    expect(screen.text()).toMatch(new RegExp(`Shot 1 of 7.*Player ${3 - winner}'s shots`, "s"));
    await screen.press("tab", "left");
    expect(screen.text()).toContain("Shot 7 of 8");
    await screen.press("escape");
    expect(screen.text()).toContain("WINS!");
  });

  test.each([false, true])("is worked by a pointer, with touch %s", async (touch) => {
    const { screen } = await reviewed({ touch });
    const expectShot = (number) => expect(screen.text()).toContain(`Shot ${number} of 8`);
    await screen.clickOn("Shot 4 at E5");
    expectShot(4);
    await screen.clickOn("►");
    expectShot(5);
    await screen.clickOn("◄");
    expectShot(4);
    await screen.clickOn("○");
    expectShot(1);
    await screen.wheel(60, 3, 1);
    expectShot(2);
    await screen.clickOn("1─");
    expectShot(4);
  });

  test("has a link on a narrow screen, and a button under a finger", async () => {
    const narrow = await playOnStage(battleshipGame, HOT_SEAT, { width: 40 });
    await playGame(narrow);
    await narrow.clickOn("R review");
    await narrow.waitFor("Costliest shots");
    const phone = await playOnStage(battleshipGame, HOT_SEAT, { width: 40, touch: true });
    await playGame(phone);
    expect(phone.touch.rows.flat()).toContainEqual({ label: "Review", press: ["r"] });
  });

  test("opens once, over the finished game, however the keys are mashed", async () => {
    const screen = await playOnStage(battleshipGame, HOT_SEAT);
    await playGame(screen);
    await screen.type("rr\n");
    await screen.waitFor("Costliest shots");
    await screen.press("escape");
    expect(screen.text()).toContain("WINS!");
  });

  test("opens from a replay", async () => {
    const terminal = openTerminal(["replay", "test/fixtures/battleship/record-v1.json"]);
    await terminal.waitFor("R review");
    terminal.send("r");
    await terminal.waitFor("had the best odds");
    terminal.send("1");
    await terminal.waitFor("The costliest shot.");
    terminal.send(KEYS.escape);
    await terminal.waitFor("R review");
  });
});

describe("a series", () => {
  test("is shown in play and on the result, and outlasts a quit", async () => {
    const first = await playOnStage(battleshipGame, HOT_SEAT);
    const wins = [0, 0];
    wins[(await playGame(first)) - 1]++;
    expect(first.text()).not.toContain("series");
    await first.type("\n");
    await first.waitFor(`Player 1 ${wins.join("–")} Player 2`);
    expect(first.text()).toContain("leads the series 1 to 0.");
    await first.type("\n");
    await first.press("escape", "down", "down", "enter");
    await first.left;

    const second = openStage({ stored: first.stored });
    resumeNewest(second.visit, () => true, { fromLauncher: false });
    await second.waitFor(`Player 1 ${wins.join("–")} Player 2`);
    await second.type(" u");
    wins[(await playGame(second)) - 1]++;
    expect(second.text()).toMatch(wins[0] === 1 ? "level at 1 to 1." : "leads the series 2 to 0.");
    expect(second.lines()[0]).toContain(wins.join("–"));
    await second.type("\n");
    await second.waitFor("Place the carrier");
    expect(second.lines()[0]).toContain(wins.join("–"));
  });

  test("ends when the player leaves at a result, which says so", async () => {
    const first = await playOnStage(battleshipGame, HOT_SEAT);
    await playGame(first);
    await first.type("\n");
    await first.waitFor("Place the carrier");
    await playGame(first);
    expect(first.text()).toMatch(/\d to \d\. Leaving ends it\./);
    await first.press("escape");
    await first.left;

    const second = await playOnStage(battleshipGame, HOT_SEAT, { stored: first.stored });
    expect(second.visit.saves.list()).toEqual([]);
    expect(second.text()).not.toMatch(/series|\d–\d/);
  });

  test.each([null, 3, { wins: [1] }, { wins: [-1, 0] }, { wins: ["1", 0] }])(
    "starts afresh from a memory of %j",
    (memory) => expect(recallWins(memory)).toEqual(NO_WINS),
  );
});

describe("in lines", () => {
  const ARGS = ["battleship", "--size", "5x5", "--fleet", "5", "--seed", "lines"];
  const CELLS = [..."ABCDE"].flatMap((row) => [1, 2, 3, 4, 5].map((column) => row + column));

  /** Fires in reading order until the game is over. */
  async function playOut(terminal) {
    const asked = /(Your shot:|Review the shots\? .*)\s*$/;
    await terminal.waitFor(/auto:\s*$/);
    terminal.send("auto\r");
    await terminal.waitFor(asked);
    for (const cell of CELLS) {
      if (/Review the shots\? .*\s*$/.test(terminal.text())) return;
      terminal.send(`${cell}\r`);
      await terminal.waitFor(new RegExp(`shot: ${cell}\nYou fire(?![^]*auto:)[^]*${asked.source}`));
    }
  }

  test.each([
    ["--plain", /A +\* +20 20 20 20.*Shot 1, at A1: \w+. It had 20%\./s],
    ["--spoken", /Review: *\nShot 1, at A1: \w+. It had 20 percent\./],
  ])("a person at %s is offered the review, and told the series", async (flag, firstShot) => {
    const terminal = openTerminal([...ARGS, flag], { rows: 60, cols: 120 });
    await playOut(terminal);
    terminal.send("y\r");
    await terminal.waitFor(/Your shots: \d+ of \d+ shots had the best odds\.\nThe costliest:/);
    // A line that is typed before its prompt is echoed in the middle of what is being printed.
    await terminal.waitFor(/Review:\s*$/);
    terminal.send("\r");
    await terminal.waitFor(firstShot);
    await terminal.waitFor(/Review:\s*$/);
    terminal.send("worst\r99\rodds\rother\rdone\r");
    await terminal.waitFor(
      /The costliest shot\..*shots run from 1 to.*likeliest cells.*Admiral's shots.*Play again\?/s,
    );
    terminal.send("y\r");
    await terminal.waitFor(/leads? the series 1 to 0\./);
  });

  test.each(["--plain", "--spoken"])("a script at %s hears of neither", async (flag) => {
    const game = `auto\n${CELLS.join("\n")}\n`;
    const { stdout } = await run([...ARGS, flag], { input: `${game}y\n${game}n\n` });
    expect(stdout.match(/VICTORY!|DEFEAT!/g)).toHaveLength(2);
    expect(stdout).not.toMatch(/review|series/i);
  });
});
