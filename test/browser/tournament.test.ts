import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { eventually } from "../support/command.ts";
import { classroom, sweeper } from "../support/tournament.ts";
import { DESKTOP, newProfile, PHONE } from "./support.ts";

const HOSTILE = '</script><img src=x onerror="alert(1)">';

test("on a projector, the report shows every column, and every bot that ties for a medal", async () => {
  const long = "Augusta Ada King, Countess of Lovelace";
  const room = classroom({
    [long]: "admiral",
    Bob: "random",
    Cy: "exec:./none",
    Di: "exec:./none",
  });
  await room.json("--games", "10", "--seed", "s", "--jobs", "1", "--out", room.file("out"));
  const page = await (await newProfile(DESKTOP)).newPage();
  await page.goto(pathToFileURL(room.file("out/index.html")).href);
  expect(await page.locator(".podium strong").allTextContents()).toEqual([long, "Bob", "Cy, Di"]);
  const standings = page.locator("#standings .scrolls");
  expect(await standings.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test.each([
  ["a desktop", DESKTOP],
  ["a phone", PHONE],
])("a tournament's report plays its games from disk, on %s", async (_, device) => {
  const room = classroom({ Ada: "admiral", Bob: "random", [HOSTILE]: sweeper() });
  await room.json("--games", "4", "--out", room.file("out"));
  const page = await (await newProfile(device)).newPage();
  await page.goto(pathToFileURL(room.file("out/index.html")).href);
  await page.getByText("Showing 12 of 12.").waitFor();
  expect(await page.locator(".standings tbody th").allTextContents()).toContain(HOSTILE);
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    device.viewport.width,
  );

  await page.locator('#meetings button[value="2 0"]').click();
  await page.getByText("Showing 4 of 4.").waitFor();
  for (const game of [0, 1]) {
    await page.locator("#games button").nth(game).click();
    const screen = page.frameLocator("iframe").locator(".xterm-rows");
    await screen.getByText("Battleship").first().waitFor();
    await page.keyboard.press("End");
    await eventually(async () =>
      expect(await screen.textContent()).toMatch(/VICTORY|DEFEAT|wins/i),
    );
    if (game === 0) await page.keyboard.press("Escape");
    else await page.getByRole("button", { name: "Close" }).click();
    await page.locator("iframe").waitFor({ state: "detached" });
  }
});
