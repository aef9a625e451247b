// Takes members to tables, and from them. A member is at one at most, to sit or to watch.

import { Problem } from "../../../../engine/problem.ts";
import type { GameTypes } from "../../../../engine/rules.ts";
import type { Offer, RoomGame } from "../../game.ts";
import { Refusal } from "../../refusal.ts";
import type { TableRequest } from "../../requests.ts";
import type { Member } from "../member.ts";
import type { Attendee } from "./company.ts";
import { REASONS } from "./contest.ts";
import { MAX_TABLES } from "./limits.ts";
import type { Registry } from "./registry.ts";
import { checkMaySit } from "./seating.ts";
import type { RoomTable } from "./table.ts";

type Opening = Omit<Extract<TableRequest, { type: "open" }>, "type">;

export class Usher<T extends GameTypes> {
  readonly #tables: Registry<T>;
  readonly #present: ReadonlySet<string>;

  /** `present` are the members who are connected. */
  constructor(tables: Registry<T>, present: ReadonlySet<string>) {
    this.#tables = tables;
    this.#present = present;
  }

  async open(member: Member, request: Opening): Promise<void> {
    const game = this.#tables.gameCalled(request.game);
    const { least, most } = game.seats;
    if (request.seats < least || request.seats > most) {
      const range = least === most ? least : `from ${least} to ${most}`;
      throw new Refusal("options", `A table for this game has ${range} seats.`);
    }
    this.#checkMayOpen(member);
    const offer = await offerOf(game, request.options, request.seats);
    this.#openWith(member, request, offer);
  }

  async find(member: Member, name: string): Promise<void> {
    const game = this.#tables.gameCalled(name);
    const seats = Math.min(Math.max(2, game.seats.least), game.seats.most);
    // The offer comes first, so that two who look at the same moment find each other.
    const offer = await offerOf(game, undefined, seats);
    const own = this.#tables.placeOf(member.id);
    const isWaitingFor = (table: RoomTable<T>): boolean =>
      table.game === game && table.phase === "waiting";
    if (own && isWaitingFor(own.table) && own.table.company.isSeated(own.attendee)) return;
    const found = this.#tables.all.find((table) => {
      const { sitters, host } = table.company;
      const hasSeat = sitters.length < table.heading.seats;
      return isWaitingFor(table) && hasSeat && host?.presence === "here";
    });
    if (found) this.sit(member, found);
    else this.#openWith(member, { game: name, seats, sit: true }, offer);
  }

  #openWith(member: Member, request: Opening, offer: Offer<T>): void {
    this.#checkMayOpen(member);
    const table = this.#tables.add(request, offer);
    if (request.sit) this.sit(member, table);
    else {
      table.company.opener = member.id;
      this.watch(member, table);
    }
  }

  sit(member: Member, table: RoomTable<T>): void {
    const own = table.company.members.get(member.id);
    if (own && table.company.isSeated(own)) return;
    checkMaySit(table, member);
    table.company.sitters.push(this.#enter(member, table));
    table.greet(member);
  }

  watch(member: Member, table: RoomTable<T>): void {
    const own = table.company.members.get(member.id);
    if (own && table.company.isSeated(own) && table.phase !== "waiting") {
      throw new Refusal("not-now", "You have a seat at this table. Leave it first.");
    }
    table.company.unseat(this.#enter(member, table));
    table.greet(member);
  }

  /** They leave any other table on the way. */
  #enter(member: Member, table: RoomTable<T>): Attendee {
    if (!table.company.members.has(member.id)) {
      this.#checkMayMove(member);
      this.dismiss(member, REASONS.resigned);
    }
    return table.company.admit(member);
  }

  dismiss({ id }: Member, reason: string): void {
    const place = this.#tables.placeOf(id);
    place?.table.dismiss(place.attendee, reason);
  }

  /** Only `leave` and `resign` give up a game. */
  #checkMayMove({ id }: Member): void {
    if (!this.#present.has(id)) throw new Refusal("not-now", "You are not in the room.");
    const place = this.#tables.placeOf(id);
    if (place?.table.phase === "playing" && place.table.company.isSeated(place.attendee)) {
      throw new Refusal("not-now", "You are in a game. Leave it first.");
    }
  }

  #checkMayOpen(member: Member): void {
    this.#checkMayMove(member);
    if (this.#tables.all.length < MAX_TABLES) return;
    throw new Refusal("limit", `The room has its ${MAX_TABLES} tables. Join one, or try later.`);
  }
}

async function offerOf<T extends GameTypes>(
  game: RoomGame<T>,
  options: unknown,
  seats: number,
): Promise<Offer<T>> {
  try {
    return await game.offer(options, seats);
  } catch (error) {
    throw error instanceof Problem ? new Refusal("options", error.message) : error;
  }
}
