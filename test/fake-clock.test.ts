import { expect, test } from "vitest";
import { FakeClock } from "./support/stage.ts";

test.each([
  ["our own code", () => import("../src/games/trek/play.ts")],
  ["a package", () => import("entities")],
])("fake time stands still while %s loads", async (_, load) => {
  const clock = new FakeClock();
  const loading = new Promise((resolve) => clock.after(10, () => resolve(load())));
  const loadedAt = loading.then(() => clock.now());
  await clock.advance(60_000);
  expect(await loadedAt).toBe(10);
});
