import { describe, expect, test } from "vitest";
import { CAMPAIGN } from "../../src/games/snake/progress.ts";
import { expectFitAtEverySize, KEY_WORDS } from "../support/sizes.ts";
import { cleared, playCampaign } from "../support/snake-campaign.ts";

const ELEVEN = CAMPAIGN.slice(0, 11).map(({ number }) => cleared(number, 300));

describe.each([
  ["keys", {}],
  ["touch", { touch: true }],
  ["ASCII", { ascii: true }],
])("by %s", (_name, options) => {
  test("the levels, and a game with a bonus and a crash", async () => {
    const screen = await playCampaign([...ELEVEN, cleared(12, 200)], options);
    await expectFitAtEverySize(screen, ["Meadow", "Labyrinth", "of 36 medals", "Silver: score"]);
    await screen.press("up", "up", "up", "up", "up", "enter");
    await screen.waitFor("Best 300");
    await expectFitAtEverySize(screen, ["0/18", "Score 0"]);
    await screen.steer(({ bonus }) => bonus);
    await expectFitAtEverySize(screen, ["3/18", "Score 30", "Best 300"]);
    if (options.touch) expect(screen.text()).not.toMatch(KEY_WORDS);
    await screen.press("space");
    await screen.advance(20_000);
    await expectFitAtEverySize(screen, ["CRASHED!", "of 18", "Gold: score"]);
  });
});

test("the last level, which a phone shows whole, and the end", async () => {
  const screen = await playCampaign(ELEVEN, { width: 64, height: 15 });
  await screen.press("enter");
  await screen.waitFor("Level 12");
  await expectFitAtEverySize(screen, ["Bronze: eat 18", /^(?!.*scrolls)/s]);
  await screen.steer();
  await expectFitAtEverySize(screen, ["LEVEL 12 CLEARED!", "points", "bonuses"]);
  await screen.press("enter");
  await screen.advance(2000);
  await expectFitAtEverySize(screen, ["CAMPAIGN COMPLETE!", /Labyrinth +★/, "of 36 medals"]);
  await screen.press("enter");
  await screen.waitFor("SNAKE CAMPAIGN");
});
