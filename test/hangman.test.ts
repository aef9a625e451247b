import fs from "node:fs";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { checkRecord, replay } from "../src/engine/record.ts";
import { hangmanRulebook } from "../src/games/hangman/rulebook.ts";
import { eventually, run, tempFile, tempFolder } from "./support/command.ts";
import { onFixedDay } from "./support/date.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const NEW_GAME = "solved ___ | chances 5 | wrong ''  ";

function play(list, input, ...flags) {
  return run(["hangman", "-w", tempFile("list.txt", list), ...flags], { input });
}

const wordsPlayed = (stdout) =>
  [...stdout.matchAll(/solved ([^|_]+) \|[^|]+\|[^|\n]+\n(?=VICTORY|DEFEAT)/g)].map(
    (found) => found[1],
  );

describe("plain mode", () => {
  test.each([
    [
      "zc\natq\n",
      `\n${NEW_GAME}solved c__ | chances 4 | wrong 'z'  solved cat | chances 4 | wrong 'z'\nVICTORY!\n\n${NEW_GAME}\n`,
    ],
    ["", `\n${NEW_GAME}\n`],
    ["z", `\n${NEW_GAME}\n`],
    ["\n1?\r\n", `\n${NEW_GAME}${NEW_GAME}${NEW_GAME}\n`],
    [
      "Z z,y x W vcat",
      `\n${NEW_GAME}solved cat | chances 0 | wrong 'zyxwv'\nDEFEAT!\n\n${NEW_GAME}\n`,
    ],
  ])("the input %j is answered to the byte", async (input, stdout) => {
    expect(await play("cat", input)).toMatchObject({ status: 0, stdout, stderr: "" });
  });

  test("a letter of another alphabet is pointed out on standard error, and costs nothing", async () => {
    const { stdout, stderr } = await play("кот", "kК\n");
    expect(stdout).toBe(`\n${NEW_GAME}solved к__ | chances 5 | wrong ''  \n`);
    expect(stderr).toContain(`"k" is not in this game's alphabet, which runs from а to я`);
  });

  test.each([[[]], [["--evil"]]])("no word repeats until all are used, with %j", async (flags) => {
    const { stdout } = await play(
      "cat dog hen owl ox",
      "z\n".repeat(8),
      "--chances",
      "1",
      ...flags,
    );
    const words = wordsPlayed(stdout);
    for (const round of [words.slice(0, 4), words.slice(4)]) {
      expect(round.sort()).toEqual(["cat", "dog", "hen", "owl"]);
    }
  });

  test("-s counts letters, and names the longest word's length when it is too high", async () => {
    expect((await play("cat it's well-known", "", "-s", "9")).stdout).toContain("____-_____");
    for (const length of ["10", "1000"]) {
      const { status, stdout, stderr } = await play("cat it's well-known", "", "-s", length);
      expect([status, stdout]).toEqual([1, ""]);
      expect(stderr).toContain("the longest in list.txt has 9");
    }
  });

  test("two players take turns on one input", async () => {
    const { status, stdout } = await run(["hangman", "--two-players"], { input: "Go on!\ngon\n" });
    expect(status).toBe(0);
    expect(stdout).toBe(
      "\nsolved __ __! | chances 5 | wrong ''  solved go on! | chances 5 | wrong ''\nVICTORY!\n\n",
    );
  });

  test.each([
    ["--chances 27"],
    ["-s 0"],
    ["--level hard -w x"],
    ["--two-players --evil"],
    ["--phrases"],
  ])("%s is wrong usage", async (flags) => {
    expect((await run(["hangman", ...flags.split(" ")])).status).toBe(2);
  });
});

