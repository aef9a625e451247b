import { describe, expect, test } from "vitest";
import { resumeNewest } from "../src/app/playing/resume.ts";
import { LocalTable } from "../src/engine/local-table.ts";
import { Match } from "../src/engine/match.ts";
import { Problem } from "../src/engine/problem.ts";
import { YOU } from "../src/engine/record.ts";
import { ReplayTable } from "../src/engine/replay-table.ts";
import { autopilot } from "../src/games/trek/bots/autopilot.ts";
import { trekGame } from "../src/games/trek/descriptor.ts";
import { trekRulebook } from "../src/games/trek/rulebook.ts";
import { trekRules } from "../src/games/trek/rules/rules.ts";
import { TrekScreen } from "../src/games/trek/screen/screen.ts";
import { Settings } from "../src/kit/settings.ts";
import { openStage, playOnStage } from "./support/stage.ts";
import { at, scene } from "./support/trek.ts";

const NORMAL = { level: "normal", movement: "exact" };
const SKIRMISH = { klingons: [at(1, 7), at(6, 2)], stars: [at(4, 7)], base: at(8, 8) };

async function bridgeAt(seating, screen = openStage()) {
  const session = {
    ...seating,
    settings: new Settings(),
    origin: "new",
    showHelp() {},
    quit() {},
    leaving: () => "The game is saved.",
  };
  screen.stage.show((stageScene) => new TrekScreen({ ...session, scene: stageScene }));
  await screen.advance(0);
  return screen;
}

/** The bridge in a position set up by hand. `saves` lists what would have been saved, and why. */
async function bridgeIn(position, options) {
  const rules = { ...trekRules, start: () => ({ state: scene(position), events: [] }) };
  const match = new Match({ ...trekRulebook, rules }, NORMAL, "bridge");
  const saves = [];
  const keeper = {
    moved: (ownMoves) => saves.push(ownMoves > 0 ? "player" : "unasked"),
    assisted: () => saves.push("assisted"),
    handedOver() {},
    paused() {},
  };
  const screen = openStage(options);
  const table = new LocalTable(match, { players: [YOU], agents: [], clock: screen.clock, keeper });
  table.listen(() => screen.stage.repaint());
  await bridgeAt({ table, controls: table, autopilot: table }, screen);
  return Object.assign(screen, { match, saves });
}

const scanRow = (screen, row) => screen.lines()[2 + row].slice(2, 26);
const clickSector = (screen, { row, column }) => screen.click(3 * column, 2 + row);
const clickQuadrant = (screen, { row, column }) => screen.click(27 + 4 * column, 2 + row);

function tap(screen, label) {
  return screen.press(...screen.touch.rows.flat().find((button) => button.label === label).press);
}

test("the bridge shows everything at 80 by 24, and a preview as an order is typed", async () => {
  const screen = await bridgeIn(SKIRMISH);
  await screen.type("t 1,7");
  expect(screen.text()).toMatchInlineSnapshot(`
    "  TREK   Stardate 3200 · normal                                      RED ALERT
    ╭─ Scan  sector 4,4 ──────╮╭─ Chart  quadrant 4,4 ────────────╮╭─ Status ──────╮
    │  1  2  3  4  5  6  7  8 ││   1   2   3   4   5   6   7   8  ││ Energy   4000 │
    │1 ·  ·  ·  ·  ·  · (K) · ││1  ·   ·   ·   ·   ·   ·   ·   ·  ││ ■■■■■■■■■■■■■ │
    │2 ·  ·  ·  ·  ·  ○  ·  · ││2  ·   ·   ·   ·   ·   ·   ·   ·  ││ Torpedoes  10 │
    │3 ·  ·  ·  ·  ○  ·  ·  · ││3  ·   ·  001 001 001  ·   ·   ·  ││ ■■■■■■■■■■■■■ │
    │4 ·  ·  · ‹E› ·  ·  *  · ││4  ·   ·  001‹211›001  ·   ·   ·  ││ Days left  30 │
    │5 ·  ·  ·  ·  ·  ·  ·  · ││5  ·   ·  001 001 001  ·   ·   ·  ││ ■■■■■■■■■■■■■ │
    │6 · »K« ·  ·  ·  ·  ·  · ││6  ·   ·   ·   ·   ·   ·   ·   ·  ││ Klingons    3 │
    │7 ·  ·  ·  ·  ·  ·  ·  · ││7  ·   ·   ·   ·   ·   ·   ·   ·  ││ Bases       1 │
    │8 ·  ·  ·  ·  ·  ·  · [B]││8  ·   ·   ·   ·   ·   ·   ·   ·  ││ Shield     ok │
    ╰ E you K Klingon B base ─╯╰─ 215: 2 Klingons 1 base 5 stars ─╯╰───────────────╯
    ╭─ Course ──╮╭─ Log ──────────────────────────────────────────╮╭─ Damage ──────╮
    │315  0   45││                                                ││ Short scan ok │
    │   ↖ ↑ ↗   ││                                                ││ Long scan  ok │
    │270← E → 90││                                                ││ Chart      ok │
    │   ↙ ↓ ↘   ││                                                ││ Engine     ok │
    │225 180 135││                                                ││ Phasers    ok │
    │  45 deg   ││                                                ││ Tubes      ok │
    ╰───────────╯╰────────────────────────────────────────────────╯╰───────────────╯
     ┃ Torpedo on course 45 (t 45): 1 of our 10, and no time.
     ┃ It hits a Klingon at 1,7, with a chance of 80% to destroy it.
     Command › t 1,7
               Enter give order  Tab pick a target  ↑↓ history  Esc clear"
  `);
});

