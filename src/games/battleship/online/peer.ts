// What screens know of a network game. The protocol itself loads only for `host` and `join`.

import type { Random } from "../../../engine/random.ts";
import type { Outcome, Refused } from "../../../engine/rules.ts";
import type { Remark } from "../../../net/chat.ts";
import type { Wins } from "../series-score.ts";

export interface Verdict {
  readonly word: "verified" | "cheated" | "unverified" | "abandoned";
  /** What the peer did, to follow its name. */
  readonly what: string;
  readonly outcome: Outcome;
}

/** The other player. The table's listeners are called whenever any of this changes. */
export interface Peer {
  readonly name: string;
  readonly connection: "up" | "down" | "closed";
  /** The latest few. */
  readonly remarks: readonly Remark[];
  readonly verdict: Verdict | undefined;
  readonly awaitsReveal: boolean;
  /** In the games before this one. Each side counts for itself, from the same verdicts. */
  readonly earlierWins: Wins;
  /** For placing a fleet: nothing that the peer knows can predict it. */
  readonly secureRandom: Random;
  chat(text: string): void;
  resign(): Refused | undefined;
}

export function describeVerdict({ word, what }: Verdict, peerName: string): string {
  return `${word}: ${peerName} ${what}.`;
}
