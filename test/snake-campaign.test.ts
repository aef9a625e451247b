import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { memoryStorage } from "../src/app/backup/memory-storage.ts";
import { playDaily } from "../src/app/daily/play-daily.ts";
import { resumeFile, resumeNewest } from "../src/app/playing/resume.ts";
import { snakeGame } from "../src/games/snake/descriptor.ts";
import { run } from "./support/command.ts";
import { cleared, playCampaign } from "./support/snake-campaign.ts";
import { openStage, playOnStage } from "./support/stage.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const FIXTURE = "test/fixtures/snake-campaign/record-v1.json";

async function crash(screen) {
  await screen.press("up");
  await screen.advance(10_000);
}

const restart = (screen) => screen.press("escape", "down", "enter");

describe("the campaign", () => {
  test("takes a newcomer straight into level 1, and on from a win", async () => {
    const screen = await playCampaign();
    expect(screen.text()).toMatch(/Food 0\/8.*Level 1 of 12 · meadow · Bronze: eat 8/s);
    expect(screen.text()).not.toContain("autopilot");
    await screen.steer(({ bonus }) => bonus);
    expect(screen.text()).toMatch(/Bonus! ■{18}.*9★/s);
    await screen.steer(({ bonus }) => bonus.stepsLeft < bonus.life - 5);
    expect(screen.text()).toMatch(/Bonus! ■+·+ .*[1-8]★/s);
    await screen.steer();
    expect(screen.text()).toMatch(/LEVEL 1 CLEARED!.*★★★ GOLD.*2 of 2 bonuses.*next level/s);
    const { score } = screen.view();
    await screen.press("r");
    await screen.waitFor(`Best ${score}`);
    await screen.steer();
    await screen.press("enter");
    await screen.waitFor("Level 2 of 12");
    await crash(screen);
    expect(screen.text()).toMatch(/CRASHED!.*Ate \d of 10.*try again/s);
    await screen.press("enter");
    await screen.waitFor("Level 2 of 12");
  });

  test("offers a returning player the levels that are open", async () => {
    const screen = await playCampaign([cleared(1, 130)]);
    expect(screen.text()).toMatch(/Meadow +★★· +130.*▸ +2 Pond +··· +next.*Portals +locked/s);
    await screen.press("down", "enter");
    expect(screen.text()).toContain("Clear level 2 to open it");
    await screen.clickOn("Meadow");
    expect(screen.text()).toContain("Gold: score 166");
    await screen.press("enter");
    await screen.waitFor("Best 130");
    await screen.press("tab");
    await screen.waitFor("2 of 36 medals");
    await screen.press("escape");
    await screen.left;
    expect(screen.visit.saves.list()).toEqual([]);
  });

  test("resumes with its bonus, and goes on at the same level", async () => {
    const screen = await playCampaign([cleared(1, 80)]);
    await screen.press("up", "enter");
    await screen.waitFor("Food 0/8");
    await screen.steer(({ bonus }) => bonus);
    await screen.press("escape", "up", "enter");
    const later = openStage({ stored: screen.stored });
    void resumeNewest(later.visit, () => true, { fromLauncher: false });
    await later.waitFor(/Paused.*Food 3\/8.*9★/s);
    await later.press("space");
    await later.advance(20_000);
    await later.press("enter");
    await later.waitFor(/Food 0\/8.*meadow/s);
  });

  test("with a seed goes from level to level, but keeps no medal", async () => {
    const screen = await playCampaign([], { seed: "friday" });
    await screen.steer();
    expect(screen.text()).toMatch(/CLEARED!.*Not ranked: seeded.*medal is not kept/s);
    await screen.press("enter");
    await screen.waitFor("Level 2 of 12");
    await screen.press("tab");
    await screen.waitFor(/0 of 36 medals.*Pond +locked/s);
  });

  test("opens no level for a record from a file, even after a restart", async () => {
    const record = { ...JSON.parse(fs.readFileSync(FIXTURE, "utf8")), moves: "" };
    const screen = openStage();
    void resumeFile(screen.visit, "theirs.json", JSON.stringify(record), { fromLauncher: false });
    await screen.waitFor("Level 3 of 12");
    await restart(screen);
    await screen.waitFor("Press an arrow");
    await crash(screen);
    expect(screen.visit.scores.list()).toMatchObject([{ unranked: "imported" }]);
    await screen.press("enter");
    await screen.waitFor("Level 1 of 12");
  });

  test("goes on to the next level where no score can be stored", async () => {
    const full = () => {
      throw new Error("the disk is full");
    };
    const storage = { ...memoryStorage(new Map()), write: full, appendLine: full };
    const screen = await playCampaign([], { storage });
    await screen.steer();
    expect(screen.visit.scores.list()).toEqual([]);
    await screen.press("enter");
    await screen.waitFor("Level 2 of 12");
  });

  test("is played by the real command", async () => {
    const terminal = openTerminal(["snake", "campaign"]);
    await terminal.waitFor("Bronze: eat 8");
    terminal.send(KEYS.up);
    await terminal.waitFor("CRASHED!");
    terminal.send(KEYS.ctrlD);
    expect(await terminal.exited).toBe(0);
  });

  test("has a record that still verifies", async () => {
    expect(JSON.parse(fs.readFileSync(FIXTURE, "utf8")).setup).toEqual({ level: 3 });
    const { status, stdout } = await run(["replay", FIXTURE, "--verify"]);
    expect([status, stdout]).toEqual([0, expect.stringContaining("cleared the level")]);
  });
});

