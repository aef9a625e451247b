// A save's name changes whenever it is resumed, so saves are matched by their game and its moves.

import { parseJson } from "../../engine/json.ts";
import { Problem } from "../../engine/problem.ts";
import { checkRecord, continues, type GameRecord } from "../../engine/record.ts";
import { openRecord } from "../files/record-file.ts";
import type { Save } from "../store/saves.ts";
import type { Score } from "../store/scores.ts";
import type { Visit } from "../visit.ts";

/** Whether `later` holds all of `earlier`: it is the same game, played at least as far. */
export function supersedes(later: Save, earlier: Save): boolean {
  if (later.notes.id !== earlier.notes.id || !continues(later.record, earlier.record)) return false;
  return later.record.moves !== earlier.record.moves || later.savedAt >= earlier.savedAt;
}

/** Whether a backup's save has nothing to add to the visit's own saves and scores. */
export function isOvertaken(
  visit: Visit,
  save: Save,
  saves: readonly Save[],
  scores: readonly Score[],
): boolean {
  return saves.some((own) => supersedes(own, save)) || isFinished(visit, save, scores);
}

/** Whether a saved game has been played to its end since. A score stands for a deleted record. */
function isFinished({ data }: Visit, save: Save, scores: readonly Score[]): boolean {
  return scores.some(({ id, record: path }) => {
    if (id !== save.notes.id) return false;
    const record = path && data.read(path, (text) => checkRecord(parseJson(text)));
    return !record || continues(record, save.record);
  });
}

/** Discards the saves whose games, by these scores' records, were played on to the end elsewhere. */
export async function discardFinished(
  { data, saves }: Visit,
  own: readonly Save[],
  scores: readonly Score[],
): Promise<void> {
  for (const save of own) {
    for (const { record: path } of scores.filter(({ id }) => id === save.notes.id)) {
      const text = path && data.read(path, (content) => content);
      const record = text ? await legalRecord(text) : undefined;
      if (record && continues(record, save.record)) saves.discard(save.path);
    }
  }
}

/** Undefined unless every move is legal, which must be known before a save gives way to it. */
export async function legalRecord(text: string): Promise<GameRecord | undefined> {
  try {
    return (await openRecord("the record", text)).record;
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}
