import { describe, expect, test } from "vitest";
import { playOnStage } from "../../../../test/support/stage.ts";
import { textWidth } from "../../../ui/text.ts";
import { hangmanGame } from "../descriptor.ts";

const ENDING_MS = 2000;

function open(list, settings = {}, options = {}) {
  const files = { "list.txt": list };
  return playOnStage(hangmanGame, { words: "list.txt", ...settings }, { files, ...options });
}

async function finish(screen, letters) {
  await screen.type(letters);
  await screen.advance(ENDING_MS);
}

const wordRows = (screen) => screen.lines().slice(14, 20).join("\n");
const tiles = (screen) =>
  [...wordRows(screen).matchAll(/│ (\S+) +│/g)].map((tile) => tile[1]).join("");

test("a game in progress", async () => {
  const screen = await open("hello");
  await screen.type("lzA");
  expect(`\n${screen.text()}`).toMatchInlineSnapshot(`
    "
      HANGMAN   list.txt                                                   Streak 0

     ╭───────────────────────────╮ ╭─ Letters ────────────────────────────────────╮
     │      ▄▄▄▄▄▄▄▄▄▄▄▄▄▄       │ │                                              │
     │      █ ▄▀        │        │ │   ·    B    C    D    E    F    G    H    I  │
     │      █▀                   │ │                                              │
     │      █                    │ │   J    K    L    M    N    O    P    Q    R  │
     │      █                    │ │                                              │
     │      █                    │ │   S    T    U    V    W    X    Y    ·       │
     │      █                    │ │                                              │
     │      █                    │ │  ──────────────────────────────────────────  │
     │   ▄▄███▄▄                 │ │   Chances  ♥ ♥ ♥ · ·  3                      │
     │ ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀ │ │   Wrong    Z A                               │
     ╰───────────────────────────╯ ╰──────────────────────────────────────────────╯

                               ╭───╮╭───╮╭───╮╭───╮╭───╮
                               │ _ ││ _ ││ L ││ L ││ _ │
                               ╰───╯╰───╯╰───╯╰───╯╰───╯




                                   No, there is no A.
           A-Z guess  ←↑↓→ pick  Tab hint (costs a chance)  ? help  Esc pause"
  `);
});

test("every miss adds to the gallows, even with 26 chances", async () => {
  const screen = await open("яяя", { chances: "26" });
  const pictures = new Set();
  for (const letter of ["1", ..."абвгдежзийклмнопрстуфхцчшщ"]) {
    await screen.type(letter);
    pictures.add(
      screen
        .lines()
        .slice(2, 14)
        .map((line) => line.slice(0, 30))
        .join("\n"),
    );
  }
  expect(pictures.size).toBe(27);
  expect([...pictures].at(-1)).not.toContain("·");
});

test.each([
  ["ll", 'You have already tried "l".'],
  ["ж", "not in this game's alphabet"],
  ["7", "Type a letter"],
])("typing %s costs nothing, and says why", async (keys, message) => {
  const screen = await open("hello");
  await screen.type(keys);
  expect(screen.text()).toContain(message);
  expect(screen.text()).toContain("♥ ♥ ♥ ♥ ♥  5");
});

test("Tab trades a chance for a hint, and the whole meaning follows the game", async () => {
  const screen = await open("teacher");
  await screen.press("tab");
  expect(screen.text()).toContain("Hint: (noun) a person whose occupation is ___");
  expect(screen.text()).toContain("♥ ♥ ♥ ♥ ·  4");
  await finish(screen, "teachr");
  await screen.waitFor("teaching");
  expect(screen.text()).toContain("VICTORY!");
});

test("a list's own clue follows the game, and not the dictionary's meaning", async () => {
  const screen = await open('{"cell": "a cell is the smallest living thing"}');
  await screen.press("tab");
  expect(screen.text()).toContain("a ___ is the smallest");
  await finish(screen, "cel");
  expect(screen.text()).toContain("a cell is the smallest living thing");
  expect(screen.text()).not.toContain("(noun)");
});

