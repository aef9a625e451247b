// Finds the list within JSON of any shape, and reads it as a table.

import { Problem } from "../../../../engine/problem.ts";
import type { Findings } from "../findings.ts";
import type { Notes } from "../notes.ts";
import type { ListOptions } from "../options.ts";
import { isShort, mostly } from "../shapes.ts";
import { areRecords, type Fields, isFields, isOneRecord, textOf } from "./json-records.ts";
import { layoutOf } from "./layout.ts";
import { namesList, roleOf } from "./names.ts";
import { parseJsonList } from "./parse-json.ts";
import { readTable } from "./read-table.ts";
import { filled, type Row, SAMPLE_ROWS, type Table } from "./table.ts";

const MAX_DEPTH = 16;
const MOST_FIELDS = 100;
/** The column of a record's own key, as in {"otter": {"hint": "It swims."}}. */
const KEY = "key";
/** As in ["otter - It swims."]. */
const WITHIN_PAIR = / [-–—=] |: |\|/;

/** Says whether the text was JSON. If not, nothing was read. */
export async function readJson(
  text: string,
  options: ListOptions,
  found: Findings,
): Promise<boolean> {
  const json = await parseJsonList(text);
  if (json === undefined) return false;
  const search = new Search(found.notes, options.phrases ?? false);
  search.enter(json, 0);
  const table = search.largestTable();
  readTable(table, layoutOf(table, options), options, found);
  return true;
}

/** Gathers rows of each form, wherever they are. The list is the form with the most. */
class Search {
  readonly #notes: Notes;
  readonly #phrases: boolean;
  /** ["otter", "heron"] */
  readonly #entries: string[] = [];
  /** {"otter": "It swims."} */
  readonly #pairs: Row[] = [];
  /** [["otter", "It swims."]] */
  readonly #rows: Row[] = [];
  /** [{"word": "otter", "hint": "It swims."}] */
  readonly #records: { readonly key?: string; readonly fields: Fields }[] = [];

  constructor(notes: Notes, phrases: boolean) {
    this.#notes = notes;
    this.#phrases = phrases;
  }

  enter(value: unknown, depth: number): void {
    if (depth > MAX_DEPTH) throw new Problem(`its JSON is nested more than ${MAX_DEPTH} deep`);
    if (Array.isArray(value)) this.#enterArray(value, depth + 1);
    else if (isFields(value)) this.#enterObject(value, depth + 1);
    else if (value !== null) this.#entries.push(textOf(value));
  }

