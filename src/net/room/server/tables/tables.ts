// All the tables of a room, as the rest of it sees them.

import type { GameTypes } from "../../../../engine/rules.ts";
import type { TableInfo } from "../../news.ts";
import { Refusal } from "../../refusal.ts";
import type { TableRequest } from "../../requests.ts";
import type { Hall, Member } from "../member.ts";
import type { RoomHost } from "../ports.ts";
import { foldedName, STRUCK_NAME } from "../text.ts";
import { AT_NO_TABLE } from "./announcer.ts";
import { REASONS } from "./contest.ts";
import { MAX_BOTS } from "./limits.ts";
import { Registry } from "./registry.ts";
import * as seating from "./seating.ts";
import { tableInfo } from "./table-info.ts";
import { Usher } from "./usher.ts";

export class Tables<T extends GameTypes> {
  readonly #hall: Hall;
  readonly #tables: Registry<T>;
  readonly #usher: Usher<T>;
  /** The members who are connected. */
  readonly #present = new Set<string>();

  private constructor(host: RoomHost<T>, hall: Hall) {
    this.#hall = hall;
    this.#tables = new Registry(host, hall);
    this.#usher = new Usher(this.#tables, this.#present);
  }

  /** Takes up the tables that the last run left unfinished. */
  static open<T extends GameTypes>(host: RoomHost<T>, hall: Hall): Tables<T> {
    return new Tables(host, hall);
  }

  /** Rejects with a `Refusal` if it cannot be done. A move has taken effect when this returns. */
  async handle(member: Member, request: TableRequest): Promise<void> {
    await this.#obey(member, request);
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
    this.#usher.dismiss(member, REASONS.dropped);
  }

  /** The operator has put them out. */
  removed(member: Member): void {
    this.#present.delete(member.id);
    this.#usher.dismiss(member, REASONS.removed);
  }

  renamed({ id, name }: Member): void {
    const place = this.#tables.placeOf(id);
    place?.table.rename(place.attendee, name);
  }

  /** Takes a name off any seat that it has been left on, and gives it as it was spelled. */
  strike(name: string): string | undefined {
    let spelling: string | undefined;
    for (const table of this.#tables.all) {
      for (const [seat, sitter] of table.company.sitters.entries()) {
        if (sitter.presence !== "left" || foldedName(sitter.name) !== foldedName(name)) continue;
        spelling = sitter.name;
        table.rename(sitter, STRUCK_NAME);
        if (table.phase === "playing" && table.game.kind === "race")
          table.contest?.quit(seat, REASONS.removed);
      }
    }
    return spelling;
  }

  list(): TableInfo[] {
    return this.#tables.all.map((table) => ({
      ...tableInfo(table),
      racers: table.contest?.racers?.slice(),
      endsInMs: table.contest?.endsInMs,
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

  async #obey(member: Member, request: TableRequest): Promise<void> {
    switch (request.type) {
      case "open":
        return this.#usher.open(member, request);
      case "find":
        return this.#usher.find(member, request.game);
      case "sit":
        return this.#usher.sit(member, this.#tables.numbered(request.table));
      case "watch":
        return this.#usher.watch(member, this.#tables.numbered(request.table));
      case "leave":
        return this.#usher.dismiss(member, REASONS.resigned);
      default:
        return this.#obeyAtTable(member, request);
    }
  }

  async #obeyAtTable(member: Member, request: TableRequest): Promise<void> {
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

  #checkRoomForBot(): void {
    const bots = this.#tables.all.flatMap(({ company }) => company.bots);
    if (bots.length < MAX_BOTS) return;
    throw new Refusal("limit", `All of the room's ${MAX_BOTS} bots are busy. Try later.`);
  }
}
