// The replays that a report carries, as the command packs them and the page unpacks them.

import type { SeatResult } from "./results.ts";

export interface ListedReplay {
  /** Its row in games.csv. */
  readonly number: number;
  /** Counted from 1. */
  readonly deal: number;
  /** By seat: a place in `names`, and how that bot did. */
  readonly bots: readonly number[];
  readonly results: readonly SeatResult["result"][];
  readonly ending: string;
  /** The record's file, whole. */
  readonly record: string;
}

export interface ReplayList {
  readonly names: readonly string[];
  readonly replays: readonly ListedReplay[];
  /** The browser version of Parlor, which plays them. */
  readonly site: { readonly page: string; readonly style: string; readonly script: string };
}
