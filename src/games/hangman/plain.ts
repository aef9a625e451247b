// Hangman in lines. Standard output is exact, for scripts; anything more goes to standard error.

import type { PlainMode, PlainSession } from "../../kit/play.ts";
import type { Lines } from "../../kit/terminal.ts";
import { takeHint } from "./plain-hint.ts";
import { baseOf, lettersOf } from "./rules/letters.ts";
import { HINT } from "./rules/rules.ts";
import type { Hangman, View } from "./rules/types.ts";

/** Every letter is a guess, so an order begins with a mark. A script's marks are ignored. */
const ORDER = /^\s*(?:\/|\?\s*$)\s*(.*?)\s*$/;

const WELCOME = "Type letters to guess them, /help for help, /hint for a hint or /quit to leave.";
const HELP = [
  "Find the word. Each letter that you type is a guess, and a wrong one costs a chance.",
  "/hint   say what the word means, for one chance (never your last)",
  "/quit   leave; a game that you have begun is saved",
].join("\n");

export const plainHangman: PlainMode<Hangman> = {
  endless: true,

  async play(session, lines) {
    if (session.spoken) return (await import("./spoken.ts")).playSpoken(session, lines);
    const { table, piped } = session;
    if (session.gameNumber === 1 || session.origin === "resumed") {
      if (!piped) lines.remark(WELCOME);
      lines.say("");
    }
    do {
      const line = (await lines.ask(`${status(table.view())}  `)) ?? "";
      const order = piped ? undefined : ORDER.exec(line)?.[1]?.toLowerCase();
      if (order === "quit" || order === "q") break;
      if (order === undefined) guessEach(lettersOf(line, baseOf), session, lines);
      else lines.remark(order === HINT ? takeHint(session) : HELP);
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
