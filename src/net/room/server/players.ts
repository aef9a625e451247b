// Everyone who has come with a token or an SSH key, and the name that each holds.

import * as v from "valibot";
import { digest } from "./digest.ts";
import { Ledger, type StoreHost } from "./ledger.ts";
import { MAX_PLAYERS } from "./limits.ts";
import { foldedName } from "./text.ts";

const playerSchema = v.object({
  id: v.string(),
  name: v.string(),
  /** The day of their last visit. */
  seen: v.string(),
  /** Shows that they have given the code, for as long as it stays the same. */
  pass: v.optional(v.string()),
  isRemoved: v.optional(v.boolean()),
});

const entrySchema = v.union([playerSchema, v.object({ forgotten: v.string() })]);

export type StoredPlayer = v.InferOutput<typeof playerSchema>;
type Entry = v.InferOutput<typeof entrySchema>;

/** A hash, so that the room's files let nobody in as anyone. */
export function playerId(proof: "token" | "key", secret: string): string {
  return digest(proof, secret);
}

export class Players {
  /** Whoever was stored longest ago comes first. */
  readonly #byId = new Map<string, StoredPlayer>();
  readonly #byName = new Map<string, StoredPlayer>();
  readonly #ledger: Ledger<Entry>;
  readonly #changed: () => void;

  constructor(host: StoreHost, changed: () => void) {
    this.#changed = changed;
    this.#ledger = new Ledger(host, "players.jsonl", {
      schema: entrySchema,
      apply: (entry) => this.#apply(entry),
      summary: () => [...this.#byId.values()],
    });
    this.#ledger.load();
  }

  get all(): StoredPlayer[] {
    return [...this.#byId.values()];
  }

  get(id: string): StoredPlayer | undefined {
    return this.#byId.get(id);
  }

  /** Whoever holds this name, or one that looks like it. */
  named(name: string): StoredPlayer | undefined {
    return this.#byName.get(foldedName(name));
  }

  save(player: StoredPlayer): void {
    const old = this.#byId.get(player.id);
    const fields = v.keyof(playerSchema).options;
    if (fields.every((field) => old?.[field] === player[field])) return;
    this.#ledger.add(player);
    this.#changed();
  }

  /**
   * If there are too many, forgets the one who is least missed, and of those the longest gone.
   * Someone whose `worth` is infinite is never forgotten.
   */
  makeRoom(worth: (player: StoredPlayer) => number): void {
    if (this.#byId.size < MAX_PLAYERS) return;
    let least = { id: "", worth: Number.POSITIVE_INFINITY };
    for (const player of this.#byId.values()) {
      const candidate = { id: player.id, worth: worth(player) };
      if (candidate.worth < least.worth) least = candidate;
      if (least.worth === 0) break;
    }
    if (least.id) this.forget(least.id);
  }

  forget(id: string): void {
    this.#ledger.add({ forgotten: id });
  }

  close(): void {
    this.#ledger.catchUp();
  }

  #apply(entry: Entry): void {
    const old = this.#byId.get("forgotten" in entry ? entry.forgotten : entry.id);
    if (old) {
      this.#byId.delete(old.id);
      this.#byName.delete(foldedName(old.name));
    }
    if ("forgotten" in entry) return;
    this.#byId.set(entry.id, entry);
    this.#byName.set(foldedName(entry.name), entry);
  }
}
