// Tells a JSON object that describes one word from one that holds many.

import { mostly } from "../shapes.ts";
import { namesList, roleOf } from "./names.ts";

export type Fields = Readonly<Record<string, unknown>>;

const SAMPLE_OBJECTS = 20;
const MOST_FIELDS = 60;
/** A longer array is a list of words, and not a word's synonyms or tags. */
const MOST_IN_FIELD = 4;
const DEEPEST_TEXT = 4;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Records have the same fields as one another. In glossaries the keys differ. */
export function areRecords(objects: readonly Fields[]): boolean {
  const sample = objects.slice(0, SAMPLE_OBJECTS);
  const [first, ...others] = sample;
  if (!first || !mostly(sample, mayBeRecord)) return false;
  const keys = Object.keys(first);
  if (others.length === 0) return mostly(keys, (key) => roleOf(key) !== undefined, 0.4);
  return mostly(others, (other) => mostly(keys, (key) => Object.hasOwn(other, key), 0.3));
}

/** As {"word": "otter", "hint": "It swims."} is, though nothing stands beside it. */
export function isOneRecord(object: Fields): boolean {
  const keys = Object.keys(object);
  if (keys.length > MOST_FIELDS || !hasWord(object)) return false;
  return mostly(keys, (key) => roleOf(key) !== undefined);
}

/** A value as one cell. Of several, it is the first, or the one that is named as a clue. */
export function textOf(value: unknown, depth = 0): string {
  if (typeof value === "string") return value.trim();
  if (typeof value === "number") return String(value);
  if (depth === DEEPEST_TEXT) return "";
  if (Array.isArray(value)) return textOf(value[0], depth + 1);
  if (!isFields(value)) return "";
  const keys = Object.keys(value);
  const key = keys.find((each) => roleOf(each) === "clue") ?? keys[0];
  return key === undefined ? "" : textOf(value[key], depth + 1);
}

function mayBeRecord(object: Fields): boolean {
  const fields = Object.entries(object);
  if (fields.length > MOST_FIELDS) return false;
  if (hasWord(object)) return true;
  const lists = fields.filter(([, value]) => typeof value === "object" && value !== null);
  if (lists.some(([key]) => namesList(key))) return false;
  if (fields.some(([key]) => roleOf(key) === "clue")) return true;
  const isLong = (value: unknown): boolean =>
    Array.isArray(value) && (value.length > MOST_IN_FIELD || value.some(isFields));
  return lists.length < fields.length && !lists.some(([, value]) => isLong(value));
}

function hasWord(object: Fields): boolean {
  return Object.keys(object).some(
    (key) => typeof object[key] === "string" && roleOf(key) === "word",
  );
}
