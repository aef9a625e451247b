// Deals a table its next game. That takes a while, in which people can come and go.

import { bytesToHex } from "@noble/hashes/utils.js";
import { seededRandom } from "../../../../engine/random.ts";
import type { GameTypes } from "../../../../engine/rules.ts";
import type { Offer, RoomGame } from "../../game.ts";
import type { Hall } from "../member.ts";
import type { RoomHost } from "../ports.ts";
import type { Attendee, Company } from "./company.ts";
import type { Deal } from "./contest.ts";
import type { Heading } from "./journal-format.ts";
import type { TableTimers } from "./table-timers.ts";

/** What a table is opened with. */
export interface Terms<T extends GameTypes> {
  readonly host: RoomHost<T>;
  readonly hall: Hall;
  readonly game: RoomGame<T>;
  readonly heading: Heading;
  /** A table that is restored makes its offer again when it needs one. */
  readonly offer?: Offer<T>;
}

interface DealListener<T extends GameTypes> {
  dealt(deal: Deal<T>, players: readonly Attendee[]): void;
  tooFew(): void;
  failed(error: unknown): void;
}

export class Dealer<T extends GameTypes> {
  readonly #terms: Terms<T>;
  readonly #company: Company;
  readonly #timers: TableTimers;
  readonly #listener: DealListener<T>;
  #isBusy = false;

  constructor(terms: Terms<T>, company: Company, timers: TableTimers, listener: DealListener<T>) {
    this.#terms = terms;
    this.#company = company;
    this.#timers = timers;
    this.#listener = listener;
  }

  get isBusy(): boolean {
    return this.#isBusy;
  }

  /** Begins a game among the sitters who are `chosen`. If it must wait its turn, it returns first. */
  async deal(chosen: (sitter: Attendee) => boolean): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    await this.#dealInTurn(() => this.#company.seated.filter(chosen));
  }

  async #dealInTurn(players: () => Attendee[]): Promise<void> {
    const waitMs = this.#terms.hall.claimGame(this.#company.host?.member ?? "");
    if (waitMs > 0) return void this.#timers.after(waitMs, () => void this.#dealInTurn(players));
    try {
      const isDealt = await this.#dealTo(players);
      this.#isBusy = false;
      if (!isDealt) this.#listener.tooFew();
    } catch (error) {
      this.#listener.failed(error);
    }
  }

  /** If the players change meanwhile, it deals again. */
  async #dealTo(players: () => Attendee[]): Promise<boolean> {
    const { game, heading } = this.#terms;
    const offer = this.#terms.offer ?? (await game.offer(heading.options, heading.seats));
    for (let before = players(); before.length >= game.seats.least; before = players()) {
      const deal = await this.#draw(offer, before);
      const now = players();
      if (now.length !== before.length || now.some((each, at) => each !== before[at])) continue;
      this.#listener.dealt(deal, now);
      return true;
    }
    return false;
  }

  /** The id, which all can see, and each seed are drawn apart, so none tells of another. */
  async #draw(offer: Offer<T>, players: readonly Attendee[]): Promise<Deal<T>> {
    const { host, game } = this.#terms;
    const fresh = (bytes: number): string => bytesToHex(host.secureBytes(bytes));
    const people = players.filter(({ kind }) => kind === "person").length;
    const setups = await offer.deal(seededRandom(fresh(16)), players.length, people);
    const id = fresh(8);
    return {
      id,
      rulebook: game.rulebook,
      legs: setups.map((setup) => ({ setup, seed: fresh(16) })),
    };
  }
}
