import * as v from "valibot";
import type { Arena } from "../../../engine/arena/contest.ts";
import { wholeNumber } from "../../../engine/json.ts";
import {
  viewSchema as classic,
  contact,
  MAX_MOVES,
  partDestroyed,
  position,
  whole,
} from "../arena.ts";
import { DEVICES } from "../rules/types.ts";
import { careerRulebook, describeRank } from "./rulebook.ts";
import { MOST_IN_QUADRANT } from "./rules/fleet.ts";
import { RANKS } from "./rules/ranks.ts";
import { careerDaysUsed } from "./rules/score.ts";
import { MAX_SHIELDS } from "./rules/shields.ts";
import { type Career, KINDS, RANK_NUMBERS, type Rank, STANCES } from "./rules/types.ts";

export interface CareerArenaOptions {
  readonly rank: Rank;
}

const days = v.pipe(v.number(), v.finite());
const kind = v.picklist(KINDS);
const strength = v.pipe(whole, v.minValue(1));
const careerContact = v.object({
  ...contact.entries,
  kind,
  strength,
  fullStrength: strength,
  stance: v.picklist(STANCES),
  exposed: v.boolean(),
});

const viewSchema = v.object({
  ...classic.entries,
  rank: v.picklist(RANK_NUMBERS),
  daysAtStart: days,
  daysLeft: days,
  ship: v.object({
    ...classic.entries.ship.entries,
    damage: v.object(v.entriesFromList(DEVICES, days)),
    shields: wholeNumber(0, MAX_SHIELDS),
    hasQuickOrder: v.boolean(),
  }),
  here: v.object({
    ...classic.entries.here.entries,
    klingons: v.pipe(v.array(careerContact), v.maxLength(MOST_IN_QUADRANT)),
  }),
  echoes: v.array(v.object({ lastSeen: position, strength })),
  commandersLeft: whole,
  tracked: v.array(
    v.object({ quadrant: position, kind, strength, sailsAt: v.exactOptional(days) }),
  ),
  sieges: v.array(v.object({ quadrant: position, fallsAt: days })),
  basesLost: whole,
});

export const careerArena: Arena<Career, CareerArenaOptions> = {
  rulebook: careerRulebook,
  measure: "days",
  progress: "of the Klingons destroyed",
  defaultGames: 200,
  exampleMove: { type: "warp", course: 90, distance: 8 },
  optionsSchema: v.object({ rank: v.optional(v.picklist(RANK_NUMBERS), 1) }),
  briefingSchema: v.null(),
  viewSchema,
  async contest({ rank }) {
    return {
      description: describeRank({ rank }),
      briefing: null,
      seats: 1,
      maxMoves: MAX_MOVES,
      setup: () => ({ rank }),
      measure(match) {
        const view = match.view(0);
        return view.ending === "won" ? careerDaysUsed(view) : undefined;
      },
      penalty: RANKS[rank].days + 1,
      progress: (match) => partDestroyed(match.view(0)),
    };
  },
};
