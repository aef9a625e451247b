import { Problem } from "../../../engine/problem.ts";
import { EMPTY, type Rows, START } from "../grid.ts";
import { MAX_SIDE } from "../limits.ts";

/** A place in a file, counted from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Collects a map's cells as a file is read, and checks what all the forms have in common. */
export class Sheet {
  readonly #fileName: string;
  readonly #rows: string[] = [];
  #row = "";
  #blankRows = 0;
  #first: Place | undefined;
  #head: Place | undefined;

  constructor(fileName: string) {
    this.#fileName = fileName;
  }

  /** The place to blame for a fault of the whole map. */
  get origin(): Place {
    return this.#head ?? this.#first ?? { line: 1, column: 1 };
  }

  add(symbol: string, place: Place): void {
    if (this.#row.length === MAX_SIDE) this.fail(place, `a map is at most ${MAX_SIDE} cells wide`);
    if (this.#rows.length + this.#blankRows >= MAX_SIDE) {
      this.fail(place, `a map is at most ${MAX_SIDE} cells high`);
    }
    if (symbol === START && this.#head) {
      const { line, column } = this.#head;
      this.fail(place, `a second head; the first @ is on line ${line}, column ${column}`);
    }
    if (symbol === START) this.#head = place;
    this.#first ??= place;
    this.#row += symbol;
  }

  /** A blank row counts only if it lies between two others. */
  endRow(): void {
    if (this.#row === "") {
      if (this.#first) this.#blankRows++;
      return;
    }
    this.#rows.push(...new Array<string>(this.#blankRows).fill(""), this.#row);
    this.#row = "";
    this.#blankRows = 0;
  }

  /** Short rows are padded, since editors trim trailing spaces. */
  rows(): Rows {
    if (!this.#first) this.fail(this.origin, "there is no map here; draw one with # for walls");
    const width = Math.max(...this.#rows.map((row) => row.length));
    return this.#rows.map((row) => row.padEnd(width, EMPTY));
  }

  fail({ line, column }: Place, complaint: string): never {
    throw new Problem(`${this.#fileName}, line ${line}, column ${column}: ${complaint}.`);
  }
}
