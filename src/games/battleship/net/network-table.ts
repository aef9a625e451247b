import type { Player } from "../../../engine/record.ts";
import type { Bot, Outcome, Refused, Seat } from "../../../engine/rules.ts";
import type { TableListener } from "../../../engine/table.ts";
import type { Move } from "../rules/moves.ts";
import type { Battleship, Event, View } from "../rules/types.ts";
import type { Duel } from "./duel.ts";
import type { RemoteTable } from "./remote.ts";
import type { Sitting } from "./sitting.ts";

/** A sitting's current game. Moves return at once, and what they cause arrives later. */
export class NetworkTable implements RemoteTable {
  readonly peer: Sitting;
  readonly players: readonly Player[];
  readonly seat: Seat;
  readonly #duel: Duel;
  #wasAssisted = false;

  constructor(sitting: Sitting) {
    this.peer = sitting;
    this.seat = sitting.meeting.seat;
    this.players = sitting.players.map((player, seat) =>
      seat === this.seat ? { ...player, kind: "human" } : player,
    );
    this.#duel = sitting.duel;
  }

  get events(): readonly Event[] {
    return this.#duel.events;
  }

  get wasAssisted(): boolean {
    return this.#wasAssisted;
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
    return this.peer.play(move);
  }

  playUnasked(move: Move): Refused | undefined {
    return this.play(move);
  }

  consult(bot: Bot<Battleship>): Move {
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
