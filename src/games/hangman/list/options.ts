/** A column's number, counted from 1, or its name in the header. */
export type ColumnName = number | string;

/** What the player has said about a list's layout. Whatever is missing is worked out. */
export interface ListOptions {
  /** Each line is one entry. */
  readonly phrases?: boolean;
  readonly column?: ColumnName;
  readonly clues?: ColumnName;
  readonly noHeader?: boolean;
}

export function namesColumns({ column, clues }: ListOptions): boolean {
  return column !== undefined || clues !== undefined;
}
