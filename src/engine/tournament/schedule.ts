// Who plays whom, from which seat, on which deal.

/** In a `solo` tournament all meet the same deals. In `duels` each bot meets every other. */
export type Format = "solo" | "duels";

/** One game of a tournament. */
export interface Pairing {
  /** By seat: a bot's place in the roster, counted from 0. */
  readonly bots: readonly number[];
  /** Counted from 0. Each pair of duellists has deals of its own. */
  readonly deal: number;
}

/** Solo games go in rounds, so that a live table soon has deals that every bot has met. */
const MOST_ROUNDS = 10;
const SHORTEST_ROUND = 10;

/** `games` is for each bot, or for each pair. A pair's must be even. */
export function scheduleSize(format: Format, bots: number, games: number): number {
  return format === "solo" ? bots * games : ((bots * (bots - 1)) / 2) * games;
}

/** Games with the same seating are next to each other, so that a program is seldom started. */
export function scheduleOf(format: Format, botCount: number, games: number): Pairing[] {
  const bots = range(0, botCount);
  if (format === "duels") {
    const seatings = bots.flatMap((a) => bots.filter((b) => b !== a).map((b) => [a, b]));
    return seatings.flatMap((seating) => dealtTo(seating, range(0, games / 2)));
  }
  const length = Math.max(SHORTEST_ROUND, Math.ceil(games / MOST_ROUNDS));
  return range(0, Math.ceil(games / length)).flatMap((round) => {
    const deals = range(round * length, Math.min(games, (round + 1) * length));
    return bots.flatMap((bot) => dealtTo([bot], deals));
  });
}

function dealtTo(bots: readonly number[], deals: readonly number[]): Pairing[] {
  return deals.map((deal) => ({ bots, deal }));
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, index) => from + index);
}
