// Games that need the main thread: those with an outside bot, which only it can stop at exit.

import type { Entrant } from "../../engine/arena/entrant.ts";
import { botName } from "../../engine/bot-choice.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { type Job, type Lane, playJob } from "./job.ts";
import { openEntrant } from "./open-entrant.ts";
import type { Transcript } from "./transcript.ts";

interface Manner {
  readonly timeoutMs: number;
  readonly transcript: Transcript | undefined;
}

const nextTurn = (): Promise<void> => new Promise(setImmediate);

/** Several of these may run at once, each with its own copy of every bot. */
export function playHere(
  job: Job,
  table: Pick<Lane, "arena" | "contest" | "tally">,
  { timeoutMs, transcript }: Manner,
): Promise<void> {
  const { arena, contest } = table;
  const { briefing } = contest;
  const stderr = job.records || transcript ? "shown and kept" : "shown";
  return playJob(job, {
    ...table,
    async open(bot, times) {
      const overhear = transcript?.listenerFor(botName(bot));
      const entrant = await openEntrant(arena, bot, {
        briefing,
        timeoutMs,
        times,
        stderr,
        overhear,
      });
      if (bot.kind !== "built-in") return entrant;
      const heard = transcript?.asIfPiped(entrant, bot.name, briefing) ?? entrant;
      return "movers" in arena.rulebook.rules ? takingTurns(heard) : heard;
    },
    beforeGame(number) {
      transcript?.startGame(number);
      // A program that has been given up on forfeits without a wait, which leaves no turn for a signal.
      return nextTurn();
    },
  });
}

let lastInLine = Promise.resolve();

/**
 * Where all move at once, the outside bots' time runs while ours think. So ours think one at a
 * time, and questions and answers go through in between.
 */
export function takingTurns<T extends GameTypes>(entrant: Entrant<T>): Entrant<T> {
  return {
    ...entrant,
    sit(seating) {
      const agent = entrant.sit(seating);
      return {
        ...agent,
        choose(view, signal) {
          lastInLine = lastInLine.then(nextTurn);
          return lastInLine.then(() => {
            signal.throwIfAborted();
            return agent.choose(view, signal);
          });
        },
      };
    },
  };
}
