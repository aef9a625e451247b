import { findBot, seatAdviser } from "./bots.ts";
import type { Match } from "./match.ts";
import type { Player } from "./record.ts";
import { type Bot, type GameTypes, type Outcome, Refused, type Seat } from "./rules.ts";
import type { Table, TableListener } from "./table.ts";

/** How a local table tells whoever saves the game that there is something to save. */
export interface Keeper {
  moved(byPlayer: boolean): void;
  assisted(): void;
  checkpoint(): void;
}

/** A game on this machine. Bots reply at once, so keys typed ahead never meet a bot's turn. */
export class LocalTable<T extends GameTypes> implements Table<T> {
  readonly players: readonly Player[];
  readonly #match: Match<T>;
  readonly #keeper: Keeper | undefined;
  readonly #bots: readonly (Bot<T> | undefined)[];
  readonly #advisers = new Map<Seat, (bot: Bot<T>) => T["move"]>();
  readonly #listeners = new Set<TableListener<T>>();
  #seat: Seat;

  constructor(match: Match<T>, players: readonly Player[], keeper?: Keeper) {
    this.players = players;
    this.#match = match;
    this.#keeper = keeper;
    this.#bots = players.map(({ kind, name }) =>
      kind === "bot" ? findBot(match.rulebook, name).create() : undefined,
    );
    this.#seat = this.#bots.indexOf(undefined);
    this.#followTurn();
    this.#letBotsMove();
  }

  get seat(): Seat {
    return this.#seat;
  }

  get events(): readonly T["event"][] {
    return this.#match.events;
  }

  view(): T["view"] {
    return this.#match.view(this.#seat);
  }

  outcome(): Outcome | undefined {
    return this.#match.outcome();
  }

  isMyTurn(): boolean {
    return !this.outcome() && this.#match.toMove() === this.#seat;
  }

  play(move: T["move"]): Refused | undefined {
    return this.#playTurn(move, true);
  }

  playUnasked(move: T["move"]): Refused | undefined {
    return this.#playTurn(move, false);
  }

  consult(bot: Bot<T>): T["move"] {
    this.markAssisted();
    return this.#ask(bot, this.#seat);
  }

  markAssisted(): void {
    this.#keeper?.assisted();
  }

  checkpoint(): void {
    this.#keeper?.checkpoint();
  }

  listen(listener: TableListener<T>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #playTurn(move: T["move"], byPlayer: boolean): Refused | undefined {
    const refused = this.#apply(move);
    if (refused) return refused;
    this.#letBotsMove();
    this.#keeper?.moved(byPlayer);
    return undefined;
  }

  #apply(move: T["move"]): Refused | undefined {
    const events = this.#match.play(move);
    if (events instanceof Refused) return events;
    this.#followTurn();
    for (const listener of this.#listeners) listener(events);
    return undefined;
  }

  #followTurn(): void {
    const seat = this.#match.toMove();
    if (!this.#bots[seat] && !this.outcome()) this.#seat = seat;
  }

  #letBotsMove(): void {
    while (!this.outcome()) {
      const seat = this.#match.toMove();
      const bot = this.#bots[seat];
      if (!bot) return;
      const refused = this.#apply(this.#ask(bot, seat));
      if (refused) throw new Error(`A built-in bot played an illegal move: ${refused.reason}`);
    }
  }

  #ask(bot: Bot<T>, seat: Seat): T["move"] {
    const adviser = this.#advisers.get(seat) ?? seatAdviser(this.#match, seat);
    this.#advisers.set(seat, adviser);
    return adviser(bot);
  }
}
