// The galaxy is 8 by 8 quadrants, and each quadrant is 8 by 8 sectors.

export const GRID_SIZE = 8;

/** Both count from 1. Row 1 is the north edge, and column 1 the west edge. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

/** A place anywhere in the galaxy. */
export interface Location {
  readonly quadrant: Position;
  readonly sector: Position;
}

/** A displacement in sectors. */
export interface Offset {
  readonly east: number;
  readonly south: number;
}

/** Rows of columns, both counted from 0 as arrays are. */
export type Grid<Cell> = readonly (readonly Cell[])[];

export function gridOf<Cell>(cellFor: (position: Position) => Cell): Cell[][] {
  const rows: Cell[][] = [];
  for (let row = 1; row <= GRID_SIZE; row++) {
    const cells: Cell[] = [];
    for (let column = 1; column <= GRID_SIZE; column++) cells.push(cellFor({ row, column }));
    rows.push(cells);
  }
  return rows;
}

export function cellAt<Cell>(grid: Grid<Cell>, position: Position): Cell {
  const cell = grid[position.row - 1]?.[position.column - 1];
  if (cell === undefined) throw new RangeError(`${formatPosition(position)} is off the grid.`);
  return cell;
}

/** Every position, row by row. */
export function allPositions(): Position[] {
  const positions: Position[] = [];
  for (let row = 1; row <= GRID_SIZE; row++) {
    for (let column = 1; column <= GRID_SIZE; column++) positions.push({ row, column });
  }
  return positions;
}

/** The 3 by 3 block around `centre`, less what lies off the grid. */
export function blockAround(centre: Position): Position[] {
  const block: Position[] = [];
  for (const south of [-1, 0, 1]) {
    for (const east of [-1, 0, 1]) block.push(shifted(centre, { east, south }));
  }
  return block.filter(isOnGrid);
}

export function isOnGrid({ row, column }: Position): boolean {
  return row >= 1 && row <= GRID_SIZE && column >= 1 && column <= GRID_SIZE;
}

export function isSame(a: Position, b: Position): boolean {
  return a.row === b.row && a.column === b.column;
}

/** As a king moves: a diagonal step counts as one. */
export function stepsBetween(a: Position, b: Position): number {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column));
}

export function isBeside(a: Position, b: Position): boolean {
  return stepsBetween(a, b) === 1;
}

export function squaredDistance(a: Position, b: Position): number {
  return (a.row - b.row) ** 2 + (a.column - b.column) ** 2;
}

export function shifted({ row, column }: Position, { east, south }: Offset): Position {
  return { row: row + south, column: column + east };
}

export function offsetBetween(from: Position, to: Position): Offset {
  return { east: to.column - from.column, south: to.row - from.row };
}

/** A location as a position among all the galaxy's 64 by 64 sectors. */
export function galaxyWide({ quadrant, sector }: Location): Position {
  return {
    row: GRID_SIZE * (quadrant.row - 1) + sector.row,
    column: GRID_SIZE * (quadrant.column - 1) + sector.column,
  };
}

/** Null if `offset` leads out of the galaxy. */
export function locationAfter(from: Location, offset: Offset): Location | null {
  const { row, column } = shifted(galaxyWide(from), offset);
  const quadrant = { row: Math.ceil(row / GRID_SIZE), column: Math.ceil(column / GRID_SIZE) };
  const sector = { row: ((row - 1) % GRID_SIZE) + 1, column: ((column - 1) % GRID_SIZE) + 1 };
  return isOnGrid(quadrant) ? { quadrant, sector } : null;
}

export function formatPosition({ row, column }: Position): string {
  return `${row},${column}`;
}

export function formatLocation({ quadrant, sector }: Location): string {
  return `quadrant ${formatPosition(quadrant)} sector ${formatPosition(sector)}`;
}
