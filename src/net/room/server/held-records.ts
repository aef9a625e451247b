// Records that their players have yet to say that they have kept. A file holds one player's `record`
// messages from one game or race. Its name holds all else, so that none is read until it is wanted.

import * as v from "valibot";
import { type NewsOf, recordSchema } from "../news.ts";
import { digest } from "./digest.ts";
import { inOneLine } from "./errors.ts";
import type { StoreHost } from "./ledger.ts";
import { MAX_HELD_BYTES, MAX_HELD_GAMES, MAX_HELD_GAMES_EACH } from "./limits.ts";

const FOLDER = "records";
const FILE_NAME = /^v1-(\d+)-([\da-f]{32})-([\da-f]{32})-(\d+)\.jsonl$/;

interface Held {
  /** Counts up, so that the oldest can be told. */
  readonly number: number;
  readonly member: string;
  /** Stands for the member and the game. */
  readonly key: string;
  readonly bytes: number;
  /** The ids of its records. After a restart they are known only once it has been read. */
  unkept?: Set<string>;
}

export class HeldRecords {
  readonly #host: StoreHost;
  /** Each member's are oldest first. */
  readonly #byMember = new Map<string, readonly Held[]>();
  #count = 0;
  #bytes = 0;
  #lastNumber = 0;

  constructor(host: StoreHost) {
    this.#host = host;
    const found = host.store.list(FOLDER).flatMap((name) => {
      const [, number, member, key, bytes] = FILE_NAME.exec(name) ?? [];
      return member && key ? [{ number: Number(number), member, key, bytes: Number(bytes) }] : [];
    });
    for (const held of found.sort((a, b) => a.number - b.number)) this.#note(held);
  }

  /** `messages` are by their records' ids. False if they could not be stored. */
  hold(member: string, game: string, messages: ReadonlyMap<string, string>): boolean {
    const key = digest("record", member, game);
    if (this.#of(member).some((held) => held.key === key)) return true;
    const text = [...messages.values()].join("\n");
    const bytes = new TextEncoder().encode(text).length;
    const unkept = new Set(messages.keys());
    const held = { number: this.#lastNumber + 1, member, key, bytes, unkept };
    if (!this.#attempt("store", () => this.#host.store.write(pathOf(held), text))) return false;
    this.#note(held);
    for (const old of this.#of(member).slice(0, -MAX_HELD_GAMES_EACH)) this.#drop(old);
    this.#keepWithinLimits();
    return true;
  }

  release(member: string, id: string): void {
    const held = this.#of(member).find(({ unkept }) => unkept?.has(id));
    held?.unkept?.delete(id);
    if (held?.unkept?.size === 0) this.#drop(held);
  }

  /** Those that are held now, oldest first. A file is read only when its turn comes. */
  *heldFor(member: string): Generator<NewsOf<"record">> {
    for (const held of this.#of(member)) {
      const records = this.#read(held);
      if (records.length === 0) continue;
      held.unkept ??= new Set(records.map(({ id }) => id));
      for (const record of records) if (held.unkept.has(record.id)) yield record;
    }
  }

  #of(member: string): readonly Held[] {
    return this.#byMember.get(member) ?? [];
  }

  #read(held: Held): NewsOf<"record">[] {
    let records: NewsOf<"record">[] = [];
    this.#attempt("read", () => {
      const lines = this.#host.store.read(pathOf(held))?.split("\n") ?? [];
      records = lines.filter(Boolean).map((line) => v.parse(recordSchema, JSON.parse(line)));
    });
    return records;
  }

  /** Whoever has most gives way, so that a client that keeps nothing costs others nothing. */
  #keepWithinLimits(): void {
    while (this.#count > MAX_HELD_GAMES || this.#bytes > MAX_HELD_BYTES) {
      const [oldest] = [...this.#byMember.values()].reduce((a, b) => (b.length > a.length ? b : a));
      if (oldest) this.#drop(oldest);
    }
  }

  #note(held: Held): void {
    this.#byMember.set(held.member, [...this.#of(held.member), held]);
    this.#count++;
    this.#bytes += held.bytes;
    this.#lastNumber = held.number;
  }

  #drop(held: Held): void {
    const rest = this.#of(held.member).filter((other) => other !== held);
    if (rest.length > 0) this.#byMember.set(held.member, rest);
    else this.#byMember.delete(held.member);
    this.#count--;
    this.#bytes -= held.bytes;
    this.#attempt("remove", () => this.#host.store.remove(pathOf(held)));
  }

  #attempt(verb: string, action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      this.#host.log(`Cannot ${verb} a player's record: ${inOneLine(error)}`);
      return false;
    }
  }
}

function pathOf({ number, member, key, bytes }: Held): string {
  return `${FOLDER}/v1-${number}-${member}-${key}-${bytes}.jsonl`;
}
