import { SPEEDS } from "../../field/maps/limits.ts";
import { sizeFrom } from "../../field/size.ts";
import { botSetting, timeoutSetting } from "../../kit/bot-setting.ts";
import {
  fileSetting,
  joinValues,
  numberSetting,
  repeatable,
  type Setting,
  splitValues,
  switchSetting,
  textSetting,
} from "../../kit/settings.ts";
import { DEFAULT_SPEED, DEFAULT_TIMEOUT_MS, SIDES, SNAKES } from "./rules/limits.ts";

const BOTS = ["random", "hungry", "viper"];

/** For the form. Any other line-up can be typed. */
const LINE_UPS = [...BOTS, "hungry, viper", "3 hungry", "3 viper", "7 hungry", "7 viper"];

const RIVALS = repeatable(
  botSetting({
    flag: "vs",
    label: "Rivals",
    help: "Each of up to seven: random, hungry, viper, exec:COMMAND or an address.",
    builtInHelp: "Each of up to seven: random, hungry or viper.",
    unset: "hungry if alone",
    choices: LINE_UPS,
    names: BOTS,
    takesAddress: true,
  }),
  SNAKES.max - 1,
);

export const VS = takingCounts(RIVALS);

function takingCounts<Value>(rivals: Setting<Value>): Setting<Value> {
  return {
    ...rivals,
    builtInOnly: rivals.builtInOnly && takingCounts(rivals.builtInOnly),
    read: (text) => rivals.read(text && joinValues(splitValues(text).flatMap(copies))),
  };
}

/** "3 hungry" stands for three of that bot. */
function copies(value: string): string[] {
  const [, times = 1, bot = value] = /^([1-9]) +(\w+)$/.exec(value) ?? [];
  return new Array<string>(Number(times)).fill(bot);
}

export const PLAYERS = numberSetting({
  flag: "players",
  label: "Players",
  help: "One, or two at a keyboard: arrows and WASD.",
  min: 1,
  max: 2,
  fallback: 1,
});

export const MAP = fileSetting({
  flag: "map",
  label: "Map",
  help: "One of Snake's levels, a map saved by its editor, or a map file.",
  placeholder: "NAME|FILE",
  unset: "an open board",
});

export const BOARD = textSetting({
  flag: "board",
  label: "Board",
  help: "An open board of this size.",
  placeholder: "WxH",
  unset: "19x19",
  choices: ["7x7", "11x11", "15x15", "19x19", "25x19"],
  conflicts: [MAP.flag],
  takes: `a size from ${SIDES.min}x${SIDES.min} to ${SIDES.max}x${SIDES.max}`,
  parse: (text) => sizeFrom(text, { width: SIDES.min, height: SIDES.min }, SIDES.max),
});

export const WRAP = switchSetting({
  flag: "wrap",
  label: "Wrap",
  help: "No border: leave on one side, return on the other.",
});

export const SPEED = numberSetting({
  flag: "speed",
  label: "Speed",
  help: "The pace, from 1 to 10.",
  ...SPEEDS,
  fallback: DEFAULT_SPEED,
});

export const TIMEOUT = timeoutSetting(DEFAULT_TIMEOUT_MS);
