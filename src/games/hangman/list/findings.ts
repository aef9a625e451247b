import { flawOf } from "../words/entries.ts";
import { Notes } from "./notes.ts";
import { WordSet } from "./word-set.ts";

/** What has been read of one list so far. */
export class Findings {
  readonly notes = new Notes();
  /** By word. */
  readonly clues = new Map<string, string>();
  readonly #words = new WordSet();

  /** In lower case, once each, in the order found. */
  get words(): string[] {
    return this.#words.words;
  }

  /** Takes a tidied entry, if it can be played. A word keeps the first clue that it is given. */
  add(entry: string, clue = ""): void {
    const flaw = flawOf(entry);
    if (flaw) {
      this.notes.skip(entry, flaw);
      return;
    }
    this.addPlayable(entry);
    if (clue !== "" && !this.clues.has(entry)) this.clues.set(entry, clue);
  }

  addPlayable(word: string): void {
    if (!this.#words.add(word)) this.notes.leaveOut("repeat", word);
  }
}
