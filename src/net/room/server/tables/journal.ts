// Keeps one table on disk, from when it waits until its game has been handed to the room.

import { bytesToHex } from "@noble/hashes/utils.js";
import type { GameTypes } from "../../../../engine/rules.ts";
import { inOneLine } from "../errors.ts";
import type { RoomHost } from "../ports.ts";
import type { Heading, Step, StoredCompany, StoredDeal, StoredTable } from "./journal-format.ts";

export const JOURNAL_FOLDER = "tables";
const MOST_DEAD_LINES = 100;

type Machine = Pick<RoomHost<GameTypes>, "store" | "log" | "secureBytes">;

/** A disk that fails never stops a game: all is written again at the next step. */
export class Journal {
  readonly #machine: Machine;
  readonly #path: string;
  readonly #heading: Heading;
  #company: StoredCompany | undefined;
  #deal: StoredDeal | undefined;
  #steps: Step[] = [];
  /** Whether the file holds all of the above, and ends in a whole line. */
  #isInStep = false;
  #hasFailed = false;
  /** Lines that a later `company` has replaced. */
  #deadLines = 0;

  constructor(machine: Machine, heading: Heading, path?: string) {
    this.#machine = machine;
    this.#heading = heading;
    this.#path = path ?? `${JOURNAL_FOLDER}/${bytesToHex(machine.secureBytes(8))}.jsonl`;
  }

  static resume(machine: Machine, path: string, stored: StoredTable): Journal {
    const journal = new Journal(machine, stored.heading, path);
    journal.#company = stored.company;
    journal.#deal = stored.deal;
    journal.#steps = [...stored.steps];
    return journal;
  }

  noteCompany(company: StoredCompany): void {
    if (JSON.stringify(company) === JSON.stringify(this.#company)) return;
    this.#company = company;
    // Coming and going must not grow the file for ever.
    if (++this.#deadLines > MOST_DEAD_LINES) this.#isInStep = false;
    this.#add(company);
  }

  /** The seats and the deal go together, or a crash could leave one without the other. */
  noteDeal(company: StoredCompany, deal: StoredDeal): void {
    this.#company = company;
    this.#deal = deal;
    this.#isInStep = false;
    this.#add(deal);
  }

  noteStep(step: Step): void {
    this.#steps.push(step);
    this.#add(step);
  }

  remove(): void {
    this.#trying(() => this.#machine.store.remove(this.#path));
  }

  #add(entry: object): void {
    const { store } = this.#machine;
    this.#isInStep = this.#trying(() => {
      if (this.#isInStep) return store.appendLine(this.#path, JSON.stringify(entry));
      const entries = [this.#heading, this.#company, this.#deal, ...this.#steps].filter(Boolean);
      store.write(this.#path, entries.map((each) => `${JSON.stringify(each)}\n`).join(""));
      this.#deadLines = 0;
    });
  }

  #trying(action: () => void): boolean {
    try {
      action();
      this.#hasFailed = false;
    } catch (error) {
      const why = inOneLine(error);
      if (!this.#hasFailed) this.#machine.log(`Table ${this.#heading.id} cannot be saved: ${why}`);
      this.#hasFailed = true;
    }
    return !this.#hasFailed;
  }
}
