import { describe, expect, test } from "vitest";
import { gamePage } from "../src/app/launcher/game-page.ts";
import { resumeNewest } from "../src/app/playing/resume.ts";
import { Sitting } from "../src/app/playing/sitting.ts";
import { snakeGame } from "../src/games/snake/descriptor.ts";
import { Settings } from "../src/kit/settings.ts";
import { openStage, playOnStage } from "./support/stage.ts";

/** One step with square cells at the default speed takes 121 ms at first. */
const STEP_MS = 121;

const play = (given, options) => playOnStage(snakeGame, given, { ascii: true, ...options });

function headOf(screen) {
  const y = screen.lines().findIndex((line) => line.includes("@"));
  return { x: screen.lines()[y].indexOf("@"), y };
}

async function movedBy(screen, keys, ms) {
  const before = headOf(screen);
  await screen.press(...keys);
  await screen.advance(ms);
  const after = headOf(screen);
  return [after.x - before.x, after.y - before.y];
}

describe("the picture", () => {
  test("has square cells where they fit", async () => {
    const screen = await play({ size: "10x6" });
    expect(
      screen
        .lines()
        .slice(8, 15)
        .map((line) => line.trim().replace(/ {12,}(?=Score)/, "  ")),
    ).toEqual([
      "SNAKE  Press an arrow key to start  Score 0",
      "####################",
      "##        *       ##",
      "##                ##",
      "##  o o o @       ##",
      "##                ##",
      "####################",
    ]);
  });

  test("of classic fits 80×24, with its words in the border", async () => {
    const lines = (await play({}, { ascii: false })).lines();
    expect(lines[0]).toMatch(/^ {2}╭─ {2}SNAKE {2}Press an arrow key to start ─+ Score 0 ─╮$/);
    expect(lines[11]).toBe(`  │${" ".repeat(33)}╶──►${" ".repeat(36)}│`);
    expect(lines[22]).toBe(`  ╰${"─".repeat(73)}╯`);
    expect(lines[23]).toContain("steer");
  });

  test("of classic with no border keeps every cell in sight", async () => {
    const lines = (await play({ wrap: "on" })).lines();
    expect(lines[0]).toBe(`  ${".".repeat(75)}`);
    expect(lines[23]).toContain("Score 0");
  });

  test("fills the terminal with --size fit", async () => {
    const lines = (await play({ size: "fit" }, { width: 100, height: 30 })).lines();
    expect([lines[1], lines[28]]).toEqual(["#".repeat(100), "#".repeat(100)]);
  });

  test("of a large map scrolls with the head, and points to the food", async () => {
    const screen = await play({ size: "500x500" }, { ascii: false });
    await screen.press("down");
    await screen.advance(10_000);
    expect(screen.text()).toContain("▼");
    expect(screen.lines().slice(1, 23).join("")).toMatch(/[←↑↓→]/);
  });

  test.each([
    ["classic", {}],
    ["a level", { map: "meadow" }],
  ])("of %s costs under 1 KB a second", async (_, given) => {
    const screen = await play(given, { ascii: false });
    const before = Buffer.byteLength(screen.output);
    for (let turn = 0; turn < 20; turn++) {
      await screen.press(["right", "down", "left", "up"][turn % 4]);
      await screen.advance(500);
    }
    expect(screen.text()).not.toContain("DEFEAT");
    expect((Buffer.byteLength(screen.output) - before) / 10).toBeLessThan(1000);
  });
});

describe("steering", () => {
  test("waits for a key, with no timer running, and will not start backwards", async () => {
    const screen = await play({ size: "30x20" });
    expect(await movedBy(screen, ["left"], 5000)).toEqual([0, 0]);
    expect(screen.text()).toContain("cannot turn straight back");
    expect(screen.clock.timers.size).toBe(0);
    expect(await movedBy(screen, ["D"], 2 * STEP_MS)).toEqual([4, 0]);
  });

  test("queues three turns, so that a quick U-turn works, and drops the fourth", async () => {
    const screen = await play({ size: "30x20" });
    expect(await movedBy(screen, ["up", "left", "up", "right"], 5 * STEP_MS)).toEqual([-2, -4]);
  });

  test("drops turns that are straight on or straight back, and gains no speed", async () => {
    const screen = await play({ size: "30x20" });
    const keys = [...Array(20).fill("right"), "left", "down", "up"];
    expect(await movedBy(screen, keys, 3 * STEP_MS)).toEqual([0, 3]);
  });

  test("takes twice as long up a narrow cell as along it", async () => {
    expect(await movedBy(await play(), ["right"], 1000)).toEqual([10, 0]);
    expect(await movedBy(await play(), ["up"], 1000)).toEqual([0, -5]);
  });

  test.each([
    ["Space", (screen) => screen.press("space")],
    ["the pause menu", (screen) => screen.press("escape", "enter")],
    ["a small terminal", (screen) => screen.resize(20, 5).then(() => screen.resize(80, 24))],
  ])("stops for %s until the next key", async (_, interrupt) => {
    const screen = await play();
    await movedBy(screen, ["right"], 300);
    await interrupt(screen);
    expect(await movedBy(screen, [], 5000)).toEqual([0, 0]);
    expect(screen.text()).toContain("Paused");
    expect(await movedBy(screen, ["space"], 100)).toEqual([1, 0]);
  });

  test("is by swipes or buttons on a touch screen", async () => {
    const { touch } = await play();
    expect(touch.swipes).toBe(true);
    expect(touch.rows[0].flatMap(({ press }) => press)).toEqual(["left", "up", "down", "right"]);
  });
});

