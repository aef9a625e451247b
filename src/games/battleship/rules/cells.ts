/** Counted from 0, so B7 is row 1, column 6. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface SeaSize {
  readonly width: number;
  readonly height: number;
}

const LETTER_A = "A".charCodeAt(0);

export function rowName(row: number): string {
  return String.fromCharCode(LETTER_A + row);
}

export function cellName({ row, column }: Cell): string {
  return `${rowName(row)}${column + 1}`;
}

/** Reads `b7`, `B 7` or `7b`. The cell may yet be off the sea. */
export function parseCell(text: string): Cell | undefined {
  const [, before, digits, after] = /^([a-z]?) *(\d\d?) *([a-z]?)$/i.exec(text.trim()) ?? [];
  const letters = `${before}${after}`.toUpperCase();
  if (letters.length !== 1) return undefined;
  return { row: letters.charCodeAt(0) - LETTER_A, column: Number(digits) - 1 };
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}

export function isInside({ width, height }: SeaSize, { row, column }: Cell): boolean {
  return row >= 0 && row < height && column >= 0 && column < width;
}

/** A cell's place in reading order, for flat arrays. */
export function indexOfCell({ width }: SeaSize, { row, column }: Cell): number {
  return row * width + column;
}

export function cellAt({ width }: SeaSize, index: number): Cell {
  return { row: Math.floor(index / width), column: index % width };
}

export function everyCell(sea: SeaSize): Cell[] {
  return Array.from({ length: sea.width * sea.height }, (_, index) => cellAt(sea, index));
}

/** The cells that touch this one, corners included. */
export function cellsAround(sea: SeaSize, { row, column }: Cell): Cell[] {
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((across) => ({ row: row + down, column: column + across })))
    .filter((cell) => isInside(sea, cell) && !sameCell(cell, { row, column }));
}
