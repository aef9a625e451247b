import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { Sitting } from "../../src/app/playing/sitting.ts";
import { ReplayViewer } from "../../src/app/screens/replay-viewer.ts";
import { checkRecord, replay } from "../../src/engine/record.ts";
import { snakeGame } from "../../src/games/snake/descriptor.ts";
import { snakePlay } from "../../src/games/snake/play.ts";
import { Settings } from "../../src/kit/settings.ts";
import { Canvas } from "../../src/ui/canvas.ts";
import { Frame } from "../../src/ui/frame.ts";
import { expectFitAtEverySize, faultsIn, KEY_WORDS, SIZES } from "../support/sizes.ts";
import { openStage, playOnStage } from "../support/stage.ts";

const LONG_NAME = "w".repeat(40);
const ROWS = ["#".repeat(30), ...Array(21).fill(`#${".".repeat(28)}#`), "#".repeat(30)];

const withLongName = () => new Map([[`games/snake/${LONG_NAME}.txt`, ROWS.join("\n")]]);

async function servicesOf(screen) {
  return (await Sitting.open(screen.visit, snakeGame, { fromLauncher: true })).services;
}

describe.each([
  ["keys", {}],
  ["touch", { touch: true }],
  ["keys, in ASCII", { ascii: true }],
])("by %s", (_, device) => {
  const open = () => ({ ...device, stored: withLongName() });

  async function expectFit(screen, ...needed) {
    await expectFitAtEverySize(screen, needed, [[40, 13], ...SIZES]);
    if (device.touch) expect(screen.text()).not.toMatch(KEY_WORDS);
  }

  test.each([
    { map: "classic" },
    { map: "classic", wrap: "on" },
    { map: "portals" },
    { map: LONG_NAME },
    { size: "500x500" },
  ])("a game of %j", async (given) => {
    const screen = await playOnStage(snakeGame, given, open());
    await expectFit(screen, "Score 0");
    await screen.press("left");
    await expectFit(screen, "Score 0");
    await screen.press("tab", ..."+".repeat(12));
    await screen.advance(100);
    await screen.press("up");
    await expectFit(screen, /Score \d/);
    await screen.press("space");
    await expectFit(screen, /Score \d/);
  });

  test.each([
    [/SCORE \d/, { map: "pond" }, ["up"]],
    ["VICTORY!", { size: "8x6" }, ["tab", ..."+".repeat(12)]],
  ])("a game that ends in %s", async (headline, given, keys) => {
    const screen = await playOnStage(snakeGame, given, open());
    await screen.press(...keys);
    await screen.advance(5000);
    await expectFit(screen, headline, "of the map");
  });

  test("a replay", async () => {
    const file = new URL("../fixtures/snake/record-v1.json", import.meta.url);
    const record = checkRecord(JSON.parse(fs.readFileSync(file, "utf8")));
    const match = replay(snakePlay.rulebook, record);
    const opened = { game: snakeGame, play: snakePlay, record, match };
    const screen = openStage(open());
    void screen.stage.show((scene, close) => new ReplayViewer(scene, close, opened));
    await screen.advance(3000);
    await expectFit(screen, /Score \d/);
    await screen.press("end");
    await expectFit(screen, "VICTORY!");
  });

  test.each([{}, { map: LONG_NAME }, { size: "8x6" }, { size: "300x100" }])(
    "the editor on %j",
    async (given) => {
      const screen = openStage(open());
      const tools = device.touch ? [] : ["wall", "pen", "brush", "start", "undo", "try", "save"];
      void snakeGame.extras[0].run(new Settings(given), await servicesOf(screen));
      await screen.waitFor("EDITOR");
      await expectFit(screen, "EDITOR", ...tools);
      await screen.press("r");
      await expectFit(screen, "Nothing to redo");
      await screen.press("p", "b", "right", "right", "right", "down", "down", "down");
      await screen.press("left", "left", "left", "up", "up", "up");
      await expectFit(screen, /sealed off|No room/, ...tools);
    },
  );

  test("the editor's help and dialogs", async () => {
    const taken = "w".repeat(24);
    const stored = new Map([[`games/snake/${taken}.txt`, ROWS.join("\n")]]);
    const screen = openStage({ ...device, stored });
    void snakeGame.extras[0].run(new Settings({}), await servicesOf(screen));
    await screen.waitFor("EDITOR");
    await screen.press("space", "?");
    await expectFit(screen, "Map editor");
    await screen.press("escape", "escape");
    await screen.waitFor("Unsaved changes");
    await expectFit(screen, "Keep editing", "Save and leave", "Lose the changes");
    await screen.press("down", "enter", "!", "enter");
    await screen.waitFor("Use letters");
    await expectFit(screen, "Save the map as", /[›>] !/, "Use letters", "digit.");
    await screen.press("backspace", ...taken, "enter");
    await screen.waitFor("Replace it?");
    await expectFit(screen, taken, "Choose another name");
    await screen.press("down", "enter");
    await screen.waitFor("Saved");
    await expectFit(screen, taken, "OK");
  });
});

test.each([{}, { map: "portals" }, { map: LONG_NAME }, { map: "a.txt" }, { size: "1x1" }])(
  "the preview of %j fits any panel",
  async (given) => {
    const stored = withLongName().set("games/snake/unsaved-1.txt", ROWS.join("\n"));
    const services = await servicesOf(openStage({ stored }));
    const aids = [snakePlay.setupAid(services), await snakeGame.extras[0].loadSetupAid(services)];
    for (const [width, height] of [
      [24, 3],
      [26, 9],
      [38, 6],
      [42, 15],
      [150, 50],
    ]) {
      for (const aid of aids) {
        const frame = new Frame({ width, height }, false);
        const draw = () => aid.drawPreview(new Canvas(frame), new Settings(given));
        expect(await faultsIn(draw), frame.lines().join("\n")).toEqual([]);
      }
    }
  },
);
