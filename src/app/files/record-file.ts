import { parseJson } from "../../engine/json.ts";
import type { Match } from "../../engine/match.ts";
import { Problem } from "../../engine/problem.ts";
import { checkRecord, type GameRecord, MAX_RECORD_BYTES, replay } from "../../engine/record.ts";
import type { AnyTypes, Playable } from "../../kit/game.ts";
import type { Play } from "../../kit/play.ts";
import { gameOf } from "../catalogue.ts";
import type { Files } from "../ports.ts";

/** A record that has been played through and found legal. */
export interface OpenRecord {
  readonly record: GameRecord;
  readonly game: Playable;
  readonly play: Play<AnyTypes>;
  readonly match: Match<AnyTypes>;
}

export function recordText(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}

/** Whether a file with this text would be within the limit for reading it back. */
export function isReadableSize(text: string): boolean {
  // A UTF-16 code unit takes at most three bytes, so most texts need not be encoded to tell.
  if (text.length * 3 <= MAX_RECORD_BYTES) return true;
  return (
    text.length <= MAX_RECORD_BYTES && new TextEncoder().encode(text).length <= MAX_RECORD_BYTES
  );
}

/** A record's text, even if an editor or a shell has saved it again with a byte-order mark. */
export async function readRecordText(files: Files, name: string): Promise<string> {
  const bytes = await files.read(name, MAX_RECORD_BYTES);
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(
    bytes,
  );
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
