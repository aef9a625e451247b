// A direction as records and outside bots write it.

import { Refused } from "../../engine/rules.ts";
import { DIRECTIONS, type Direction } from "./grid.ts";

const LETTERS = { up: "U", down: "D", left: "L", right: "R" } as const;
const MOVES_BY_TEXT = new Map<string, Direction>(
  DIRECTIONS.flatMap((direction) => [
    [LETTERS[direction], direction],
    [direction.toUpperCase(), direction],
  ]),
);

export function parseDirection(text: string): Direction | Refused {
  return (
    MOVES_BY_TEXT.get(text) ??
    MOVES_BY_TEXT.get(text.trim().toUpperCase()) ??
    new Refused("A move is up, down, left or right, or just U, D, L or R.")
  );
}

export function formatDirection(direction: Direction): string {
  return LETTERS[direction];
}
