// The rules of a run.
//
// Words come one after another, each guessed as in a single game, from one stock of lives. A miss
// costs a life. So does a hint, which may not take the last. Finding a word gives lives back, and
// scores its worth, which grows from word to word, and a bonus. The bonus starts equal to the
// worth. Each miss takes a fifth of it, and a hint takes it all.
//
// The run ends when the lives are gone, or the words are.

import type { Random } from "../../../engine/random.ts";
import { type Outcome, Refused, type TurnRules } from "../../../engine/rules.ts";
import { BLANK, LATIN, letteringOf } from "../rules/letters.ts";
import { chancesLeft, HINT, hangmanRules } from "../rules/rules.ts";
import type * as Single from "../rules/types.ts";
import type { Award, Event, HangmanRun, Move, Setup, State, View } from "./types.ts";

export const NEXT: Move = "next";
/** A run starts with these, and never has more. */
export const LIVES = 12;
export const LIVES_FOR_A_WORD = 3;
/** For a word found with no miss and no hint. */
export const LIVES_FOR_A_CLEAN_WORD = 4;
export const RUN_WORDS = 30;
const FIRST_WORTH = 100;
const WORTH_STEP = 25;
const MISSES_THAT_END_THE_BONUS = 5;

const single = hangmanRules(letteringOf);

export const runRules: TurnRules<HangmanRun> = {
  seats: () => 1,
  toMove: () => 0,
  start: (setup, random) => ({
    state: { setup, number: 1, game: gameOf(setup, 1, LIVES, random), awards: [] },
    events: [],
  }),
  play: (state, move, random) => (move === NEXT ? goOn(state, random) : guess(state, move, random)),
  view,
  outcome,
  parseMove: (text) => (text.trim().toLowerCase() === NEXT ? NEXT : single.parseMove(text)),
  formatMove: (move) => move,
};

function worthOf(number: number): number {
  return FIRST_WORTH + WORTH_STEP * (number - 1);
}

export function scoreOf({ awards }: State): number {
  return awards.reduce((sum, { worth, bonus }) => sum + worth + bonus, 0);
}

function guess(state: State, move: Move, random: Random): readonly Event[] | Refused {
  if (isFound(state)) return new Refused("This word is found. Go on to the next.");
  if (move === HINT && livesOf(state) === 1 && !state.game.hintTaken) {
    return new Refused("A hint cannot take your last life.");
  }
  const events = single.play(state.game, move, random);
  if (isFound(state)) state.awards.push(awardFor(state));
  return events;
}

function awardFor(state: State): Award {
  const { pattern, wrong, hintTaken } = state.game;
  const earned = wrong.length === 0 && !hintTaken ? LIVES_FOR_A_CLEAN_WORD : LIVES_FOR_A_WORD;
  return {
    word: pattern,
    worth: worthOf(state.number),
    bonus: bonusOf(state),
    livesBack: Math.min(earned, LIVES - chancesLeft(state.game)),
  };
}

function bonusOf({ number, game }: State): number {
  const sharesLeft = game.hintTaken ? 0 : MISSES_THAT_END_THE_BONUS - game.wrong.length;
  return (worthOf(number) * Math.max(0, sharesLeft)) / MISSES_THAT_END_THE_BONUS;
}

function goOn(state: State, random: Random): readonly Event[] | Refused {
  if (!isFound(state)) return new Refused("Find this word first.");
  state.game = gameOf(state.setup, state.number + 1, livesOf(state), random);
  state.number++;
  return [{ kind: "next" }];
}

function gameOf(setup: Setup, number: number, lives: number, random: Random): Single.State {
  const { words, source, topic } = setup;
  const { word = "", hint, meaning: clue } = words[number - 1] ?? {};
  const told = { source, topic, hint, clue };
  const game = { ...told, candidates: [word], alphabet: LATIN, chances: lives, evil: false };
  return single.start(game, random).state;
}

function isFound({ game }: State): boolean {
  return !game.pattern.includes(BLANK);
}

function livesOf({ game, awards, number }: State): number {
  return chancesLeft(game) + (awards[number - 1]?.livesBack ?? 0);
}

function outcome(state: State): Outcome | undefined {
  if (state.awards.length === state.setup.words.length) {
    return { winner: 0, reason: "found every word" };
  }
  return livesOf(state) === 0 ? { winner: null, reason: "ran out of lives" } : undefined;
}

function view(state: State): View {
  return {
    ...single.view(state.game, 0),
    chances: LIVES,
    chancesLeft: livesOf(state),
    number: state.number,
    wordCount: state.setup.words.length,
    score: scoreOf(state),
    worth: worthOf(state.number),
    bonus: bonusOf(state),
    awards: [...state.awards],
    isBetweenWords: isFound(state) && !outcome(state),
  };
}
