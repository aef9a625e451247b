// Records that their players have yet to say that they have kept. Each is a file that holds the
// `record` message, and whose name holds all else, so that none is read until it is wanted.

import * as v from "valibot";
import { type NewsOf, recordSchema } from "../news.ts";
import { digest } from "./digest.ts";
import { causeOf, type StoreHost } from "./ledger.ts";
import { MAX_RECORDS, MAX_RECORDS_BYTES, MAX_RECORDS_EACH } from "./limits.ts";

const FOLDER = "records";
const FILE_NAME = /^v1-(\d+)-([\da-f]{32})-([\da-f]{32})-(\d+)\.json$/;

interface Held {
  /** Counts up, so that the oldest can be told. */
  readonly number: number;
  readonly member: string;
  readonly key: string;
  readonly bytes: number;
}

export class HeldRecords {
  readonly #host: StoreHost;
  /** By key, and oldest first, like each member's. */
  readonly #all = new Map<string, Held>();
  readonly #byMember = new Map<string, Set<Held>>();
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

  /** False if it could not be stored. Past a limit, the oldest records make way. */
  hold(member: string, id: string, message: string): boolean {
    const key = keyOf(member, id);
    if (this.#all.has(key)) return true;
    const bytes = new TextEncoder().encode(message).length;
    const held = { number: this.#lastNumber + 1, member, key, bytes };
    if (!this.#attempt("store", () => this.#host.store.write(pathOf(held), message))) return false;
    this.#note(held);
    const own = this.#byMember.get(member) ?? new Set();
    for (const oldest of own) {
      if (own.size <= MAX_RECORDS_EACH) break;
      this.#drop(oldest);
    }
    for (const oldest of this.#all.values()) {
      if (this.#all.size <= MAX_RECORDS && this.#bytes <= MAX_RECORDS_BYTES) break;
      this.#drop(oldest);
    }
    return true;
  }

  release(member: string, id: string): void {
    const held = this.#all.get(keyOf(member, id));
    if (held) this.#drop(held);
  }

  /** Those that are held now, oldest first. Each is read only when it is asked for. */
  *heldFor(member: string): Generator<NewsOf<"record">> {
    for (const held of [...(this.#byMember.get(member) ?? [])]) {
      let news: NewsOf<"record"> | undefined;
      this.#attempt("read", () => {
        const text = this.#host.store.read(pathOf(held));
        if (text !== undefined) news = v.parse(recordSchema, JSON.parse(text));
      });
      if (news) yield news;
    }
  }

  #note(held: Held): void {
    this.#all.set(held.key, held);
    this.#byMember.set(held.member, (this.#byMember.get(held.member) ?? new Set<Held>()).add(held));
    this.#bytes += held.bytes;
    this.#lastNumber = held.number;
  }

  #drop(held: Held): void {
    const own = this.#byMember.get(held.member);
    own?.delete(held);
    if (own?.size === 0) this.#byMember.delete(held.member);
    this.#all.delete(held.key);
    this.#bytes -= held.bytes;
    this.#attempt("remove", () => this.#host.store.remove(pathOf(held)));
  }

  #attempt(verb: string, action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      this.#host.log(`Cannot ${verb} a player's record: ${causeOf(error)}`);
      return false;
    }
  }
}

function keyOf(member: string, id: string): string {
  return digest("record", member, id);
}

function pathOf({ number, member, key, bytes }: Held): string {
  return `${FOLDER}/v1-${number}-${member}-${key}-${bytes}.json`;
}