describe("word lists", () => {
  const FRENCH = "cœur\r\nélève\r\nforêt\r\n";
  const RUSSIAN = "кошка\r\nсобака\r\nёжик\r\n";
  const loseEach = async (list, ...flags) => {
    const result = await play(list, "zя\n".repeat(3), "--chances", "1", ...flags);
    return { ...result, words: wordsPlayed(result.stdout).sort() };
  };

  test.each([
    ["a byte-order mark and CR", FRENCH, `\ufeff${FRENCH.replaceAll("\n", "")}`, ""],
    ["UTF-16 and decomposed accents", FRENCH, iconv.encode(FRENCH.normalize("NFD"), "utf16"), ""],
    ["Windows-1252", FRENCH, iconv.encode(FRENCH, "windows-1252"), "windows-1252"],
    ["Windows-1251", RUSSIAN, iconv.encode(RUSSIAN, "windows-1251"), "windows-1251"],
    ["numbers and quotes", FRENCH, '# Semaine 3\n1. "Cœur"\n2. élève 12\n• FORÊT;cœur', ""],
    ["Hunspell's form", FRENCH, "3\ncœur/S\nélève/S.()\nforêt\n", ""],
    ["JSON", RUSSIAN, JSON.stringify(RUSSIAN.split("\r\n")), ""],
  ])("with %s, the words are the same", async (_, clean, file, named) => {
    const { words, stderr } = await loseEach(file);
    expect(words).toEqual(clean.trim().split("\r\n").sort());
    expect(stderr.match(/ as (\S+)\./)?.[1] ?? "").toBe(named);
  });

  test("--encoding overrides the guess", async () => {
    const { words } = await loseEach(iconv.encode(RUSSIAN, "koi8-r"), "--encoding", "koi8-r");
    expect(words).toContain("собака");
  });

  test("entries that cannot be played are counted on standard error", async () => {
    const { stdout, stderr } = await play(`cat r2d2 b4 be\x07ll ${"a".repeat(65)}`, "");
    expect(stdout).toBe(`\n${NEW_GAME}\n`);
    expect(stderr).toContain(
      "Skipped 4 entries, 2 with digits, 1 with control characters, 1 with over 64",
    );
  });

  test.each([
    ["a Word document", () => tempFile("a.docx", "PK\x03\x04word"), "plain text"],
    ["a PDF", () => tempFile("a.pdf", "%PDF-1.7"), "plain text"],
    ["RTF", () => tempFile("a.rtf", "{\\rtf1 cat}"), "plain text"],
    ["no usable word", () => tempFile("a.txt", "# none\n1 2 3\n"), "no usable word"],
    ["binary content", () => tempFile("a.bin", Buffer.from([1, 0, 0, 2, 3, 0, 200])), "binary"],
    ["a folder", tempFolder, "folder"],
    ["over 64 MiB", oversizeFile, "64 MiB"],
  ])("%s is refused by name", async (_, makeFile, cause) => {
    const { status, stdout, stderr } = await run(["hangman", "-w", makeFile()]);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toContain(cause);
  });

  function oversizeFile() {
    const file = tempFile("big.txt", "cat");
    fs.truncateSync(file, 64 * 1024 * 1024 + 1);
    return file;
  }
});

