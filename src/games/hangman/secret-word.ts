// Asks one of two players for the word that the other must find.

import type { Lines, Terminal } from "../../kit/terminal.ts";
import { prompt } from "../../ui/widgets/dialogs.ts";
import { MAX_WORD_LENGTH } from "./rules/limits.ts";
import { FLAWS, flawOf, tidied } from "./words/entries.ts";

/** Undefined if they back out. */
export async function askForSecret(terminal: Terminal): Promise<string | undefined> {
  const typed =
    terminal.kind === "plain"
      ? await askInLines(terminal.lines)
      : await terminal.stage.show(
          prompt({
            title: "Hangman for two",
            color: "rose",
            message: "Guesser, look away. Host, type a word or phrase.",
            maxLength: MAX_WORD_LENGTH,
            mask: "•",
            check: complaintAbout,
          }),
        );
  return typed === undefined ? undefined : asEntry(typed);
}

async function askInLines(lines: Lines): Promise<string | undefined> {
  for (;;) {
    const typed = await lines.askSecret("Host, type a word or phrase: ");
    const complaint = typed === undefined ? undefined : complaintAbout(typed);
    if (!complaint) return typed;
    lines.remark(complaint);
  }
}

function asEntry(typed: string): string {
  return tidied(typed).replace(/\s+/g, " ").trim();
}

function complaintAbout(typed: string): string | undefined {
  const flaw = flawOf(asEntry(typed));
  return flaw && `A word with ${FLAWS[flaw]} cannot be played. Try another.`;
}
