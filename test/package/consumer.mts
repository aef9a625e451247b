// A stranger's program, compiled strictly against the packed library.

import * as parlor from "parlor-games";
import {
  type Battleship,
  type Bot,
  battleship,
  findBot,
  type Hangman,
  hangman,
  Match,
  Problem,
  Refused,
  readRecord,
  recordOf,
  replay,
  runArena,
  snake,
  snakepit,
  trek,
} from "parlor-games";

const alphabetical: Bot<Hangman> = (view) =>
  [...view.alphabet].find((letter) => !view.guessed.includes(letter)) ?? "a";

const setup: Hangman["setup"] = {
  candidates: ["cab"],
  alphabet: "abc",
  chances: 5,
  evil: false,
  source: "mine",
};
const match = new Match(hangman, setup, "seed");
match.play("a");
const refused = match.play("a") instanceof Refused;
match.playText("b");
match.playText("c");
const text = JSON.stringify(recordOf(match, [{ kind: "human", name: "Me" }]));

let badSetupIsAProblem = false;
try {
  new Match(hangman, { ...setup, chances: 0 }, "seed");
} catch (error) {
  badSetupIsAProblem = error instanceof Problem;
}

const throwing: Bot<Battleship> = () => {
  throw new Error("oops");
};

// @ts-expect-error A bot for one game does not fit another.
const _misfit = () => runArena("snake", alphabetical);

const rows = Array<string>(7).fill(".......");
const pitSetup = { name: "7x7", rows, wrap: false, snakes: 2, firstTo: 1, speed: 3 };
const pit = new Match(snakepit, pitSetup, "seed");
const movers = pit.movers();
for (const seat of movers) pit.playAs(seat, "up");
const bots = movers.map(() => ({ kind: "bot", name: "mine" }) as const);

const results = {
  pit: {
    movers,
    turn: replay(pit.rulebook, recordOf(pit, bots)).view(0).turn,
    games: (await runArena("snakepit", findBot(snakepit, "hungry"), { games: 2 })).games,
  },
  exports: Object.keys(parlor),
  refused,
  isMatch: replay(hangman, readRecord(text)) instanceof Match,
  strayRule: await runArena("trek", findBot(trek, "autopilot"), {
    rules: JSON.parse('{"hard":true}'),
  }).catch(String),
  badSetupIsAProblem,
  replayed: replay(hangman, readRecord(text)).view(0).word,
  own: (await runArena("hangman", alphabetical, { games: 5, rules: { chances: 26 } })).wins,
  forfeits: (await runArena("battleship", throwing, { games: 2 })).forfeits,
  cycle: (
    await runArena("snake", findBot(snake, "cycle"), {
      games: 2,
      rules: { map: { width: 8, height: 6 } },
    })
  ).wins,
  trek: (await runArena("trek", findBot(trek, "autopilot"), { games: 2 })).games,
  mean: (await runArena("battleship", findBot(battleship, "thoughtful"), { games: 30 })).mean,
};
console.log(JSON.stringify(results));
