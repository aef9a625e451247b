import { botAgent, findBot } from "../agents.ts";
import { playOut } from "../loop.ts";
import { Match } from "../match.ts";
import { seededRandom } from "../random.ts";
import { type GameRecord, recordOf } from "../record.ts";
import type { GameTypes, Rulebook, Seat } from "../rules.ts";
import type { Contest } from "./contest.ts";
import { type Entrant, entrantAgent } from "./entrant.ts";

const MAX_NAME_LENGTH = 200;

/** An arena game that has been played out. */
export interface ArenaGame<T extends GameTypes> {
  readonly index: number;
  readonly match: Match<T>;
  readonly won: boolean;
  /** Undefined for a game that is left out of the figures, as every forfeit is. */
  readonly measure: number | undefined;
  record(botName: string): GameRecord;
}

/** Deals and plays one of a contest's games. Every bot meets the same deal for a seed and an index. */
export async function refereeGame<T extends GameTypes>(
  {
    rulebook,
    contest,
    seed: arenaSeed,
  }: { rulebook: Rulebook<T>; contest: Contest<T>; seed: string },
  index: number,
  entrant: Entrant<T>,
  seat: Seat = 0,
): Promise<ArenaGame<T>> {
  const { opponent = "", briefing, maxMoves } = contest;
  const seed = `${arenaSeed}#${index + 1}`;
  const match = new Match(rulebook, contest.setup(index, seededRandom(`deal/${seed}`)), seed);
  const agents = Array.from({ length: rulebook.rules.seats(match.setup) }, (_, each) =>
    each === seat
      ? entrantAgent(entrant, match, seat, maxMoves)
      : botAgent(findBot(rulebook, opponent).create(briefing), match, each),
  );
  await playOut(match, agents);
  return {
    index,
    match,
    won: match.outcome()?.winner === seat,
    measure: match.ending ? undefined : contest.measure(match, seat),
    record(botName) {
      const nameAt = (each: Seat): string =>
        each === seat ? botName.slice(0, MAX_NAME_LENGTH) : opponent;
      return recordOf(
        match,
        agents.map((_, each) => ({ kind: "bot", name: nameAt(each) })),
      );
    },
  };
}
