import { expect, test } from "vitest";
import { eventually } from "../support/command.ts";
import { CAT, openSite, PHONE, SLOW_SNAKE } from "./support.ts";

const moved = ({ x, y }, across, down) => ({ x: x + across, y: y + down });

/** The taps are dated 120 ms apart, however slow the machine. */
async function doubleTap(tab, point, between = async () => {}) {
  await tab.afterLastTap();
  const start = Date.now();
  await tab.touch("Start", [point], start);
  await tab.touch("End", [], start + 40);
  await between();
  await tab.touch("Start", [moved(point, 3, 2)], start + 120);
  await tab.touch("End", [], start + 160);
}

test("a tap counts off centre and with a wobble, but not if the finger moves", async () => {
  const tab = await openSite(PHONE);
  const [column, row] = await tab.find("Snake");
  const point = await tab.pointOf(column + 1, row + 0.4);
  await tab.stroke(point, moved(point, 30, 0), point);
  await tab.touch("Start", [point]);
  await tab.touch("Start", [point, moved(point, 100, 100)]);
  await tab.touch("End");
  // Keys wait their turn, so had either been a tap, this would not be Hangman's form.
  await tab.press("1");
  await tab.waitFor("Chances");
  await tab.press("Escape");
  await tab.find("Battleship");
  await tab.afterLastTap();
  await tab.stroke(point, moved(point, 4, 7));
  await tab.waitFor("Speed");
});

test("a button acts as the finger lands, and once", async () => {
  const tab = await openSite(PHONE, CAT);
  await tab.touch("Start", [await tab.pointOfButton("Pause")]);
  await tab.waitFor("Resume");
  await tab.touch("End");
  await tab.press("Escape", "a");
  await tab.expectMoves(/^a$/);
});

test("a tapped button does not take the keyboard's next Enter", async () => {
  const tab = await openSite(PHONE, CAT);
  await tab.tapButtons("Pause");
  await tab.waitFor("Resume");
  await tab.tapButtons("↓", "↑");
  await tab.press("Enter");
  await eventually(async () => expect(await tab.text()).not.toContain("Resume"));
});

test("two overlapping presses in Snake both count", async () => {
  const tab = await openSite(PHONE, SLOW_SNAKE);
  const [up, left] = [await tab.pointOfButton("↑"), await tab.pointOfButton("←")];
  await Promise.all([tab.touch("Start", [up]), tab.touch("Start", [up, left])]);
  await tab.touch("End");
  await tab.expectMoves(/U.*L/);
});

test("one stroke turns two corners, and Pause just after it counts", async () => {
  const tab = await openSite(PHONE, SLOW_SNAKE);
  const start = { x: 200, y: 250 };
  await tab.touch("Start", [start]);
  await tab.touch("Move", [moved(start, 0, -60)]);
  await tab.expectMoves("U");
  await tab.touch("Move", [moved(start, -60, -60)]);
  await tab.expectMoves(/U.*L/);
  const pause = await tab.pointOfButton("Pause");
  await Promise.all([tab.touch("End"), tab.touch("Start", [pause]), tab.touch("End")]);
  await tab.waitFor("Resume");
});

test("turning the phone pauses", async () => {
  const tab = await openSite(PHONE, SLOW_SNAKE);
  await tab.swipe(0, -60);
  await tab.expectMoves("U");
  await tab.page.setViewportSize({ width: 760, height: 390 });
  await tab.button("Go").waitFor();
});

test("a double tap on Start does not land on the button that takes its place", async () => {
  const tab = await openSite(PHONE, "#game=battleship&size=5x5&fleet=3,2&seed=browser");
  await tab.tapButtons("Shuffle");
  const sight = async () => [await tab.page.locator("#controls").innerText(), await tab.moves()];
  let before: string[];
  await doubleTap(tab, await tab.pointOfButton("Start"), async () => {
    await tab.waitFor("Fire at");
    before = await sight();
  });
  await tab.afterLastTap();
  expect(await sight()).toEqual(before);
});

test("a double tap on Pause does not also answer its dialog", async () => {
  const tab = await openSite(PHONE, CAT);
  await doubleTap(tab, await tab.pointOfButton("Pause"), () => tab.waitFor("Resume"));
  await tab.press("Escape", "a");
  await tab.expectMoves(/^a$/);
});

test("quick presses of a button that stays the same all count", async () => {
  const tab = await openSite(PHONE);
  await tab.press("1", "End", "ArrowUp", "Enter", "Enter");
  await doubleTap(tab, await tab.pointOfButton("z"));
  await tab.waitFor(/z ?z/i);
});

test("a thumb that rests on the hot seat's cover shows no fleet", async () => {
  const tab = await openSite(PHONE, "#game=battleship&vs=human&size=5x5&fleet=3,2");
  await tab.afterLastTap();
  await tab.press("Space", "x");
  await tab.button("Start").waitFor();
  await tab.touch("Start", [{ x: 200, y: 250 }]);
  await tab.press("Enter");
  await tab.button("Start").waitFor({ state: "hidden" });
  await tab.touch("End");
  await tab.afterLastTap();
  expect(await tab.button("Shuffle").count()).toBe(0);
});

test("a pinch zooms even Snake, and one on the buttons undoes it", async () => {
  const tab = await openSite(PHONE, SLOW_SNAKE);
  const scale = () => tab.page.evaluate(() => visualViewport.scale);
  async function pinch(y, from, to) {
    const fingers = (gap) => [195 - gap, 195 + gap].map((x) => ({ x, y }));
    await tab.touch("Start", fingers(from));
    for (let step = 1; step <= 8; step++) {
      await tab.touch("Move", fingers(from + ((to - from) * step) / 8));
    }
    await tab.touch("End");
  }
  await pinch(250, 40, 120);
  await eventually(async () => expect(await scale()).toBeGreaterThan(1.5));
  await tab.page.locator("body.zoomed").waitFor();
  await tab.button("Help").evaluate((button) => button.scrollIntoView());
  await pinch(200, 90, 10);
  await eventually(async () => expect(await scale()).toBeCloseTo(1, 4));
});

test("a moving finger scrolls a page of help", async () => {
  const tab = await openSite(PHONE, "#game=trek&first-mission=off");
  await tab.tapButtons("Help");
  await tab.button("Auto").waitFor({ state: "hidden" });
  await tab.afterLastTap();
  const before = await tab.text();
  await tab.swipe(0, -100);
  await eventually(async () => expect(await tab.text()).not.toBe(before));
  expect(await tab.button("Auto").count()).toBe(0);
});