  largestTable(): Table {
    const entries = this.#entries;
    const arePairs =
      !this.#phrases &&
      mostly(entries.slice(0, SAMPLE_ROWS), (entry) => WITHIN_PAIR.test(entry), 0.8);
    const forms = [
      {
        size: entries.length,
        table: listTable(entries, (entry) => (arePairs ? asPair(entry) : [entry])),
      },
      { size: this.#records.length, table: this.#recordTable() },
      { size: this.#pairs.length, table: listTable(this.#pairs, (pair) => pair) },
      {
        size: this.#rows.length,
        table: { ...listTable(this.#rows, (row) => row), isAllData: false },
      },
    ] as const;
    const largest = forms.reduce((best, form) => (form.size > best.size ? form : best));
    for (const { table } of forms.filter((form) => form !== largest)) {
      table.forEachRow((row) => this.#notes.leaveOut("value", filled(row).join(": ")));
    }
    return largest.table;
  }

  #enterArray(items: readonly unknown[], depth: number): void {
    const objects = items.filter(isFields);
    const hasRecords = areRecords(objects);
    for (const item of items) {
      if (hasRecords && isFields(item)) this.#records.push({ fields: item });
      else if (isRow(item)) this.#rows.push(item.map((cell) => textOf(cell)));
      else this.enter(item, depth);
    }
  }

  #enterObject(object: Fields, depth: number): void {
    const keys = Object.keys(object);
    const values = keys.map((key) => object[key]);
    const objects = values.filter(isFields);
    const hasList = keys.length <= MOST_FIELDS && keys.some((key) => holdsList(object, key));
    if (isOneRecord(object)) this.#records.push({ fields: object });
    else if (hasList && this.#enterWrapper(object, depth)) return;
    else if (objects.length > values.length / 2 && areRecords(objects)) this.#addRecords(object);
    else if (this.#isGlossary(values)) {
      for (const key of keys) this.#pairs.push([key, textOf(object[key])]);
    } else {
      for (const key of keys) this.#enterBranch(key, object[key], depth);
    }
  }

  /** As in {"title": "Week 3", "words": […]}. False if the list is only one among many. */
  #enterWrapper(object: Fields, depth: number): boolean {
    const keys = Object.keys(object);
    const lists = keys.filter((key) => holdsList(object, key));
    const words = object[lists[0] ?? ""];
    const clues = object[keys.find((key) => roleOf(key) === "clue") ?? ""];
    if (Array.isArray(words) && Array.isArray(clues) && words.length === clues.length) {
      for (const [at, word] of words.entries()) {
        this.#records.push({ fields: { word, clue: clues[at] } });
      }
      return true;
    }
    const isPeer = (key: string): boolean =>
      !lists.includes(key) && roleOf(key) === undefined && Array.isArray(object[key]);
    if (keys.filter(isPeer).length > lists.length) return false;
    for (const key of keys) {
      if (lists.includes(key)) this.#enterBranch(key, object[key], depth);
      else this.#notes.leaveOut("value", `${key}: ${textOf(object[key])}`);
    }
    return true;
  }

  #addRecords(object: Fields): void {
    for (const [key, fields] of Object.entries(object)) {
      if (isFields(fields)) this.#records.push({ key, fields });
      else this.#notes.leaveOut("value", `${key}: ${textOf(fields)}`);
    }
  }

  #enterBranch(key: string, value: unknown, depth: number): void {
    if (isContainer(value)) {
      this.#notes.leaveOut("key", key);
      this.enter(value, depth);
    } else {
      this.#notes.leaveOut("value", `${key}: ${textOf(value)}`);
    }
  }

  /** Each key has a value, or else a few lines of prose where a topic would have its words. */
  #isGlossary(values: readonly unknown[]): boolean {
    const lists = values.filter(isContainer);
    const listed = lists.reduce((sum, list) => sum + Object.keys(list).length, 0);
    if (listed < values.length - lists.length || lists.length === 0) return true;
    const areFew = listed <= lists.length * Math.max(3, Math.min(lists.length, 10));
    const isProse = (list: object): boolean =>
      Array.isArray(list) && mostly(list, (item) => typeof item === "string" && !isShort(item));
    return !this.#phrases && areFew && mostly(lists.slice(0, SAMPLE_ROWS), isProse);
  }

  #recordTable(): Table {
    const sample = this.#records.slice(0, SAMPLE_ROWS);
    const fieldNames = new Set(sample.flatMap(({ fields }) => Object.keys(fields)));
    const names = [...fieldNames].slice(0, MOST_FIELDS);
    const hasKeys = sample.some(({ key }) => key !== undefined);
    const table = listTable(this.#records, ({ key = "", fields }) => {
      const cells = names.map((name) => (Object.hasOwn(fields, name) ? textOf(fields[name]) : ""));
      return hasKeys ? [key, ...cells] : cells;
    });
    return { ...table, names: hasKeys ? [KEY, ...names] : names };
  }
}

function listTable<Item>(items: readonly Item[], rowOf: (item: Item) => Row): Table {
  return {
    sample: items.slice(0, SAMPLE_ROWS).map(rowOf),
    isAllData: true,
    forEachRow(visit) {
      for (const item of items) {
        const row = rowOf(item);
        if (row.some((cell) => cell !== "")) visit(row);
      }
    },
  };
}

function asPair(entry: string): Row {
  const gap = WITHIN_PAIR.exec(entry);
  if (!gap) return [entry];
  return [entry.slice(0, gap.index).trim(), entry.slice(gap.index + gap[0].length).trim()];
}

function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** A longer array is a list of its own. */
function isRow(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length <= MOST_FIELDS && !isContainer(value[0] ?? {});
}

function holdsList(object: Fields, key: string): boolean {
  return namesList(key) && isContainer(object[key]);
}
