import { type Agent, Forfeit, findBot } from "../agents.ts";
import { playOut } from "../loop.ts";
import { MAX_REASON_LENGTH, Match } from "../match.ts";
import { type Result, resultFor, seatPlaces } from "../outcome.ts";
import { seededRandom } from "../random.ts";
import { type GameRecord, MAX_NAME_LENGTH, recordOf } from "../record.ts";
import type { GameTypes, Outcome, Rulebook, Seat } from "../rules.ts";
import type { Contest } from "./contest.ts";
import { BotFault, builtInEntrant, type Entrant, type FaultKind, type Seating } from "./entrant.ts";
import { SeatLog } from "./seat-log.ts";

/** A contest and a seed, which between them fix every deal. */
export interface Deals<T extends GameTypes> {
  readonly rulebook: Rulebook<T>;
  readonly contest: Contest<T>;
  readonly seed: string;
}

/** Why a seat forfeited. */
interface Fault {
  readonly reason: string;
  readonly kind?: FaultKind;
  /** The move that it failed to make, counted from 1 over all seats, as in a replay. */
  readonly move: number;
  /** What it had been shown, as JSON reads back. */
  readonly view: unknown;
  /** Of the error that a function threw. */
  readonly stack?: string;
}

interface SeatResult {
  readonly result: Result;
  readonly place: number;
  readonly fault: Fault | undefined;
  /** Undefined for a game that is left out of the figures, as all are that a forfeit ends. */
  readonly measure: number | undefined;
  /** 1 for a win and 0 for a forfeit. Otherwise, how far it got. */
  readonly progress: number;
  /** How far it got, even if it then forfeited. */
  readonly reached: number;
  /** The game's own. */
  readonly score: number | null;
  /** In a few words, which many games share. */
  readonly ending: string;
  readonly lapses: ReadonlyMap<string, number>;
}

export interface PlayedDeal<T extends GameTypes> {
  readonly match: Match<T>;
  resultOf(seat: Seat): SeatResult;
  /** `names` are by seat. */
  record(names: readonly string[]): GameRecord;
}

/** Plays a deal, counted from 0, with an entrant in each seat. All meet the same for a seed. */
export async function refereeDeal<T extends GameTypes>(
  { rulebook, contest, seed: arenaSeed }: Deals<T>,
  deal: number,
  entrants: readonly Entrant<T>[],
  names?: readonly string[],
): Promise<PlayedDeal<T>> {
  const seed = `${arenaSeed}#${deal + 1}`;
  const match = new Match(rulebook, contest.setup(deal, seededRandom(`deal/${seed}`)), seed);
  const faults = new Map<Seat, Fault>();
  const seated = entrants.map((entrant, seat) => ({
    entrant,
    seating: { match, seat, maxMoves: contest.maxMoves, log: new SeatLog(seat), names },
  }));
  await playOut(
    match,
    seated.map(({ entrant, seating }) => watched(entrant.sit(seating), seating, faults)),
  );
  const leaving = seated.flatMap(({ entrant, seating }) => entrant.leave?.(seating) ?? []);
  if (leaving.length > 0) await Promise.all(leaving);
  return {
    match,
    resultOf(seat) {
      const [outcome, seating] = [match.outcome(), seated[seat]?.seating];
      if (!outcome || !seating) throw new Error(`Seat ${seat} has no result.`);
      return resultOf(contest, seating, outcome, faults.get(seat));
    },
    record(recorded) {
      const record = recordOf(
        match,
        recorded.map((name) => ({ kind: "bot", name: name.slice(0, MAX_NAME_LENGTH) })),
      );
      const remarks = seated.flatMap(({ seating }) => seating.log.remarks);
      remarks.sort((a, b) => a.movesPlayed - b.movesPlayed);
      return remarks.length > 0 ? { ...record, remarks } : record;
    },
  };
}

