import type { HelpSection } from "../../../ui/widgets/help.ts";
import { controlsHelp } from "../screen/help.ts";
import { LIVES, LIVES_FOR_A_CLEAN_WORD, LIVES_FOR_A_WORD, RUN_WORDS } from "./rules.ts";

export const RULES = [
  `Find up to ${RUN_WORDS} words, each harder than the last, with ${LIVES} lives for them all.`,
  `A wrong letter costs a life. A word gives ${LIVES_FOR_A_WORD} back, or ${LIVES_FOR_A_CLEAN_WORD} with no miss or hint.`,
  "Each word is worth more than the last, and its bonus can double that.",
  "A miss takes a fifth of the bonus, and a hint takes it all.",
];

export const HELP: readonly HelpSection[] = [
  { heading: "Rules", entries: [RULES.slice(0, 2).join(" "), "", RULES.slice(2).join(" ")] },
  ...controlsHelp("a life (never your last) and the bonus", "A life"),
];
