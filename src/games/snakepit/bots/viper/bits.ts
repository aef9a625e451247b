// A set of cells, one bit to a cell, so that one operation works on 32 of them.

import type { Cell } from "../../../../field/maps/grid.ts";

/** Cell `n` is bit `n % 32` of word `Math.floor(n / 32)`. */
export type Bits = Int32Array;

/** The last word is spare and stays empty, so that a loop may look one word ahead. */
export function noBits(cells: number): Bits {
  return new Int32Array(Math.ceil(cells / 32) + 1);
}

// JavaScript takes a shift's count modulo 32, so `1 << cell` is the cell's bit within its word.

export function has(bits: Bits, cell: Cell): boolean {
  return ((bits[cell >> 5] ?? 0) & (1 << cell)) !== 0;
}

export function add(bits: Bits, cell: Cell): void {
  bits[cell >> 5] = (bits[cell >> 5] ?? 0) | (1 << cell);
}

export function remove(bits: Bits, cell: Cell): void {
  bits[cell >> 5] = (bits[cell >> 5] ?? 0) & ~(1 << cell);
}

/** The 32 bits from `cell` on. Those before the first cell or after the last are 0. */
export function wordFrom(bits: Bits, cell: Cell): number {
  const index = cell >> 5;
  if (index < -1 || index >= bits.length - 1) return 0;
  const low = index < 0 ? 0 : (bits[index] ?? 0);
  // Two shifts, since a single one of 32 would be no shift at all.
  return (low >>> cell) | (((bits[index + 1] ?? 0) << 1) << ~cell);
}

/** Counts a word's bits: in pairs, then in fours, then in bytes, which the product adds up. */
export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
