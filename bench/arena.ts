// Runs `parlor arena` for the benchmarks, on a seed that no bot was tuned on.

import type { ArenaReport } from "../src/engine/arena/report.ts";
import { grouped } from "../src/ui/text.ts";
import { PARLOR, table, tempFolder, timeCommand } from "./support.ts";

export function runArena(args: string): { report: ArenaReport; ms: number } {
  const words = ["arena", ...args.split(" "), "--seed", "report", "--json"];
  const { stdout, ms } = timeCommand([PARLOR, ...words], tempFolder());
  return { report: JSON.parse(stdout), ms };
}

export function strengthTable(runs: readonly string[]): void {
  const rows = runs.map((args) => {
    const { games, wins, mean, stderr, measure, moveMs } = runArena(args).report;
    const figure = (value: number | null): string =>
      (mean ?? 0) >= 1000 ? grouped(Math.round(value ?? 0)) : (value ?? 0).toFixed(2);
    return [
      `\`${args}\``,
      `${grouped(wins)} of ${grouped(games)} (${((100 * wins) / games).toFixed(2)}%)`,
      `${figure(mean)} ± ${figure(stderr)} ${measure}`,
      ...[moveMs.p99, moveMs.max].map((ms) => `${Number(ms.toPrecision(2))} ms`),
    ];
  });
  table(["`parlor arena …`", "Wins", "Mean", "99% of moves", "Slowest"], rows);
}
