// What the app puts around each game: its help, the pause menu and the daily result.

import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/app/catalogue.ts";
import { playDaily } from "../../src/app/daily/play-daily.ts";
import { expectFitAtEverySize, KEY_WORDS, SIZES } from "../support/sizes.ts";
import { openStage, playOnStage } from "../support/stage.ts";

/** Plays until the game is over, by whatever is quickest. */
const TO_THE_END = {
  hangman: (screen) => screen.type("zqxjkvwfybhgmpudclsnrtoiae"),
  snake: (screen) => screen.press("up"),
  async battleship(screen) {
    await screen.press("x", "enter");
    for (let cell = 0; cell < 100 && !/VICTORY|DEFEAT/.test(screen.text()); cell++) {
      await screen.type(`${"abcdefghij"[cell % 10]}${1 + Math.floor(cell / 10)}\n`);
      await screen.advance(5000);
    }
  },
  // Left alone, a snake runs into the wall in every round.
  snakepit() {},
  trek: (screen) => screen.type("auto\n"),
};

describe.each(GAMES.map((game) => [game.name, game]))("%s", (name, game) => {
  const sizes = name === "snake" ? [[40, 13], ...SIZES] : SIZES;

  describe.each([
    ["keys", false],
    ["touch", true],
  ])("by %s", (_, touch) => {
    test("the pause menu", async () => {
      const screen = await playOnStage(game, {}, { touch });
      await screen.press("escape");
      await expectFitAtEverySize(screen, ["Paused", "Resume", "Help", "Quit"], sizes);
    });

    test("every line of the help", async () => {
      const screen = await playOnStage(game, {}, { touch });
      await screen.press("?");
      await expectFitAtEverySize(screen, [`How to play ${game.title}`], sizes);
      // Only the lines in sight are drawn, so the page is made tall enough for them all.
      const widths = new Set(sizes.map(([width]) => width));
      const tall = [...widths].map((width) => [width, 300]);
      await expectFitAtEverySize(screen, ["Everywhere", touch ? "long text" : "terminals"], tall);
      await screen.resize(200, 300);
      if (touch) expect(screen.text()).not.toMatch(KEY_WORDS);
    });

    test("the daily result", async () => {
      const screen = openStage({ touch, copy: () => "Copied." });
      void playDaily(screen.visit, game, { fromLauncher: true });
      await screen.waitFor(/\S/);
      await TO_THE_END[name](screen);
      await screen.advance(1_000_000);
      await screen.press("enter");
      await screen.waitFor(`Today's ${game.title}`);
      await screen.press("c");
      await expectFitAtEverySize(screen, [
        `Today's ${game.title}`,
        "Streak: 1 day",
        "parlor daily",
        "Copied.",
        "Next:",
      ]);
    });
  });
});
