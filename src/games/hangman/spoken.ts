// Hangman by ear: each guess is answered in a sentence, and the word is spelt out as it fills.

import type { PlainSession } from "../../kit/play.ts";
import { listed } from "../../kit/speech.ts";
import { type Lines, sayAll } from "../../kit/terminal.ts";
import { grouped } from "../../ui/text.ts";
import { type Round, singleRound, stakeLeft, takeHint } from "./round.ts";
import { baseOf, LATIN, letteringOf, lettersOf } from "./rules/letters.ts";
import type { Hangman, View } from "./rules/types.ts";
import { lengthSentence, nameOf, placesFound, spelled } from "./spoken-word.ts";
import { meaningOf } from "./words/meanings.ts";

const WELCOME = "Hangman. Type a letter to guess it, or type help, hint or quit.";
const RULES = [
  "Find the word. Each letter that you type is a guess, and a wrong one costs a chance.",
];
const orders = ({ stake, isRace }: Round): string[] => [
  "Type word, or only press Enter, to hear the word so far and your misses.",
  "Type misses for the wrong letters, or left for those that you have not tried.",
  `Type hint to hear what the word means, for ${stake.hintPrice}.`,
  "Type repeat to hear the last answer again.",
  `Type quit, back or exit to leave${isRace ? " the race" : ". A game that you have begun is saved"}.`,
  "To guess several letters at once, put spaces between them. Without spaces, you are asked first.",
];
const LEAVE = /^(\/?(quit|back|exit)|\/q)$/;
const REPEAT = /^\/?repeat$/;
const YES = /^y(es)?$/;

/** What is said of the game around a word. */
interface Telling {
  /** Comes first in the help. */
  readonly rules: readonly string[];
  /** Comes before the word so far. */
  standing(): string[];
}

export async function playSpoken(session: PlainSession<Hangman>, lines: Lines): Promise<void> {
  const { table, gameNumber, origin } = session;
  if (gameNumber === 1 || origin === "resumed") lines.say(WELCOME);
  await guessAloud(singleRound(session), lines, { rules: RULES, standing: () => [] });
  if (!table.outcome()) return;
  sayAll(lines, await ending(table.view()));
  lines.say(table.outcome()?.winner === null ? "DEFEAT!" : "VICTORY!");
}

/** Returns once the word is found or lost, or the player leaves. */
export async function guessAloud(round: Round, lines: Lines, telling: Telling): Promise<void> {
  let said: string[] | undefined = [...telling.standing(), ...opening(round)];
  sayAll(lines, said);
  while (round.view().word === null) {
    const line = await askUnlessLeaving(lines, "Guess: ");
    if (line === undefined) return;
    const order = line.toLowerCase();
    if (!REPEAT.test(order)) {
      said = (await answer(order, round, telling)) ?? (await guessIfMeant(line, round, lines));
    }
    if (!said) return;
    sayAll(lines, said);
  }
}

/** Undefined if the player leaves, or input ends. */
async function askUnlessLeaving(lines: Lines, question: string): Promise<string | undefined> {
  const line = (await lines.ask(question))?.trim();
  if (line === undefined) lines.say("");
  return line === undefined || LEAVE.test(line.toLowerCase()) ? undefined : line;
}

function opening(round: Round): string[] {
  const { pattern, alphabet, guessed, hint, evil, topic } = round.view();
  const letters = [...alphabet].map(nameOf);
  const isUntouched = guessed === "" && /^[_ ]+$/.test(pattern);
  return [
    ...(topic ? [`The topic is ${topic}.`] : []),
    ...(evil ? ["The host is evil: it picks no word, but it never lies."] : []),
    ...(alphabet === LATIN ? [] : [`The alphabet runs from ${letters[0]} to ${letters.at(-1)}.`]),
    ...(isUntouched ? [`${lengthSentence(pattern)} ${chances(round)}`] : position(round)),
    ...(hint === null ? [] : [sayable(`Hint: ${hint}`)]),
  ];
}

