// A run in lines, to be read or heard. Each word is guessed just as in a single game.

import type { PlainMode, PlainSession } from "../../../kit/play.ts";
import { placeAmongBests, scoreToBeat } from "../../../kit/standing.ts";
import { type Lines, sayAll } from "../../../kit/terminal.ts";
import { grouped } from "../../../ui/text.ts";
import { guessInLines, status, WELCOME } from "../plain.ts";
import { guessAloud } from "../spoken.ts";
import { spelled } from "../spoken-word.ts";
import { RULES } from "./help.ts";
import { NEXT } from "./rules.ts";
import { lives, points, runRound, sumOf, wordsFound } from "./standing.ts";
import type { HangmanRun, View } from "./types.ts";

const SPOKEN_WELCOME = "Hangman run. Type a letter to guess it, or type help, hint or quit.";
const HELP = [
  ...RULES,
  "/hint   say what the word means, for a life (never your last) and the bonus",
  "/quit   leave; a run that you have begun is saved",
].join("\n");

export const plainRun: PlainMode<HangmanRun> = {
  endless: false,

  async play(session, lines) {
    const { table, controls, piped, spoken } = session;
    if (spoken) lines.say(SPOKEN_WELCOME);
    else if (!piped) lines.remark(WELCOME);
    while (!table.outcome()) {
      if (table.view().isBetweenWords) controls.play(NEXT);
      await guessWord(session, lines);
      if (table.view().word === null) return;
      sayAll(lines, afterWord(table.view(), spoken));
    }
    const view = table.view();
    const place = placeAmongBests(session, session.table.view().score);
    lines.say(`Run over: ${points(view.score)}. ${wordsFound(view)}.${place ? ` ${place}.` : ""}`);
  },
};

async function guessWord(session: PlainSession<HangmanRun>, lines: Lines): Promise<void> {
  const { table, piped, spoken } = session;
  const round = runRound(session);
  if (spoken) {
    return guessAloud(round, lines, { rules: RULES, standing: () => [standing(session)] });
  }
  const { topic } = table.view();
  sayAll(lines, ["", `${standing(session)}${topic ? ` The topic is ${topic}.` : ""}`]);
  if (!lines.ended) await guessInLines(round, lines, { piped, help: HELP });
  lines.say(table.view().word === null ? "" : status(round));
}

function standing(session: PlainSession<HangmanRun>): string {
  const view = session.table.view();
  const best = scoreToBeat(session);
  const toBeat = best === undefined ? "" : `, best ${grouped(best)}`;
  return `Word ${view.number}, worth ${sumOf(view)}. Score ${grouped(view.score)}${toBeat}.`;
}

function afterWord({ word, clue, awards, number }: View, spoken: boolean): string[] {
  const award = awards[number - 1];
  const livesBack = award?.livesBack ? `, and ${lives(award.livesBack)} back` : "";
  return [
    ...(spoken ? [`The word was ${word}: ${spelled(word ?? "")}`] : []),
    ...(clue ? [`Meaning: ${clue.replace(/\.*$/, ".")}`] : []),
    ...(award ? [`Found, for ${points(award.worth + award.bonus)}${livesBack}.`] : []),
  ];
}