test("a resumed game comes back where it was, paused", async () => {
  const first = await play({ map: "pond" });
  await movedBy(first, ["right"], 5 * STEP_MS);
  await first.press("space");
  const again = openStage({ ascii: true, stored: first.stored });
  void resumeNewest(again.visit, () => true, { fromLauncher: false });
  await again.waitFor("Paused");
  await again.advance(5000);
  expect(again.lines()).toEqual(first.lines());
});

describe("the autopilot", () => {
  test("speeds up, fills the map and sets no record", async () => {
    const screen = await play({ size: "12x10", autopilot: "on" }, { seed: null });
    await screen.type("+".repeat(12));
    expect(screen.text()).toContain("10,000 steps/s");
    await screen.advance(2000);
    expect(screen.text()).toMatch(/VICTORY![\s\S]*Score 76/);
    expect(screen.visit.scores.list()).toMatchObject([{ won: true, unranked: "assisted" }]);
  });

  test("gives the keys back, with the snake waiting", async () => {
    const screen = await play({ autopilot: "on" });
    await screen.advance(1000);
    expect(await movedBy(screen, ["tab"], 5000)).toEqual([0, 0]);
    expect(screen.text()).toContain("steer to go on");
    expect(await movedBy(screen, ["tab"], 100)).not.toEqual([0, 0]);
  });
});

describe("the editor", () => {
  async function edit(given = { size: "14x10" }, options = {}) {
    const screen = openStage({ ascii: true, ...options });
    const sitting = await Sitting.open(screen.visit, snakeGame, { fromLauncher: true });
    const left = snakeGame.extras[0].run(new Settings(given), sitting.services);
    await screen.waitFor("EDITOR");
    return Object.assign(screen, { left, sitting });
  }
  const saved = (screen, name) => screen.stored.get(`games/snake/${name}.txt`);

  test("draws, erases, places the start, undoes and saves a picture", async () => {
    const screen = await edit();
    await screen.press("p", "right", "right", "right", "p", "left", "p");
    await screen.press("down", "space", "u", "down", "space", "u", "r", "down", "down", "@");
    await screen.type("\nCave\n");
    expect(screen.text()).toContain("data/games/snake/cave.txt");
    expect(saved(screen, "cave").split("\n").slice(1, 7)).toEqual([
      "#............#",
      "#......##....#",
      "#............#",
      "#........#...#",
      "#............#",
      "#........@...#",
    ]);
    const aid = (await snakeGame.load()).setupAid(screen.sitting.services);
    expect(aid.choices(snakeGame.settings[0]).slice(-2)).toEqual(["labyrinth", "cave"]);
    const game = await play({ map: "cave" }, { stored: screen.stored });
    expect(game.text()).toContain("o o o @");
  });

  test("points out what is sealed off", async () => {
    const screen = await edit();
    expect(screen.text()).toContain("Can be filled");
    await screen.press("p", ...Array(6).fill("left"), "p", "p", ...Array(6).fill("right"));
    await screen.press("up", "space");
    expect(screen.text()).toContain("6 cells sealed off");
    expect(screen.text()).toContain(`##${"x".repeat(12)}##`);
  });

  test("builds a block at a click", async () => {
    const screen = await edit();
    await screen.press("b");
    await screen.click(28, 9);
    await screen.type("\nblock\n");
    expect(saved(screen, "block").match(/^###\./gm)).toHaveLength(2);
  });

  test("tries the map, scores nothing and comes back", async () => {
    const screen = await edit();
    await screen.press("right", "down", "down", "down", "space", "t");
    await screen.press("space");
    await screen.advance(5000);
    expect(screen.text()).toContain("DEFEAT!");
    await screen.press("escape");
    expect(screen.text()).toContain("untitled*");
    expect(screen.visit.scores.list()).toEqual([]);
  });

  test("asks before it loses changes or replaces a map", async () => {
    const old = "#......#\n";
    const screen = await edit(undefined, { stored: new Map([["games/snake/cave.txt", old]]) });
    await screen.press("space", "escape");
    expect(screen.text()).toContain("Unsaved changes");
    await screen.press("down", "enter");
    await screen.type("pond\n");
    expect(screen.text()).toContain("A level has that name");
    await screen.press("ctrl+u");
    await screen.type("cave\n");
    expect(screen.text()).toContain("already a map called cave");
    expect(saved(screen, "cave")).toBe(old);
    await screen.press("down", "enter", "enter");
    await screen.left;
    expect(saved(screen, "cave")).toContain("#......#.....#");
  });

  test("keeps the map when it cannot be written", async () => {
    const screen = await edit();
    screen.visit.storage.write = () => {
      throw new Error("the disk is full");
    };
    await screen.type(" \ncave\n");
    expect(screen.text()).toContain("the disk is full");
    await screen.press("enter");
    expect(screen.text()).toContain("untitled*");
  });
});

test("the launcher previews a level with the best score on it", async () => {
  const screen = openStage();
  const { scores } = screen.visit;
  void gamePage(screen.visit, screen.stage, snakeGame);
  await screen.waitFor("classic · 75×23");
  await screen.press("down", "right", "right");
  expect(screen.text()).toMatch(/pond · level 2 of 12[\s\S]*No best score yet at speed 5/);
  await screen.press("enter");
  await screen.waitFor("Press an arrow key");
  await screen.press("up");
  await screen.advance(5000);
  await screen.press("escape");
  void gamePage(screen.visit, screen.stage, snakeGame);
  await screen.waitFor(`Best ${scores.list()[0].score} at speed 5`);
});
