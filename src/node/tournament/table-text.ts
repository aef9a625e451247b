// The standings as lines of text, for the live table and for the end.

import type { Standing } from "../../engine/tournament/standings.ts";
import { capitalised, count, grouped, padded, textWidth, wrap } from "../../ui/text.ts";
import {
  intervalText,
  measureText,
  PROGRESS_HEADING,
  percentText,
  progressMeaning,
  ratingMeaning,
  ratingScale,
  ratingText,
  type Scale,
} from "./scale.ts";
import {
  closeGroups,
  describeFormat,
  firstForfeits,
  type Results,
  separatorFor,
  type Tournament,
} from "./tournament.ts";

const GAP = "  ";
const NARROWEST_NAME = 12;
const NARROWEST_CHART = 12;
const WIDEST_CHART = 40;

interface Column {
  readonly heading: string;
  /** When room is short, the highest goes first. */
  readonly spare: number;
  cell(standing: Standing): string;
}

function columnsOf(tournament: Tournament, standings: readonly Standing[]): Column[] {
  const tally = (heading: string, spare: number, field: "wins" | "draws" | "losses" | "forfeits") =>
    ({ heading, spare, cell: (row) => grouped(row[field]) }) satisfies Column;
  const isSolo = tournament.format === "solo";
  return [
    { heading: "Rating", spare: 0, cell: ({ rating }) => ratingText(tournament, rating) },
    { heading: "95% interval", spare: 1, cell: (row) => intervalText(tournament, row) },
    tally("Won", 2, "wins"),
    ...(standings.some(({ draws }) => draws > 0) ? [tally("Drawn", 4, "draws")] : []),
    tally("Lost", 5, "losses"),
    tally("Forfeits", 3, "forfeits"),
    ...(isSolo ? soloColumns(tournament) : []),
  ];
}

function soloColumns({ measure }: Tournament): Column[] {
  return [
    { heading: capitalised(measure), spare: 6, cell: (row) => measureText(row.measure) },
    { heading: PROGRESS_HEADING, spare: 7, cell: ({ progress }) => percentText(progress) },
  ];
}

/** A heading, and a line for each bot. Columns go, and then names are cut, to fit `width`. */
export function tableLines(
  tournament: Tournament,
  standings: readonly Standing[],
  width: number,
): string[] {
  const aligned = (cells: readonly string[]): string[] => {
    const widest = Math.max(...cells.map(({ length }) => length));
    return cells.map((cell) => cell.padStart(widest));
  };
  const ranks = aligned(["#", ...standings.map(({ rank }) => String(rank))]);
  const names = ["Name", ...standings.map(({ name }) => name)];
  const longestName = Math.max(...names.map(textWidth));
  let columns = columnsOf(tournament, standings).map(({ heading, spare, cell }) => ({
    spare,
    cells: aligned([heading, ...standings.map(cell)]),
  }));
  const line = (row: number, nameWidth: number): string =>
    [
      ranks[row],
      padded(names[row] ?? "", nameWidth),
      ...columns.map(({ cells }) => cells[row]),
    ].join(GAP);
  const room = (): number => width - line(0, 0).length;
  while (columns.length > 1 && room() < Math.min(longestName, NARROWEST_NAME)) {
    const sparest = Math.max(...columns.map(({ spare }) => spare));
    columns = columns.filter(({ spare }) => spare < sparest);
  }

  const nameWidth = Math.max(1, Math.min(longestName, room()));
  const chartWidth = Math.min(WIDEST_CHART, room() - nameWidth - GAP.length);
  const scale = ratingScale(standings);
  const chart = (standing: Standing): string =>
    chartWidth >= NARROWEST_CHART && Number.isFinite(width)
      ? GAP + intervalBar(standing, scale, chartWidth)
      : "";
  return [
    line(0, nameWidth),
    ...standings.map((standing, index) => line(index + 1, nameWidth) + chart(standing)),
  ];
}

function intervalBar({ low, rating, high }: Standing, scale: Scale, width: number): string {
  const cellOf = (value: number): number => Math.round(scale.along(value) * (width - 1));
  const [from, at, to] = [cellOf(low), cellOf(rating), cellOf(high)];
  return `${" ".repeat(from)}${"─".repeat(at - from)}●${"─".repeat(to - at)}`;
}

export function headline(tournament: Tournament): string {
  return `${tournament.title} (${tournament.rules}): ${describeFormat(tournament)}`;
}

/** `width` is the terminal's. Without one, nothing is cut or wrapped. */
export function resultLines(results: Results, width = Number.POSITIVE_INFINITY): string[] {
  const { tournament, standings } = results;
  const indented = (text: string): string[] =>
    wrap(text, width - 4).map((line, index) => (index === 0 ? "  " : "    ") + line);
  const section = (heading: string, items: readonly string[]): string[] =>
    items.length > 0 ? ["", ...wrap(heading, width), ...items.flatMap(indented)] : [];
  const forfeited = firstForfeits(results);
  const table = tableLines(tournament, standings, width);
  const got = table[0]?.includes(PROGRESS_HEADING) ? [progressMeaning(tournament)] : [];
  return [
    ...wrap(headline(tournament), width),
    "",
    ...table,
    "",
    ...[ratingMeaning(tournament), ...got].flatMap((sentence) => wrap(sentence, width)),
    ...section(
      "These cannot be told apart, so their order may be luck. More --games would help:",
      closeGroups(standings).map((names) => names.join(separatorFor(names))),
    ),
    ...section(
      "Late or broken replies, which this game forgives:",
      standings.flatMap(({ name, lapses }) => (lapses > 0 ? `${name}: ${grouped(lapses)}` : [])),
    ),
    ...section(
      "Forfeits, and the first of each:",
      standings.flatMap(({ name, forfeits }) => {
        const reason = forfeited.get(name);
        return reason ? `${name}, ${count(forfeits, "game")}: ${reason}` : [];
      }),
    ),
  ];
}
