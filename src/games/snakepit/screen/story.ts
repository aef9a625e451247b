// What has happened, in words.

import type { Seat } from "../../../engine/rules.ts";
import { exitInWords, snakeNumbered } from "../rules/exits.ts";
import { START_LENGTH } from "../rules/limits.ts";
import type { Event, Exit, RoundEnded } from "../rules/types.ts";
import type { Cast } from "./cast.ts";

export type WentOut = Extract<Event, { type: "out" }>;

export function roundsOf(events: readonly Event[]): RoundEnded[] {
  return events.filter((event) => event.type === "round-ended");
}

/** Who went out in a round, in order. */
export function exitsIn(events: readonly Event[], round: number): WentOut[] {
  const exits: WentOut[] = [];
  let current = 1;
  for (const event of events) {
    if (event.type === "round-ended") current++;
    else if (event.type === "out" && current === round) exits.push(event);
  }
  return exits;
}

export function longestOf(events: readonly Event[], seat: Seat): number {
  return events.reduce(
    (most, event) =>
      event.type === "ate" && event.seat === seat ? Math.max(most, event.length) : most,
    START_LENGTH,
  );
}

export function nameOf(cast: Cast, seat: Seat): string {
  return cast[seat]?.name ?? snakeNumbered(seat);
}

/** Such as "ran into you". */
export function exitPhrase(cast: Cast, seat: Seat, exit: Exit): string {
  const isYou = (each: Seat): boolean => cast[each]?.isPerson === true && !cast[each].badge;
  if (exit.cause === "itself" && isYou(seat)) return "bit yourself";
  return exitInWords(exit, (by) => (isYou(by) ? "you" : nameOf(cast, by)));
}

/** Such as "hungry ran into you". Two that put each other out head-on get one sentence. */
export function exitSentences(cast: Cast, exits: readonly WentOut[]): string[] {
  const isEcho = ({ seat, exit }: WentOut, index: number): boolean =>
    exit.cause === "head" &&
    exits.slice(0, index).some((other) => other.seat === exit.by && other.exit.by === seat);
  return exits
    .filter((event, index) => !isEcho(event, index))
    .map(({ seat, exit }) => {
      const why = exit.reason ? `: ${exit.reason}` : "";
      return `${nameOf(cast, seat)} ${exitPhrase(cast, seat, exit)}${why}`;
    });
}

/** How the last snakes of a round went out. */
export function lastExits(cast: Cast, events: readonly Event[], ended: RoundEnded): string[] {
  const exits = exitsIn(events, ended.round).filter(({ turn }) => turn === ended.turns);
  return exitSentences(cast, exits);
}

export function verdict(cast: Cast, { round, winner }: RoundEnded): string {
  return winner === null ? `Round ${round} is drawn` : `${nameOf(cast, winner)} won round ${round}`;
}
