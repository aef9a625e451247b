// The tables that are open, by number, among them those that the last run left unfinished.

import type { GameTypes } from "../../../../engine/rules.ts";
import type { Offer, RoomGame } from "../../game.ts";
import { Refusal } from "../../refusal.ts";
import { inOneLine } from "../errors.ts";
import type { Hall } from "../member.ts";
import type { RoomHost } from "../ports.ts";
import type { Attendee } from "./company.ts";
import { JOURNAL_FOLDER } from "./journal.ts";
import { type Heading, JOURNAL_FORMAT, readJournal } from "./journal-format.ts";
import { beginIfReady } from "./seating.ts";
import { RoomTable } from "./table.ts";

export class Registry<T extends GameTypes> {
  readonly #host: RoomHost<T>;
  readonly #hall: Hall;
  readonly #tables = new Map<number, RoomTable<T>>();
  /** No number is used twice, so a late request cannot reach another table. */
  #lastId = 0;

  constructor(host: RoomHost<T>, hall: Hall) {
    this.#host = host;
    this.#hall = hall;
    for (const name of host.store.list(JOURNAL_FOLDER).toSorted()) {
      if (name.endsWith(".jsonl")) this.#restore(`${JOURNAL_FOLDER}/${name}`);
    }
  }

  /** Oldest first. */
  get all(): RoomTable<T>[] {
    return [...this.#tables.values()].sort((a, b) => a.heading.id - b.heading.id);
  }

  gameCalled(name: string): RoomGame<T> {
    const game = this.#host.games.get(name);
    if (game) return game;
    const names = [...this.#host.games.keys()].join(", ");
    throw new Refusal("nonsense", `This room has no such game. Choose from: ${names}.`);
  }

  numbered(id: number): RoomTable<T> {
    const table = this.#tables.get(id);
    if (!table) throw new Refusal("stale", `There is no table ${id}. It may have just closed.`);
    return table;
  }

  placeOf(member: string): { table: RoomTable<T>; attendee: Attendee } | undefined {
    for (const table of this.#tables.values()) {
      const attendee = table.company.members.get(member);
      if (attendee) return { table, attendee };
    }
    return undefined;
  }

  add(
    { game, seats, options }: Pick<Heading, "game" | "seats" | "options">,
    offer: Offer<T>,
  ): RoomTable<T> {
    const id = ++this.#lastId;
    const { description } = offer;
    const table = this.#make(
      { type: "table", format: JOURNAL_FORMAT, id, game, seats, options, description },
      offer,
    );
    this.#tables.set(id, table);
    return table;
  }

  close(): void {
    for (const table of this.#tables.values()) table.suspend();
    this.#tables.clear();
  }

  #make(heading: Heading, offer?: Offer<T>): RoomTable<T> {
    const table: RoomTable<T> = new RoomTable({
      host: this.#host,
      hall: this.#hall,
      game: this.gameCalled(heading.game),
      heading,
      offer,
      vacated: () => void beginIfReady(table),
      closed: () => this.#tables.delete(heading.id),
    });
    return table;
  }

  /** A journal that cannot be read is left as it is, for a newer Parlor or the operator. */
  #restore(path: string): void {
    try {
      const stored = readJournal(this.#host.store.readLines(path));
      const id = this.#tables.has(stored.heading.id) ? this.#lastId + 1 : stored.heading.id;
      const heading = { ...stored.heading, id };
      const table = this.#make(heading);
      this.#lastId = Math.max(this.#lastId, id);
      table.restore(path, { ...stored, heading });
      if (table.company.members.size > 0) this.#tables.set(id, table);
    } catch (error) {
      this.#host.log(`The table in ${path} cannot be taken up again: ${inOneLine(error)}`);
    }
  }
}
