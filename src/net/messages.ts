// Every protocol sends one JSON object to a line, with a `type` that says what it is.

import * as v from "valibot";
import { wholeNumber } from "../engine/json.ts";
import { MAX_LINE_BYTES } from "./limits.ts";

/** Stands for a line that is too long or is not JSON. It fits no schema. */
export const NONSENSE = Symbol("nonsense");

export const countSchema = wholeNumber(0, Number.MAX_SAFE_INTEGER);

/** Text of 1 to `most` code points. */
export function textSchema(most: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((value) => value !== "" && [...value].length <= most),
  );
}

export function messageSchema<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) {
  return v.object({ type: v.literal(type), ...entries });
}

export function encode(message: object): string {
  return `${JSON.stringify(message)}\n`;
}

function decode(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return NONSENSE;
  }
}

function isTooLong(line: string): boolean {
  return line.length > MAX_LINE_BYTES || new TextEncoder().encode(line).length > MAX_LINE_BYTES;
}

/** Turns a stream that arrives in pieces of any size into JSON, holding at most one line. */
export class MessageReader {
  #partial = "";
  #hasGivenUp = false;

  /** After nonsense, nothing more is read at all. */
  *read(piece: string): Generator<unknown> {
    let start = 0;
    while (!this.#hasGivenUp && start < piece.length) {
      const newline = piece.indexOf("\n", start);
      const line = this.#partial + piece.slice(start, newline < 0 ? undefined : newline);
      const tooLong = isTooLong(line);
      if (newline < 0 && !tooLong) {
        this.#partial = line;
        return;
      }
      this.#partial = "";
      start = newline + 1;
      const json = tooLong ? NONSENSE : decode(line);
      this.#hasGivenUp = json === NONSENSE;
      yield json;
    }
  }
}
