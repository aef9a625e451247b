import type { ArenaReport, Bin } from "../../engine/arena/report.ts";
import { count, grouped } from "../../ui/text.ts";

const BAR_WIDTH = 40;
const LABEL_WIDTH = 11;

export function reportLines(report: ArenaReport, worstRecord: string | undefined): string[] {
  const { games, wins, worst, moveMs } = report;
  const row = (label: string, text: string): string => label.padEnd(LABEL_WIDTH) + text;
  const percent = ((100 * wins) / games).toFixed(1);
  const replay = worstRecord
    ? `parlor replay ${worstRecord}`
    : "add --record DIR to keep it for a replay";
  return [
    `${report.bot} at ${report.game} (${report.rules}), seed "${report.seed}"`,
    "",
    row("Wins", `${grouped(wins)} of ${count(games, "game")} (${percent}%)`),
    row("Mean", meanText(report)),
    row(
      "Per move",
      `mean ${ms(moveMs.mean)}, 99th percentile ${ms(moveMs.p99)}, slowest ${ms(moveMs.max)}`,
    ),
    ...(worst
      ? [
          row("Worst game", `number ${worst.number}, ${worst.won ? "won" : "lost"}`),
          row("", replay),
        ]
      : []),
    ...(report.forfeits > 0 ? [row("Forfeits", grouped(report.forfeits))] : []),
    ...report.firstForfeits
      .filter(({ reason }, index, all) => all.findIndex((game) => game.reason === reason) === index)
      .map(({ number, reason }) => `  Game ${number}: ${reason}`),
    ...histogramLines(report.histogram),
  ];
}

function meanText({ mean, stderr, median, max, measure, measured, games }: ArenaReport): string {
  if (mean === null || stderr === null || median === null || max === null) {
    return `none: no game counted toward ${measure}`;
  }
  const figure = (value: number): string =>
    mean >= 1000 ? grouped(Math.round(value)) : value.toFixed(2);
  const scope = measured < games ? `, over ${count(measured, "game")}` : "";
  return `${figure(mean)} ± ${figure(stderr)} ${measure} (median ${grouped(median)}, worst ${grouped(max)}${scope})`;
}

function ms(value: number): string {
  return `${value >= 100 ? Math.round(value) : Number(value.toPrecision(2))} ms`;
}

function histogramLines(bins: readonly Bin[]): string[] {
  const label = ({ from, to }: Bin): string =>
    from === to ? grouped(from) : `${grouped(from)}-${grouped(to)}`;
  const labelWidth = Math.max(0, ...bins.map((bin) => label(bin).length));
  const tallest = Math.max(1, ...bins.map(({ games }) => games));
  const lines = bins.map((bin) => {
    const bar = "█".repeat(Math.ceil((bin.games / tallest) * BAR_WIDTH));
    return `${label(bin).padStart(labelWidth)} │${bar} ${grouped(bin.games)}`;
  });
  return lines.length > 0 ? ["", ...lines] : [];
}
