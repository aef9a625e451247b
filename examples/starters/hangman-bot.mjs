// A Hangman bot for Parlor. It guesses the commonest English letters in turn.
//
// Measure it:  parlor arena hangman --exec "node hangman-bot.mjs" --record games
// Watch it:    parlor replay FILE, for any file in the folder games
// Beat this:   parlor arena hangman --bot greedy
//
// To make it better, change choose():
// - "hello" comes once, first. Its briefing.words is every word that may be played.
// - Keep only the words that fit the pattern, and guess the letter that most of them have.

import { createInterface } from "node:readline";

const LETTERS = "esiarntolcdupmghbyfvkwzxjq";

function choose(view) {
  // view.pattern      the word so far, such as "h_ll_"
  // view.guessed      every letter tried; view.wrong has those that missed
  // view.chancesLeft  how many more may miss
  // A move is one letter of view.alphabet.
  const isUntried = (letter) => view.alphabet.includes(letter) && !view.guessed.includes(letter);
  return [...LETTERS, ...view.alphabet].find(isUntried);
}

// The referee sends one line of JSON at a time, and wants one line back for each turn.
// So print nothing else. To see what your bot is thinking, use console.error(...),
// or add a "note" to the reply: the replay shows both, move by move.
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "turn") console.log(JSON.stringify({ move: choose(message.view) }));
}