function resultOf<T extends GameTypes>(
  contest: Contest<T>,
  { match, seat, log: { lapses } }: Seating<T> & { readonly match: Match<T> },
  outcome: Outcome,
  fault: Fault | undefined,
): SeatResult {
  const place = seatPlaces(outcome, contest.seats)[seat] ?? contest.seats;
  const result = fault ? "lost" : resultFor(outcome, seat, contest.seats);
  const reached = result === "won" ? 1 : contest.progress(match, seat);
  return {
    result,
    place,
    fault,
    measure: fault || match.ending ? undefined : contest.measure(match, seat),
    progress: fault ? 0 : reached,
    reached,
    score: (fault && contest.forfeitScore) ?? match.score(seat),
    ending: forfeitEnding(match, fault) ?? contest.ending?.(match, seat) ?? outcome.reason,
    lapses,
  };
}

function forfeitEnding<T extends GameTypes>(match: Match<T>, fault?: Fault): string | undefined {
  if (fault) return fault.kind ? `forfeited by ${fault.kind}` : "forfeited";
  return match.ending && "an opponent forfeited";
}

/** The same agent, with any forfeit noted while the match still stands as the agent saw it. */
function watched<T extends GameTypes>(
  agent: Agent<T>,
  { match, seat }: Seating<T>,
  faults: Map<Seat, Fault>,
): Agent<T> {
  const noted = (error: unknown): unknown => {
    if (!(error instanceof Forfeit) || match.outcome()) return error;
    const stack = error.cause instanceof Error ? error.cause.stack : undefined;
    faults.set(seat, {
      reason: error.message.slice(0, MAX_REASON_LENGTH),
      move: match.moves.length + 1,
      view: JSON.parse(JSON.stringify(match.view(seat))),
      ...(error instanceof BotFault && error.kind && { kind: error.kind }),
      ...(stack && { stack }),
    });
    return error;
  };
  return {
    choose(view, signal) {
      try {
        const move = agent.choose(view, signal);
        return move instanceof Promise ? move.catch((error) => Promise.reject(noted(error))) : move;
      } catch (error) {
        throw noted(error);
      }
    },
    refused(refusal) {
      try {
        agent.refused(refusal);
      } catch (error) {
        throw noted(error);
      }
    },
  };
}

export interface Rival<T extends GameTypes> {
  readonly name: string;
  readonly entrant: Entrant<T>;
}

/** A game as it went for the one bot that is being measured. */
export interface ArenaGame<T extends GameTypes> extends SeatResult {
  readonly match: Match<T>;
  readonly won: boolean;
  /** Orders games of one result: higher is worse. */
  readonly shortfall: number;
  readonly rivals: readonly (SeatResult & { readonly name: string })[];
  record(botName: string): GameRecord;
}

/** Plays a deal with the rivals in the seats after the entrant's, going round the table. */
export async function refereeGame<T extends GameTypes>(
  deals: Deals<T>,
  deal: number,
  entrant: Entrant<T>,
  seat: Seat = 0,
  rivals: readonly Rival<T>[] = usualRivals(deals),
  /** The entrant's, and then the rivals'. */
  names?: readonly string[],
): Promise<ArenaGame<T>> {
  const seats = rivals.length + 1;
  const bySeat = <Item>(items: readonly Item[]): Item[] => [
    ...items.slice(seats - seat),
    ...items.slice(0, seats - seat),
  ];
  const entrants = bySeat([entrant, ...rivals.map((rival) => rival.entrant)]);
  const played = await refereeDeal(deals, deal, entrants, names && bySeat(names));
  const own = played.resultOf(seat);
  return {
    match: played.match,
    won: own.result === "won",
    shortfall: 1 - own.reached,
    rivals: rivals.map(({ name }, at) => ({ name, ...played.resultOf((seat + at + 1) % seats) })),
    record: (botName) => played.record(bySeat([botName, ...rivals.map(({ name }) => name)])),
    // Last, since V8 is slow to add to an object that began as a spread.
    ...own,
  };
}

function usualRivals<T extends GameTypes>({ rulebook, contest }: Deals<T>): Rival<T>[] {
  return usualOpponents(contest).map((name) => ({
    name,
    entrant: builtInEntrant(findBot(rulebook, name).create(contest.briefing)),
  }));
}

/** The built-in bots that a contest is played against when none is named. */
export function usualOpponents<T extends GameTypes>({ seats, opponent }: Contest<T>): string[] {
  return opponent === undefined ? [] : new Array<string>(seats - 1).fill(opponent);
}
