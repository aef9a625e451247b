import { count, truncate } from "../../ui/text.ts";

const MOST_NOTES = 200;
const MOST_PATH_WIDTH = 80;

/** What a backup holds, each by the word that is used to count it. */
const KINDS = ["save", "record", "score", "settings file", "game file", "remembered file"] as const;

export type Kind = (typeof KINDS)[number];

/** How a backup or a restore went. */
export interface Report {
  readonly summary: string;
  /** A sentence for each thing that was skipped or renamed. */
  readonly notes: readonly string[];
}

/** Counts what is copied, and notes what is not. */
export class Tally {
  readonly #counts = new Map<Kind, number>();
  readonly #notes: string[] = [];
  #notesLeftOut = 0;

  add(kind: Kind, amount = 1): void {
    this.#counts.set(kind, (this.#counts.get(kind) ?? 0) + amount);
  }

  note(sentence: string): void {
    if (this.#notes.length < MOST_NOTES) this.#notes.push(sentence);
    else this.#notesLeftOut++;
  }

  skip(what: string, reason: string): void {
    const name = truncate(what.slice(0, 2 * MOST_PATH_WIDTH), MOST_PATH_WIDTH);
    this.note(`Skipped ${name}: ${reason}.`);
  }

  /** Such as "2 saves, 1 score". Empty if there was nothing. */
  get counted(): string {
    return KINDS.flatMap((kind) => {
      const amount = this.#counts.get(kind);
      return amount ? count(amount, kind) : [];
    }).join(", ");
  }

  get notes(): readonly string[] {
    const more = this.#notesLeftOut;
    return more > 0 ? [...this.#notes, `And ${count(more, "more note")}.`] : this.#notes;
  }
}
