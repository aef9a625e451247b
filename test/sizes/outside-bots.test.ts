import { test } from "vitest";
import { findGame } from "../../src/app/catalogue.ts";
import { agreesTo } from "../../src/app/playing/consent.ts";
import { BotFault } from "../../src/engine/arena/entrant.ts";
import { expectFitAtEverySize } from "../support/sizes.ts";
import { openStage, playOnStage } from "../support/stage.ts";

const LONG = `exec:${"run ".repeat(100)}`.trim();

const lending = (choose) => ({
  openBot: async () => ({ sit: () => ({ choose }), async ready() {}, async dismiss() {} }),
});
const silent = lending(() => new Promise(() => {}));

test("Snakepit, waiting for three bots", async () => {
  const vs = [LONG, LONG, "http://bots.example:8000/a"].join(", ");
  const screen = await playOnStage(findGame("snakepit"), { vs }, silent);
  await screen.advance(3000);
  await screen.waitFor("Waiting for run run");
  await expectFitAtEverySize(screen);
});

test("Battleship, waiting for a program", async () => {
  const screen = await playOnStage(findGame("battleship"), { vs: LONG }, silent);
  await screen.press("x", "enter");
  await expectFitAtEverySize(screen, ["Waiting for run"]);
});

test("Battleship, after a forfeit with a long reason", async () => {
  const crashing = lending(() => Promise.reject(new BotFault("said too much ".repeat(40))));
  const screen = await playOnStage(findGame("battleship"), { vs: LONG }, crashing);
  await screen.press("x", "enter");
  await screen.advance(3000);
  await expectFitAtEverySize(screen, ["VICTORY!", "forfeited"]);
});

test("the question about a command", async () => {
  const screen = openStage(silent);
  void agreesTo(screen.visit, findGame("battleship"), ["exec:python3 bots/mine.py"]);
  await screen.waitFor("Run this command?");
  await expectFitAtEverySize(screen, ["python3 bots/mine.py", "Yes, run it"]);
});
