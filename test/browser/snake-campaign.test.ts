import { test } from "vitest";
import { openSite, PHONE } from "./support.ts";

test("a link opens the campaign, which is played by touch", async () => {
  const tab = await openSite(PHONE, "#game=snake-campaign");
  await tab.waitFor("Bronze: eat 8");
  await tab.tapButtons("Levels");
  await tab.waitFor("0 of 36 medals");
  await tab.photograph("snake-campaign-levels");
  await tab.tapButtons("Play");
  await tab.waitFor("Food 0/8");
  await tab.photograph("snake-campaign");
  await tab.tapButtons("↑");
  await tab.waitFor("CRASHED!");
});