describe("Restart", () => {
  test.each([
    ["test", true],
    [null, false],
  ])("with the seed %s leaves no save or score; the food is the same: %s", async (seed, isSame) => {
    const screen = await playOnStage(snakeGame, { map: "pond" }, { seed });
    const first = screen.text();
    await screen.press("right");
    await screen.advance(500);
    await screen.press("space");
    expect(screen.visit.saves.list()).toHaveLength(1);
    await restart(screen);
    await screen.waitFor("Press an arrow");
    expect(screen.text() === first).toBe(isSame);
    expect([screen.visit.saves.list(), screen.visit.scores.list()]).toEqual([[], []]);
    await crash(screen);
    expect(screen.visit.scores.list().map(({ unranked }) => unranked)).toEqual([
      seed ? "seeded" : undefined,
    ]);
  });

  test("is offered in a daily game only once that is practice", async () => {
    const screen = openStage();
    void playDaily(screen.visit, snakeGame, { fromLauncher: false });
    await screen.waitFor("Press an arrow");
    await screen.press("escape");
    expect(screen.text()).toMatch(/Resume\W+Help/);
    await screen.press("escape");
    await crash(screen);
    expect(screen.text()).not.toContain("Not ranked");
    await screen.press("enter");
    await screen.waitFor("Today's Snake");
    await screen.press("p");
    await screen.waitFor("Press an arrow");
    await restart(screen);
    await screen.waitFor("Press an arrow");
    await crash(screen);
    expect(screen.text()).toContain("Not ranked: repeat");
    await screen.press("enter");
    await screen.waitFor("Today's Snake");
    expect(screen.visit.scores.list().map(({ unranked }) => unranked)).toEqual([
      undefined,
      "repeat",
    ]);
  });
});

test("outside the campaign, a run shows the best, and ends on its place", async () => {
  const earlier = [9, 5].map((score) =>
    JSON.stringify(cleared(1, score, { game: "snake", category: "pond, speed 5", won: false })),
  );
  const stored = new Map([["scores.jsonl", `${earlier.join("\n")}\n`]]);
  const screen = await playOnStage(snakeGame, { map: "pond" }, { seed: null, stored });
  await screen.waitFor("Score 0  Best 9");
  await crash(screen);
  expect(screen.text()).toMatch(/SCORE 0.*hit a wall.*Your third best, 9 short/s);
});
