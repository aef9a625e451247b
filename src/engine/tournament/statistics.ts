/** A rating, and its 95% interval. */
export interface Estimate {
  readonly rating: number;
  readonly low: number;
  readonly high: number;
}

/** What either way of rating gives. A bot is its place in the roster. */
export interface Ratings {
  of(bot: number): Estimate;
  /** Whether the two are further apart than luck would put two equals, 95 times in 100. */
  differ(a: number, b: number): boolean;
}

const FIRST_MARGINS = [Number.POSITIVE_INFINITY, 12.706, 4.303, 3.182, 2.776];

/** How many standard errors a 95% interval reaches each way: Student's t, by its series in 1/df. */
export function margin95(degreesOfFreedom: number): number {
  const df = Math.max(0, degreesOfFreedom);
  return FIRST_MARGINS[df] ?? 1.96 + 2.372 / df + 2.823 / df ** 2 + 2.556 / df ** 3;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The sum of the squared distances from the mean. */
export function scatter(values: readonly number[]): number {
  const middle = mean(values);
  return sum(values.map((value) => (value - middle) ** 2));
}
