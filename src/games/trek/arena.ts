import * as v from "valibot";
import type { Arena } from "../../engine/arena/contest.ts";
import { wholeNumber } from "../../engine/json.ts";
import { describeSetup, trekRulebook } from "./rulebook.ts";
import { KLINGON_THRESHOLDS } from "./rules/galaxy.ts";
import { daysUsed, MISSION_DAYS } from "./rules/score.ts";
import { GRID_SIZE } from "./rules/space.ts";
import { MAX_ENERGY, MAX_TORPEDOES } from "./rules/turn.ts";
import {
  CONDITIONS,
  ENDINGS,
  LEVELS,
  MOVEMENTS,
  type Movement,
  type Setup,
  type Trek,
  type View,
} from "./rules/types.ts";

/** Scans and docked shots take no days, so a bot could make them for ever. */
export const MAX_MOVES = 2000;

export interface TrekArenaOptions {
  readonly difficult: boolean;
  readonly movement: Movement;
}

export const whole = v.pipe(v.number(), v.integer());
export const position = v.object({
  row: wholeNumber(1, GRID_SIZE),
  column: wholeNumber(1, GRID_SIZE),
});
export const contact = v.object({ sector: position, phaserDamage: whole, torpedoHits: whole });
const chartRow = v.pipe(v.array(v.nullable(whole)), v.length(GRID_SIZE));

export const optionEntries = {
  difficult: v.optional(v.boolean(), false),
  movement: v.optional(v.picklist(MOVEMENTS), "exact"),
};

export const viewSchema = v.object({
  level: v.picklist(LEVELS),
  movement: v.picklist(MOVEMENTS),
  daysLeft: whole,
  condition: v.picklist(CONDITIONS),
  ship: v.object({
    quadrant: position,
    sector: position,
    energy: v.pipe(whole, v.maxValue(MAX_ENERGY)),
    torpedoes: wholeNumber(0, MAX_TORPEDOES),
    damage: v.object({
      shortRangeSensor: whole,
      chartDisplay: whole,
      longRangeSensor: whole,
      phasers: whole,
      warpEngine: whole,
      torpedoTubes: whole,
      shield: whole,
    }),
    docked: v.boolean(),
    casualties: whole,
  }),
  klingonsAtStart: whole,
  klingonsLeft: whole,
  basesLeft: whole,
  here: v.object({
    scanned: v.boolean(),
    klingons: v.pipe(v.array(contact), v.maxLength(KLINGON_THRESHOLDS.length)),
    base: v.nullable(position),
    stars: v.array(position),
  }),
  chart: v.pipe(v.array(chartRow), v.length(GRID_SIZE)),
  route: v.array(position),
  ending: v.nullable(v.picklist(ENDINGS)),
});

export const trekArena: Arena<Trek, TrekArenaOptions> = {
  rulebook: trekRulebook,
  measure: "days",
  progress: "of the Klingons destroyed",
  defaultGames: 200,
  exampleMove: { type: "warp", course: 90, distance: 8 },
  optionsSchema: v.object(optionEntries),
  briefingSchema: v.null(),
  viewSchema,
  async contest({ difficult, movement }) {
    const setup: Setup = { level: difficult ? "difficult" : "normal", movement };
    return {
      description: describeSetup(setup),
      briefing: null,
      seats: 1,
      maxMoves: MAX_MOVES,
      setup: () => setup,
      measure(match) {
        const { ending, daysLeft } = match.view(0);
        return ending === "won" ? daysUsed(daysLeft) : undefined;
      },
      penalty: MISSION_DAYS + 1,
      progress: (match) => partDestroyed(match.view(0)),
    };
  },
};

export function partDestroyed({ klingonsAtStart, klingonsLeft }: View): number {
  return 1 - klingonsLeft / klingonsAtStart;
}
