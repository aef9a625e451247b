// Snakepit in a room, where the server's clock ticks for everyone.

import * as v from "valibot";
import { checked, wholeNumber } from "../../../engine/json.ts";
import { Problem } from "../../../engine/problem.ts";
import { findLevel } from "../../../field/maps/levels.ts";
import { SPEEDS } from "../../../field/maps/limits.ts";
import type { RoomEntry } from "../../../kit/room-entry.ts";
import type { Offer } from "../../../net/room/game.ts";
import { snakepitRulebook } from "../rulebook.ts";
import { groundFor } from "../rules/boards.ts";
import { DEFAULT_SPEED, SNAKES } from "../rules/limits.ts";
import { eventSchema, viewSchema } from "../rules/schemas.ts";
import { groundLabel } from "../rules/scoring.ts";
import type { Snakepit } from "../rules/types.ts";
import { ROOM_HELP } from "../screen/help.ts";
import { SPEED, WRAP } from "../settings.ts";
import { BREAK_MS, COUNTDOWN_MS, tickMs } from "../timing.ts";
import {
  BOARD,
  LEVEL,
  LEVEL_NAMES,
  ROOM_SIDES,
  ROUNDS,
  ROUNDS_TO_WIN,
  USUAL_SIDE,
} from "./settings.ts";
import { RoomSteering } from "./steering.ts";

const USUAL_BOARD = { width: USUAL_SIDE, height: USUAL_SIDE };
const side = wholeNumber(ROOM_SIDES.min, ROOM_SIDES.max);

const optionsSchema = v.strictObject({
  board: v.optional(v.object({ width: side, height: side })),
  map: v.optional(v.picklist(LEVEL_NAMES, "it is not one of Snake's levels")),
  wrap: v.optional(v.boolean(), false),
  speed: v.optional(wholeNumber(SPEEDS.min, SPEEDS.max), DEFAULT_SPEED),
  firstTo: v.optional(wholeNumber(ROUNDS_TO_WIN.min, ROUNDS_TO_WIN.max), ROUNDS_TO_WIN.fallback),
});

export const snakepitRoom: RoomEntry<Snakepit> = {
  title: "Snakepit",
  summary: "Up to eight snakes. The last one left wins.",
  usualSeats: 4,
  settings: [BOARD, LEVEL, WRAP, SPEED, ROUNDS],
  options: async (settings) => ({
    board: settings.get(BOARD),
    map: settings.get(LEVEL),
    wrap: settings.get(WRAP),
    speed: settings.get(SPEED),
    firstTo: settings.get(ROUNDS),
  }),
  help: ROOM_HELP,
  game: {
    kind: "match",
    rulebook: snakepitRulebook,
    seats: { least: SNAKES.min, most: SNAKES.max },
    usualBot: "hungry",
    botPaceMs: 0,
    viewSchema,
    eventSchema,
    offer,
    // Every seat sees the whole board.
    watcherView: (match) => match.view(0),
    tempo: {
      tickMs,
      countdownMs: COUNTDOWN_MS,
      breakMs: (events) =>
        events.some(({ type }) => type === "round-ended") ? BREAK_MS + COUNTDOWN_MS : 0,
      steering: () => new RoomSteering(),
    },
  },
};

async function offer(options: unknown, seats: number): Promise<Offer<Snakepit>> {
  const rules = checked(optionsSchema, options ?? {}, "The choice of rules");
  const { board, map, wrap, speed, firstTo } = rules;
  if (board && map) throw new Problem("Choose a board or a map, and not both.");
  const ground = groundFor((map && findLevel(map)) || (board ?? USUAL_BOARD), wrap, seats);
  return {
    description: [
      groundLabel(ground).replace(/^(\d+)x/, "$1×"),
      ...(speed === DEFAULT_SPEED ? [] : [`speed ${speed}`]),
      firstTo === 1 ? "one round" : `first to ${firstTo}`,
    ].join(", "),
    deal: async (_random, snakes, people) => [
      { ...ground, snakes, firstTo, speed, ...(people > 0 && { people }) },
    ],
  };
}
