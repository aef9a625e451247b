/** Something the user can mend. The message names the cause and the way out; no stack is shown. */
export class Problem extends Error {
  override readonly name = "Problem";
  /** @internal For its dialog, where it is not that something has failed. */
  declare readonly title?: string;
}

/** A value that is missing, malformed or out of range, or options that cannot combine. */
export class UsageProblem extends Problem {}

/** What `action` returns, or the `Problem` that it throws. */
export function orProblem<Value>(action: () => Value): Value | Problem {
  try {
    return action();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}
