import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../src/engine/random.ts";
import { LATIN } from "../src/games/hangman/rules/letters.ts";
import { runDealer } from "../src/games/hangman/run/dealer.ts";
import { bundledList } from "../src/games/hangman/words/lexicon.ts";
import { meaningOf } from "../src/games/hangman/words/meanings.ts";
import { Settings } from "../src/kit/settings.ts";
import { run, tempFolder } from "./support/command.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const RUN = ["hangman", "run", "--topic", "food", "--seed", "lunch"];
const dealer = await runDealer(new Settings({ topic: "food" }));
const [first, second] = (await dealer.deal(seededRandom("deal/lunch"))).setup.words;
const missing = ({ word }) => [...LATIN].filter((letter) => !word.includes(letter));

describe("a topic", () => {
  test("deals its own words, and is named on standard error", async () => {
    const input = `${LATIN}\n`.repeat(20);
    const { stdout, stderr } = await run(["hangman", "--topic", "Animals"], { input });
    const played = [...stdout.matchAll(/solved ([a-z]+) /g)].map(([, word]) => word);
    expect(played).toHaveLength(20);
    expect((await bundledList(undefined, "animals")).words).toEqual(expect.arrayContaining(played));
    expect(stderr).toBe("The topic is animals.\n");
  });

  test.each([[[]], [["--evil"]]])("is spoken, with its own meanings, with %j", async (flags) => {
    const input = `${[...LATIN].join(" ")}\n`;
    const { stdout } = await run(["hangman", "--topic", "body", "--spoken", ...flags], { input });
    const [, word] = /The word was (\w+):/.exec(stdout);
    expect(stdout).toContain("The topic is body.");
    expect(stdout).toContain(`Meaning: ${(await meaningOf(word, "body")).definition}`);
  });

  test("is scored apart, level by level", async () => {
    const home = tempFolder();
    await run(["hangman", "--topic", "food", "--level", "hard"], { home, input: LATIN });
    expect((await run(["scores", "--json"], { home })).stdout).toContain(
      "topic: food, hard, 5 chances",
    );
  });

  test("narrows the solver's words, and the arena's", async () => {
    const { stdout } = await run(["hangman", "solve", "_a_", "--topic", "animals", "--json"]);
    expect(JSON.parse(stdout).words.sort()).toEqual(["bat", "cat", "rat", "yak"]);
    const arena = ["arena", "hangman", "--bot", "greedy", "--topic", "tools", "--every-word"];
    const { words } = await bundledList(undefined, "tools");
    expect((await run(arena)).stdout).toContain(`of ${words.length}`);
  });

  test.each([
    ["--topic cars", "--topic takes one of animals, body"],
    ["--topic food -w list.txt", "--topic cannot be used with --words"],
    ["--topic food --two-players", "--two-players cannot be used with --topic"],
    ["--topic food -s 20", "the longest in topic: food has 12"],
    ["run --topic cars", "--topic takes one of animals, body"],
    ["run --chances 3", "--chances"],
    ["--evil run", "--evil"],
  ])("%s is refused", async (flags, reason) => {
    const { status, stdout, stderr } = await run(["hangman", ...flags.split(" ")]);
    expect(stderr).toContain(reason);
    expect({ stdout, isFailure: status !== 0 }).toEqual({ stdout: "", isFailure: true });
  });
});

describe("a run", () => {
  test("in a pipe goes from word to word, and is one record", async () => {
    const file = path.join(tempFolder(), "run.json");
    const input = `${first.word}\n${missing(second).join("")}\n`;
    const { status, stdout } = await run([...RUN, "--record", file], { input });
    expect(status).toBe(0);
    expect(stdout).toContain("Word 1, worth 100 + 100 bonus. Score 0. The topic is food.\n");
    expect(stdout).toContain(`solved ${first.word} | lives 12 | wrong ''\nMeaning: (`);
    expect(stdout).toContain("Found, for 200 points.\n\nWord 2, worth 125 + 125 bonus. Score 200.");
    expect(stdout).toContain("Run over: 200 points. 1 word found.");
    expect(JSON.parse(fs.readFileSync(file, "utf8")).game).toBe("hangman-run");
    await openTerminal(["replay", file]).waitFor("Word 2/30");
  });

  test("is spoken", async () => {
    const input = ["hint", "help", [...first.word].join(" "), missing(second)[0], "quit", ""];
    const { stdout } = await run([...RUN, "--spoken"], { input: input.join("\n") });
    expect(stdout).toMatch(/The topic is food.*12 lives left.*Hint: .*11 lives left/s);
    expect(stdout).toContain("A miss takes a fifth of the bonus");
    expect(stdout).toMatch(/Found, for 100 points, and 1 life back\.\nWord 2.*11 lives left/s);
    expect(stdout).not.toMatch(/chance|_/);
  });

  test("on the full screen ends on its score", async () => {
    const terminal = openTerminal(RUN);
    await terminal.waitFor("Word 1/30");
    terminal.send(first.word);
    await terminal.waitFor("FLAWLESS!");
    terminal.send(KEYS.enter);
    await terminal.waitFor("Word 2/30");
    terminal.send(missing(second).slice(0, 12).join(""));
    await terminal.waitFor("200 POINTS");
  });
});

test("a run that is out of lives has ended on its score, and is not called lost", async () => {
  const home = tempFolder();
  await run(RUN, { home, input: missing(first).join("") });
  const verified = await run(["replay", "--verify"], { home });
  expect(verified.stdout).toContain("all legal. Ended: ran out of lives. Score: 0 points.");
  expect((await run(["scores"], { home })).stdout).toMatch(
    /Settings +Played +Best\n.*food +1 +-\n/,
  );
});
