import { expect, test } from "vitest";
import { eventually } from "../support/command.ts";
import { DESKTOP, newProfile, openTab, PHONE, serve } from "./support.ts";

/** From within the page, since on a slow machine the snake would set off before the test could act. */
function pauseAtCountdown() {
  const observer = new MutationObserver(() => {
    if (!/Get\sready/.test(document.querySelector(".xterm-rows")?.textContent)) return;
    observer.disconnect();
    const space = { key: " ", code: "Space", bubbles: true };
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", space));
  });
  observer.observe(document, { childList: true, subtree: true });
}

test.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("on a %s, Snakepit is steered, skipped, reloaded and resumed", async (kind, device) => {
  const isPhone = device === PHONE;
  const profile = await newProfile(device);
  await profile.addInitScript(`if (location.hash) (${pauseAtCountdown})();`);
  const link = "#game=snakepit&vs=hungry&vs=random&speed=1&seed=test";
  const tab = await openTab(profile, (await serve()) + link);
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
  await (isPhone ? tab.tapButtons("Go") : tab.press("Space"));
  await eventually(async () => expect(await tab.text()).not.toContain("Paused"));
  await (isPhone ? tab.tapButtons("Stop") : tab.press("Space"));
  await tab.waitFor("Paused");
});
