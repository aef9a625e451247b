import { expect, test } from "vitest";
import { eventually } from "../support/command.ts";
import { CAT, DESKTOP, openSite, SMALL_PHONE } from "./support.ts";

async function expectGrid(tab, [width, height], [columns, rows]) {
  await tab.page.setViewportSize({ width, height });
  await eventually(async () => {
    const grid = await tab.grid();
    const room = await tab.page.locator("#room").boundingBox();
    expect(grid.columns).toBeGreaterThanOrEqual(columns);
    expect(grid.rows).toBeGreaterThanOrEqual(rows);
    expect(grid.fontSize).toBeGreaterThanOrEqual(14);
    const filled = Math.max(grid.width / room.width, grid.height / room.height);
    expect(filled).toBeGreaterThan(0.9);
    expect(filled).toBeLessThanOrEqual(1);
  });
}

/** The labels of the buttons that are too small, cut short, off the page or over the screen. */
function badButtons() {
  const screen = document.querySelector("#screen").getBoundingClientRect();
  return [...document.querySelectorAll("#controls button")]
    .filter((button) => {
      const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
      const isClear = top >= screen.bottom || left >= screen.right;
      const isInPage = left >= 0 && right <= innerWidth && bottom <= innerHeight;
      return (
        !isClear || !isInPage || Math.min(width, height) < 24 || button.scrollWidth > width + 1
      );
    })
    .map((button) => button.textContent);
}

test.each([
  ["Hangman's letters", CAT, [], "Z"],
  ["Trek's orders", "#game=trek&first-mission=off", [], "Help"],
  ["the solver's keyboard", "", ["1", "End", "ArrowUp", "Enter", "Enter"], "q"],
])("a phone has room for readable text and %s, either way up", async (name, link, keys, label) => {
  const tab = await openSite(SMALL_PHONE, link);
  await tab.press(...keys);
  await tab.button(label).waitFor();
  for (const [size, cells] of [
    [
      [360, 640],
      [40, 24],
    ],
    [
      [640, 360],
      [64, 15],
    ],
    [
      [360, 560],
      [40, 24],
    ],
    [
      [844, 340],
      [64, 15],
    ],
  ]) {
    await expectGrid(tab, size, cells);
    await tab.photograph(`${name}-${size.join("x")}`);
    expect(await tab.page.evaluate(badButtons)).toEqual([]);
  }
});

test("on a phone's side, the editor's arrows are wide enough for a finger", async () => {
  const tab = await openSite({ ...SMALL_PHONE, viewport: { width: 640, height: 360 } });
  await tab.pick("Snake");
  await tab.waitFor("New game");
  await tab.tapButtons("↑", "↑");
  await tab.pick("Map editor");
  await tab.tapButtons("Start");
  await tab.button("Wall").waitFor();
  expect((await tab.button("←").boundingBox()).width).toBeGreaterThanOrEqual(40);
  expect(await tab.page.evaluate(badButtons)).toEqual([]);
});

test("on a desktop the screen grows with the window", async () => {
  const tab = await openSite(DESKTOP);
  await expectGrid(tab, [800, 500], [80, 24]);
  await expectGrid(tab, [1280, 720], [120, 36]);
  await expectGrid(tab, [3000, 1700], [200, 60]);
  expect(await tab.grid()).toMatchObject({ columns: 200, rows: 60 });
  expect(await tab.page.locator("#controls").isHidden()).toBe(true);
});

/** The contrast of each run of words in the page, by WCAG's formula. */
function contrasts() {
  const luminance = (color) => {
    const [red, green, blue] = color
      .match(/\d+/g)
      .map((part) => (part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const paperOf = (element) => {
    const { backgroundColor } = getComputedStyle(element);
    return backgroundColor.startsWith("rgba") ? paperOf(element.parentElement) : backgroundColor;
  };
  return [...document.querySelectorAll(".xterm-rows span, #controls button")]
    .filter(({ textContent }) => /\w/.test(textContent))
    .map((element) => {
      const { color } = getComputedStyle(element);
      const ratio = luminance(color) / luminance(paperOf(element));
      return { text: element.textContent, color, contrast: Math.max(ratio, 1 / ratio) };
    });
}

test("words have a contrast of 4.5 to 1, on dark and on light", async () => {
  const tab = await openSite(DESKTOP, "#game=trek&first-mission=off&seed=browser");
  const expectContrast = async () => {
    for (const colorScheme of ["light", "dark"]) {
      await tab.page.emulateMedia({ colorScheme });
      await eventually(async () => {
        const runs = await tab.page.evaluate(contrasts);
        expect(new Set(runs.map(({ color }) => color)).size).toBeGreaterThan(2);
        expect(runs.filter(({ contrast }) => contrast < 4.5)).toEqual([]);
      });
    }
  };
  await expectContrast();
  await tab.press("Escape");
  await tab.waitFor("Paused");
  await expectContrast();
});

test.each(["light", "dark"])(
  "words on a colour are in the page's own, on %s",
  async (colorScheme) => {
    const tab = await openSite(
      { ...DESKTOP, colorScheme },
      "#game=trek&first-mission=off&seed=browser",
    );
    await tab.waitFor("CONDITION");
    const [paper, ...inks] = await tab.page.evaluate(() => [
      getComputedStyle(document.body).backgroundColor,
      ...[...document.querySelectorAll(".xterm-rows span")]
        .filter(({ textContent }) => /TREK|CONDITION/.test(textContent))
        .map((span) => getComputedStyle(span).color),
    ]);
    expect(inks).toEqual([paper, paper]);
  },
);
