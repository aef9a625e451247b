import { Match } from "./match.ts";
import type { Player } from "./record.ts";
import { type GameTypes, type Outcome, Refused, type Seat } from "./rules.ts";
import type { Table, TableListener } from "./table.ts";

/** A game played back through one seat's eyes, from any point in it. */
export class ReplayTable<T extends GameTypes> implements Table<T> {
  readonly players: readonly Player[];
  readonly seat: Seat;
  /** Whether its view hides nothing. */
  isOpen = false;
  readonly #whole: Match<T>;
  readonly #sofar: Match<T>;
  readonly #listeners = new Set<TableListener<T>>();

  constructor(whole: Match<T>, players: readonly Player[], position: number) {
    this.players = players;
    this.seat = Math.max(
      0,
      players.findIndex(({ kind }) => kind === "human"),
    );
    this.#whole = whole;
    this.#sofar = new Match(whole.rulebook, whole.setup, whole.seed);
    this.#endIfLast();
    this.playTo(position);
  }

  /** How many moves have been played. */
  get position(): number {
    return this.#sofar.moves.length;
  }

  get events(): readonly T["event"][] {
    return this.#sofar.events;
  }

  /** Plays on until `position` moves have been played. */
  playTo(position: number): void {
    for (const move of this.#whole.moves.slice(this.position, position)) {
      const events = this.#sofar.playText(move);
      if (events instanceof Refused) throw new Error(`A played move was refused: ${events.reason}`);
      this.#endIfLast();
      for (const listener of this.#listeners) listener(events);
    }
  }

  view(): T["view"] {
    return this.isOpen ? this.#sofar.openView(this.seat) : this.#sofar.view(this.seat);
  }

  outcome(): Outcome | undefined {
    return this.#sofar.outcome();
  }

  /** For when their screen is replaced. */
  forgetListeners(): void {
    this.#listeners.clear();
  }

  listen(listener: TableListener<T>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #endIfLast(): void {
    const { ending, moves } = this.#whole;
    if (ending && this.position === moves.length) this.#sofar.end(ending);
  }
}
