// Play by ear, and the launcher as lines.

import path from "node:path";
import { describe, expect, test } from "vitest";
import { run, start, tempFile, tempFolder } from "./support/command.ts";
import { onFixedDay } from "./support/date.ts";
import { openTerminal } from "./support/terminal.ts";

/** Art, columns, and marks that a screen reader would spell out. */
const UNSPEAKABLE = /[_|*#<>`/\\=]|[^\p{ASCII}\p{L}…]|\S {2,}\S|\.\.\.\./u;
const SMALL_SEA = ["--size", "5x5", "--fleet", "3,2"];

const inputOf = (lines) => lines.map((line) => `${line}\n`).join("");

/** Runs to the end, and checks that all of it can be spoken. */
async function hear(args, lines, options = {}) {
  const result = await run([...args, "--spoken"], { input: inputOf(lines), ...options });
  expect(result.status, result.stderr).toBe(0);
  expect(result.stdout).not.toMatch(UNSPEAKABLE);
  return result.stdout;
}

function expectInOrder(text, parts) {
  let from = 0;
  for (const part of parts) {
    const at = text.indexOf(part, from);
    expect(at, `No "${part}" in:\n${text.slice(from)}`).not.toBe(-1);
    from = at + part.length;
  }
}

describe("Hangman", () => {
  const withWord = (word) => ["hangman", "--phrases", "-w", tempFile("one.txt", word)];

  test("answers each guess, and repeats the position on request", async () => {
    const orders = ["e", "z", "z", "word", "left", "hint", "help", "t", "l r s", "no"];
    expectInOrder(await hear(withWord("letters"), orders), [
      "7 letters. 5 chances left.",
      "E is the second and fifth.\nSo far: blank, E, 2 blanks, E, 2 blanks.",
      "No Z. 4 chances left.",
      "You have already tried Z.",
      "Misses: Z. 4 chances left.",
      "Not tried: A, B, C, D, F,",
      "Hint: ",
      "3 chances left.",
      "The word was letters: L, E, T, T, E, R, S.",
      "\nVICTORY!\nPlay again?",
    ]);
  });

  test("counts the places of a phrase word by word, and names its marks", async () => {
    expectInOrder(await hear(withWord("x-ray eye"), ["y", "quit", "e"]), [
      "2 words, of 4 and 3 letters. blank, hyphen, 3 blanks. Next word: 3 blanks.",
      "Y is the fourth of word 1, and the second of word 2.",
    ]);
  });

  test.each(["back", "Exit"])("%s leaves, and guesses nothing", async (order) => {
    expect(await hear(withWord("dog"), [order, "z"])).toMatch(/5 chances left\.\nGuess: $/);
  });

  test("repeats itself, and asks before it guesses the letters of a word", async () => {
    const orders = ["z", "repeat", "hlep", "no", "go on", "", "misses", "dog", "yes"];
    expectInOrder(await hear(withWord("dog"), orders), [
      "No Z. 4 chances left.\nGuess: No Z. 4 chances left.",
      "Guess the letters H, L, E and P? Yes or no: Nothing was guessed.",
      "Guess the letters G, O and N? Yes or no: Nothing was guessed.",
      "Misses: Z. 4 chances left.",
      "Guess the letters D, O and G? Yes or no: D is the first.",
      "VICTORY!",
    ]);
  });

  test("a resumed game says where it stands", async () => {
    const home = tempFolder();
    await hear(withWord("γάτα"), ["α", "ω"], { home });
    expect(await hear(["resume"], [], { home })).toContain("blank, Ά, blank, Α.\nMisses: Ω.");
  });

  test("the daily result leaves out its row of marks", async () => {
    const text = await hear(
      ["daily", "hangman"],
      ["abcdefghijklmnopqrstuvwxyz", "yes"],
      onFixedDay(),
    );
    expect(text).toMatch(/Parlor daily Hangman, .*\n(Found|The word got away)/);
  });

  test("plain mode at a terminal has help, a hint and a way out", async () => {
    const terminal = openTerminal([...withWord("letters"), "--plain"]);
    await terminal.waitFor("/help for help");
    terminal.send("/help\r");
    await terminal.waitFor("never your last");
    terminal.send("/hint\r");
    await terminal.waitFor(/Hint: [\s\S]*chances 4 \| wrong ''/);
    terminal.send("/quit\r");
    expect(await terminal.exited).toBe(0);
  });

  test("a script's slashes are ignored, and it is told nothing more", async () => {
    const { stdout, stderr } = await run(withWord("hint"), { input: "?\n/hint" });
    expect(stdout).toMatch(/^\n(solved ____ .*? {2}){2}solved hint .*\nVICTORY!\n/);
    expect(stderr).not.toContain("/help");
  });

  test("plain output begins with an empty line when a later game is resumed", async () => {
    const { home } = await run(withWord("cat"), { input: "cat\nz\n" });
    const { stdout } = await run(["resume"], { home });
    expect(stdout).toBe("\nsolved ___ | chances 4 | wrong 'z'  \n");
  });
});

describe("Battleship", () => {
  const HOT_SEAT = ["battleship", "--vs", "human", "--seed", "pin", ...SMALL_SEA];
  // Both fleets lie alike, so it does not matter who starts.
  const FLEETS = ["A1 h C1 v", "", "", "A1 h C1 v", "", ""];
  const turns = (...cells) => cells.flatMap((cell) => [cell, "", ""]);

  test("answers questions about both seas", async () => {
    const shots = turns("A2", "C1", "E5", "D1");
    const questions = ["row a", "my column 1", "around e5", "ships", "fleet", "gaps", "last"];
    expectInOrder(await hear(HOT_SEAT, [...FLEETS, ...shots, ...questions, "row z", "coach"]), [
      "Rows A to E, columns 1 to 5.",
      "2 ships placed.",
      "Hit but not sunk: A2. Untried next to that: B2, A1 and A3.",
      "A1 untried. A2 hit. A3 to A5 untried.",
      "A1 cruiser. B1 water. C1 to D1 destroyer hit. E1 water.",
      "E5 miss. D5 untried. E4 untried.",
      "2 ships left to sink: cruiser of 3 and destroyer of 2.\nYou have 1 ship afloat.",
      "Cruiser, A1 to A3.\nDestroyer, C1 to D1, sunk.",
      "The longest untried stretches: B1 to B5,",
      "fires at E5: miss.",
      "Say which",
      "The likeliest cells: ",
    ]);
  });

  test("a sunk ship's hits are no longer offered, and hot seat reads out no fleet", async () => {
    const text = await hear(HOT_SEAT, [
      ...FLEETS,
      ...turns("C1", "E1", "D1", "E2"),
      "hits",
      "row c",
    ]);
    expectInOrder(text, ["1 ship left to sink", "No ship is hit and still afloat.", "C1 sunk."]);
    expect(text).not.toContain("A1 to A3");
  });

  test("takes moves in words, and gives the position for an empty line", async () => {
    const fleet = ["a1 across", "", "place b 1 down", "", ""];
    const shots = turns("fire a2", "Fire at E5");
    const text = await hear(HOT_SEAT, [...fleet, ...fleet, ...shots, "", "fleet"]);
    expectInOrder(text, [
      "1 ship placed.",
      "auto: 1 ship placed.",
      "Your shot: ",
      "fires at A2: hit!",
      "Your shot: ",
      "fires at E5: miss.",
      "Your shot: ",
      "fires at A2: hit!",
      "fires at E5: miss.\n2 ships left to sink",
      "You have 2 ships afloat.\nHit but not sunk: A2.",
      "Your shot: Cruiser, A1 to A3.\nDestroyer, B1 to C1.",
    ]);
  });

  test("says what Play again wants, except to a script", async () => {
    const game = [...FLEETS, ...turns("A1", "E1", "A2", "E2", "A3", "E3", "C1", "E4"), "D1", "B2"];
    expect(await hear(HOT_SEAT, game)).toContain("Yes or no: The game is over. Type yes");
    const { stdout } = await run(HOT_SEAT, { input: inputOf(game) });
    expect(stdout).toMatch(/\nPlay again\? \(y\/n\) Play again\? \(y\/n\) \n$/);
  });

  test("prints the grids on request", async () => {
    const { stdout } = await run(["battleship", "--spoken"], { input: "auto\nboard\n" });
    expect(stdout.match(/^A( {2}\S){10}/gm)).toHaveLength(1);
  });

  test("is played to the end over the network, with chat", async () => {
    const hosting = ["host", "--port", "0", "--bind", "127.0.0.1", "--name", "Ada", ...SMALL_SEA];
    const host = start(["battleship", ...hosting, "--spoken"]);
    await host.waitFor("parlor battleship join");
    const [, port] = /on port (\d+)/.exec(host.stdout);
    host.child.stdin.end(inputOf(["D1 h E4 h", "say good luck", "A1", "A2", "A3", "C1", "C2"]));
    const guest = await hear(
      ["battleship", "join", `127.0.0.1:${port}`],
      ["A1 h C1 h", "D1", "B1", "B2", "B3", "B4"],
    );
    expectInOrder(guest, ["Chat from Ada: good luck", "Cruiser, D1 to D3, hit at D1.", "DEFEAT!"]);
    const { stdout } = await host.exited;
    expectInOrder(stdout, ["(5 by 5, fleet 3,2)", "\nVICTORY!\n"]);
  });
});

describe("Trek", () => {
  test("the first mission can be won by doing as it says", async () => {
    const game = start(["trek", "--first-mission", "--spoken", "--seed", "ear"]);
    for (let asked = 1; ; asked++) {
      await game.waitFor(new RegExp(`(?:[^]*?(?:Order|cancel|Yes or no): ){${asked}}`, "y"));
      if (game.stdout.includes("Play again?")) break;
      const [, lesson] = [...game.stdout.matchAll(/Type "(.*?)"/g)].at(-1);
      const [, energy] = /(\d+) kills[^\n]*\nEnergy, [^\n]*$/.exec(game.stdout) ?? [];
      game.send(`${energy ?? lesson}\n`);
    }
    expectInOrder(game.stdout, [
      'covers only our own quadrant. Type "l"',
      "1 Klingon in quadrant 3,4",
      'A fight awaits in quadrant 3,4. Type "j 3,4"',
      "Klingon at ",
      'There is a base in quadrant 4,5. Type "j 4,5" to jump there.',
      "There is a base here. Beside it",
      "\nVICTORY!\n",
    ]);
    expect(game.stdout).not.toMatch(UNSPEAKABLE);
    expect(game.stdout).not.toMatch(/\b[A-Z] is\b|\b[Cc]odes?\b/);
  });

  test("a torpedo with no aim asks for a course or a sector, and takes a sector", async () => {
    const opening = ["trek", "--first-mission", "--seed", "ear"];
    const [, sector] = /Klingon at (\d,\d)/.exec(await hear(opening, ["j 3,4"]));
    const asked = await hear(opening, ["j 3,4", "t", sector]);
    const question = "Course, 0 to 359, or a sector, such as 3,5, or nothing to cancel: ";
    expect(asked).toContain(question);
    expect(asked.replace(question, "")).toBe(await hear(opening, ["j 3,4", `t ${sector}`]));
  });

  test("scans by itself, and tells the chart and its questions in words", async () => {
    const orders = ["j 4,4", "g", "s", "r", "w", "", "help"];
    expectInOrder(await hear(["trek", "--seed", "a"], orders), [
      "Next to this quadrant: no Klingon or base.",
      "Energy 3758. 29 days left.\nNo Klingon here.",
      "Charted: 1 Klingon in quadrant 4,5.\nThere is a base in quadrant 4,5.",
      "49 quadrants are uncharted.",
      "We are in quadrant 4,4 sector 4,2.",
      "No damage.",
      "Course, 0 to 359, or nothing to cancel: ",
    ]);
  });

  test("a whole mission has no picture, unless one is asked for", async () => {
    expect(await hear(["trek", "--autopilot", "--seed", "b"], [])).toContain("You score ");
    const { stdout } = await run(["trek", "--spoken"], { input: "grid\ngrid galaxy\n" });
    expectInOrder(stdout, ["Short-range scan from", "   1 2 3 4 5 6 7 8\n", "Galaxy chart."]);
  });
});

test.each(["plain", "spoken"])("Snake refuses --%s, even at a terminal", async (mode) => {
  const terminal = openTerminal(["snake", `--${mode}`]);
  expect(await terminal.exited).toBe(2);
  expect(terminal.output).toContain(`Snake needs a terminal, and has no ${mode} mode.`);
});

describe("the launcher as lines", () => {
  test("takes settings, plays, comes back, and remembers", async () => {
    const home = tempFolder();
    const list = ["settings", "word list", tempFile("one.txt", "cat")];
    const chances = ["2", "chances", "99", "7"];
    const input = inputOf([
      "snake",
      "h",
      "1",
      ...list,
      ...chances,
      "",
      "cat",
      "n",
      "back",
      "scores",
      "quit",
    ]);
    const { status, stdout } = await run(["--plain"], { home, input });
    expect(status).toBe(0);
    expectInOrder(stdout, [
      "Snake moves in real time",
      "More than one choice",
      'Chances takes a whole number from 1 to 26, not "99".',
      "solved ___ | chances 7",
      "VICTORY!",
      "Hangman.",
      "Parlor menu.",
      "Settings",
    ]);
    expect((await run(["--plain"], { home, input: "1\n" })).stdout).toContain("Chances is 7.");
  });

  test("goes on with saved games and the daily game, and names no flag", async () => {
    const badFleet = ["battleship", "2", "fleet", "11", "", "back"];
    const daily = ["daily", "trek", "torpedo 0", "quit", "daily", "back"];
    const text = await hear(
      [],
      [...badFleet, ...daily, "continue", "1", "quit", "scores", "help"],
      onFixedDay(),
    );
    expectInOrder(text, [
      "Fleet is 11.",
      "Trek. Under way.",
      "A daily game.",
      "Stardate",
      "No games",
    ]);
    expect(text).not.toMatch(/--[a-z]|Ctrl/);
  });

  test("offers Trek's first mission until the offer is answered", async () => {
    const home = tempFolder();
    const visit = (...answers) => hear([], ["trek", "", ...answers], { home });
    expectInOrder(await visit("what", "back"), ["New to the bridge?", "Type yes", "1. Play."]);
    expectInOrder(await visit("yes"), ["New to the bridge?", "Welcome aboard."]);
    expect(await visit()).not.toMatch(/New to the bridge|Welcome aboard/);
  });

  test("offers the first mission in plain mode at a terminal, and never to a script", async () => {
    const { stdout } = await run(["--plain"], { input: "trek\n\n" });
    expect(stdout).toContain("Command: ");
    expect(stdout).not.toContain("New to the bridge?");
    const terminal = openTerminal(["--plain"]);
    await terminal.waitFor("or quit:");
    terminal.send("trek\r\r");
    await terminal.waitFor("Fly the first mission? (y/n)");
    terminal.send("n\r");
    await terminal.waitFor("Command:");
    expect(terminal.output).not.toContain("Welcome aboard.");
  });

  test("says why a file will not do, and stays open", async () => {
    const missing = path.join(tempFolder(), "missing.txt");
    const input = inputOf(["1", "2", "word list", missing, "play", "back", "quit"]);
    const { status, stdout } = await run(["--plain"], { input });
    expectInOrder(stdout, ["no such file", "1 Play, 2 Settings, 3 Run.", "Parlor menu."]);
    expect(status).toBe(0);
  });

  test("says the scores in sentences", async () => {
    const home = tempFolder();
    await hear(
      ["battleship", "--vs", "random", "--size", "5x5", "--fleet", "5,5,5,5,5"],
      ["auto", ...[..."ABCDE"].flatMap((row) => [1, 2, 3, 4, 5].map((column) => row + column))],
      { home },
    );
    expect(await hear(["scores"], [], { home })).toMatch(/^Battleship, 5 by 5, .*: won \d of 1\./);
  });
});
