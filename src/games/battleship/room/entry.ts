// Battleship in a room, where the server holds both fleets.

import * as v from "valibot";
import { checked } from "../../../engine/json.ts";
import type { Match } from "../../../engine/match.ts";
import { Problem } from "../../../engine/problem.ts";
import type { RoomEntry } from "../../../kit/room-entry.ts";
import type { Offer } from "../../../net/room/game.ts";
import { battleshipRulebook } from "../rulebook.ts";
import { fleetFitsEasily } from "../rules/random-fleet.ts";
import { eventSchema, fleetSchema, sideSchema, viewSchema } from "../rules/schemas.ts";
import { describeSetup, longestFirst, STANDARD_SETUP } from "../rules/setup.ts";
import type { Battleship, View } from "../rules/types.ts";
import { RULE_SETTINGS, USUAL_OPPONENT, wantedSetup } from "../settings.ts";
import { ROOM_HELP } from "./help.ts";

const optionsSchema = v.strictObject({
  width: v.optional(sideSchema, STANDARD_SETUP.width),
  height: v.optional(sideSchema, STANDARD_SETUP.height),
  fleet: v.optional(fleetSchema, [...STANDARD_SETUP.fleet]),
  salvo: v.optional(v.boolean(), false),
  noTouch: v.optional(v.boolean(), false),
});

export const battleshipRoom: RoomEntry<Battleship> = {
  title: "Battleship",
  summary: "Two players, two hidden fleets.",
  usualSeats: 2,
  settings: RULE_SETTINGS,
  async options(settings) {
    const { solo: _, ...rules } = wantedSetup(settings);
    return rules;
  },
  help: ROOM_HELP,
  loadAhead: () =>
    Promise.all([
      import("../review/screen.ts"),
      import("../review/plain.ts"),
      import("../spoken.ts"),
    ]),
  game: {
    kind: "match",
    rulebook: battleshipRulebook,
    seats: { least: 2, most: 2 },
    usualBot: USUAL_OPPONENT,
    botPaceMs: 600,
    viewSchema,
    eventSchema,
    offer,
    watcherView,
    mayMoveEarly: ({ phase, own }) => phase === "placing" && own.ships === null,
  },
};

async function offer(options: unknown): Promise<Offer<Battleship>> {
  const rules = checked(optionsSchema, options ?? {}, "The choice of rules");
  const setup = { ...rules, fleet: longestFirst(rules.fleet), solo: false };
  // A long search for room would hold up every other table.
  if (!fleetFitsEasily(setup)) {
    throw new Problem(
      `The fleet ${setup.fleet.join()} is too crowded for a ${setup.width}×${setup.height} sea. Choose a larger sea or a smaller fleet.`,
    );
  }
  return { description: describeSetup(setup), deal: async () => [setup] };
}

/** The first seat's view, but with each sea as the side that fires at it knows it. */
function watcherView(match: Match<Battleship>): View {
  return { ...match.view(0), own: match.view(1).enemy };
}
