// A backup is one JSON object that holds the text of each file of the data folder, by its path.

import * as v from "valibot";
import { checked, parseJson } from "../../engine/json.ts";
import { Problem } from "../../engine/problem.ts";
import { tooNew } from "../../engine/record.ts";

const BACKUP_FORMAT = 1;
const KIND = "parlor-backup";
const MAX_MEBIBYTES = 256;
export const MAX_BACKUP_BYTES = MAX_MEBIBYTES * 1024 * 1024;
const MAX_VALUES = 500_000;

/** Text by path. A path is only what the file claims, until `kindOf` has allowed it. */
export type Contents = ReadonlyMap<string, string>;

const headSchema = v.object({ kind: v.literal(KIND), format: v.number() });
const backupSchema = v.object({
  format: v.literal(BACKUP_FORMAT),
  files: v.record(v.string(), v.string()),
});

/** Throws a `Problem` for what `parseBackup` could not read again. */
export function backupText(contents: Contents, madeAt: Date): string {
  const files = Object.fromEntries(contents);
  const backup = { kind: KIND, format: BACKUP_FORMAT, madeAt: madeAt.toISOString(), files };
  const text = `${JSON.stringify(backup, null, 1)}\n`;
  if (new TextEncoder().encode(text).length > MAX_BACKUP_BYTES || hasTooManyValues(text)) {
    throw tooMuch();
  }
  return text;
}

export function tooMuch(): Problem {
  return new Problem(
    `There is too much for a backup, which holds ${MAX_MEBIBYTES} MiB or half a million files. Copy the data folder instead.`,
  );
}

/** Throws a `Problem` whose message goes after the file's name. */
export function parseBackup(text: string): Contents {
  const notOne = new Problem("it is not a Parlor backup. Choose a file that Backup made");
  if (!text.includes(`"${KIND}"`)) throw notOne;
  if (hasTooManyValues(text)) throw new Problem("it holds more files than a backup can");
  const json = parseJson(text);
  if (!v.is(headSchema, json)) throw notOne;
  if (json.format > BACKUP_FORMAT) throw tooNew(`format ${json.format}`);
  return new Map(Object.entries(checked(backupSchema, json, "the backup").files));
}

/** Millions of tiny values would exhaust memory while they were parsed, so commas are counted first. */
function hasTooManyValues(json: string): boolean {
  let commas = 0;
  let inString = false;
  for (let at = 0; at < json.length && commas < MAX_VALUES; at++) {
    const char = json[at];
    if (char === "\\") at++;
    else if (char === '"') inString = !inString;
    else if (char === "," && !inString) commas++;
  }
  return commas >= MAX_VALUES;
}
