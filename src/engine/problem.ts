/** Something the user can mend. The message names the cause and the way out; no stack is shown. */
export class Problem extends Error {
  override readonly name = "Problem";
}

/** A value that is missing, malformed or out of range, or options that cannot combine. */
export class UsageProblem extends Problem {}
