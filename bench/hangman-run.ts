// Plays Hangman runs with models of people, and with the solver, to see how long they last.

import { Match } from "../src/engine/match.ts";
import { type Random, seededRandom } from "../src/engine/random.ts";
import { bestLetter } from "../src/games/hangman/bots/solver.ts";
import type { Topic } from "../src/games/hangman/rules/limits.ts";
import { blanksIn, patternOf, untried } from "../src/games/hangman/rules/patterns.ts";
import { HINT } from "../src/games/hangman/rules/rules.ts";
import { climb, ladderOf } from "../src/games/hangman/run/dealer.ts";
import { runRulebook } from "../src/games/hangman/run/rulebook.ts";
import { NEXT } from "../src/games/hangman/run/rules.ts";
import type { View } from "../src/games/hangman/run/types.ts";
import { bundledList } from "../src/games/hangman/words/lexicon.ts";
import { table } from "./support.ts";

const RUNS = Number(process.env.RUNS ?? 200);
const SEED = process.env.SEED ?? "report";
const SECONDS = { guess: 5, betweenWords: 6 };
const COMMONEST_FIRST = "eaiortnslcudpmhgbyfwkvxzjq";
/** How often a hint brings the word to mind. */
const HINT_HELPS = 0.6;
const SOLVER_WORK = 20_000;

/** Made afresh for each word. Only a hint may bring the `answer` to mind. */
type Player = (answer: string, random: Random) => (view: View, fitting: string[]) => string;

/**
 * Tries one of the `spread` commonest letters that are left, until a word that fits comes to
 * mind, which is likelier the more that shows. Takes a hint when low on lives.
 */
function person(spread: number, recall: number): Player {
  return (answer, random) => {
    const understandsHint = random.fraction() < HINT_HELPS;
    let idea = "";
    return ({ pattern, guessed, wrong, hint, canHint, chancesLeft }, fitting) => {
      const shown = 1 - blanksIn(pattern) / pattern.length;
      if (hint !== null && understandsHint) idea = answer;
      if (!fitting.includes(idea)) {
        idea = random.fraction() < recall * shown ** 2 ? random.pick(fitting) : "";
      }
      if (!idea && canHint && chancesLeft <= 4 && wrong.length >= 2) return HINT;
      const letters = [...untried(idea || COMMONEST_FIRST, guessed)];
      return random.pick(letters.slice(0, spread));
    };
  };
}

const PLAYERS: Readonly<Record<string, Player>> = {
  newcomer: person(5, 1),
  practised: person(2, 2),
  solver: () => (view, fitting) => bestLetter(fitting, view, SOLVER_WORK),
};

function playRun(player: Player, words: string[], known: readonly string[], random: Random) {
  const setup = { words: words.map((word) => ({ word, hint: "a hint" })), source: "bench" };
  const match = new Match(runRulebook, setup, "bench");
  const misses: number[] = [];
  let seconds = 0;
  for (const word of words) {
    const choose = player(word, random);
    let fitting = known.filter(({ length }) => length === word.length);
    for (let view = match.view(0); view.word === null; view = match.view(0)) {
      const hidden = untried(view.alphabet, view.guessed);
      fitting = fitting.filter((other) => patternOf(other, hidden) === view.pattern);
      match.playText(choose(view, fitting));
      seconds += SECONDS.guess;
    }
    misses.push(match.view(0).wrong.length);
    if (match.outcome()) break;
    match.playText(NEXT);
    seconds += SECONDS.betweenWords;
  }
  const { awards, score } = match.view(0);
  return { found: awards.length, score, minutes: Math.round(seconds / 60), misses };
}

/** The median, and the range of the middle 80%. */
function spreadOf(values: number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor(share * sorted.length)]?.toLocaleString("en");
  return `${at(0.5)} (${at(0.1)}–${at(0.9)})`;
}

const rows: string[][] = [];
for (const topic of [undefined, "animals"] satisfies (Topic | undefined)[]) {
  const { words: ladder } = await ladderOf(topic);
  const { words: known } = await bundledList(undefined, topic);
  for (const [name, player] of Object.entries(PLAYERS)) {
    const runs = Array.from({ length: RUNS }, (_, n) => {
      const random = seededRandom(`${SEED} ${n}`);
      return playRun(player, climb(ladder, random), known, random);
    });
    const reaching = (words: number) =>
      `${Math.round((100 * runs.filter(({ found }) => found >= words).length) / RUNS)}%`;
    const firstMisses = runs.reduce((sum, { misses }) => sum + (misses[0] ?? 0), 0) / RUNS;
    rows.push([
      `${name}, ${topic ?? "common words"}`,
      firstMisses.toFixed(1),
      ...[3, 15, 30].map(reaching),
      spreadOf(runs.map(({ found }) => found)),
      spreadOf(runs.map(({ score }) => score)),
      name === "solver" ? "" : spreadOf(runs.map(({ minutes }) => minutes)),
    ]);
  }
}
table(
  [
    "Hangman run",
    "Misses on word 1",
    "Finds 3",
    "Finds 15",
    "Finds 30",
    "Words",
    "Score",
    "Minutes",
  ],
  rows,
);
