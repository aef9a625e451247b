// Hangman in lines. Standard output is exact, for scripts; anything more goes to standard error.

import type { PlainMode } from "../../kit/play.ts";
import type { Lines } from "../../kit/terminal.ts";
import { type Round, singleRound, takeHint } from "./round.ts";
import { baseOf, lettersOf } from "./rules/letters.ts";
import { HINT } from "./rules/rules.ts";
import type { Hangman } from "./rules/types.ts";

/** Every letter is a guess, so an order begins with a mark. A script's marks are ignored. */
const ORDER = /^\s*(?:\/|\?\s*$)\s*(.*?)\s*$/;

export const WELCOME =
  "Type letters to guess them, /help for help, /hint for a hint or /quit to leave.";
const HELP = [
  "Find the word. Each letter that you type is a guess, and a wrong one costs a chance.",
  "/hint   say what the word means, for one chance (never your last)",
].join("\n");
const QUIT_HELP = "/quit   leave; a game that you have begun is saved";
const QUIT_RACE_HELP = "/quit   leave the race";

export const plainHangman: PlainMode<Hangman> = {
  endless: true,

  async play(session, lines) {
    if (session.spoken) return (await import("./spoken.ts")).playSpoken(session, lines);
    const { table, piped } = session;
    const round = singleRound(session);
    if (session.gameNumber === 1 || session.origin === "resumed") {
      const { topic } = table.view();
      if (!piped) lines.remark(WELCOME);
      if (topic) lines.remark(`The topic is ${topic}.`);
      lines.say("");
    }
    const help = `${HELP}\n${round.isRace ? QUIT_RACE_HELP : QUIT_HELP}`;
    await guessInLines(round, lines, { piped, help });

    const outcome = table.outcome();
    if (outcome) {
      lines.say(status(round));
      lines.say(outcome.winner === null ? "DEFEAT!" : "VICTORY!");
    }
    lines.say("");
  },
};

/** Returns once the word is found or lost, or the player quits, or input ends. */
export async function guessInLines(
  round: Round,
  lines: Lines,
  { piped, help }: { readonly piped: boolean; readonly help: string },
): Promise<void> {
  do {
    const line = (await lines.ask(`${status(round)}  `)) ?? "";
    const order = piped ? undefined : ORDER.exec(line)?.[1]?.toLowerCase();
    if (order === "quit" || order === "q") return;
    if (order === undefined) await guessEach(lettersOf(line, baseOf), round, lines);
    else lines.remark(order === HINT ? await takeHint(round) : help);
  } while (round.view().word === null && !lines.ended);
}

async function guessEach(letters: string[], { view, play }: Round, lines: Lines): Promise<void> {
  for (const letter of new Set(letters)) {
    if (view().word !== null) return;
    const isRepeat = view().guessed.includes(letter);
    const refused = isRepeat ? undefined : await play(letter);
    if (refused) lines.remark(refused.reason);
  }
}

export function status({ view, stake }: Round): string {
  const { word, pattern, chancesLeft, wrong } = view();
  return `solved ${word ?? pattern} | ${stake.many} ${chancesLeft} | wrong '${wrong}'`;
}
