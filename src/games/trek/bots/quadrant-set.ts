import { GRID_SIZE, type Position } from "../rules/space.ts";

const HALF = 32;
const LAST_ROW_SHIFT = HALF - GRID_SIZE;
const WEST_COLUMN = 0x01010101;
const EAST_COLUMN = WEST_COLUMN << (GRID_SIZE - 1);

/**
 * A set of quadrants as 64 bits, a byte to a row. The route search makes thousands of sets for
 * each move, and `bigint` is far too slow for that, so they are kept as two 32-bit halves.
 */
export class QuadrantSet {
  private readonly north: number;
  private readonly south: number;

  private constructor(north: number, south: number) {
    this.north = north;
    this.south = south;
  }

  static of(quadrants: readonly Position[]): QuadrantSet {
    let north = 0;
    let south = 0;
    for (const { row, column } of quadrants) {
      const bit = (row - 1) * GRID_SIZE + column - 1;
      if (bit < HALF) north |= 1 << bit;
      else south |= 1 << (bit - HALF);
    }
    return new QuadrantSet(north, south);
  }

  get size(): number {
    return countBits(this.north) + countBits(this.south);
  }

  /** How many pairs of members lie side by side or one above the other. */
  get joins(): number {
    const { north, south } = this;
    return (
      countBits(north & eastward(north)) +
      countBits(south & eastward(south)) +
      countBits(north & (north << GRID_SIZE)) +
      countBits(south & ((south << GRID_SIZE) | (north >>> LAST_ROW_SHIFT)))
    );
  }

  overlaps(other: QuadrantSet): boolean {
    return ((this.north & other.north) | (this.south & other.south)) !== 0;
  }

  equals(other: QuadrantSet): boolean {
    return this.north === other.north && this.south === other.south;
  }

  without(other: QuadrantSet): QuadrantSet {
    return new QuadrantSet(this.north & ~other.north, this.south & ~other.south);
  }

  /** The members and their neighbours: all that long-range scans from them would show. */
  widened(): QuadrantSet {
    const north = this.north | eastward(this.north) | westward(this.north);
    const south = this.south | eastward(this.south) | westward(this.south);
    return new QuadrantSet(
      north | (north << GRID_SIZE) | (north >>> GRID_SIZE) | (south << LAST_ROW_SHIFT),
      south | (south << GRID_SIZE) | (south >>> GRID_SIZE) | (north >>> LAST_ROW_SHIFT),
    );
  }
}

function eastward(bits: number): number {
  return (bits << 1) & ~WEST_COLUMN;
}

function westward(bits: number): number {
  return (bits >>> 1) & ~EAST_COLUMN;
}

/** Adds neighbouring bits into pairs, the pairs into nibbles, and the nibbles into the top byte. */
function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
