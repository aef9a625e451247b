// A game that is continued is exactly where it was left.

import fs from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findGame } from "../src/app/catalogue.ts";
import { resumeNewest } from "../src/app/playing/resume.ts";
import { checksum } from "../src/engine/checksum.ts";
import { Problem } from "../src/engine/problem.ts";
import { run } from "./support/command.ts";
import { readJson, savePaths } from "./support/data.ts";
import { openStage, playOnStage } from "./support/stage.ts";

const BATTLESHIP = findGame("battleship");

/** As after a reload: nothing is left but the store. */
async function continued({ stored }, options = {}) {
  const screen = openStage({ stored, ...options });
  const left = resumeNewest(screen.visit, () => true, { fromLauncher: true });
  await Promise.race([left, screen.waitFor(/\S/)]);
  return Object.assign(screen, { left });
}

/** Changes the one save, as a program that knows the format could. */
function rewriteSave({ stored }, change) {
  const path = [...stored.keys()].find((each) => each.startsWith("saves/"));
  const { check: _, ...body } = JSON.parse(stored.get(path));
  change(body.save);
  stored.set(path, JSON.stringify({ ...body, check: checksum(JSON.stringify(body)) }));
}

const withoutHints = (screen) => screen.lines().slice(0, -1);

describe("Battleship", () => {
  test("keeps the ships that were placed by hand, through a shuffle too", async () => {
    const first = await playOnStage(BATTLESHIP);
    await first.press("right", "enter", "r", "down", "enter");
    const second = await continued(first);
    expect(withoutHints(second)).toEqual(withoutHints(first));
    await second.press("x", "x", "enter");
    expect(second.visit.saves.list()[0].record.moves).toMatch(/^A2 h,C2 v,/);
    expect(second.visit.saves.list()[0].notes.draft).toBeUndefined();
  });

  test("keeps a salvo's marks, and the coach", async () => {
    const first = await playOnStage(BATTLESHIP, { salvo: "on" });
    await first.type("x\n%b2\nc3\n");
    await first.advance(5000);
    const second = await continued(first);
    expect(second.text()).toContain("Shot 3 of 5 at C3");
    expect(second.text()).toContain("% chance");
    await second.type("d4\ne5\nf6\n");
    expect(second.visit.saves.list()[0].record.moves).toContain("B2,C3,D4,E5,F6");
  });

  test("at a hot seat, gives one player's ships to nobody else", async () => {
    const first = await playOnStage(BATTLESHIP, { vs: "human" });
    await first.press("enter", "x", "enter", "space", "down", "enter");
    const second = await continued(first);
    expect(second.text()).toContain("Pass the keyboard to Player 2");
    await second.press("space", "x", "enter");
    expect(second.visit.saves.list()[0].record.moves).toMatch(/^A1 h,[^;]*;B1 h,/);
  });

  test("keeps both in plain mode", async () => {
    const args = ["battleship", "--salvo", "--seed", "plain"];
    const parts = ["A1 h\nB1 h\n", "auto\n", "J1\nJ2\n", "J3 J4 J5\n"];
    const { home } = await run(args, { input: parts[0] });
    for (const input of parts.slice(1)) await run(["resume"], { home, input });
    expect(readJson(savePaths(home)[0]).moves).toMatch(/^A1 h,B1 h,.*J1,J2,J3,J4,J5/);
  });

  test("drops a draft that breaks the rules, and keeps the game", async () => {
    const first = await playOnStage(BATTLESHIP);
    await first.press("enter", "enter");
    rewriteSave(first, ({ draft }) => draft.ships.fill(draft.ships[0]));
    expect((await continued(first)).text()).toContain("Place the carrier");
  });
});

test.each([
  ["the autopilot", [], "Autopilot · paused"],
  ["the player who took over", ["tab"], "steer to go on"],
])("Snake goes back to %s", async (_name, keys, expected) => {
  const first = await playOnStage(findGame("snake"), { autopilot: "on" });
  await first.advance(2000);
  await first.press(...keys);
  first.visit.lifetime.rescue();
  expect((await continued(first)).text()).toContain(expected);
});

