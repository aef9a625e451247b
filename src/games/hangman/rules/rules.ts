// The rules of Hangman.
//
// The player guesses letters. A right letter shows wherever it occurs, and a wrong one costs a
// chance. So does a hint, which may not take the last. Finding every letter wins, and running
// out of chances loses.
//
// The host holds a list of candidates and answers each guess so as to keep as many as it can.
// That is evil mode. A fair game is the same rule with one candidate.

import type { Random } from "../../../engine/random.ts";
import { type Outcome, Refused, type TurnRules } from "../../../engine/rules.ts";
import { BLANK, baseOf, type Lettering } from "./letters.ts";
import { blanksIn, familiesOf, patternOf, untried } from "./patterns.ts";
import type { Event, Hangman, Move, State, View } from "./types.ts";

export const HINT: Move = "hint";
const HINT_COST = 1;

/** The versions of the rules differ only in which letters are the same guess. */
export function hangmanRules(letteringOf: (alphabet: string) => Lettering): TurnRules<Hangman> {
  return {
    seats: () => 1,
    toMove: () => 0,

    start(setup) {
      const { candidates, alphabet } = setup;
      const pattern = patternOf(candidates[0] ?? "", new Set(alphabet), letteringOf(alphabet));
      const state = { setup, candidates, pattern, guessed: [], wrong: [], hintTaken: false };
      return { state, events: [] };
    },

    play(state, text, random) {
      const move = parseMove(text);
      if (move instanceof Refused) return move;
      const lettering = letteringOf(state.setup.alphabet);
      const event = move === HINT ? takeHint(state) : guess(state, move, lettering);
      if (event instanceof Refused) return event;
      if (outcome(state)) settleOnWord(state, random);
      return [event];
    },

    view,
    openView(state) {
      const [word = null, ...others] = state.candidates;
      return { ...view(state), word: others.length === 0 ? word : null };
    },
    outcome,
    parseMove,
    formatMove: (move) => move,
  };
}

export function chancesLeft({ setup, wrong, hintTaken }: State): number {
  return setup.chances - wrong.length - (hintTaken ? HINT_COST : 0);
}

function guess(state: State, move: Move, lettering: Lettering): Event | Refused {
  const letter = lettering(move) ?? move;
  const { alphabet } = state.setup;
  if (!alphabet.includes(letter)) {
    const letters = [...alphabet];
    const range = `${letters[0]} to ${letters.at(-1)}`;
    return new Refused(`"${letter}" is not in this game's alphabet, which runs from ${range}.`);
  }
  if (state.guessed.includes(letter)) return new Refused(`You have already tried "${letter}".`);

  state.guessed.push(letter);
  const blanksBefore = blanksIn(state.pattern);
  keepLargestFamily(state, lettering);
  const times = blanksBefore - blanksIn(state.pattern);
  if (times > 0) return { kind: "hit", letter, times };
  state.wrong.push(letter);
  return { kind: "miss", letter };
}

/** Of equal families, the one that shows least is kept, so a miss wins a tie. */
function keepLargestFamily(state: State, lettering: Lettering): void {
  const hidden = untried(state.setup.alphabet, state.guessed);
  const families = familiesOf(state.candidates, hidden, lettering);
  [state.pattern, state.candidates] = [...families].reduce((kept, family) => {
    const lead = family[1].length - kept[1].length || blanksIn(family[0]) - blanksIn(kept[0]);
    return lead > 0 ? family : kept;
  });
}

function takeHint(state: State): Event | Refused {
  const refusal = whyNoHint(state);
  if (refusal) return new Refused(refusal);
  state.hintTaken = true;
  return { kind: "hint" };
}

function whyNoHint(state: State): string | undefined {
  if (state.setup.evil) return "The evil host has no word in mind, so it has no hint.";
  if (state.setup.hint === undefined) return "There is no hint for this word.";
  if (state.hintTaken) return "You already have the hint.";
  if (chancesLeft(state) <= HINT_COST) return "A hint cannot take your last chance.";
  return undefined;
}

/** Even an evil host must name a word at the end. */
function settleOnWord(state: State, random: Random): void {
  state.candidates = [random.pick(state.candidates)];
}

function outcome(state: State): Outcome | undefined {
  if (!state.pattern.includes(BLANK)) return { winner: 0, reason: "found the word" };
  if (chancesLeft(state) === 0) return { winner: null, reason: "ran out of chances" };
  return undefined;
}

function view(state: State): View {
  const { setup } = state;
  const isOver = outcome(state) !== undefined;
  return {
    pattern: state.pattern,
    alphabet: setup.alphabet,
    guessed: state.guessed.join(""),
    wrong: state.wrong.join(""),
    chances: setup.chances,
    chancesLeft: chancesLeft(state),
    canHint: !isOver && whyNoHint(state) === undefined,
    hint: state.hintTaken ? (setup.hint ?? null) : null,
    word: isOver ? (state.candidates[0] ?? null) : null,
    ...(isOver && setup.clue !== undefined && { clue: setup.clue }),
    evil: setup.evil,
    candidateCount: state.candidates.length,
    source: setup.source,
    ...(setup.topic && { topic: setup.topic }),
  };
}

function parseMove(text: string): Move | Refused {
  const move = text.trim();
  if (move.toLowerCase() === HINT) return HINT;
  return baseOf(move) ?? new Refused('A move is one letter, such as "e".');
}
