import type { Presenter } from "../ui/screen.ts";

/** How the player is faced: with the full screen, or in plain mode. */
export type Terminal =
  | { readonly kind: "screen"; readonly stage: Presenter }
  | {
      readonly kind: "plain";
      readonly lines: Lines;
      /** Whether the lines are to be heard: short sentences, and a grid only on request. */
      readonly spoken?: boolean;
    };

/** Plain mode's lines. Control characters other than line ends never get through. */
export interface Lines {
  /** Writes to standard output, adding nothing. */
  write(text: string): void;
  /** Writes one line to standard output. */
  say(line: string): void;
  /**
   * Writes `prompt` and reads one line. Gives undefined at the end of input, or once `signal`
   * aborts, which leaves the line for the next question.
   */
  ask(prompt: string, signal?: AbortSignal): Promise<string | undefined>;
  /** Writes one line to standard error. */
  remark(line: string): void;
  /** Asks on standard error, and reads a line that a terminal does not show. */
  askSecret(prompt: string): Promise<string | undefined>;
  /** Puts all that was written and typed out of sight, before another player takes the seat. */
  cover(): void;
  /** False where a pipe or a file gives the answers, which a new question would put out of step. */
  readonly hasTypist: boolean;
  /** True once input is known to have ended, as it is after a last line with no newline. */
  readonly ended: boolean;
}

export function sayAll(lines: Lines, all: readonly string[]): void {
  for (const line of all) lines.say(line);
}
