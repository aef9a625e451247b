// The commands for games that are kept: resume, replay, scores and daily.

import { Argument, type Command } from "commander";
import { GAME_NAMES, namedGame } from "../../app/catalogue.ts";
import { playDaily } from "../../app/daily/play-daily.ts";
import type { Visit } from "../../app/visit.ts";
import { botText, isOutsideBot } from "../../engine/bot-choice.ts";
import { botSetting } from "../../kit/bot-setting.ts";
import {
  JSON_OUTPUT,
  repeatable,
  type Setting,
  type Settings,
  switchSetting,
} from "../../kit/settings.ts";
import { runOwnVisit } from "../visit/own-visit.ts";
import { addCommand, readSettings } from "./options.ts";
import { RECORD, SCREEN_FLAGS, TERMINAL_FLAGS, terminalChoice } from "./shared-settings.ts";
import { sittingOptions } from "./start.ts";
import { replay, resume, scores } from "./stored-actions.ts";

const VERIFY = switchSetting({
  flag: "verify",
  label: "Verify",
  help: "Check every move without a screen, and print the outcome.",
});

const VS = repeatable(
  botSetting({
    flag: "vs",
    label: "Opponent",
    help: "The program or address that the game is against. Repeat it for more.",
    unset: "",
    takesAddress: true,
  }),
  Number.POSITIVE_INFINITY,
);

interface StoredCommand {
  readonly name: string;
  readonly summary: string;
  readonly example: string;
  readonly argument: Argument;
  readonly settings: readonly Setting[];
  run(visit: Visit, target: string | undefined, settings: Settings): Promise<void>;
}

const COMMANDS: readonly StoredCommand[] = [
  {
    name: "resume",
    summary: "Go on with your newest unfinished game.",
    example: "parlor resume trek",
    argument: new Argument("[GAME|FILE]", `One of ${GAME_NAMES}; or an unfinished record.`),
    settings: [VS, ...TERMINAL_FLAGS, RECORD],
    async run(visit, target, settings) {
      const named = settings.get(VS).map(botText).filter(isOutsideBot);
      await resume(visit, target, { ...(await sittingOptions(visit, settings)), named });
    },
  },
  {
    name: "replay",
    summary: "Watch a game again, or check its record.",
    example: "parlor replay game.json --verify",
    argument: new Argument("[GAME|FILE]", `A record, or your latest game of ${GAME_NAMES}.`),
    settings: [VERIFY, ...SCREEN_FLAGS],
    run: (visit, target, settings) => replay(visit, target, settings.get(VERIFY)),
  },
  {
    name: "scores",
    summary: "Show your bests, wins and streaks.",
    example: "parlor scores snake --json",
    argument: new Argument("[GAME]", `One of ${GAME_NAMES}.`),
    settings: [JSON_OUTPUT, ...TERMINAL_FLAGS],
    run: (visit, target, settings) =>
      scores(visit, target ? namedGame(target) : undefined, settings.get(JSON_OUTPUT)),
  },
  {
    name: "daily",
    summary: "Play today's game, which is the same for everyone.",
    example: "parlor daily hangman",
    argument: new Argument("<GAME>", `One of ${GAME_NAMES}.`),
    settings: [...TERMINAL_FLAGS, RECORD],
    run: async (visit, target = "", settings) =>
      playDaily(visit, namedGame(target), await sittingOptions(visit, settings)),
  },
];

export function addStoredCommands(program: Command): void {
  for (const stored of COMMANDS) {
    const command = addCommand(program, stored).addArgument(stored.argument);
    command.action((target: string | undefined) => {
      const settings = readSettings(command, stored.settings);
      return runOwnVisit(terminalChoice(settings), (visit) => stored.run(visit, target, settings));
    });
  }
}
