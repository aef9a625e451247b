import Papa from "papaparse";
import { endingOf } from "../../engine/tournament/results.ts";
import { arenaSeedOf, namesIn, type Results, recordPath } from "./tournament.ts";

type Cell = string | number | null;

/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** A spreadsheet would run these as formulas, so they are given an apostrophe. */
const FORMULA = /^\s*[=+\-@]/;

function csvOf(rows: Cell[][]): string {
  const table = Papa.unparse(rows, {
    escapeFormulae: FORMULA,
    // Some spreadsheets split at these too.
    quotes: (cell: Cell) => /[;\t]/.test(String(cell)),
  });
  return `${BYTE_ORDER_MARK}${table}\r\n`;
}

const COUNTS = ["games", "wins", "draws", "losses", "forfeits", "lapses"] as const;
const FIGURES = [
  "rank",
  "name",
  "rating",
  "low",
  "high",
  ...COUNTS,
  "measure",
  "progress",
] as const;

export function standingsCsv({ standings }: Results): string {
  const rows = standings.map((standing) => [
    ...FIGURES.map((figure) => standing[figure]),
    standing.closeTo.join(" / "),
  ]);
  return csvOf([[...FIGURES, "cannot be told from"], ...rows]);
}

export function gamesCsv({ tournament, played }: Results): string {
  const seatFields = ["name", "result", "measure", "progress"];
  const suffixes = tournament.format === "duels" ? [" 1", " 2"] : [""];
  const seatHeadings = suffixes.flatMap((suffix) => seatFields.map((field) => field + suffix));
  const rows = played.map((game, index): Cell[] => {
    const names = namesIn(tournament, game);
    return [
      index + 1,
      game.deal + 1,
      ...game.seats.flatMap(({ result, measure, progress }, seat) => [
        names[seat] ?? "",
        result,
        measure,
        Number(progress.toFixed(4)),
      ]),
      game.moves,
      endingOf(game),
      arenaSeedOf(tournament, game),
      game.wasPlayed ? recordPath(game) : null,
    ];
  });
  return csvOf([["game", "deal", ...seatHeadings, "moves", "ending", "seed", "record"], ...rows]);
}
