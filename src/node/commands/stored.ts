// The commands for games that are kept: resume, replay, scores and daily.

import { Argument, type Command } from "commander";
import { findGame, GAMES } from "../../app/catalogue.ts";
import type { Parlor } from "../../app/parlor.ts";
import { UsageProblem } from "../../engine/problem.ts";
import type { Game } from "../../kit/game.ts";
import { type Setting, type Settings, switchSetting } from "../../kit/settings.ts";
import { openNodeParlor } from "../node-host.ts";
import {
  ASCII,
  addCommand,
  frontChoice,
  JSON_OUTPUT,
  PLAIN,
  RECORD,
  readSettings,
} from "./options.ts";
import { sittingOptions } from "./play.ts";

const NAMES = GAMES.map(({ name }) => name).join(", ");

const VERIFY = switchSetting({
  flag: "verify",
  label: "Verify",
  help: "Check every move without a screen, and print the outcome.",
});

interface StoredCommand {
  readonly name: string;
  readonly summary: string;
  readonly example: string;
  readonly argument: Argument;
  readonly settings: readonly Setting[];
  run(parlor: Parlor, target: string | undefined, settings: Settings): Promise<void>;
}

const actions = () => import("./stored-actions.ts");

const COMMANDS: readonly StoredCommand[] = [
  {
    name: "resume",
    summary: "Go on with your newest unfinished game.",
    example: "parlor resume trek",
    argument: new Argument("[GAME|FILE]", `One of ${NAMES}; or an unfinished record.`),
    settings: [PLAIN, ASCII, RECORD],
    run: async (parlor, target, settings) =>
      (await actions()).resume(parlor, target, await sittingOptions(parlor, settings)),
  },
  {
    name: "replay",
    summary: "Watch a game again, or check its record.",
    example: "parlor replay game.json --verify",
    argument: new Argument("[GAME|FILE]", `A record, or your latest game of ${NAMES}.`),
    settings: [VERIFY, ASCII],
    run: async (parlor, target, settings) =>
      (await actions()).replay(parlor, target, settings.get(VERIFY)),
  },
  {
    name: "scores",
    summary: "Show your bests, wins and streaks.",
    example: "parlor scores snake --json",
    argument: new Argument("[GAME]", `One of ${NAMES}.`),
    settings: [JSON_OUTPUT, PLAIN, ASCII],
    run: async (parlor, target, settings) =>
      (await actions()).scores(
        parlor,
        target === undefined ? undefined : namedGame(target),
        settings.get(JSON_OUTPUT),
      ),
  },
  {
    name: "daily",
    summary: "Play today's game, which is the same for everyone.",
    example: "parlor daily hangman",
    argument: new Argument("<GAME>", `One of ${NAMES}.`),
    settings: [PLAIN, ASCII, RECORD],
    async run(parlor, target = "", settings) {
      const { playDaily } = await import("../../app/playing/daily.ts");
      await playDaily(parlor, namedGame(target), await sittingOptions(parlor, settings));
    },
  },
];

export function addStoredCommands(program: Command): void {
  for (const stored of COMMANDS) {
    const command = addCommand(program, stored).addArgument(stored.argument);
    command.action((target: string | undefined) => {
      const settings = readSettings(command, stored.settings);
      return stored.run(openNodeParlor(frontChoice(settings)), target, settings);
    });
  }
}

export function namedGame(name: string): Game {
  const game = findGame(name);
  if (!game) throw new UsageProblem(`There is no game called "${name}". Choose from: ${NAMES}.`);
  return game;
}
