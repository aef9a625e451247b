// Nothing in a backup is trusted: what Parlor would not have written itself is skipped, and named.

import { parseJson } from "../../engine/json.ts";
import { orProblem, Problem } from "../../engine/problem.ts";
import { checkRecord, MAX_RECORD_BYTES } from "../../engine/record.ts";
import { parseSettings } from "../store/last-settings.ts";
import { isRememberedText } from "../store/remembered-files.ts";
import { parseScore, SCORES_PATH, type Score } from "../store/scores.ts";
import { kindOf } from "./contents.ts";
import type { Contents } from "./format.ts";
import { memoryStorage } from "./memory-storage.ts";
import type { Kind, Tally } from "./report.ts";

const MAX_SCORE_LENGTH = 16 * 1024;
const MOST_DAMAGED_SCORES = 100;
const MAX_BYTES: Partial<Record<Kind, number>> = {
  "settings file": 64 * 1024,
  "remembered file": 128 * 1024,
};

export interface Entry {
  readonly path: string;
  readonly kind: Kind;
  readonly text: string;
}

/** The files that may be restored. Saves are checked further as they are merged. */
export function soundFiles(contents: Contents, tally: Tally): Entry[] {
  return [...contents].flatMap(([path, text]) => {
    if (path === SCORES_PATH) return [];
    const entry = orProblem(() => vetted(path, text));
    if (!(entry instanceof Problem)) return entry;
    tally.skip(path, entry.message);
    return [];
  });
}

function vetted(path: string, text: string): Entry {
  const kind = kindOf(path);
  if (!kind) throw new Problem("this Parlor keeps no such file");
  // Text that a file would not give back as it is would seem new at every restore.
  if (/^\ufeff|\p{Surrogate}/u.test(text)) throw new Problem("it is not plain text");
  if (new TextEncoder().encode(text).length > (MAX_BYTES[kind] ?? MAX_RECORD_BYTES)) {
    throw new Problem(`it is too large for a ${kind}`);
  }
  if (kind === "settings file") parseSettings(text);
  if (kind === "remembered file" && !isRememberedText(text)) throw new Problem("it is damaged");
  if (kind === "record" && !path.startsWith(`records/${checkRecord(parseJson(text)).game}/`)) {
    throw new Problem("it is a record of another game");
  }
  return { path, kind, text };
}

export function* soundScores(contents: Contents, tally: Tally): Generator<Score> {
  let number = 0;
  let damaged = 0;
  for (const line of memoryStorage(new Map(contents)).readLines(SCORES_PATH)) {
    number++;
    if (line === "") continue;
    const score = isSmallJson(line) ? parseScore(line) : undefined;
    if (score && isSound(score)) {
      yield score;
    } else if (++damaged <= MOST_DAMAGED_SCORES) {
      tally.skip(`line ${number} of ${SCORES_PATH}`, "it is damaged or from a newer Parlor");
    } else {
      tally.skip(`${SCORES_PATH} from line ${number}`, "too much of it is damaged");
      return;
    }
  }
}

function isSmallJson(line: string): boolean {
  return line.length <= MAX_SCORE_LENGTH && !(orProblem(() => parseJson(line)) instanceof Problem);
}

/** A replay opens the path that a score gives, so that must not lead out of the records. */
function isSound({ record, finishedAt, daily }: Score): boolean {
  const hasDates = [finishedAt, daily ?? finishedAt].every(isDate);
  return hasDates && (record === null || kindOf(record) === "record");
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(Date.parse(text));
}