describe("words", () => {
  const GLOSSARY = "Word,Meaning,Unit\nOtter,swims in rivers,1\nox,pulls a cart,1\nice cream,,2\n";
  const words = (...flags) => run(["hangman", "words", tempFile("list.csv", GLOSSARY), ...flags]);

  test("shows the count, the entries and the notes", async () => {
    expect(await words()).toMatchObject({
      status: 0,
      stderr: "",
      stdout: `2 words, 1 with a clue:
  otter      swims in rivers
  ice cream

Notes:
  - Took "Word, Meaning, Unit" for a header. If it is not, use --no-header.
  - Took the words from column 1 ("Word") and the clues from column 2
    ("Meaning"). --column and --clues choose others.
  - Left out column 3 ("Unit").
  - Left out 1 word under 3 letters: "ox". --min-length sets the limit.
`,
    });
  });

  test("prints JSON, and takes the list's flags", async () => {
    const { stdout } = await words(
      "--json",
      "--no-header",
      "--column",
      "1",
      "--clues",
      "2",
      "-s",
      "2",
    );
    expect(JSON.parse(stdout)).toEqual({
      entries: [
        { word: "word", clue: "Meaning" },
        { word: "otter", clue: "swims in rivers" },
        { word: "ox", clue: "pulls a cart" },
        { word: "ice cream", clue: null },
      ],
      notes: ["Left out column 3."],
    });
  });

  test("a column that the list lacks is wrong usage", async () => {
    const { status, stderr } = await words("--column", "term");
    expect(status).toBe(2);
    expect(stderr).toContain('3 columns: 1 ("Word"), 2 ("Meaning"), 3 ("Unit")');
  });

  test("a game, the solver and the arena read the same column", async () => {
    const list = ["-w", tempFile("list.csv", "gato;cat\nperro;hound\n"), "--column", "2"];
    const game = await run(["hangman", ...list, "-s", "4"]);
    expect(game.stdout).toContain("solved _____ ");
    expect(game.stderr).toContain('1 word under 4 letters: "cat"');
    const solved = await run(["hangman", "solve", "_____", ...list, "--json"]);
    expect(JSON.parse(solved.stdout).words).toEqual(["hound"]);
    const arena = await run([
      "arena",
      "hangman",
      ...list,
      "--bot",
      "greedy",
      "--every-word",
      "--json",
    ]);
    expect(JSON.parse(arena.stdout).games).toBe(2);
  });
});

describe("a sitting that is resumed", () => {
  const LOSE = "z\n";

  test.each([[[]], [["--evil"]]])("deals what an unbroken one would, with %j", async (flags) => {
    const list = tempFile("list.txt", "cat dog hen owl fox");
    const start = ["hangman", "-w", list, "--seed", "pin", "--chances", "2", ...flags];
    const games = (count) => `q${LOSE}`.repeat(count);
    const unbroken = wordsPlayed((await run(start, { input: games(12) })).stdout);
    expect(unbroken).toHaveLength(12);
    // Within the first round, at its last word, and within the second.
    for (const done of [2, 4, 6]) {
      const home = tempFolder();
      const before = await run(start, { home, input: `${games(done)}q\n` });
      const after = await run(["resume"], { home, input: LOSE + games(11 - done) });
      expect(wordsPlayed(before.stdout + after.stdout)).toEqual(unbroken);
    }
  });
});

test("the notices carry the licence of the WordNet that is shipped", () => {
  const notices = fs.readFileSync(new URL("../dist/NOTICES.txt", import.meta.url), "utf8");
  expect(notices).toContain("WordNet 3.1 Copyright 2011 by Princeton University.");
  expect(notices).not.toContain("WordNet 3.0");
});

describe("solve", () => {
  const solve = (...args) =>
    run([
      "hangman",
      "solve",
      ...args,
      "-w",
      tempFile("list.txt", "hello hills hullo halls hilly hhlls élève"),
    ]);

  test("gives the best letter, the odds and the words that fit", async () => {
    expect((await solve("H_LL_", "--wrong", "az")).stdout).toBe(
      "Best letter: i (with 3 chances left)\n\nOdds of being in the word:\n" +
        "  i  50%   o  50%   e  25%   s  25%   u  25%   y  25%\n\n" +
        "4 words fit:\n  hello, hills, hullo, hilly\n",
    );
  });

  test("prints JSON, and takes dots for blanks and letters without their accents", async () => {
    expect(JSON.parse((await solve("ele.e", "--json")).stdout)).toMatchObject({
      best: "v",
      odds: [{ letter: "v", chance: 1 }],
      words: ["élève"],
    });
  });

  test("says so when nothing fits, or the clues contradict each other", async () => {
    expect((await solve("q____")).stdout).toContain("Nothing in list.txt fits");
    expect(await solve("h_ll_", "--wrong", "l")).toMatchObject({ status: 2, stdout: "" });
  });

  test("its assistant follows what is typed", async () => {
    const terminal = openTerminal(["hangman", "assistant"]);
    await terminal.waitFor("Word so far");
    terminal.send(`h_ll_${KEYS.tab}ai`);
    await terminal.waitFor("With 3 chances left, guess E.");
    expect(terminal.text()).toContain("hello");
  });
});

