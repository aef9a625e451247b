import { test } from "vitest";
import { openSite, PHONE } from "./support.ts";

test("a career mission is flown by touch, and outlasts a reload", async () => {
  const tab = await openSite(PHONE, "#game=trek&rank=2&seed=phone");
  await tab.waitFor("Shields soak up");
  await tab.photograph("trek-career");
  await tab.tapButtons("Shields", "Less", "Go");
  await tab.waitFor("Shields up, at 400");
  await tab.page.reload();
  await tab.pick("Continue (1)");
  await tab.waitFor("newest first");
  await tab.pick("Trek");
  await tab.waitFor("Shields up, at 400");
});
