// Connect Four. Two players take turns to drop a disc into one of seven columns, where it falls to
// the lowest free place of six. Four in a line wins, and a full board with no line is a draw.

import { type Outcome, Refused, type Seat, type TurnRules } from "../../src/engine/rules.ts";

export const COLUMNS = 7;
export const ROWS = 6;
const LINE = [0, 1, 2, 3];
const WAYS = [
  { across: 1, up: 0 },
  { across: 0, up: 1 },
  { across: 1, up: 1 },
  { across: 1, up: -1 },
];

/** For each column, whose discs it holds, from the bottom up. */
export type Board = Seat[][];

export interface ConnectFour {
  readonly setup: null;
  readonly state: Board;
  /** A column, counted from 0. */
  readonly move: number;
  readonly view: Board;
  readonly event: never;
  readonly briefing: null;
}

export const rules: TurnRules<ConnectFour> = {
  seats: () => 2,
  start: () => ({ state: Array.from({ length: COLUMNS }, (): Seat[] => []), events: [] }),
  toMove: (board) => board.flat().length % 2,
  play(board, column) {
    if (!openColumns(board).includes(column)) return new Refused(`Column ${column + 1} is full.`);
    board[column]?.push(rules.toMove(board));
    return [];
  },
  // Nothing is hidden, but a bot must not be able to change the board.
  view: (board) => board.map((discs) => [...discs]),
  outcome(board): Outcome | undefined {
    const winner = [0, 1].find((seat) => hasLine(board, seat));
    if (winner !== undefined) return { winner, reason: "four in a line" };
    return openColumns(board).length === 0 ? { winner: null, reason: "a full board" } : undefined;
  },
  parseMove: (text) =>
    /^[1-7]$/.test(text.trim()) ? Number(text) - 1 : new Refused("A move is a column, 1 to 7."),
  formatMove: (column) => String(column + 1),
};

export function openColumns(board: Board): number[] {
  return board.flatMap((discs, column) => (discs.length < ROWS ? column : []));
}

export function hasLine(board: Board, seat: Seat): boolean {
  const startsLine = (column: number, row: number): boolean =>
    WAYS.some(({ across, up }) =>
      LINE.every((step) => board[column + step * across]?.[row + step * up] === seat),
    );
  return board.some((discs, column) => discs.some((_, row) => startsLine(column, row)));
}
