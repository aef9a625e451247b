// What the user's own visit is lent, so that a program or an address can sit at their table.

import type { OpenBot } from "../../app/ports.ts";
import { checked } from "../../engine/json.ts";
import { openEntrant } from "../arena/open-entrant.ts";
import { within } from "../within.ts";

/** The longest that the player is kept waiting for a bot to hear that the game is over. */
const FAREWELL_MS = 1000;

export const openOutsideBot: OpenBot = async (arena, bot, timeoutMs) => {
  const { briefing } = await arena.contest(checked(arena.optionsSchema, {}, "The usual rules"));
  const entrant = await openEntrant(arena, bot, { briefing, timeoutMs, stderr: "kept" });
  return {
    sit: (seating) => entrant.sit(seating),
    moved: () => entrant.moved?.(),
    ready: async () => entrant.ready?.(),
    async dismiss(seating) {
      // On the line protocol, "end" gives a result, which a game that is only put aside lacks.
      const isTold = bot.kind === "address" || seating.match.outcome();
      try {
        if (isTold && entrant.leave) await within(FAREWELL_MS, entrant.leave(seating));
      } finally {
        await entrant.close?.();
      }
    },
  };
};