test("on the full screen, a win and then a loss", async () => {
  const terminal = openTerminal(["hangman", "-w", tempFile("list.txt", "tiger")]);
  await terminal.waitFor("Letters");
  terminal.send("tiger");
  await terminal.waitFor("VICTORY!");
  await terminal.waitFor("large feline");
  // An Enter that comes during the animation only skips it.
  await eventually(() => {
    terminal.send(KEYS.enter);
    expect(terminal.text()).toContain("Letters");
  });
  terminal.send("abcdf");
  await terminal.waitFor("DEFEAT!");
  terminal.send(KEYS.ctrlD);
  expect(await terminal.exited).toBe(0);
});

test("the arena plays every word that is long enough, once", async () => {
  const list = tempFile("list.txt", "ox cat bat hat mat zebra");
  const flags = ["--bot", "greedy", "--every-word", "--chances", "3", "--json", "--jobs", "1"];
  const { stdout } = await run(["arena", "hangman", "-w", list, ...flags]);
  expect(JSON.parse(stdout)).toMatchObject({ games: 5, wins: 4, max: 3 });
});

test("the daily game is the same for everyone, and what it shares gives no letter away", async () => {
  const input = "etaoinshrdlucmfwypvbgkqjxz\n";
  const [mine, yours] = await Promise.all(
    [1, 2].map(() => run(["daily", "hangman"], { input, ...onFixedDay() })),
  );
  expect(wordsPlayed(mine.stdout)).toHaveLength(1);
  expect(wordsPlayed(yours.stdout)).toEqual(wordsPlayed(mine.stdout));
  expect(mine.stdout + mine.stderr).toMatch(
    /^[■×]( [■×])+\n([■× ]+\n)*(Found the word with|The word got away)/m,
  );
});

test("a record opens without its word list", async () => {
  const [list, record] = [tempFile("list.txt", "кошка мошка"), `${tempFolder()}/game.json`];
  await run(["hangman", "-w", list, "--evil", "--record", record], { input: "ошкам\n" });
  fs.rmSync(list);
  expect(await run(["replay", record, "--verify"])).toMatchObject({ status: 0, stderr: "" });
});

test("the pinned record still gives the same game", () => {
  const file = new URL("fixtures/hangman/record-v1.json", import.meta.url);
  const match = replay(hangmanRulebook, checkRecord(JSON.parse(fs.readFileSync(file, "utf8"))));
  expect(match.outcome()).toEqual({ winner: 0, reason: "found the word" });
  expect(match.score(0)).toBe(2);
  expect(match.view(0)).toMatchObject({ word: "déjà vu", wrong: "ot" });
});

test("the pinned record of version 2 finds ı by i", () => {
  const file = new URL("fixtures/hangman/record-v2.json", import.meta.url);
  const match = replay(hangmanRulebook, checkRecord(JSON.parse(fs.readFileSync(file, "utf8"))));
  expect(match.view(0)).toMatchObject({ word: "ılık", wrong: "e", chancesLeft: 3 });
});

test("the pinned evil record still ends on the same word", () => {
  const file = new URL("fixtures/hangman/record-v1-evil.json", import.meta.url);
  const match = replay(hangmanRulebook, checkRecord(JSON.parse(fs.readFileSync(file, "utf8"))));
  expect(match.view(0)).toMatchObject({ word: "mood", wrong: "eag", chancesLeft: 0 });
});