/** Undefined if the line is no order, and so is guesses. */
async function answer(
  order: string,
  round: Round,
  { rules, standing }: Telling,
): Promise<string[] | undefined> {
  const view = round.view();
  const help = [...rules, ...orders(round)];
  switch (order.replace(/^\//, "")) {
    case "":
    case "word":
      return [...standing(), ...position(round)];
    case "misses":
      return [misses(round)];
    case "left": {
      const untried = [...view.alphabet].filter((letter) => !view.guessed.includes(letter));
      return [`Not tried: ${listed(untried.map(nameOf))}.`];
    }
    case "hint":
      return [sayable(await takeHint(round)), chances(round)];
    case "help":
    case "?":
      return help;
    default:
      return order.startsWith("/") ? help : undefined;
  }
}

/** A word may be a mistyped order, and could cost the game. Undefined if the player leaves. */
async function guessIfMeant(
  line: string,
  round: Round,
  lines: Lines,
): Promise<string[] | undefined> {
  const letters = lettersOf(line, baseOf);
  const hasWord = line.split(/[\s,]+/).some((part) => new Set(lettersOf(part, baseOf)).size > 1);
  if (!hasWord) return guessEach(letters, round);
  const names = listed([...new Set(letters)].map(nameOf));
  const reply = await askUnlessLeaving(lines, `Guess the letters ${names}? Yes or no: `);
  if (reply === undefined) return undefined;
  if (YES.test(reply.toLowerCase())) return guessEach(letters, round);
  return ["Nothing was guessed. Type a letter, or help."];
}

async function guessEach(letters: string[], round: Round): Promise<string[]> {
  if (letters.length === 0) return ["That is no letter. Type one, or help."];
  const isOver = (): boolean => round.view().word !== null;
  const before = round.view();
  const news: string[] = [];
  for (const letter of new Set(letters)) if (!isOver()) news.push(await guess(letter, round));
  const after = round.view();
  if (isOver()) return [news.join(" ")];
  if (after.chancesLeft < before.chancesLeft) news.push(chances(round));
  const word = after.pattern === before.pattern ? [] : [`So far: ${spelled(after.pattern)}`];
  return [news.join(" "), ...word];
}

async function guess(typed: string, { view, play }: Round): Promise<string> {
  const { pattern: before, guessed, alphabet } = view();
  const letter = letteringOf(alphabet)(typed) ?? typed;
  if (guessed.includes(letter)) return `You have already tried ${nameOf(letter)}.`;
  const refused = await play(typed);
  if (refused) return refused.reason;
  const after = view().pattern;
  if (after === before) return `No ${nameOf(letter)}.`;
  return `${nameOf(letter)} is ${placesFound(before, after)}.`;
}

function position(round: Round): string[] {
  const { pattern, evil, candidateCount } = round.view();
  const hiding = `The host has ${grouped(candidateCount)} to choose from.`;
  return [
    `${lengthSentence(pattern)} ${spelled(pattern)}`,
    misses(round),
    ...(evil ? [hiding] : []),
  ];
}

function misses(round: Round): string {
  const letters = listed([...round.view().wrong].map(nameOf));
  return `${letters ? `Misses: ${letters}.` : "No misses."} ${chances(round)}`;
}

function chances(round: Round): string {
  return `${stakeLeft(round)} left.`;
}

async function ending({ word, clue, topic }: View): Promise<string[]> {
  if (word === null) return [];
  const meaning = clue?.replace(/\.$/, "") ?? (await meaningOf(word, topic))?.definition;
  const definition = meaning ? [`Meaning: ${meaning}.`] : [];
  return [`The word was ${word}: ${spelled(word)}`, ...definition];
}

/** A hint has a row of underscores wherever it would give the word away. */
function sayable(hint: string): string {
  return hint.replace(/_+/g, "blank");
}
