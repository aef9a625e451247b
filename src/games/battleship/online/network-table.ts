import type { Player } from "../../../engine/record.ts";
import type { Bot, Outcome, Refused, Seat } from "../../../engine/rules.ts";
import type { TableListener } from "../../../engine/table.ts";
import type { BattleshipMove } from "../rules/moves.ts";
import type { Battleship, BattleshipEvent, BattleshipView } from "../rules/types.ts";
import type { Duel } from "./duel.ts";
import type { RemoteTable } from "./peer.ts";
import type { Series } from "./series.ts";

/** A sitting's current game. Moves return at once, and what they cause arrives later. */
export class NetworkTable implements RemoteTable {
  readonly peer: Series;
  readonly players: readonly Player[];
  readonly seat: Seat;
  readonly #duel: Duel;
  #wasAssisted = false;

  constructor(series: Series) {
    this.peer = series;
    this.seat = series.meeting.seat;
    this.players = series.players.map((player, seat) =>
      seat === this.seat ? { ...player, kind: "human" } : player,
    );
    this.#duel = series.duel;
  }

  get events(): readonly BattleshipEvent[] {
    return this.#duel.events;
  }

  get wasAssisted(): boolean {
    return this.#wasAssisted;
  }

  view(): BattleshipView {
    return this.#duel.view();
  }

  outcome(): Outcome | undefined {
    return this.#duel.verdict?.outcome;
  }

  isMyTurn(): boolean {
    return this.#duel.isMyTurn();
  }

  play(move: BattleshipMove): Refused | undefined {
    return this.peer.play(move);
  }

  playUnasked(move: BattleshipMove): Refused | undefined {
    return this.play(move);
  }

  consult(bot: Bot<Battleship>): BattleshipMove {
    this.markAssisted();
    return bot(this.view(), this.peer.secureRandom);
  }

  markAssisted(): void {
    this.#wasAssisted = true;
  }

  // A network game cannot be resumed, so it is never saved.
  checkpoint(): void {}

  listen(listener: TableListener<Battleship>): () => void {
    let told = this.events.length;
    return this.peer.listen(() => {
      const news = this.events.slice(told);
      told = this.events.length;
      listener(news);
    });
  }
}
