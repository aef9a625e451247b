// What has happened, in words.

import type { Seat } from "../../../engine/rules.ts";
import { listed } from "../../../kit/speech.ts";
import { exitInWords, snakeNumbered } from "../rules/exits.ts";
import { START_LENGTH } from "../rules/limits.ts";
import type { Event, Exit, RoundEnded } from "../rules/types.ts";
import type { Cast } from "./cast.ts";

export type WentOut = Extract<Event, { type: "out" }>;

/** The reason that a room gives for a forfeit by choice. */
export const RESIGNATION = "resignation";
const MOST_NAMED = 3;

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
  if (exit.reason === RESIGNATION) return "resigned";
  if (exit.cause === "itself" && isYou(cast, seat)) return "bit yourself";
  return exitInWords(exit, (by) => (isYou(cast, by) ? "you" : nameOf(cast, by)));
}

/** Such as "forfeited: it crashed". */
export function exitInFull(cast: Cast, seat: Seat, exit: Exit): string {
  const why = exit.reason && exit.reason !== RESIGNATION ? `: ${exit.reason}` : "";
  return exitPhrase(cast, seat, exit) + why;
}

/**
 * Such as "hungry ran into you". Those that go out alike in one turn get one sentence, and so do
 * two that put each other out head-on.
 */
export function exitSentences(cast: Cast, exits: readonly WentOut[]): string[] {
  const isEcho = ({ seat, exit }: WentOut, index: number): boolean =>
    exit.cause === "head" &&
    exits.slice(0, index).some((other) => other.seat === exit.by && other.exit.by === seat);
  const fates = new Map<string, { seats: Seat[]; phrase: string }>();
  for (const { seat, exit, turn } of exits.filter((event, index) => !isEcho(event, index))) {
    const phrase = exitInFull(cast, seat, exit);
    const key = `${turn} ${exit.cause === "itself" ? seat : phrase}`;
    fates.set(key, { seats: [...(fates.get(key)?.seats ?? []), seat], phrase });
  }
  return [...fates.values()].map(({ seats, phrase }) => `${namesOf(cast, seats)} ${phrase}`);
}

function namesOf(cast: Cast, seats: readonly Seat[]): string {
  const names = seats
    .toSorted((a, b) => Number(isYou(cast, b)) - Number(isYou(cast, a)))
    .map((seat) => nameOf(cast, seat));
  return names.length > MOST_NAMED ? `${names[0]} and ${names.length - 1} others` : listed(names);
}

function isYou(cast: Cast, seat: Seat): boolean {
  return cast[seat]?.isPerson === true && !cast[seat].badge;
}

/** How the last snakes of a round went out. */
export function lastExits(cast: Cast, events: readonly Event[], ended: RoundEnded): string[] {
  const exits = exitsIn(events, ended.round).filter(({ turn }) => turn === ended.turns);
  return exitSentences(cast, exits);
}

export function verdict(cast: Cast, { round, winner }: RoundEnded): string {
  return winner === null ? `Round ${round} is drawn` : `${nameOf(cast, winner)} won round ${round}`;
}
