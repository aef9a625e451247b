export type Row = readonly string[];

/** Rows of cells, from a file of any kind. They are not all held at once: there may be millions. */
export interface Table {
  /** The first rows, from which the layout is judged. */
  readonly sample: readonly Row[];
  /** The columns' names, if the file has them apart from its rows. */
  readonly names?: Row;
  /** Set if the file marks its first row as a header. */
  readonly startsWithHeader?: boolean;
  /** Set if no row can be a header or a title. */
  readonly isAllData?: boolean;
  /** What stood between the cells, to mend a clue that had one in it. */
  readonly separator?: string;
  /** Visits every row, those of the sample first. */
  forEachRow(visit: (row: Row) => void): void;
}

export const SAMPLE_ROWS = 200;

/** The cells that are not empty. */
export function filled(cells: Row): string[] {
  return cells.filter((cell) => cell !== "");
}

export function columnOf(rows: readonly Row[], column: number): string[] {
  return filled(rows.map((row) => row[column] ?? ""));
}

/** The commonest number of cells in a row that has several, and the smaller on a tie. */
export function usualWidth(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
  const [commonest] = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  return commonest?.[0] ?? 1;
}
