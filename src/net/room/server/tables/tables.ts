// All the tables of a room. A member is at one at most, to sit or to watch.

import { Problem } from "../../../../engine/problem.ts";
import type { GameTypes } from "../../../../engine/rules.ts";
import type { Offer, RoomGame } from "../../game.ts";
import type { TableInfo } from "../../news.ts";
import { Refusal } from "../../refusal.ts";
import type { TableRequest } from "../../requests.ts";
import type { Hall, Member } from "../member.ts";
import type { RoomHost } from "../ports.ts";
import { foldedName, STRUCK_NAME } from "../text.ts";
import { AT_NO_TABLE } from "./announcer.ts";
import type { Attendee } from "./company.ts";
import { REASONS } from "./contest.ts";
import { MAX_BOTS, MAX_TABLES } from "./limits.ts";
import { Registry } from "./registry.ts";
import * as seating from "./seating.ts";
import type { RoomTable } from "./table.ts";
import { tableInfo } from "./table-info.ts";

type RequestOf<Type extends TableRequest["type"]> = Extract<TableRequest, { type: Type }>;

export class Tables<T extends GameTypes> {
  readonly #hall: Hall;
  readonly #tables: Registry<T>;
  /** The members who are connected. */
  readonly #present = new Set<string>();

  private constructor(host: RoomHost<T>, hall: Hall) {
    this.#hall = hall;
    this.#tables = new Registry(host, hall);
  }

  /** Takes up the tables that the last run left unfinished. */
  static open<T extends GameTypes>(host: RoomHost<T>, hall: Hall): Tables<T> {
    return new Tables(host, hall);
  }

  /** Rejects with a `Refusal` if it cannot be done. A move has taken effect when this returns. */
  async handle(member: Member, request: TableRequest): Promise<void> {
    if (request.type === "open") await this.#open(member, request);
    else if (request.type === "find") await this.#find(member, request.game);
    else if (request.type === "sit") this.#sit(member, this.#tables.numbered(request.table));
    else if (request.type === "watch") this.#watch(member, this.#tables.numbered(request.table));
    else if (request.type === "leave") this.#dismiss(member, REASONS.resigned);
    else await this.#handleAtTable(member, request);
    const table = request.type === "move" ? undefined : this.#tables.placeOf(member.id)?.table;
    if (table) await seating.beginIfReady(table);
  }

  /** After each `welcome`. It sends the member their table, and its game. */
  arrived(member: Member): void {
    this.#present.add(member.id);
    const table = this.#tables.placeOf(member.id)?.table;
    if (table) {
      table.greet(member);
      void seating.beginIfReady(table);
    } else {
      this.#hall.send(member.id, AT_NO_TABLE);
    }
  }

  /** Their connection has ended. Their place is kept for a while. */
  dropped({ id }: Member): void {
    const place = this.#present.delete(id) ? this.#tables.placeOf(id) : undefined;
    place?.table.drop(place.attendee);
  }

  /** Their connection has ended, and they cannot come back, as a guest cannot. */
  gone(member: Member): void {
    this.#present.delete(member.id);
    this.#dismiss(member, REASONS.dropped);
  }

  /** The operator has put them out. */
  removed(member: Member): void {
    this.#present.delete(member.id);
    this.#dismiss(member, REASONS.removed);
  }

  renamed({ id, name }: Member): void {
    const place = this.#tables.placeOf(id);
    place?.table.rename(place.attendee, name);
  }

  /** Takes a name off any seat that it has been left on, and gives it as it was spelled. */
  strike(name: string): string | undefined {
    let spelling: string | undefined;
    for (const table of this.#tables.all) {
      for (const sitter of table.company.sitters) {
        if (sitter.presence !== "left" || foldedName(sitter.name) !== foldedName(name)) continue;
        spelling = sitter.name;
        table.rename(sitter, STRUCK_NAME);
      }
    }
    return spelling;
  }

  list(): TableInfo[] {
    return this.#tables.all.map((table) => ({
      ...tableInfo(table),
      racers: table.contest?.racers?.slice(),
    }));
  }

  /** Also while their place is being kept. */
  tableOf(member: string): number | null {
    return this.#tables.placeOf(member)?.table.heading.id ?? null;
  }

  /** The members at this one's table, among them this one. */
  companyOf(member: string): string[] | undefined {
    const table = this.#tables.placeOf(member)?.table;
    return table && [...table.company.members.keys()];
  }

  /** Whether they play or watch a game that is not over. */
  isAtPlay(member: string): boolean {
    return this.#tables.placeOf(member)?.table.phase === "playing";
  }

  /** Stops every clock and bot. The journals stay for the next start. */
  close(): void {
    this.#tables.close();
    this.#present.clear();
  }

  async #handleAtTable(member: Member, request: TableRequest): Promise<void> {
    const place = this.#tables.placeOf(member.id);
    if (!place) throw new Refusal("not-now", "You are not at a table.");
    const { table, attendee } = place;
    switch (request.type) {
      case "move":
        if (table.phase !== "playing") throw new Refusal("stale", "That game is over.");
        return seating.contestInPlay(table).move(seating.seatOf(table, attendee), request);
      case "resign":
        return seating.contestInPlay(table).quit(seating.seatOf(table, attendee), REASONS.resigned);
      case "add-bot":
        this.#checkRoomForBot();
        return seating.addBot(table, attendee, request.bot);
      case "remove-bot":
        return seating.removeBot(table, attendee);
      case "start":
        return seating.start(table, attendee);
      case "stop":
        return seating.stop(table, attendee);
      case "rematch":
        return seating.askForRematch(table, attendee);
    }
  }

  async #open(member: Member, request: RequestOf<"open">): Promise<void> {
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

  async #find(member: Member, name: string): Promise<void> {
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
    if (found) this.#sit(member, found);
    else this.#openWith(member, { game: name, seats, sit: true }, offer);
  }

  #openWith(member: Member, request: Omit<RequestOf<"open">, "type">, offer: Offer<T>): void {
    this.#checkMayOpen(member);
    const table = this.#tables.add(request, offer);
    if (request.sit) this.#sit(member, table);
    else this.#watch(member, table);
  }

  #sit(member: Member, table: RoomTable<T>): void {
    const own = table.company.members.get(member.id);
    if (own && table.company.isSeated(own)) return;
    seating.checkMaySit(table, member);
    table.company.sitters.push(this.#enter(member, table));
    table.greet(member);
  }

  #watch(member: Member, table: RoomTable<T>): void {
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
      this.#dismiss(member, REASONS.resigned);
    }
    return table.company.admit(member);
  }

  #dismiss({ id }: Member, reason: string): void {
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

  #checkRoomForBot(): void {
    const bots = this.#tables.all.flatMap(({ company }) => company.bots);
    if (bots.length < MAX_BOTS) return;
    throw new Refusal("limit", `All of the room's ${MAX_BOTS} bots are busy. Try later.`);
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
