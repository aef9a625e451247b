/** Division with the fraction dropped. */
export function div(dividend: number, divisor: number): number {
  return Math.trunc(dividend / divisor);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The first item with the least cost. */
export function least<Item>(
  items: Iterable<Item>,
  costOf: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const cost = costOf(item);
    if (best === undefined || cost < bestCost) {
      best = item;
      bestCost = cost;
    }
  }
  return best;
}
