// A mean and its error in constant memory. Sums of whole numbers are the same in any order.

export interface Sums {
  count: number;
  total: number;
  squares: number;
}

export interface Average {
  readonly mean: number;
  readonly stderr: number;
}

export function noSums(): Sums {
  return { count: 0, total: 0, squares: 0 };
}

export function addTo(sums: Sums, value: number): void {
  sums.count++;
  sums.total += value;
  sums.squares += value * value;
}

export function mergeInto(sums: Sums, other: Sums): void {
  sums.count += other.count;
  sums.total += other.total;
  sums.squares += other.squares;
}

/** Of at least one value, each of which was `scale` times its true size. */
export function averageOf({ count, total, squares }: Sums, scale = 1): Average {
  const mean = total / count;
  const variance = count > 1 ? Math.max(0, squares - total * mean) / (count - 1) : 0;
  return { mean: mean / scale, stderr: Math.sqrt(variance / count) / scale };
}
