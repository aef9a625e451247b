import { parseJson } from "../../engine/json.ts";
import type { Match } from "../../engine/match.ts";
import { Problem } from "../../engine/problem.ts";
import { checkRecord, type GameRecord, replay } from "../../engine/record.ts";
import type { Game } from "../../games/game.ts";
import type { Play } from "../../games/play.ts";
import { gameOf } from "../catalogue.ts";

/** A record that has been played through and found legal. */
export interface OpenRecord {
  readonly record: GameRecord;
  readonly game: Game;
  readonly play: Play;
  readonly match: Match;
}

export function recordText(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}

/** `name` is how a problem refers to the file. */
export async function openRecord(name: string, text: string): Promise<OpenRecord> {
  try {
    const record = checkRecord(parseJson(text));
    const game = gameOf(record);
    const play = await game.load();
    return { record, game, play, match: replay(play.rulebook, record) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    throw new Problem(`Cannot open ${name}: ${error.message.replace(/\.$/, "")}.`);
  }
}
