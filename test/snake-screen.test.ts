import { describe, expect, test } from "vitest";
import { gamePage } from "../src/app/launcher/game-page.ts";
import { resumeNewest } from "../src/app/playing/resume.ts";
import { Sitting } from "../src/app/playing/sitting.ts";
import { SPRITES } from "../src/field/drawing/sprites.ts";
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

  test("of a level at 64×23 keeps its words between the corners of the border", async () => {
    const lines = (await play({ map: "orchard" }, { ascii: false, width: 64, height: 23 })).lines();
    expect(lines[0]).toMatch(/^ {12}╭─ Press an arrow to start ─+ Score 0 ─╮$/);
  });

  test("of a map too narrow for words in its border has them among the hints", async () => {
    const lines = (await play({ size: "10x23" })).lines();
    expect(lines[0].trim()).toBe("#".repeat(20));
    expect(lines[23]).toContain("Score 0");
  });

  test("of classic with no border keeps every cell in sight", async () => {
    const lines = (await play({ wrap: "on" })).lines();
    expect(lines[0]).toBe(`  ${".".repeat(75)}`);
    expect(lines[23]).toContain("Score 0");
  });

  test("has the head and spine in the middle of a wide cell", async () => {
    const screen = await play({ size: "20x14" }, { ascii: false });
    await screen.press("up");
    await screen.advance(3 * STEP_MS);
    const y = screen.lines().findIndex((line) => line.includes("◢◣"));
    expect(screen.lines()[y + 1].indexOf("▕▏")).toBe(screen.lines()[y].indexOf("◢◣"));
  });

  test.each([
    [120, 36, 3],
    [160, 48, 4],
    [200, 60, 5],
  ])("of a level at %i×%i is scaled %i times", async (width, height, scale) => {
    const screen = await play({ map: "pond" }, { ascii: false, width, height });
    const rows = screen.lines().filter((line) => /^[█▀▄]/.test(line));
    expect([rows[0].length, rows.length]).toEqual([40 * scale - 1, 11 * scale]);
  });

  test.each([
    [120, 36],
    [160, 48],
  ])("at %i×%i has solid walls", async (width, height) => {
    const screen = await play({ map: "pond" }, { ascii: false, width, height });
    expect(screen.lines()[height / 2]).toMatch(/^█{2,3} +█{50,} /);
    expect(screen.text()).not.toContain("░");
  });

  test.each([
    [120, 36, 112, 34],
    [160, 48, 150, 46],
    [200, 60, 187, 57],
  ])("of classic at %i×%i grows to %i×%i", async (width, height, ...size) => {
    const screen = await play({}, { ascii: false, width, height });
    const rows = screen.lines().filter((line) => /[▀-▟]/.test(line));
    expect([rows[0].trim().length, rows.length]).toEqual(size);
    expect(screen.text()).toContain("Score 0");
  });

  test("is scaled in letters too", async () => {
    const screen = await play({ map: "pond" }, { width: 160, height: 48 });
    expect(screen.text()).toMatch(/o{8,}@{3} /);
    expect(screen.text()).toContain("***");
  });

  test.each([...SPRITES])(
    "at scale %i has a head that is centred on the body",
    (scale, { head }) => {
      expect(head.map((row) => row.length)).toEqual(Array(scale + 1).fill(scale + 1));
      expect(head.toReversed()).toEqual(head);
    },
  );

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
    ["classic", 467, {}],
    ["a level", 552, { map: "meadow" }],
  ])("of %s costs under %i bytes a second", async (_, most, given) => {
    const screen = await play(given, { ascii: false });
    const before = Buffer.byteLength(screen.output);
    for (let turn = 0; turn < 20; turn++) {
      await screen.press(["right", "down", "left", "up"][turn % 4]);
      await screen.advance(500);
    }
    expect(screen.text()).not.toContain("SCORE");
    expect((Buffer.byteLength(screen.output) - before) / 10).toBeLessThan(most);
  });
});

describe("on a small screen", () => {
  test("a seeded game keeps to classic", async () => {
    const screen = await play({}, { width: 40, seed: "friday" });
    await screen.press("right");
    expect(screen.text()).toContain("classic");
  });

  test.each([
    [40, 24, "20x22"],
    [64, 15, "32x13"],
    [40, 13, "20x11"],
    [75, 24, "classic"],
  ])("the default map at %i×%i is %s", async (width, height, name) => {
    const screen = await play({}, { width, height, seed: null, ascii: false });
    expect(screen.text()).not.toContain("scrolls");
    await screen.press("right");
    expect(screen.text()).toContain(`${name} · speed 5`);
  });

  test.each([
    [{ map: "classic" }, { width: 40 }, "Enlarge the window to 75x24"],
    [{ map: "pond" }, { width: 64, height: 15, touch: true }, "Turn the phone"],
    [{ map: "classic" }, { width: 40, touch: true }, "choose a smaller map"],
    [{ size: "500x500" }, {}, "choose a smaller map"],
  ])("%j at %j says what to do, and can still be played", async (given, options, advice) => {
    const screen = await play(given, options);
    expect(screen.text()).toContain(advice);
    expect(await movedBy(screen, ["right"], 2 * STEP_MS)).not.toEqual([0, 0]);
    expect(screen.text()).not.toContain(advice);
  });
});

