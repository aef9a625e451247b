import { SEED } from "../../app/playing/seed-setting.ts";
import { DEFAULT_ARENA_SEED } from "../../engine/arena/report.ts";
import { MAX_ARENA_GAMES } from "../../engine/arena/schedule.ts";
import type { BotChoice } from "../../engine/bot-choice.ts";
import { botSetting } from "../../kit/bot-setting.ts";
import {
  fileSetting,
  JSON_OUTPUT,
  numberSetting,
  repeatable,
  type Setting,
  type Settings,
  switchSetting,
  textSetting,
} from "../../kit/settings.ts";
import { ASCII, RECORD } from "../commands/shared-settings.ts";

const whole = (flag: string, help: string, max: number, fallback = 1): Setting<number> =>
  numberSetting({ flag, label: flag, help, min: 1, max, fallback });

const bot = (flag: string, help: string): Setting<BotChoice | undefined> =>
  botSetting({ flag, label: flag, help, unset: "", takesAddress: true });

export const BOT = {
  ...bot("bot", "A built-in bot, exec:COMMAND, or an address."),
  conflicts: ["exec"],
};
/** It repeats only so that a second can be warned of. */
export const EXEC = repeatable(
  textSetting({
    flag: "exec",
    label: "exec",
    placeholder: "COMMAND",
    help: "A program that speaks the bot protocol.",
    unset: "",
    takes: "some text",
    parse: (text) => text.trim() || undefined,
  }),
  Number.POSITIVE_INFINITY,
);
/** Each game has its own limit. */
export const AGAINST = repeatable(
  bot("against", "An opponent, in a game for several. Repeat it for more."),
  Number.POSITIVE_INFINITY,
);
export const SWAP = switchSetting({
  flag: "swap",
  label: "swap",
  help: "Play each deal from every seat.",
});
export const ONLY = {
  ...whole("only", "Play just the game of this number.", MAX_ARENA_GAMES),
  unset: "",
};
export const TRANSCRIPT = fileSetting({
  flag: "transcript",
  label: "transcript",
  placeholder: "FILE",
  help: "Keep every message to and from the bots.",
  unset: "",
});
export const GAME_COUNT = {
  ...whole("games", "How many games to play.", MAX_ARENA_GAMES),
  unset: "",
};
export const ARENA_SEED = { ...SEED, help: "Chooses the games.", unset: DEFAULT_ARENA_SEED };
export const JOBS = {
  ...whole("jobs", "How many games at once.", 256),
  unset: "one for each core",
};
export const TIMEOUT = {
  ...whole("timeout", "A program's time for one move.", 3_600_000, 2000),
  placeholder: "MS",
  unset: "2000, or the game's own",
};

export function timeoutFor(arena: { readonly timeoutMs?: number }, settings: Settings): number {
  return (settings.has(TIMEOUT) ? undefined : arena.timeoutMs) ?? settings.get(TIMEOUT);
}

export const FOLDER = fileSetting({
  ...RECORD,
  placeholder: "DIR",
  help: "Keep every game in this folder.",
});

export const ARENA_SETTINGS = [
  BOT,
  EXEC,
  AGAINST,
  SWAP,
  GAME_COUNT,
  ARENA_SEED,
  ONLY,
  JOBS,
  TIMEOUT,
  FOLDER,
  TRANSCRIPT,
  JSON_OUTPUT,
  ASCII,
];
