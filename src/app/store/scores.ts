// Finished games: one appended line each, so that a torn line costs only itself.

import * as v from "valibot";
import type { Result } from "../../engine/outcome.ts";
import type { DataFolder } from "./data-folder.ts";

export const SCORES_PATH = "scores.jsonl";
const SCORE_FORMAT = 1;
const MOST_LINES_NAMED = 5;

const scoreSchema = v.object({
  format: v.literal(SCORE_FORMAT),
  id: v.string(),
  game: v.string(),
  category: v.string(),
  won: v.boolean(),
  drawn: v.optional(v.boolean()),
  score: v.nullable(v.number()),
  unit: v.string(),
  better: v.picklist(["higher", "lower"]),
  finishedAt: v.string(),
  /** Relative to the data folder, so that the folder can be moved. */
  record: v.nullable(v.string()),
  unranked: v.optional(v.string()),
  daily: v.optional(v.string()),
  /** Tells it from others of its category: its rivals, or its word. */
  subject: v.optional(v.string()),
});

export type Score = v.InferOutput<typeof scoreSchema>;

export function resultOf({ won, drawn }: Score): Result {
  if (drawn) return "drawn";
  return won ? "won" : "lost";
}

/** Tells one result from every other. Forks of one game share an id, but not a time. */
export function scoreKey({ id, finishedAt }: Score): string {
  return `${finishedAt} ${id}`;
}

export class Scores {
  readonly #data: DataFolder;

  constructor(data: DataFolder) {
    this.#data = data;
  }

  add(score: Omit<Score, "format">): boolean {
    const line = JSON.stringify({ format: SCORE_FORMAT, ...score });
    return this.#data.attempt((storage) => storage.appendLine(SCORES_PATH, line));
  }

  /** Oldest first, which the lines need not be: a restored backup adds older games at the end. */
  list(): Score[] {
    const scores: Score[] = [];
    const badLines: number[] = [];
    this.#data.eachLine(SCORES_PATH, (line, number) => {
      if (line.trim() === "") return;
      const score = parseScore(line);
      if (score) scores.push(score);
      else badLines.push(number);
    });
    if (badLines.length > 0) this.#data.skip(SCORES_PATH, describeBadLines(badLines));
    return withRepeatsMarked(scores.sort(byTimeFinished));
  }
}

function byTimeFinished(a: Score, b: Score): number {
  return Number(a.finishedAt > b.finishedAt) - Number(a.finishedAt < b.finishedAt);
}

function withRepeatsMarked(scores: readonly Score[]): Score[] {
  const finished = new Set<string>();
  return scores.map((score) => {
    const isRepeat = finished.has(score.id);
    finished.add(score.id);
    return isRepeat ? { ...score, unranked: "repeat" } : score;
  });
}

export function parseScore(line: string): Score | undefined {
  try {
    const json: unknown = JSON.parse(line);
    return v.is(scoreSchema, json) ? json : undefined;
  } catch {
    return undefined;
  }
}

function describeBadLines(lines: readonly number[]): string {
  const named = lines.slice(0, MOST_LINES_NAMED).join(", ");
  const more = lines.length > MOST_LINES_NAMED ? " and more" : "";
  const which = lines.length === 1 ? `line ${named}, which is` : `lines ${named}${more}, which are`;
  return `only ${which} damaged or from a newer Parlor`;
}