test("the streak grows with a win and ends with a loss, which shows the word", async () => {
  const screen = await open("cat", { chances: "1" });
  await finish(screen, "cat");
  await screen.press("enter");
  await screen.waitFor("Letters");
  expect(screen.text()).toContain("Streak 1");
  await finish(screen, "z");
  expect(screen.text()).toContain("DEFEAT!");
  expect(screen.text()).toContain("Streak 0");
  expect(tiles(screen)).toBe("CAT");
  expect(screen.clock.timers.size).toBe(0);
});

describe("without typing", () => {
  test("a click guesses a letter", async () => {
    const screen = await open("cat");
    await screen.clickOn("C    D");
    expect(tiles(screen)).toBe("C__");
  });

  test("the arrows and Enter guess a letter", async () => {
    const screen = await open("cat");
    await screen.press("down", "down", "down", "right", "enter");
    expect(tiles(screen)).toBe("__T");
  });

  test("the touch buttons follow the list's alphabet, and finish the game", async () => {
    const screen = await open("кот");
    for (const label of "КОТ") {
      await screen.press(
        ...screen.touch.rows.flat().find((button) => button.label === label).press,
      );
    }
    await screen.advance(ENDING_MS);
    expect(screen.text()).toContain("VICTORY!");
  });

  test("an alphabet too large for the panel scrolls to its last letter", async () => {
    const letters = Array.from({ length: 200 }, (_, n) => String.fromCodePoint(0x4e00 + n));
    const screen = await open(`${letters.join(" ")} ${letters.at(-1).repeat(3)}`);
    await screen.press(...Array(20).fill("down"), "enter");
    await screen.advance(ENDING_MS);
    expect(screen.text()).toContain("VICTORY!");
  });
});

describe("the word's layout", () => {
  test.each([
    ["としょかん", "しか"],
    ["ọ̀rẹ́ẹ", "oe"],
    ["straße", "se"],
  ])("%s keeps its tiles straight", async (word, keys) => {
    const screen = await open(word);
    await screen.type(keys);
    const widths = screen
      .lines()
      .slice(15, 18)
      .map((line) => textWidth(line.trimEnd()));
    expect(new Set(widths).size).toBe(1);
    expect(widths[0]).toBeGreaterThan(40);
  });

  test("a phrase wraps between its words", async () => {
    const screen = await open("better late than never", { phrases: "on" });
    await screen.type("betrlahn");
    const rows = wordRows(screen)
      .split("\n")
      .map((row) => row.replace(/[^A-Z_]/g, ""));
    expect(rows.filter(Boolean)).toEqual(["BETTERLATETHAN", "NE_ER"]);
  });

  test.each([
    "a".repeat(64),
    "猫".repeat(64),
    "it was the best of times, it was the worst of times, it was age",
    `猫 ${"猫".repeat(25)} 猫 ${"猫".repeat(27)} 猫`,
  ])("all of %s shows", async (phrase) => {
    const screen = await open(phrase, { phrases: "on" });
    expect(wordRows(screen).match(/_/g)).toHaveLength(phrase.match(/\p{L}/gu).length);
  });
});

test("two players: the word is never shown as it is typed", async () => {
  const screen = await playOnStage(hangmanGame, { "two-players": "on" });
  await screen.type("r2d2\n");
  expect(screen.text()).toContain("with digits");
  await screen.press("ctrl+u");
  await screen.type("Zq Zq\n");
  await screen.waitFor("Letters");
  expect(screen.output).not.toMatch(/zq|r2/i);
  await screen.type("z");
  expect(tiles(screen)).toBe("Z_Z_");
});

test("an evil host says how many words it has left, and gives no hint", async () => {
  const screen = await open("cat bat hat dog", { evil: "on" });
  await screen.type("a");
  await screen.press("tab");
  expect(screen.text()).toContain("hiding among 3 words");
  expect(screen.text()).toContain("no word in mind");
});

test("in ASCII, nothing is left without a stand-in", async () => {
  const screen = await open("cat", {}, { ascii: true });
  for (const keys of ["z", "cat"]) {
    await finish(screen, keys);
    expect(screen.text().replace("? help", "")).toMatch(/^[ ->@-~\n]+$/);
  }
});
