import { describe, expect, test } from "vitest";
import { Match } from "../../src/engine/match.ts";
import { YOU } from "../../src/engine/record.ts";
import { ReplayTable } from "../../src/engine/replay-table.ts";
import { autopilot } from "../../src/games/trek/bots/autopilot.ts";
import { trekGame } from "../../src/games/trek/descriptor.ts";
import { trekRulebook } from "../../src/games/trek/rulebook.ts";
import { expectFitAtEverySize, SIZES } from "../support/sizes.ts";
import { playOnStage } from "../support/stage.ts";
import { at } from "../support/trek.ts";
import { bridgeAt, bridgeIn, clickCell, computerText, NORMAL } from "../support/trek-bridge.ts";

const BATTLE = {
  klingons: [at(4, 5), at(3, 3), at(1, 8), at(2, 3), at(8, 1), at(7, 4)],
  stars: [at(1, 1), at(4, 2)],
  base: at(8, 8),
};
const WRECK = {
  ...BATTLE,
  casualties: 123,
  damage: {
    shortRangeSensor: 12,
    longRangeSensor: 12,
    chartDisplay: 12,
    warpEngine: 12,
    phasers: 12,
    torpedoTubes: 12,
    shield: 12,
  },
};
const INSTRUMENTS = [/Energy +\d/, /Torpedoes +\d/, /Days left +\d/, /Klingons +\d/];

/** Also that the computer says the same, in full, at every size. */
async function expectWholeAtEverySize(screen, needed = []) {
  await expectFitAtEverySize(screen, [...INSTRUMENTS, ...needed]);
  const words = computerText(screen);
  for (const size of [...SIZES, [80, 24]]) {
    await screen.resize(...size);
    expect(computerText(screen), screen.text()).toBe(words);
  }
}

describe.each([false, true])("touch: %s", (touch) => {
  test.each([
    ["a volley at six", BATTLE, "p 4000"],
    ["two warnings", { ...BATTLE, energy: 1900, damage: { shield: 1 } }, "w 0 60\n"],
    ["a fatal torpedo at a base", { ...BATTLE, energy: 100 }, "t 135\n"],
    ["a blocked warp", BATTLE, "w 270 20"],
    ["a jump to the corner", BATTLE, "j 1,8"],
    ["a quadrant asked for", BATTLE, "j\n"],
    ["a course asked for", BATTLE, "t\n"],
    ["a distance asked for", BATTLE, "w 90\n"],
    ["the longest refusal", WRECK, "dock"],
    ["a warp too far", WRECK, "w 90 200"],
    ["the autopilot", BATTLE, "auto\n"],
  ])("%s", async (_name, position, keys) => {
    const screen = await bridgeIn(position, { touch });
    await screen.type(keys);
    await expectWholeAtEverySize(screen);
  });

  test.each([
    ["in battle", BATTLE, [/Log/]],
    ["as a wreck", WRECK, [/Log/, /SENSOR DOWN 12d/]],
  ])("after a report and a long line of nonsense, %s", async (_name, position, needed) => {
    const screen = await bridgeIn(position, { touch });
    await screen.type(`${"x".repeat(60)}\nr\n`);
    await expectFitAtEverySize(screen, [...INSTRUMENTS, ...needed, "Command ›"]);
    await screen.press("pageup", "right");
    await expectFitAtEverySize(screen);
  });

  test("every lesson of the first mission, and its debrief", async () => {
    const screen = await playOnStage(
      trekGame,
      { "first-mission": "on", movement: "root" },
      { touch },
    );
    const typist = await playOnStage(trekGame, { "first-mission": "on", movement: "root" });
    while (!typist.text().includes("VICTORY!")) {
      await expectWholeAtEverySize(screen);
      const [, order] = typist.text().match(/Type (\w+(?: \d+(?:[, ]\d+)?)?)/);
      for (const each of [screen, typist]) {
        await each.type(order === "p" ? "p\n\n" : `${order}\n`);
        await each.advance(3000);
      }
    }
    await expectFitAtEverySize(screen, ["VICTORY!", "All 3 Klingons", "Route", /Score +\d/]);
  });
});

test.each([
  ["a long victory", ["auto"], /Score +-?\d/],
  [
    "a lost ship",
    ["p 4000", "y", "j 1,8", "y", "auto"],
    /DEFEAT![\s\S]*The Enterprise is lost[\s\S]*used \d+ energy/,
  ],
])("the debrief of %s", async (_name, orders, words) => {
  const screen = await playOnStage(trekGame, { difficult: "on" }, { seed: "debrief" });
  await screen.type(`${orders.join("\n")}\n`);
  await screen.advance(400_000);
  await expectFitAtEverySize(screen, [words]);
});

test.each([
  ["phasers", "p 3000\n", false],
  ["a torpedo", "t 1,8\n", false],
  ["a warp, in ASCII", "m 6,7\n", true],
])("the effects of %s", async (_name, keys, ascii) => {
  const screen = await bridgeIn(BATTLE, { ascii });
  await screen.type(keys);
  for (let frame = 0; frame < 8; frame++) {
    await expectFitAtEverySize(screen);
    await screen.advance(130);
  }
  if (ascii) expect(screen.output).toMatch(/^[^?\P{ASCII}]+$/u);
});

test("a replay", async () => {
  const match = new Match(trekRulebook, { ...NORMAL, level: "difficult" }, "replay");
  while (!match.outcome()) match.play(autopilot(match.view(0)));
  for (const position of [0, 20, 41]) {
    const screen = await bridgeAt({ table: new ReplayTable(match, [YOU], position) });
    await expectWholeAtEverySize(screen);
  }
});

test.each(SIZES)("a click finds its sector and its quadrant at %i×%i", async (width, height) => {
  const screen = await bridgeIn(BATTLE, { width, height });
  await clickCell(screen, "Scan", at(8, 1));
  expect(screen.text()).toContain("› t 8,1");
  await screen.press("tab");
  await clickCell(screen, "Chart", at(1, 8));
  expect(screen.text()).toContain("› j 1,8");
});

test("a large bridge has pictures, straight beams and room for a whole battle's reports", async () => {
  const screen = await bridgeIn(BATTLE, { width: 160, height: 48 });
  expect(screen.text()).toMatch(/█K█[\s\S]*█E█[\s\S]*█B█/);
  await screen.type("p 600\n");
  await screen.advance(220);
  const beamDown = screen
    .lines()
    .slice(15, 21)
    .map((line) => line[26]);
  expect(beamDown.join("")).toBe("││││││");
  await screen.advance(3000);
  await screen.type("r\n");
  expect(screen.text()).toMatch(/Phasers, 600 energy[\s\S]*Klingon fire![\s\S]*Stardate/);
  expect(screen.text()).not.toContain("PgUp");
});
