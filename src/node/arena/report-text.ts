import type { Bin, FullReport } from "../../engine/arena/report.ts";
import type { Average } from "../../engine/arena/sums.ts";
import type { NamedGame } from "../../engine/arena/tally.ts";
import { count, grouped } from "../../ui/text.ts";
import { viewLines } from "./view-text.ts";

const BAR_WIDTH = 40;
const LABEL_WIDTH = 11;
const MOST_ENDINGS = 8;

export function reportLines(report: FullReport, worstRecord: string | undefined): string[] {
  const { games, wins, draws, lapses } = report;
  const share = (part: number): string =>
    `${grouped(part)} of ${count(games, "game")} (${percent(part / games)})`;
  return [
    `${report.bot} at ${report.game} (${report.rules}), seed "${report.seed}"`,
    "",
    ...rows("Wins", [share(wins)]),
    ...rows("Draws", draws > 0 ? [share(draws)] : []),
    ...rows("Progress", progressText(report)),
    ...rows("Overall", overallText(report)),
    ...rows("Mean", [meanText(report)]),
    ...rows("Score", scoreText(report)),
    ...rows("Endings", endingsText(report)),
    ...rows("Per move", [timesText(report)]),
    ...rows("Worst game", worstText(report, worstRecord)),
    ...rows(
      "Forgiven",
      lapses.map((each) => `${each.what} from ${each.bot}: ${grouped(each.count)}`),
    ),
    ...forfeitLines("Forfeits", report.forfeits, report.firstForfeits),
    ...firstViewLines(report),
    ...forfeitLines("Opponents' forfeits ", report.opponentForfeits, report.firstOpponentForfeits),
    ...histogramLines(report.histogram),
  ];
}

export function forfeitLine({ number, move, bot, reason }: NamedGame): string {
  return `Game ${number}, move ${move}${bot === undefined ? "" : `, ${bot}`}: ${reason}`;
}

function rows(label: string, texts: readonly string[]): string[] {
  return texts.map((text, index) => (index === 0 ? label : "").padEnd(LABEL_WIDTH) + text);
}

function progressText({
  progress: { mean, stderr, of },
  wins,
  games,
  forfeits,
}: FullReport): string[] {
  if (wins === games) return [];
  const scope = forfeits > 0 ? ", counting none for a forfeit" : "";
  const margin = games > 1 ? ` ± ${percent(stderr)}` : "";
  return [`${percent(mean)}${margin} ${of}${scope}`];
}

/** It comes before the mean, which flatters a bot that fails in its longest games. */
function overallText({ overall, measure, measured, games }: FullReport): string[] {
  if (!overall || measured === games || measured === 0) return [];
  const penalty = `counting ${grouped(overall.penalty)} for each game that the mean leaves out`;
  return [`${averageText(overall, games)} ${measure}, ${penalty}`];
}

function meanText(report: FullReport): string {
  const { mean, stderr, median, max, measure, measured, games } = report;
  if (mean === null || stderr === null || median === null || max === null) {
    return `none: ${whyNoMean(report)}`;
  }
  const scope = measured < games ? `, over ${count(measured, "game")}` : "";
  return `${averageText({ mean, stderr }, measured)} ${measure} (median ${grouped(median)}, worst ${grouped(max)}${scope})`;
}

function whyNoMean({ measure, wins, forfeits, games }: FullReport): string {
  if (forfeits === games) return "it forfeited every game";
  return wins === 0 ? `${measure} are counted only in a win` : "it won only by forfeits";
}

function timesText({ moveMs: { mean, p99, max } }: FullReport): string {
  if (max === 0) return "none was timed";
  return `mean ${ms(mean)}, 99th percentile ${ms(p99)}, slowest ${ms(max)}`;
}

function scoreText({ score, measure, games }: FullReport): string[] {
  if (!score || score.unit === measure) return [];
  const scope = score.games < games ? `, over ${count(score.games, "game")}` : "";
  return [`${averageText(score, score.games)} ${score.unit}${scope}`];
}

function endingsText({ endings }: FullReport): string[] {
  const width = grouped(endings[0]?.games ?? 0).length;
  const lines = endings
    .slice(0, MOST_ENDINGS)
    .map(({ games, result, reason }) => `${grouped(games).padStart(width)} ${result}: ${reason}`);
  const rest = endings.length - MOST_ENDINGS;
  return rest > 0 ? [...lines, `and ${count(rest, "other kind")}`] : lines;
}

function worstText({ worst, wins, draws, games, progress }: FullReport, record?: string): string[] {
  if (!worst) return [];
  const { number, won, move } = worst;
  const result = wins + draws < games ? "lost" : "drawn";
  const detail =
    move === undefined ? ` with ${percent(worst.progress ?? 0)} ${progress.of}` : " by a forfeit";
  return [
    `number ${number}, ${won ? "won" : result + detail}`,
    record
      ? `parlor replay ${record}`
      : `add --only ${number} --record DIR to keep it for a replay`,
  ];
}

function forfeitLines(label: string, total: number, named: readonly NamedGame[]): string[] {
  const isNew = ({ reason, bot }: NamedGame, index: number): boolean =>
    named.findIndex((game) => game.reason === reason && game.bot === bot) === index;
  return [
    ...rows(label, total > 0 ? [grouped(total)] : []),
    ...named.filter(isNew).map((game) => `  ${forfeitLine(game)}`),
  ];
}

function firstViewLines({ firstForfeits: [first] }: FullReport): string[] {
  if (!first) return [];
  const heading = `  Its view in game ${first.number}, at move ${first.move} (--json has all of it):`;
  return [heading, ...viewLines(first.view, "    ")];
}

/** One game has no scatter, and "± 0" would claim that the figure is exact. */
function averageText({ mean, stderr }: Average, games: number): string {
  const figure = (value: number): string =>
    mean >= 1000 ? grouped(Math.round(value)) : value.toFixed(2);
  return games > 1 ? `${figure(mean)} ± ${figure(stderr)}` : figure(mean);
}

/** A beginner's share of a large map is small, and must not read as nothing. */
function percent(share: number): string {
  return `${(100 * share).toFixed(share > 0 && share < 0.01 ? 2 : 1)}%`;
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
