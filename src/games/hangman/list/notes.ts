// What a reader of a list left out or guessed, in words for the player.

import { count, grouped, truncate } from "../../../ui/text.ts";
import { FLAWS, type Flaw } from "../words/entries.ts";

export interface Note {
  readonly text: string;
  /** Set for what nobody meant as a word, which is not worth interrupting a game to say. */
  readonly isRoutine?: boolean;
}

const OMISSIONS = {
  line: { one: "line that is not an entry", many: "lines that are not entries", isRoutine: false },
  code: { one: "piece of code", many: "pieces of code", isRoutine: false },
  key: { one: "key", many: "keys", isRoutine: false },
  value: { one: "value outside the list", many: "values outside the list", isRoutine: false },
  aside: { one: "remark in brackets", many: "remarks in brackets", isRoutine: false },
  wordless: { one: "row with no word", many: "rows with no word", isRoutine: false },
  comment: { one: "comment line", many: "comment lines", isRoutine: true },
  number: { one: "number or lone mark", many: "numbers or lone marks", isRoutine: true },
  repeat: { one: "repeat", many: "repeats", isRoutine: true },
} as const;

type Omission = keyof typeof OMISSIONS;

const MOST_EXAMPLES = 3;
const EXAMPLE_WIDTH = 40;

/** A count of things, with the first few as examples. */
class Tally {
  total = 0;
  readonly examples: string[] = [];

  add(example: string): void {
    if (this.total++ < MOST_EXAMPLES) this.examples.push(example);
  }
}

export class Notes {
  readonly #said: Note[] = [];
  readonly #omitted = new Map<Omission, Tally>();
  readonly #flaws = new Map<Flaw, number>();
  readonly #skipped = new Tally();
  #hasHeader = false;

  say(text: string): void {
    this.#said.push({ text });
  }

  tookHeader(names: string): void {
    this.#hasHeader = true;
    this.say(`Took ${quoted(names)} for a header. If it is not, use --no-header.`);
  }

  leaveOut(kind: Omission, example: string): void {
    const tally = this.#omitted.get(kind) ?? new Tally();
    this.#omitted.set(kind, tally);
    tally.add(example);
  }

  /** For an entry that cannot be played. */
  skip(entry: string, flaw: Flaw): void {
    this.#flaws.set(flaw, (this.#flaws.get(flaw) ?? 0) + 1);
    this.#skipped.add(entry);
  }

  all(): Note[] {
    const omitted = [...this.#omitted].map(([kind, { total, examples }]) => {
      const { one, many, isRoutine } = OMISSIONS[kind];
      return {
        text: `Left out ${count(total, one, many)}: ${listed(examples, total)}.`,
        isRoutine,
      };
    });
    return [...this.#said, ...this.#skippedNotes(), ...omitted];
  }

  /** For a list that gave no word: the likeliest cause, and the way out. */
  whyEmpty(): string {
    const [example] = this.#skipped.examples;
    const [flaw] = this.#flaws.keys();
    const hasColumns = this.#hasHeader || this.#omitted.has("wordless");
    if (example !== undefined && flaw) {
      const remedy = hasColumns
        ? "Choose another column with --column"
        : "Use words made of letters";
      return `${quoted(example)} has ${FLAWS[flaw]}. ${remedy}.`;
    }
    if (hasColumns && (this.#omitted.has("wordless") || this.#omitted.has("number"))) {
      return "Its column of words holds none. Choose another with --column.";
    }
    if (this.#hasHeader) return "It has only a header. Add rows, or use --no-header.";
    if (this.#omitted.has("comment")) {
      return "A line that starts with # or // is a comment. Put the words on other lines.";
    }
    return "Put one word on each line.";
  }

  /** "Skipped 1 entry with digits", or "4 entries, 3 with digits, 1 with control characters". */
  #skippedNotes(): Note[] {
    const { total, examples } = this.#skipped;
    if (total === 0) return [];
    const areMany = this.#flaws.size > 1;
    const reasons = [...this.#flaws].map(
      ([flaw, entries]) => `${areMany ? `${grouped(entries)} ` : ""}with ${FLAWS[flaw]}`,
    );
    const entries = `${count(total, "entry", "entries")}${areMany ? "," : ""}`;
    return [{ text: `Skipped ${entries} ${reasons.join(", ")}: ${listed(examples, total)}.` }];
  }
}

/** The first few of `total` things, in quotes. */
export function listed(examples: readonly string[], total = examples.length): string {
  const shown = examples.slice(0, MOST_EXAMPLES).map(quoted).join(", ");
  return total > MOST_EXAMPLES ? `${shown} and ${grouped(total - MOST_EXAMPLES)} more` : shown;
}

export function quoted(text: string): string {
  const start = text.trim().slice(0, 2 * EXAMPLE_WIDTH);
  return `"${truncate(start.replace(/\s+/g, " "), EXAMPLE_WIDTH)}"`;
}