test.each([
  ["that says where it stands", () => {}],
  ["of release 1", (save) => delete save.sitting],
])("a seeded run goes on seeded and unranked, from a save %s", async (_name, change) => {
  const options = { files: { w: "cat" }, seed: "class#7b" };
  const win = async (screen, letters = "cat") => {
    await screen.type(letters);
    await screen.advance(5000);
    await screen.press("enter");
    await screen.waitFor("Type a letter");
  };
  const first = await playOnStage(findGame("hangman"), { words: "w" }, options);
  await win(first);
  await first.type("c");
  rewriteSave(first, change);
  const second = await continued(first, { files: options.files });
  await win(second, "at");
  await second.type("c");
  const [{ record, notes }] = second.visit.saves.list();
  expect([record.seed, notes.unranked]).toEqual(["class#7b#3", "seeded"]);
});

describe("a stored save of format 1", () => {
  function openStored(name, options = {}) {
    const file = new URL(`fixtures/saves-v1/${name}.json`, import.meta.url);
    const stored = new Map([[`saves/${name}.json`, fs.readFileSync(file, "utf8")]]);
    return continued({ stored }, options);
  }

  test("gives back half a fleet", async () => {
    const screen = await openStored("draft-fleet");
    await screen.press("x", "enter");
    expect(screen.visit.saves.list()[0].record.moves).toMatch(/^A2 h,C2 v,/);
  });

  test("gives back half a salvo, and the coach", async () => {
    const screen = await openStored("draft-salvo");
    expect(screen.text()).toContain("% chance");
    await screen.type("d4\ne5\nf6\n");
    expect(screen.visit.saves.list()[0].record.moves).toContain("B2,C3,D4,E5,F6");
  });

  test("gives the seat back to the autopilot", async () => {
    expect((await openStored("autopilot")).text()).toContain("Autopilot · paused");
  });

  test("gives back the streak, the seed and the words already used", async () => {
    const screen = await openStored("sitting", { files: { w: "act attac tact cat" } });
    expect(screen.text()).toContain("Streak 2");
    await screen.type("at");
    await screen.advance(5000);
    await screen.press("enter");
    await screen.waitFor("Type a letter");
    await screen.type("c");
    const [{ record, notes }] = screen.visit.saves.list();
    expect(record).toMatchObject({ seed: "class#4", setup: { candidates: ["cat"] } });
    expect(notes.sitting).toMatchObject({
      streak: 3,
      dealer: { used: ["act", "attac", "tact", "cat"] },
    });
  });
});

describe("the pause menu says what leaving would do", () => {
  const paused = async (screen) => {
    await screen.press("escape");
    const text = screen.text();
    await screen.press("escape");
    return text;
  };

  test("before a move, after one, and when the store is full", async () => {
    const screen = await playOnStage(findGame("hangman"));
    expect(await paused(screen)).toContain("nothing to save");
    await screen.type("e");
    expect(await paused(screen)).toContain("The game is saved");
    const { write } = screen.visit.storage;
    screen.visit.storage.write = () => expect.unreachable("full");
    await screen.type("t");
    expect(await paused(screen)).toContain("Not saved");
    screen.visit.storage.write = write;
    expect(await paused(screen)).toContain("The game is saved");
    expect(screen.visit.saves.list()[0].record.moves).toBe("e;t");
  });
});

test('a save with `daily: "x"` is named and skipped', async () => {
  const first = await playOnStage(findGame("hangman"));
  await first.type("e");
  rewriteSave(first, (save) => Object.assign(save, { daily: "x" }));
  const second = await continued(first);
  expect(await second.left).toBeUndefined();
  expect(second.notices).toEqual([expect.stringMatching(/^Skipped .*save\.daily/)]);
});

test("a save with anything in its notes plays to the next game, or is refused with a reason", async () => {
  const first = await playOnStage(findGame("hangman"), { words: "w" }, { files: { w: "cat" } });
  await first.type("c");
  const fields = ["id", "settings", "ownMoves", "unranked", "daily", "savedAt", "sitting", "draft"];
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom("2031-02-31", "0000-01-01"),
  );
  let finished = 0;
  const property = fc.asyncProperty(
    fc.constantFrom(...fields, "dealer", "seed"),
    value,
    async (field, strange) => {
      const copy = { stored: new Map(first.stored) };
      rewriteSave(copy, (save) =>
        Object.assign(fields.includes(field) ? save : save.sitting, { [field]: strange }),
      );
      const screen = await continued(copy, { files: { w: "cat" } });
      screen.left.catch((error) => expect(error).toBeInstanceOf(Problem));
      await screen.type("at");
      await screen.advance(3000);
      await screen.press("enter");
      finished += screen.visit.scores.list().length;
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 120 });
  expect(finished).toBeGreaterThan(10);
});
