import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { ReplayViewer } from "../../src/app/screens/replay-viewer.ts";
import { checkRecord, replay } from "../../src/engine/record.ts";
import { snakepitGame } from "../../src/games/snakepit/descriptor.ts";
import { snakepitPlay } from "../../src/games/snakepit/play.ts";
import { expectFitAtEverySize, faultsIn, KEY_WORDS, SIZES } from "../support/sizes.ts";
import { openStage, playOnStage } from "../support/stage.ts";

const LONG_NAME = "w".repeat(40);
const ROWS = ["#".repeat(30), ...Array(21).fill(`#${".".repeat(28)}#`), "#".repeat(30)];
const SEVEN = Array(7).fill("random").join();
const EVERY_SIZE = [[40, 13], ...SIZES];

describe.each([
  ["keys", {}],
  ["touch", { touch: true }],
  ["keys, in ASCII", { ascii: true }],
])("by %s", (_, device) => {
  const stored = () => new Map([[`games/snake/${LONG_NAME}.txt`, ROWS.join("\n")]]);
  const open = (given, options) =>
    playOnStage(snakepitGame, given, { ...device, stored: stored(), ...options });

  async function expectFit(screen, ...needed) {
    await expectFitAtEverySize(screen, needed, EVERY_SIZE);
    if (device.touch) expect(screen.text()).not.toMatch(KEY_WORDS);
  }

  async function until(screen, pattern) {
    for (let step = 0; step < 500 && !pattern.test(screen.text()); step++)
      await screen.advance(400);
  }

  test.each([
    {},
    { vs: SEVEN },
    { vs: SEVEN, board: "5x5" },
    { vs: "random, random, random", board: "11x11", wrap: "on" },
    { map: LONG_NAME, players: device.touch ? "1" : "2", vs: "random" },
    { board: "100x100" },
  ])("the countdown and a pause in a game of %j", async (given) => {
    const screen = await open(given);
    await expectFit(screen, "Get ready", /A (hungry|random)/, /3.* [♥+]100/);
    await screen.advance(2300);
    await screen.press("space");
    await expectFit(screen, "Paused", /A (hungry|random)/);
  });

  test.each([{ vs: "random" }, { vs: SEVEN, board: "7x7" }])(
    "the end of a round and of a match of %j",
    async (given) => {
      const screen = await open(given);
      await until(screen, /won round 1|1 is drawn/);
      await expectFit(screen, /won round 1|1 is drawn/);
      await screen.advance(10_000_000);
      await expectFit(screen, /VICTORY!|DEFEAT!/, /You grew to|You found no food/);
    },
  );

  // A resize would pause it, so each size has a game of its own.
  test.each([EVERY_SIZE[0], [40, 24], [64, 15], [80, 24], [120, 36]])(
    "the offer to skip, at %i×%i",
    async (width, height) => {
      const screen = await open({ vs: "hungry, hungry" }, { width, height });
      await screen.press("down");
      await screen.advance(2500);
      expect(await faultsIn(() => screen.press("x"))).toEqual([]);
      expect(screen.text()).toContain("You hit a wall");
      const offers = device.touch ? JSON.stringify(screen.touch) : screen.text();
      expect(offers).toMatch(/skip/i);
    },
  );

  test("a replay among bots with long names, after a forfeit and at the end", async () => {
    const saved = JSON.parse(fs.readFileSync("test/fixtures/snakepit/record-v1.json", "utf8"));
    const players = saved.players.map(() => ({ kind: "bot", name: LONG_NAME }));
    const record = checkRecord({ ...saved, players });
    const opened = {
      game: snakepitGame,
      play: snakepitPlay,
      record,
      match: replay(snakepitPlay.rulebook, record),
    };
    const screen = openStage(device);
    void screen.stage.show((scene, close) => new ReplayViewer(scene, close, opened));
    await screen.press("space", ...Array(21).fill("right"));
    await expectFit(screen, "forfeit");
    await screen.press("end");
    await screen.advance(3000);
    await expectFit(screen, "WINS!");
  });
});
