import type { PlainSession } from "../../kit/play.ts";
import { HINT } from "./rules/rules.ts";
import type { Hangman } from "./rules/types.ts";

/** The hint, or why there is none. Once paid for, it can be had again. */
export function takeHint({ table, controls }: PlainSession<Hangman>): string {
  const refused = table.view().hint === null ? controls.play(HINT) : undefined;
  return refused?.reason ?? `Hint: ${table.view().hint}`;
}