describe("steering", () => {
  test("goes by the keypad, and by a key's place, but a command by its name", async () => {
    const screen = await play({ size: "30x20" });
    const press = (name, place) => screen.input({ type: "key", key: { name, place } });
    expect(await movedBy(screen, ["8"], STEP_MS)).toEqual([0, -1]);
    await press("q", "a");
    expect(await movedBy(screen, [], STEP_MS)).toEqual([-2, 0]);
    await press("p", "s");
    expect(screen.text()).toContain("Paused");
  });

  test("waits for a key, with no timer running, and will not start backwards", async () => {
    const screen = await play({ size: "30x20" });
    expect(await movedBy(screen, ["left"], 5000)).toEqual([0, 0]);
    expect(screen.text()).toContain("No turning straight back");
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

  test("keeps that pace where the tall cells are scaled up", async () => {
    const large = { width: 160, height: 48 };
    expect(await movedBy(await play({}, large), ["right"], 1000)).toEqual([20, 0]);
    expect(await movedBy(await play({}, large), ["up"], 1000)).toEqual([0, -10]);
  });

  test.each([
    ["Space", (screen) => screen.press("space")],
    ["the pause menu", (screen) => screen.press("escape", "enter")],
    ["a resize", (screen) => screen.resize(81, 24)],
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
    const screen = await play({ size: "8x6" }, { touch: true });
    const labels = () => screen.touch.rows.flat().map(({ label }) => label);
    expect(screen.text()).toContain("Swipe or tap an arrow");
    expect(screen.touch.swipes).toBe(true);
    expect(labels()).toEqual(expect.arrayContaining([..."←↑↓→", "Go", "Autopilot"]));
    await screen.press("up");
    await screen.advance(5000);
    expect(labels().join()).not.toMatch(/↑|Go|Stop|Autopilot/);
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

  /** The map's rows, where it is drawn with two characters to a cell. */
  const drawn = (screen) =>
    screen
      .lines()
      .filter((line) => /^ +##/.test(line))
      .map((line) => line.trim().replace(/(.)./g, "$1"));

  test.each([false, true])(
    "draws a stroke with no gaps, as one step (touch: %s)",
    async (touch) => {
      const screen = await edit(undefined, { touch });
      await screen.drag([30, 8], [36, 10], [44, 10]);
      const stroke = ["# ##         #", "#  ##        #", "#   ######   #"];
      expect(drawn(screen).slice(1, 4)).toEqual(stroke);
      await screen.drag([44, 10], [40, 10]);
      expect(drawn(screen)[3]).toBe("#   ###[     #");
      await screen.press("u");
      expect(drawn(screen).slice(1, 4)).toEqual(stroke);
      await screen.press("u");
      expect(screen.text()).not.toContain("untitled*");
    },
  );

  test("draws under the pointer on a map that is scaled up", async () => {
    const screen = await edit({}, { ascii: false, width: 120, height: 36 });
    await screen.drag([6, 4], [14, 4]);
    await screen.click(30, 6);
    await screen.type("\nbig\n");
    const rows = saved(screen, "big").split("\n");
    expect([rows[2], rows[3]].map((row) => row.slice(0, 12))).toEqual([
      "#.###.......",
      "#.........#.",
    ]);
  });

  test("builds under a click where a cell is a character and a half", async () => {
    const screen = await edit({ map: "classic" }, { ascii: false, width: 120, height: 36 });
    await screen.click(10, 4);
    await screen.click(14, 4);
    await screen.type("\ntall\n");
    expect(saved(screen, "tall").split("\n")[2].slice(0, 10)).toBe("#...#..#..");
  });

  test.each([
    ["the wheel", (screen) => screen.wheel(9, 9, -99, -99)],
    ["keys", (screen) => screen.press("home", "home", "pageup", "pageup")],
    [
      "its arrows",
      async (screen) => {
        for (const arrow of ["<<", "<<", "^^", "^^"]) await screen.clickOn(arrow);
      },
    ],
    [
      "buttons",
      async (screen) => {
        const buttons = screen.touch.rows.flat().filter(({ label }) => /◄◄|▲▲/.test(label));
        for (const { press } of [...buttons, ...buttons]) await screen.press(...press);
      },
    ],
  ])("scrolls a large map by %s, and keeps still under a stroke", async (_, scroll) => {
    const screen = await edit({ size: "100x100" }, { width: 40 });
    await scroll(screen);
    await screen.drag([36, 3], [39, 3], [39, 4]);
    await screen.type("\nwide\n");
    const rows = saved(screen, "wide").split("\n");
    expect(rows.slice(2, 4).map((row) => row.slice(35, 41))).toEqual([".####.", "....#."]);
  });

  test.each([64, 40])("at %i×15 keeps its scroll arrows off the snake", async (width) => {
    const screen = await edit({}, { ascii: false, width, height: 15 });
    expect(screen.text()).toContain("╶──►");
    expect(screen.text()).toMatch(/▼▼$/m);
  });

  test("has tools to click on a narrow screen, and takes a pasted name", async () => {
    const screen = await edit(undefined, { width: 40 });
    await screen.clickOn("P pen");
    expect(screen.text()).toContain("The pen draws");
    await screen.paste("b t");
    await screen.clickOn("Enter save");
    await screen.paste("grotto");
    await screen.press("enter");
    expect(saved(screen, "grotto")).toBeDefined();
  });

  test("tries the map, scores nothing and comes back", async () => {
    const screen = await edit();
    await screen.press("right", "down", "down", "down", "space", "t");
    await screen.press("space");
    await screen.advance(5000);
    expect(screen.text()).toMatch(/SCORE \d/);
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

  test("keeps one copy of unsaved work while hidden, until it is saved or given up", async () => {
    const maps = (screen) => [...screen.stored.keys()];
    const screen = await edit();
    for (const key of ["right", "down"]) {
      await screen.press(key, "space");
      screen.stage.pause();
    }
    expect(maps(screen)).toEqual(["games/snake/unsaved-1.txt"]);
    const kept = saved(screen, "unsaved-1");
    expect(kept.match(/\.#\./g)).toHaveLength(2);

    const reopen = () => edit({ map: "unsaved-1" }, { stored: screen.stored });
    const unwanted = await reopen();
    await unwanted.press("space", "escape", "up", "enter");
    await unwanted.left;
    expect([...screen.stored.values()]).toEqual([kept]);

    await (await reopen()).type(" \ncave\n");
    expect(maps(screen)).toEqual(["games/snake/cave.txt"]);

    const dropped = await edit();
    await dropped.press("space", "escape", "up", "enter");
    await dropped.left;
    expect(maps(dropped)).toEqual([]);
  });

  test("offers unsaved work on its form, and forgets it once it is saved", async () => {
    const stored = new Map([["games/snake/unsaved-1.txt", "########\n#......#\n########\n"]]);
    const screen = openStage({ stored });
    void gamePage(screen.visit, screen.stage, snakeGame);
    await screen.waitFor("Map editor");
    await screen.clickOn("Map editor");
    await screen.waitFor("Unsaved work is kept as unsaved-1");
    await screen.press("down", "right", "enter");
    await screen.waitFor("EDITOR");
    await screen.type("\ncave\n\n");
    await screen.press("escape");
    await screen.waitFor("New game");
    await screen.advance(1000);
    await screen.clickOn("Map editor");
    await screen.waitFor("a blank map");
    expect(screen.text()).not.toContain("unsaved-1");
  });

  test("reopens unsaved work that has no room for the snake yet", async () => {
    const stored = new Map([["games/snake/unsaved-1.txt", "######\n#.##.#\n######\n"]]);
    const screen = await edit({ map: "unsaved-1" }, { stored });
    expect(screen.text()).toContain("No room for the snake");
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

test("the launcher gives the size of an open map once", async () => {
  const screen = openStage({ width: 40, height: 24 });
  void gamePage(screen.visit, screen.stage, snakeGame);
  await screen.waitFor("Campaign");
  await screen.press("down");
  await screen.waitFor("No best score");
  expect(screen.text()).toMatch(/open map · \d+×\d+/);
});

test("the launcher previews a level with the best score on it", async () => {
  const screen = openStage();
  const { scores } = screen.visit;
  void gamePage(screen.visit, screen.stage, snakeGame);
  await screen.waitFor("Campaign");
  await screen.press("down");
  await screen.waitFor("classic · 75×23");
  await screen.press("down", "right", "right");
  expect(screen.text()).toMatch(/pond · 40×22[\s\S]*No best score yet at speed 5/);
  await screen.press("enter");
  await screen.waitFor("Press an arrow key");
  await screen.press("up");
  await screen.advance(5000);
  await screen.press("escape");
  void gamePage(screen.visit, screen.stage, snakeGame);
  await screen.waitFor(`Best ${scores.list()[0].score} at speed 5`);
});
