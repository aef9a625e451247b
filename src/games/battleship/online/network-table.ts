import type { Player } from "../../../engine/record.ts";
import type { Outcome, Refused, Seat } from "../../../engine/rules.ts";
import type { Controls, Table, TableListener } from "../../../engine/table.ts";
import type { Move } from "../rules/moves.ts";
import type { Battleship, Event, View } from "../rules/types.ts";
import type { Duel } from "./duel.ts";
import type { Series } from "./series.ts";

/** The current game of a series. Moves return at once, and what they cause arrives later. */
export class NetworkTable implements Table<Battleship>, Controls<Battleship> {
  readonly players: readonly Player[];
  readonly seat: Seat;
  wasAssisted = false;
  readonly #series: Series;
  readonly #duel: Duel;

  constructor(series: Series) {
    this.#series = series;
    this.seat = series.meeting.seat;
    this.players = series.players.map((player, seat) =>
      seat === this.seat ? { ...player, kind: "human" } : player,
    );
    this.#duel = series.duel;
  }

  get events(): readonly Event[] {
    return this.#duel.events;
  }

  view(): View {
    return this.#duel.view();
  }

  outcome(): Outcome | undefined {
    return this.#duel.verdict?.outcome;
  }

  isMyTurn(): boolean {
    return this.#duel.isMyTurn();
  }

  play(move: Move): Refused | undefined {
    return this.#series.play(move);
  }

  markAssisted(): void {
    if (!this.wasAssisted) this.#series.admitCoach();
    this.wasAssisted = true;
  }

  listen(listener: TableListener<Battleship>): () => void {
    let told = this.events.length;
    return this.#series.listen(() => {
      const news = this.events.slice(told);
      told = this.events.length;
      listener(news);
    });
  }
}
