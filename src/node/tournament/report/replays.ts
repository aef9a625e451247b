// Chooses the replays that fit in a report.

import fs from "node:fs";
import path from "node:path";
import type { ListedReplay } from "../../../engine/tournament/replay-list.ts";
import { endingOf } from "../../../engine/tournament/results.ts";
import { count, grouped } from "../../../ui/text.ts";
import { type Played, type Results, recordPath } from "../tournament.ts";

/** Before they are compressed. The same limit bounds what the page must unpack. */
const MOST_BYTES = 12 * 1024 * 1024;
const MOST_REPLAYS = 10_000;
/** So that one long game cannot crowd out the rest. */
const LARGEST_SHARE = 1 / 4;

/** The first game and the first forfeit of every seating are taken before the second of any. */
export function chosenReplays(
  { tournament, played }: Results,
  folder: string,
  mostBytes = MOST_BYTES,
): ListedReplay[] {
  const taken = new Map<string, number>();
  const queue = played
    .flatMap((game, index) => (game.wasPlayed ? { game, number: index + 1 } : []))
    .map(({ game, number }) => {
      const kind = `${game.bots} ${isForfeit(game)}`;
      const turn = (taken.get(kind) ?? 0) + 1;
      taken.set(kind, turn);
      return { game, number, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MOST_REPLAYS);

  const chosen: ListedReplay[] = [];
  let room = mostBytes;
  for (const { game, number } of queue) {
    const limit = Math.min(room, mostBytes * LARGEST_SHARE);
    const record = readWithin(path.join(folder, recordPath(game)), limit);
    if (record === undefined) continue;
    room -= Buffer.byteLength(record);
    const { bots, deal, seats } = game;
    const results = seats.map(({ result }) => result);
    chosen.push({
      number,
      deal: deal + 1,
      bots,
      results,
      ending: summaryOf(game, tournament.measure),
      record,
    });
  }
  return chosen.sort((a, b) => a.number - b.number);
}

function isForfeit({ seats }: Played): boolean {
  return seats.some(({ result }) => result === "forfeited");
}

function summaryOf(game: Played, unit: string): string {
  if (isForfeit(game)) return endingOf(game);
  const { measure = null } = game.seats.find(({ result }) => result === "won") ?? {};
  const length = measure === null ? count(game.moves, "move") : `${unit}: ${grouped(measure)}`;
  return `${endingOf(game)} (${length})`;
}

/** Undefined for a file that is too large, or that someone has removed. */
function readWithin(file: string, bytes: number): string | undefined {
  try {
    return fs.statSync(file).size <= bytes ? fs.readFileSync(file, "utf8") : undefined;
  } catch {
    return undefined;
  }
}
