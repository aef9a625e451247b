/** A square table of numbers, with the little algebra that ratings need. */
export class Matrix {
  readonly size: number;
  readonly #cells: Float64Array;

  constructor(size: number, cellAt: (row: number, column: number) => number = () => 0) {
    this.size = size;
    this.#cells = new Float64Array(size * size).map((_, at) =>
      cellAt(Math.floor(at / size), at % size),
    );
  }

  at(row: number, column: number): number {
    return this.#cells[row * this.size + column] ?? 0;
  }

  add(row: number, column: number, amount: number): void {
    this.#cells[row * this.size + column] = this.at(row, column) + amount;
  }

  addBothWays(a: number, b: number, amount: number): void {
    this.add(a, b, amount);
    this.add(b, a, amount);
  }

  rowSum(row: number): number {
    return this.#dot(row, () => 1);
  }

  times(other: Matrix): Matrix {
    return new Matrix(this.size, (row, column) => this.#dot(row, (at) => other.at(at, column)));
  }

  timesVector(vector: readonly number[]): number[] {
    return vector.map((_, row) => this.#dot(row, (at) => vector[at] ?? 0));
  }

  /** By Gauss–Jordan elimination. The matrix must be positive definite, so no pivot is zero. */
  inverse(): Matrix {
    const { size } = this;
    const left = new Matrix(size, (row, column) => this.at(row, column));
    const right = new Matrix(size, (row, column) => Number(row === column));
    for (let pivot = 0; pivot < size; pivot++) {
      for (let row = 0; row < size; row++) {
        if (row === pivot) continue;
        const factor = left.at(row, pivot) / left.at(pivot, pivot);
        for (let column = 0; column < size; column++) {
          left.add(row, column, -factor * left.at(pivot, column));
          right.add(row, column, -factor * right.at(pivot, column));
        }
      }
    }
    return new Matrix(size, (row, column) => right.at(row, column) / left.at(row, row));
  }

  #dot(row: number, valueAt: (index: number) => number): number {
    let total = 0;
    for (let at = 0; at < this.size; at++) total += this.at(row, at) * valueAt(at);
    return total;
  }
}
