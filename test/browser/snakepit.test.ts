import { test } from "vitest";
import { DESKTOP, openSite, PHONE } from "./support.ts";

test.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("on a %s, Snakepit is steered, skipped, reloaded and resumed", async (kind, device) => {
  const isPhone = device === PHONE;
  const tab = await openSite(device, "#game=snakepit&vs=hungry&vs=random&speed=1&seed=test");
  await tab.waitFor("Get ready");
  // A pause first, so that a slow machine has not let the snake set off.
  await (isPhone ? tab.tapButtons("Stop") : tab.press("Space"));
  await tab.waitFor("Paused");
  await (isPhone ? tab.swipe(0, 60) : tab.press("ArrowDown"));
  await tab.waitFor("You hit a wall");
  await tab.expectMoves(/^D\|/);
  await tab.photograph(`${kind}-snakepit`);
  await (isPhone ? tab.tapButtons("Skip") : tab.press("Enter"));
  await tab.waitFor(/won round 1|Round 2/);

  await tab.page.reload();
  await tab.pick("Continue (1)");
  await tab.waitFor("newest first");
  await tab.pick("Snakepit");
  await tab.waitFor("Paused");
  await tab.waitFor(/★/);
});
