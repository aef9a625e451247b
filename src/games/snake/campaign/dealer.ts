// Which level comes next: the one after a win, the same after a crash, or the player's choice.

import { YOU } from "../../../engine/record.ts";
import type { Dealer } from "../../../kit/play.ts";
import type { Next, Services } from "../../../kit/services.ts";
import { CAMPAIGN, progressOf } from "../progress.ts";
import { finale } from "./finale.ts";
import { levelSelect } from "./level-select.ts";
import type { Campaign } from "./types.ts";

interface LastGame {
  readonly level: number;
  readonly isCleared: boolean;
  readonly next: Next;
}

export function campaignDealer({ terminal, results }: Services<Campaign>): Dealer<Campaign> {
  let last: LastGame | undefined;

  async function nextLevel(): Promise<number | undefined> {
    if (last?.next === "restart" || (last?.next === "again" && !last.isCleared)) return last.level;
    if (last?.next === "again" && last.level < CAMPAIGN.length) return last.level + 1;
    const progress = progressOf(results());
    const isNewcomer = !last && progress.reached === 1;
    if (isNewcomer || terminal.kind !== "screen") return progress.reached;
    const hasJustFinished = last?.isCleared && last.level === CAMPAIGN.length;
    if (hasJustFinished && progress.isComplete) await terminal.stage.show(finale(progress));
    const first = Math.min(last?.level ?? progress.reached, progress.reached);
    return terminal.stage.show(levelSelect(progress, first));
  }

  return {
    async deal() {
      const level = await nextLevel();
      return level === undefined ? undefined : { setup: { level }, players: [YOU] };
    },
    finished(table, next) {
      const isCleared = table.outcome()?.winner === table.seat;
      last = { level: table.view().level.number, isCleared, next };
    },
  };
}
