// The guessing of one word, which a single game and a run have in common.

import type { Refused } from "../../engine/rules.ts";
import type { Session } from "../../kit/play.ts";
import { count } from "../../ui/text.ts";
import { HINT } from "./rules/rules.ts";
import type { Hangman, Move, View } from "./rules/types.ts";

/** The name for what a miss costs. */
export interface Stake {
  readonly one: string;
  readonly many: string;
  /** All that a hint costs, such as "a chance". */
  readonly hintPrice: string;
}

export interface Round {
  readonly stake: Stake;
  /** Whether leaving gives the game up, where otherwise it is saved. */
  readonly isRace?: boolean;
  view(): View;
  /** Does nothing in a replay. In a room, the answer comes later. */
  play(move: Move): Refused | undefined | Promise<Refused | undefined>;
}

export function singleRound({ table, controls, inRoom }: Session<Hangman>): Round {
  return {
    stake: { one: "chance", many: "chances", hintPrice: "a chance" },
    view: () => table.view(),
    isRace: inRoom !== undefined,
    play: (move) => controls?.send?.(move) ?? controls?.play(move),
  };
}

/** Such as "3 chances". */
export function stakeLeft({ stake, view }: Round): string {
  return count(view().chancesLeft, stake.one, stake.many);
}

/** The hint, or why there is none. Once paid for, it can be had again. */
export async function takeHint({ view, play }: Round): Promise<string> {
  const refused = view().hint === null ? await play(HINT) : undefined;
  return refused?.reason ?? `Hint: ${view().hint}`;
}