test("the bridge's own scans are not the player's moves, and advice is noted as help", async () => {
  const screen = await bridgeIn({});
  expect([screen.match.moves, screen.saves]).toEqual([["l"], ["unasked"]]);
  await screen.type("j 4,5\n");
  expect(screen.saves.slice(1)).toEqual(["player", "unasked", "unasked"]);
  await screen.type("a\n");
  expect(screen.saves.at(-1)).toBe("assisted");
  expect(screen.text()).toMatch(/Autopilot: (w \d+ \d+)\. Quadrant[\s\S]*Command › \1/);
});

describe("previews", () => {
  test.each([
    ["w 90 20", "Blocked by a star at 4,7: it ends in sector 4,6."],
    ["w 90 20", "1 day and 200 energy"],
    ["w 0 16", "It ends in quadrant 2,4 sector 4,4."],
    ["w 0 60", "That leaves the galaxy"],
    ["dock", "It ends in sector 7,7, docked."],
    ["t 135", "That would destroy our own base."],
    ["p", "To be sure: 758 kills 1, 958 kills all."],
    ["p 800", "1 kill. At 1,7: 251  6,2: 316"],
    ["p 3000", "That overloads the phasers: the most is 2180."],
    ["p 5000", "We have only 4000 energy."],
  ])("%s: %s", async (order, words) => {
    const screen = await bridgeIn(SKIRMISH);
    await screen.type(order);
    expect(screen.text()).toContain(words);
  });

  test("the biggest battle still fits", async () => {
    const klingons = [at(4, 5), at(3, 3), at(4, 6), at(2, 3), at(2, 2), at(7, 4)];
    const screen = await bridgeIn({ klingons });
    await screen.type("p 4000");
    expect(screen.text()).toMatch(/kills all\.\n.*6 kills.* 7,4: 513\n/);
  });

  test("the chart shows a warp's track and where it ends", async () => {
    const screen = await bridgeIn({});
    await screen.type("w 90 24");
    expect(screen.lines()[6]).toContain("‹000›001  ○ ( ○ )");
  });

  test("the energy that surely kills is offered, and typing replaces it", async () => {
    const screen = await bridgeIn(SKIRMISH);
    await screen.type("p\n");
    expect(screen.text()).toContain("Energy (1-4000) › 958");
    await screen.type("50\n");
    expect(screen.match.moves.at(-1)).toBe("p 50");
    await screen.press("up");
    expect(screen.text()).toMatch(/Command › p\s*\n/);
  });
});

describe("orders that may lose the ship", () => {
  async function after(seed, orders) {
    const screen = await playOnStage(trekGame, {}, { seed });
    for (const order of orders) await screen.type(`${order}\n`);
    await screen.advance(3000);
    return screen;
  }

  test("a fatal charge is not offered, is questioned, and is named in the debrief", async () => {
    const screen = await after("f211", ["m 5,4", "w 89 24", "j 7,7", "j 2,6", "t 3,5", "p"]);
    expect(screen.text()).toMatch(/open to a fatal reply[\s\S]*Energy \(1-1335\) ›\s*\n/);
    await screen.type("kill\n");
    expect(screen.text()).toMatch(/leaves 19 energy, and Klingon fire can take 30\.\n Go ahead/);
    await screen.type("y\n");
    await screen.advance(3000);
    expect(screen.text()).toContain("used 1316 energy, and Klingon fire of 27 took our last 19.");
  });

  test("a voyage to a guarded base is questioned", async () => {
    const screen = await after("f77", ["j 1,8", "j 3,4", "d"]);
    expect(screen.text()).toMatch(/with 368 energy, under fire of up to 1155\.\n Go ahead/);
  });
});

