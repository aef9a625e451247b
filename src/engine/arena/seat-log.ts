import { MAX_REMARK_LENGTH, type Remark } from "../record.ts";
import type { Seat } from "../rules.ts";

/** With eight seats, these keep a record within its limits even if every character is escaped. */
const MOST_REMARKS = 2000;
const MOST_CHARACTERS = 500_000;

/** The lapse that costs everyone time. */
export const LATE_REPLIES = "late replies";

const lengthOf = (remark?: Remark): number =>
  (remark?.note?.length ?? 0) + (remark?.stderr?.length ?? 0);

/** What is kept of one seat's game besides its moves. */
export class SeatLog {
  /** How often each thing went wrong that the rules forgive. */
  readonly lapses = new Map<string, number>();
  readonly #seat: Seat;
  readonly #remarks = new Map<number, Remark>();
  #characters = 0;

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  get remarks(): Remark[] {
    return [...this.#remarks.values()];
  }

  /** `what` is one of a few fixed plural phrases, such as "late replies". */
  lapse(what: string): void {
    this.lapses.set(what, (this.lapses.get(what) ?? 0) + 1);
  }

  note(movesPlayed: number, text: string): void {
    const isLong = text.length > MAX_REMARK_LENGTH;
    this.#add(movesPlayed, { note: isLong ? `${text.slice(0, MAX_REMARK_LENGTH - 1)}…` : text });
  }

  /** Of too much, the end is kept, since that is where a crash is explained. */
  stderr(movesPlayed: number, more: string): void {
    const text = (this.#remarks.get(movesPlayed)?.stderr ?? "") + more;
    const isLong = text.length > MAX_REMARK_LENGTH;
    this.#add(movesPlayed, { stderr: isLong ? `…${text.slice(1 - MAX_REMARK_LENGTH)}` : text });
  }

  /** Likewise, a long game keeps its last remarks. */
  #add(movesPlayed: number, said: Pick<Remark, "note" | "stderr">): void {
    const remarks = this.#remarks;
    const before = remarks.get(movesPlayed);
    const remark = { movesPlayed, seat: this.#seat, ...before, ...said };
    remarks.set(movesPlayed, remark);
    this.#characters += lengthOf(remark) - lengthOf(before);
    for (const oldest of remarks.values()) {
      if (remarks.size <= MOST_REMARKS && this.#characters <= MOST_CHARACTERS) return;
      remarks.delete(oldest.movesPlayed);
      this.#characters -= lengthOf(oldest);
    }
  }
}
