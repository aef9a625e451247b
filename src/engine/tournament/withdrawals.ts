// A broken bot could make everyone wait in each of hundreds of games, so it is withdrawn.

import type { Finished } from "./results.ts";

const MOST_FALSE_STARTS = 3;
/** A stall at the start also uses up the time that a program is given to load. */
const MOST_STALLED_STARTS = 2;
const MOST_STALLS_RUNNING = 5;

interface Conduct {
  hasAnswered: boolean;
  falseStarts: number;
  stallsRunning: number;
}

/** Hears of each game as it ends. A bot is its place in the roster. */
export class Withdrawals {
  readonly #conduct = new Map<number, Conduct>();
  readonly #reasons = new Map<number, string>();

  /** Undefined while the bot is still in. */
  reasonFor(bot: number): string | undefined {
    return this.#reasons.get(bot);
  }

  /** Whether it has kept everyone waiting already, and has yet to make a move. */
  isOnLastChance(bot: number): boolean {
    const conduct = this.#conduct.get(bot);
    return conduct !== undefined && !conduct.hasAnswered && conduct.stallsRunning > 0;
  }

  note({ bots, seats, wasPlayed }: Finished): void {
    for (const [seat, { result, answered, stalled }] of seats.entries()) {
      const bot = bots[seat];
      if (bot === undefined || !wasPlayed || this.#reasons.has(bot)) continue;
      const conduct = this.#conduct.get(bot) ?? {
        hasAnswered: false,
        falseStarts: 0,
        stallsRunning: 0,
      };
      this.#conduct.set(bot, conduct);
      conduct.hasAnswered ||= answered;
      if (result === "forfeited" && !answered) conduct.falseStarts++;
      // A game that its rival gave up says nothing of this bot.
      const wasTested =
        result === "forfeited" || seats.every((each) => each.result !== "forfeited");
      if (stalled) conduct.stallsRunning++;
      else if (wasTested) conduct.stallsRunning = 0;
      const reason = reasonToWithdraw(conduct);
      if (reason) this.#reasons.set(bot, reason);
    }
  }
}

function reasonToWithdraw(conduct: Conduct): string | undefined {
  const { hasAnswered, falseStarts, stallsRunning } = conduct;
  if (!hasAnswered && (falseStarts >= MOST_FALSE_STARTS || stallsRunning >= MOST_STALLED_STARTS)) {
    return "never made a move";
  }
  if (stallsRunning < MOST_STALLS_RUNNING) return undefined;
  return `ran out of time in ${MOST_STALLS_RUNNING} games running`;
}
