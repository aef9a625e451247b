import { expect, test } from "vitest";
import { faultsIn } from "../../test/support/sizes.ts";
import { openStage } from "../../test/support/stage.ts";
import { prompt } from "./widgets/dialogs.ts";

const row = (y) => ({ x: 0, y, width: 20, height: 1 });

/** Row 0 is a button, row 1 a button that changes when clicked, row 2 scrolls and row 3 draws. */
async function board(options, drawMore = () => {}) {
  const screen = openStage(options);
  const heard = [];
  let page = 0;
  screen.stage.show(() => ({
    hints: () => [{ keys: "X", does: "fire", press: "x" }],
    key: ({ name }) => heard.push(name),
    draw(canvas) {
      canvas.hotspot(row(0), (pointer) => heard.push(pointer));
      canvas.hotspot(row(1), () => heard.push(`page ${page++}`), `page ${page}`);
      canvas.hotspot(row(2), () => heard.push("item"));
      canvas.onScroll(row(2), ({ x, y }) => heard.push(`scroll ${x},${y}`));
      canvas
        .region({ ...row(3), x: 5 })
        .onDrag(row(0), (from, to) => heard.push(`${from.x}-${to.x}`));
      drawMore(canvas);
    },
  }));
  await screen.advance(0);
  return Object.assign(screen, { heard, turnPage: () => page++ });
}

test.each([
  [false, "mouse"],
  [true, "touch"],
])("a click says what made it", async (touch, pointer) => {
  const screen = await board({ touch });
  await screen.click(3, 0);
  await screen.click(3, 0);
  expect(screen.heard).toEqual([pointer, pointer]);
});

test("a moving finger never taps: it scrolls or draws where it began", async () => {
  const screen = await board({ touch: true });
  await screen.drag([3, 0], [3, 0]);
  await screen.drag([3, 2], [3, 0], [4, 0]);
  await screen.drag([6, 3], [8, 3], [9, 2]);
  await screen.wheel(3, 2, 1);
  expect(screen.heard).toEqual(["scroll 0,2", "scroll -1,0", "1-3", "3-4", "scroll 0,1"]);
});

test("the mouse can drag what scrolls, and still click it", async () => {
  const screen = await board();
  await screen.drag([3, 2], [3, 3]);
  await screen.click(3, 2);
  expect(screen.heard).toEqual(["scroll 0,-1", "item"]);
});

test.each([false, true])("a double tap does not land on what has just appeared", async (touch) => {
  const screen = await board({ touch });
  await screen.click(3, 1);
  await screen.advance(200);
  await screen.click(4, 1);
  expect(screen.heard).toEqual(["page 0"]);
  await screen.advance(500);
  await screen.click(4, 1);
  await screen.click(15, 1);
  expect(screen.heard).toEqual(["page 0", "page 1", "page 2"]);
});

test("nor does a resting thumb", async () => {
  const screen = await board({ touch: true });
  await screen.point("press", 3, 1);
  screen.turnPage();
  await screen.press("a");
  await screen.advance(2000);
  await screen.point("release", 3, 1);
  expect(screen.heard).toEqual(["a"]);
});

test("a paste goes into a text field, on one line, and nowhere else", async () => {
  const screen = await board();
  await screen.paste("a sentence\n");
  const answer = screen.stage.show(prompt({ title: "Say", maxLength: 7 }));
  await screen.paste("\none\ttwo three\nfour\n");
  await screen.press("enter");
  expect([await answer, screen.heard]).toEqual(["one two", []]);
});

test("with buttons under a finger, no key is named", async () => {
  expect((await board()).text()).toContain("X fire");
  expect((await board({ touch: true })).text()).not.toContain("fire");
});

test.each([
  ["past the edge", (canvas) => canvas.text(78, 5, "long"), ["clipped: long"]],
  ["under the last row", (canvas) => canvas.text(0, 23, "low"), ["clipped: low"]],
  [
    "over other text",
    (canvas) => [canvas.text(0, 5, "100"), canvas.text(2, 5, "25")],
    ['"25" covers "100"'],
  ],
  [
    "in a scrolled canvas",
    (canvas) => canvas.scrolled(canvas, { x: 2, y: 0 }).text(0, 5, "long"),
    [],
  ],
])("the check of sizes judges text %s", async (_name, draw, faults) => {
  const screen = await board({}, draw);
  expect(await faultsIn(() => screen.resize(80, 24))).toEqual(faults);
});
