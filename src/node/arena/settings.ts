import { SEED } from "../../app/playing/seed-setting.ts";
import { DEFAULT_ARENA_SEED, MAX_ARENA_GAMES } from "../../engine/arena/report.ts";
import {
  fileSetting,
  JSON_OUTPUT,
  numberSetting,
  type Setting,
  textSetting,
} from "../../kit/settings.ts";
import { ASCII, RECORD } from "../commands/shared-settings.ts";

const words = (flag: string, placeholder: string, help: string): Setting<string | undefined> =>
  textSetting({
    flag,
    label: flag,
    placeholder,
    help,
    unset: "",
    takes: "some text",
    parse: (text) => text.trim() || undefined,
  });

const whole = (flag: string, help: string, max: number, fallback = 1): Setting<number> =>
  numberSetting({ flag, label: flag, help, min: 1, max, fallback });

export const BOT = { ...words("bot", "NAME", "A built-in bot."), conflicts: ["exec"] };
export const EXEC = words("exec", "COMMAND", "A program that speaks the bot protocol.");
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
};
export const FOLDER = fileSetting({
  ...RECORD,
  placeholder: "DIR",
  help: "Keep every game in this folder.",
});

export const ARENA_SETTINGS = [
  BOT,
  EXEC,
  GAME_COUNT,
  ARENA_SEED,
  JOBS,
  TIMEOUT,
  FOLDER,
  JSON_OUTPUT,
  ASCII,
];
