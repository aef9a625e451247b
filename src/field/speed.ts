const SLOWEST_STEPS_PER_SECOND = 4;
const RATIO_BETWEEN_SPEEDS = 1.2;

/** The pace that `--speed` stands for. */
export function stepsPerSecondAt(speed: number): number {
  return SLOWEST_STEPS_PER_SECOND * RATIO_BETWEEN_SPEEDS ** (speed - 1);
}
