// Hangman in lines. Standard output is exact, for scripts; anything more goes to standard error.

import type { PlainMode, PlainSession } from "../../kit/play.ts";
import type { Lines } from "../../kit/terminal.ts";
import { baseOf, lettersOf } from "./rules/letters.ts";
import type { Hangman, View } from "./rules/types.ts";

export const plainHangman: PlainMode<Hangman> = {
  endless: true,

  async play(session, lines) {
    const { table } = session;
    if (session.gameNumber === 1 || session.origin === "resumed") lines.say("");
    do {
      const line = await lines.ask(`${status(table.view())}  `);
      if (line !== undefined) guessEach(lettersOf(line, baseOf), session, lines);
    } while (!table.outcome() && !lines.ended);

    const outcome = table.outcome();
    if (outcome) {
      lines.say(status(table.view()));
      lines.say(outcome.winner === null ? "DEFEAT!" : "VICTORY!");
    }
    lines.say("");
  },
};

function guessEach(
  letters: string[],
  { table, controls }: PlainSession<Hangman>,
  lines: Lines,
): void {
  for (const letter of new Set(letters)) {
    if (table.outcome()) return;
    const isRepeat = table.view().guessed.includes(letter);
    const refused = isRepeat ? undefined : controls.play(letter);
    if (refused) lines.remark(refused.reason);
  }
}

function status({ word, pattern, chancesLeft, wrong }: View): string {
  return `solved ${word ?? pattern} | chances ${chancesLeft} | wrong '${wrong}'`;
}
