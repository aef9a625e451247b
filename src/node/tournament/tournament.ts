// A tournament as planned, and as it came out.

import type { Finished } from "../../engine/tournament/results.ts";
import { type Format, type Pairing, scheduleOf } from "../../engine/tournament/schedule.ts";
import type { Standing } from "../../engine/tournament/standings.ts";
import { count } from "../../ui/text.ts";
import { digestOf } from "./fingerprint.ts";
import type { Terms } from "./journal.ts";
import type { Entry } from "./roster.ts";

export const RECORDS = "records";
const MAX_LABEL_LENGTH = 16;

interface Competitor extends Entry {
  readonly fingerprint: string;
}

export interface Tournament extends Terms {
  readonly title: string;
  readonly format: Format;
  /** What the arena counts, such as "shots". */
  readonly measure: string;
  /** What a lost game is graded by, worded to follow "40%". */
  readonly progress: string;
  /** For each bot, or for each pair. */
  readonly games: number;
  readonly bots: readonly Competitor[];
}

export interface Fixture extends Pairing {
  /** Fit for a file's name, and the same in every run for the same bots, seats and deal. */
  readonly name: string;
}

export type Played = Fixture & Finished;

export interface Results {
  readonly tournament: Tournament;
  /** In the schedule's order. */
  readonly played: readonly Played[];
  readonly standings: readonly Standing[];
}

export function fixturesOf({ format, bots, games }: Tournament): Fixture[] {
  return scheduleOf(format, bots.length, games).map((pairing) => {
    const seated = pairing.bots.flatMap((bot) => bots[bot] ?? []);
    const labels = seated.map(({ name }) => labelOf(name)).join("-v-");
    const digest = digestOf(seated.map(({ name, fingerprint }) => [name, fingerprint]));
    return { ...pairing, name: `${labels}-${pairing.deal + 1}-${digest}` };
  });
}

function labelOf(name: string): string {
  const letters = name.normalize("NFD").replace(/[^a-z\d]/gi, "");
  return letters.toLowerCase().slice(0, MAX_LABEL_LENGTH) || "bot";
}

export function namesIn({ bots }: Tournament, pairing: Pairing): string[] {
  return pairing.bots.map((bot) => bots[bot]?.name ?? "");
}

/** The arena's seed for a game. A pair's goes by their names, so no other row can change its deals. */
export function arenaSeedOf(tournament: Tournament, pairing: Pairing): string {
  const { format, seed } = tournament;
  return format === "solo" ? seed : digestOf([seed, ...namesIn(tournament, pairing).sort()], 32);
}

/** Where a game's record is, within the tournament's folder. */
export function recordPath({ name }: Fixture): string {
  return `${RECORDS}/${name}.json`;
}

export function describeFormat({ format, bots, games }: Tournament): string {
  const each =
    format === "duels" ? `${count(games, "game")} a pair` : `${count(games, "deal")} for each`;
  return `${count(bots.length, "bot")}, ${each}`;
}

/** The reason for each bot's first forfeit, by name. One that was played says more than a walkover. */
export function firstForfeits({ tournament, played }: Results): Map<string, string> {
  const reasons = new Map<string, string>();
  for (const game of played.toSorted((a, b) => Number(b.wasPlayed) - Number(a.wasPlayed))) {
    for (const [seat, name] of namesIn(tournament, game).entries()) {
      const own = game.seats[seat];
      if (own?.result === "forfeited" && !reasons.has(name)) reasons.set(name, own.ending);
    }
  }
  return reasons;
}

/** The longest runs of neighbours in the standings among whom none can be told from another. */
export function closeGroups(standings: readonly Standing[]): string[][] {
  const groups: string[][] = [];
  let group: string[] = [];
  for (const { name, closeTo } of standings) {
    const kept = group.slice(group.findLastIndex((rival) => !closeTo.includes(rival)) + 1);
    if (kept.length < group.length) groups.push(group);
    group = [...kept, name];
  }
  return [...groups, group].filter(({ length }) => length > 1);
}

/** What goes between names in a list. A class list often has "Lovelace, Ada". */
export function separatorFor(names: readonly string[]): string {
  return names.some((name) => name.includes(",")) ? " / " : ", ";
}