test("with no days left, advice offers a shot if there is one, and never a warp", async () => {
  const alone = await bridgeIn({ daysLeft: 0 });
  await alone.type("a\n");
  expect(alone.text()).toMatch(/Autopilot: No days are left[\s\S]*Command ›\s*\n/);
  const inBattle = await bridgeIn({ ...SKIRMISH, daysLeft: 0 });
  await inBattle.type("a\n");
  expect(inBattle.text()).toMatch(/Command › [tp] \d+/);
});

describe("picking a target", () => {
  test.each(["t 6,5", "t6,5", "torpedo 6,5", "m 6,5", "move 6,5", "j 6,5", "p 50"])(
    "%s is typed whole after Tab or a click",
    async (order) => {
      const screen = await bridgeIn(SKIRMISH);
      for (const pick of [() => screen.press("tab"), () => clickSector(screen, at(2, 2))]) {
        await pick();
        await screen.type(order);
        expect(screen.text()).toContain(`Command › ${order}`);
        await screen.press("escape");
      }
    },
  );

  test("Tab starts at the nearest Klingon, and goes on to the chart", async () => {
    const screen = await bridgeIn(SKIRMISH);
    await screen.press("tab");
    expect(screen.text()).toContain("› t 6,2");
    await screen.press("right");
    expect(screen.text()).toContain("› m 6,3");
    await screen.press("t");
    expect(screen.text()).toContain("› t 6,3");
    await screen.press("tab", "up", "enter");
    expect(screen.match.view(0).ship.quadrant).toEqual(at(3, 4));
  });

  test("one click previews, and a second gives the order", async () => {
    const screen = await bridgeIn(SKIRMISH);
    await clickSector(screen, at(8, 8));
    expect(screen.match.moves).toEqual(["l"]);
    await clickSector(screen, at(8, 8));
    expect(screen.match.view(0).condition).toBe("docked");
    await clickQuadrant(screen, at(2, 6));
    await clickQuadrant(screen, at(2, 6));
    expect(screen.match.view(0).ship.quadrant).toEqual(at(2, 6));
  });

  test("taps alone can win", async () => {
    const screen = await bridgeIn({});
    await clickQuadrant(screen, at(8, 8));
    await tap(screen, "Go");
    await tap(screen, "Phasers");
    await tap(screen, "Go");
    expect(screen.match.outcome().winner).toBe(0);
  });
});

test("damaged devices take their panels down", async () => {
  const damage = { shortRangeSensor: 2, chartDisplay: 3, phasers: 1 };
  const screen = await bridgeIn({ ...SKIRMISH, damage });
  await screen.type("t 45");
  for (const words of ["SENSOR DOWN 2d", "CHART DISPLAY DOWN 3d", "Phasers    1d", "is unknown"]) {
    expect(screen.text()).toContain(words);
  }
  expect(screen.text()).not.toMatch(/\*|\[B\]|211/);
  expect(scanRow(screen, 6)).toContain("»K«");
});

test("a torpedo flies, the Klingons reply, and then the screen falls silent", async () => {
  const screen = await bridgeIn(SKIRMISH);
  await screen.type("t 0\n");
  expect(scanRow(screen, 3)).toContain("●");
  await screen.advance(120);
  expect(scanRow(screen, 1)).toContain("●");
  expect(screen.text()).not.toContain("Klingon fire");
  await screen.advance(280);
  expect(screen.text()).toContain("Klingon fire!");
  expect(scanRow(screen, 2)).toContain("╱");
  await screen.advance(1000);
  expect(screen.clock.timers.size).toBe(0);
});

test("a key skips the animation and is not lost", async () => {
  const screen = await bridgeIn(SKIRMISH);
  await screen.type("t 0\nw");
  expect(screen.text()).toMatch(/Torpedo away: 3,4 2,4 1,4[\s\S]*Command › w/);
});

