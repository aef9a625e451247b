import { MAX_HINT_LENGTH } from "../rules/limits.ts";
import type { Setup } from "../rules/types.ts";
import { hintOf, shortened } from "./hint.ts";
import { hintFrom, meaningOf } from "./meanings.ts";

/** The hint travels in the setup, so that a record needs no dictionary. */
export async function withHint(setup: Setup, clue?: string): Promise<Setup> {
  const [word = ""] = setup.candidates;
  const hint = (clue && hintOf(word, clue)) || hintFrom(await meaningOf(word, setup.topic));
  const explained = clue ? { ...setup, clue: shortened(clue, MAX_HINT_LENGTH) } : setup;
  return hint ? { ...explained, hint } : explained;
}
