// What whoever opens a table may choose. Everyone's screen must show it, so boards are modest.

import { LEVELS } from "../../../field/maps/levels.ts";
import { sizeFrom } from "../../../field/size.ts";
import { numberSetting, textSetting } from "../../../kit/settings.ts";

export const ROOM_SIDES = { min: 7, max: 25 } as const;
/** The largest that an upright phone shows whole with eight snakes. */
export const USUAL_SIDE = 15;
export const ROUNDS_TO_WIN = { min: 1, max: 5, fallback: 3 } as const;
export const LEVEL_NAMES = LEVELS.map(({ name }) => name);

export const LEVEL = textSetting({
  flag: "map",
  label: "Map",
  help: "One of Snake's levels.",
  placeholder: "NAME",
  unset: "an open board",
  choices: LEVEL_NAMES,
  takesOnlyChoices: true,
  takes: `one of ${LEVEL_NAMES.join(", ")}`,
  parse: (text) => LEVEL_NAMES.find((name) => name === text.toLowerCase()),
});

export const BOARD = textSetting({
  flag: "board",
  label: "Board",
  help: "An open board of this size. Above 15x15 it may scroll on a phone.",
  placeholder: "WxH",
  unset: `${USUAL_SIDE}x${USUAL_SIDE}`,
  choices: ["7x7", "11x11", "15x15", "19x19", "25x19"],
  conflicts: [LEVEL.flag],
  takes: `a size from ${ROOM_SIDES.min}x${ROOM_SIDES.min} to ${ROOM_SIDES.max}x${ROOM_SIDES.max}`,
  parse: (text) =>
    sizeFrom(text, { width: ROOM_SIDES.min, height: ROOM_SIDES.min }, ROOM_SIDES.max),
});

export const ROUNDS = numberSetting({
  flag: "rounds",
  label: "First to",
  help: "The rounds that a snake must win.",
  ...ROUNDS_TO_WIN,
});