test("it draws in ASCII alone", async () => {
  const screen = await bridgeIn({ ...SKIRMISH, damage: { chartDisplay: 1 } }, { ascii: true });
  await screen.type("t 1,7\n");
  await screen.advance(2000);
  expect(screen.output).toMatch(/^\p{ASCII}+$/u);
  expect(screen.output).not.toContain("?");
});

test("every position of a replay can be drawn afresh", async () => {
  const match = new Match(trekRulebook, { ...NORMAL, level: "difficult" }, "replay");
  while (!match.outcome()) match.play(autopilot(match.view(0)));
  for (let position = 0; position <= match.moves.length; position += 7) {
    const table = new ReplayTable(match, [YOU], position);
    const screen = await bridgeAt({ table });
    expect(screen.text()).toMatch(new RegExp(`Energy +${table.view().ship.energy}`));
    expect(screen.text()).not.toContain("Command");
  }
});

describe("a sitting", () => {
  async function followLessons(screen) {
    const typed = [];
    while (!screen.text().includes("VICTORY!") && typed.length < 25) {
      const [, order] = screen.text().match(/Type (\w+(?: \d,\d)?)/);
      typed.push(order);
      await screen.type(order === "p" ? "p\n\n" : `${order}\n`);
      await screen.advance(3000);
    }
    return typed.map((order) => order.split(" ")[0]);
  }

  test.each(["one", "two", "three"])(
    "doing as the first mission says wins it (%s)",
    async (seed) => {
      const screen = await playOnStage(trekGame, { "first-mission": "on" }, { seed });
      const orders = await followLessons(screen);
      expect(orders).toEqual(expect.arrayContaining(["s", "l", "j", "t", "p"]));
      expect(screen.text()).toMatch(/Route: 3,3 3,4 4,5 5,6[\s\S]*Speed: 3 Klingons[\s\S]*Score/);
      expect(screen.lines()[5]).toContain(" 1   2×");
      await screen.press("enter");
      await screen.waitFor("Next mission");
      await screen.press("down", "enter");
      await screen.waitFor("· difficult");
    },
  );

  test("the first mission is offered once, from the launcher, and never for the daily game", async () => {
    const stored = new Map();
    const open = (given, fromLauncher) => playOnStage(trekGame, given, { stored, fromLauncher });
    expect((await open({}, false)).text()).toContain("· normal");
    expect((await open(trekGame.daily, true)).text()).toContain("· normal");
    const first = await open({}, true);
    expect(first.text()).toContain("New to the bridge?");
    await first.press("enter");
    await first.waitFor("· first mission");
    expect((await open({}, true)).text()).toContain("· normal");
  });

  test("quit claims a save only when there is one", async () => {
    const stored = new Map();
    const screen = await playOnStage(trekGame, { "first-mission": "on" }, { stored });
    await screen.type("quit");
    expect(screen.text()).toContain("nothing to save");
    await screen.press("escape");
    await screen.type("s\nquit");
    expect(screen.text()).toContain("The game is saved");
    await screen.press("escape");
    stored.set = () => {
      throw new Problem("The disk is full.");
    };
    await screen.type("l\nquit");
    expect(screen.text()).toContain("Not saved");
  });

  test.each([
    ["the autopilot", [], "The autopilot has the helm."],
    ["the captain", ["space"], "Command ›"],
  ])(
    "a game that began on autopilot resumes with the helm where it was: %s",
    async (_who, keys, words) => {
      const first = await playOnStage(trekGame, { autopilot: "on" });
      await first.advance(1500);
      await first.press(...keys);
      const second = openStage({ stored: new Map(first.stored) });
      void resumeNewest(second.visit, () => true, { fromLauncher: false });
      await second.waitFor("Stardate");
      expect(second.text()).toContain(words);
    },
  );

  test("the autopilot flies until a key takes the helm", async () => {
    const screen = await playOnStage(trekGame, { autopilot: "on" }, { seed: null });
    await screen.advance(1500);
    expect(screen.text()).toContain("The autopilot has the helm.");
    await screen.press("space");
    expect(screen.text()).toContain("You have the helm.");
    expect(screen.clock.timers.size).toBe(0);
    await screen.type("auto\n");
    await screen.advance(200_000);
    expect(screen.visit.scores.list()).toMatchObject([{ game: "trek", unranked: "assisted" }]);
  });
});
