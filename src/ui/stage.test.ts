import { expect, test } from "vitest";
import { openStage } from "../../test/support/stage.ts";
import { choose, prompt } from "./widgets/dialogs.ts";

/** A screen that shows what is typed on it, and closes with that on Enter. */
function notepad(events = []) {
  return (_scene, close) => {
    let typed = "";
    return {
      draw: (canvas) => canvas.text(0, 0, `>${typed}`),
      key(key) {
        if (key.name === "enter") close(typed);
        else typed += key.text;
      },
      hints: () => [{ keys: "X", does: "types x", press: "x" }],
      size: () => ({ width: 80, height: 23 }),
      pause: () => events.push("paused"),
    };
  };
}

test("a burst of keys waits for the next screen, however long that takes to come", async () => {
  const screen = openStage();
  const first = screen.stage.show(notepad());
  await screen.type("ab\ncd");
  expect(await first).toBe("ab");
  await screen.advance(5000);
  screen.stage.show(notepad());
  await screen.advance(0);
  expect(screen.lines()[0]).toBe(">cd");
});

test("a screen is centred in a larger terminal, and its hints can be clicked", async () => {
  const screen = openStage({ width: 100, height: 30 });
  screen.stage.show(notepad());
  await screen.advance(0);
  await screen.clickOn("types x");
  expect(screen.lines()[3]).toBe(`${" ".repeat(10)}>x`);
});

test("a terminal that is too small pauses, says what it needs and takes no keys", async () => {
  const screen = openStage();
  const events = [];
  screen.stage.show(notepad(events));
  await screen.type("a");
  await screen.resize(20, 5);
  await screen.type("b");
  expect(screen.text()).toMatch(/Needs 40×24\s+or 64×15/);
  expect(events).toContain("paused");
  await screen.resize(80, 24);
  expect(screen.lines()[0]).toBe(">a");
});

test("timers end with their screen, and a waiting screen has none", async () => {
  const screen = openStage();
  screen.stage.show((scene, close) => {
    scene.after(1000, () => expect.unreachable());
    return notepad()(scene, close);
  });
  await screen.press("enter");
  expect(screen.clock.timers.size).toBe(0);
});

test("a dialog covers the hotspots beneath it", async () => {
  const screen = openStage();
  screen.stage.show(notepad());
  const chosen = screen.stage.show(choose({ title: "Which?" }, ["This", "That"]));
  await screen.advance(0);
  await screen.clickOn("That");
  expect(await chosen).toBe("That");
});

test("a prompt edits its line, and refuses a bad answer with the reason", async () => {
  const screen = openStage();
  const check = (text) => (text === "one two" ? undefined : "Not yet.");
  const answer = screen.stage.show(prompt({ title: "Say", maxLength: 20, check }));
  await screen.type("ne three\n");
  expect(screen.text()).toContain("Not yet.");
  await screen.press("ctrl+w", "t", "o", "left", "w", "home", "o", "enter");
  expect(await answer).toBe("one two");
});

test("a notice that is wider than the screen is shown a row at a time", async () => {
  const screen = openStage({ width: 40 });
  void screen.stage.show(() => ({ draw() {}, key() {}, hints: () => [] }));
  screen.stage.notify("This game is not being saved, because the disk is full.");
  const rows = [];
  for (const ms of [0, 5000, 5000]) {
    await screen.advance(ms);
    rows.push(screen.lines().at(-1).trim());
  }
  expect(rows).toEqual(["This game is not being saved, because…", "the disk is full.", ""]);
});

test("going back presses Esc, unless the screen has another way up", async () => {
  const screen = openStage();
  const outer = screen.stage.show((scene, close) => ({
    ...notepad()(scene, close),
    back: () => close("left"),
  }));
  const dialog = screen.stage.show(choose({ title: "Sure?", message: "" }, ["Yes"]));
  screen.stage.back();
  expect(await dialog).toBeUndefined();
  screen.stage.back();
  expect(await outer).toBe("left");
});

test("a stage that is lent passes on its keys, the waiting ones first, until it is taken back", async () => {
  const screen = openStage();
  const first = screen.stage.show(notepad());
  await screen.type("\nab");
  await first;
  const passed = [];
  const takeBack = screen.stage.lend({ input: ({ key }) => passed.push(key.name), repaint() {} });
  await screen.type("c");
  takeBack();
  screen.stage.show(notepad());
  await screen.type("d");
  expect(passed).toEqual(["a", "b", "c"]);
  expect(screen.lines()[0]).toBe(">d");
});
