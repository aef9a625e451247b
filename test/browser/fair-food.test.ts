import { expect, test } from "vitest";
import { openSite, PHONE, SLOW_SNAKE } from "./support.ts";

test("a link turns on fair food, and the game is saved with it", async () => {
  const tab = await openSite(PHONE, `${SLOW_SNAKE}&fair-food=on`);
  await tab.swipe(0, -60);
  await tab.expectMoves("U");
  await tab.photograph("phone-snake-fair-food");
  const stored = await tab.page.evaluate(() => Object.values(localStorage).join());
  expect(stored).toContain('"fairFood":true');
});
