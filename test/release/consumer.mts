// A program written against release 1. Its author cannot be asked to change it, so do not change it.

import {
  type ArenaReport,
  type ArenaRun,
  type Battleship,
  type Bot,
  battleship,
  findBot,
  type GameRecord,
  type GameTypes,
  type Hangman,
  hangman,
  Match,
  type Outcome,
  type Player,
  Problem,
  type Random,
  Refused,
  type Rulebook,
  readRecord,
  recordOf,
  replay,
  runArena,
  type Snake,
  seededRandom,
  snake,
  type Trek,
  trek,
} from "parlor-games";
import * as v from "valibot";

type All<_Claims extends true[]> = never;
type Same<A, B> =
  (<X>() => X extends A ? 1 : 2) extends <X>() => X extends B ? 1 : 2 ? true : false;

/** Each value that a type can hold, with the path to it. */
type Leaves<T, Path extends string = ""> = 0 extends 1 & T
  ? [Path, "any"]
  : T extends readonly (infer Item)[]
    ? Leaves<Item, `${Path}[]`>
    : T extends object
      ? { [Key in keyof T & string]: Leaves<T[Key], `${Path}.${Key}`> }[keyof T & string]
      : [Path, T];
type Fits<A, B> = [A] extends [B] ? true : false;
/** For what a program reads: fields may be added, but none is widened, narrowed or dropped. */
type Reads<Now, Then> = Fits<Now, Then> extends true ? Fits<Leaves<Then>, Leaves<Now>> : false;
/** For what it also writes: any added field is optional. */
type Writes<Now, Then> = Fits<Then, Now> extends true ? Reads<Now, Then> : false;
type Numbers<Key extends string> = Record<Key, number>;

// What every game shares.

type Result = { winner: number | null; reason: string };
type NamedGame = { number: number; won: boolean; measure: number | null; reason: string };
type Played<T extends GameTypes> = readonly T["event"][] | Refused;
type Options<Game extends "hangman" | "snake" | "battleship" | "trek"> = NonNullable<
  ArenaRun<Game>["rules"]
>;

type Shared<
  T extends GameTypes,
  M extends Match<T> = Match<T>,
  R extends Rulebook<T>["rules"] = Rulebook<T>["rules"],
> = [
  Same<ReturnType<M["toMove"]>, number>,
  Same<ReturnType<M["outcome"]>, Outcome | undefined>,
  Same<NonNullable<ReturnType<M["outcome"]>>["winner"], number | null>,
  Same<ReturnType<M["score"]>, number | null>,
  Same<ReturnType<M["view"]>, T["view"]>,
  Same<ReturnType<M["play"]>, Played<T>>,
  Same<ReturnType<M["playText"]>, Played<T>>,
  Same<M["moves"], readonly string[]>,
  Same<M["events"], readonly T["event"][]>,
  Same<M["ending"], Outcome | undefined>,
  Same<M["setup"], T["setup"]>,
  Same<M["seed"], string>,
  Same<ReturnType<R["seats"]>, number>,
  Same<ReturnType<R["toMove"]>, number>,
  Same<ReturnType<R["play"]>, Played<T>>,
  Same<ReturnType<R["outcome"]>, Outcome | undefined>,
  Same<ReturnType<R["parseMove"]>, T["move"] | Refused>,
  Same<Parameters<Bot<T>>, [view: T["view"], random: Random]>,
  Same<ReturnType<Bot<T>>, T["move"]>,
];

export type Common = [
  All<Shared<Hangman>>,
  All<Shared<Snake>>,
  All<Shared<Battleship>>,
  All<Shared<Trek>>,
  All<Shared<GameTypes>>,
  All<
    [
      Writes<Outcome, Result>,
      Same<Player["kind"], "human" | "bot" | "peer">,
      Writes<Player, { kind: Player["kind"]; name: string }>,
      Same<GameRecord["setup"], unknown>,
      Writes<
        Omit<GameRecord, "setup">,
        Numbers<"format" | "rules"> &
          Record<"game" | "seed" | "moves", string> & {
            players: readonly Player[];
            ending?: Result;
          }
      >,
      Writes<
        ArenaReport,
        Record<"game" | "bot" | "rules" | "seed" | "measure", string> &
          Numbers<"games" | "wins" | "measured" | "forfeits"> &
          Record<"mean" | "stderr" | "median" | "max", number | null> & {
            histogram: readonly Numbers<"from" | "to" | "games">[];
            moveMs: Numbers<"mean" | "p99" | "max">;
            worst: NamedGame | null;
            firstForfeits: readonly NamedGame[];
          }
      >,
      Writes<Pick<ArenaRun<"trek">, "games" | "seed">, { games?: number; seed?: string }>,
      Same<Parameters<NonNullable<ArenaRun<"trek">["onRecord"]>>[0], GameRecord>,
      Writes<
        Options<"hangman">,
        {
          words?: string[];
          level?: "easy" | "normal" | "hard";
          minLength?: number;
          chances?: number;
          evil?: boolean;
          everyWord?: boolean;
        }
      >,
      Writes<
        Options<"snake">,
        { map?: string | Numbers<"width" | "height"> | SnakeMap; wrap?: boolean }
      >,
      Writes<Options<"battleship">, Partial<Omit<Sea, "solo">> & { against?: string }>,
      Writes<Options<"trek">, { difficult?: boolean; movement?: "exact" | "root" }>,
      Writes<Pick<Rulebook, "name" | "version">, { name: string; version: number }>,
      Same<Rulebook["scoring"]["better"], "higher" | "lower">,
      Same<Refused["reason"], string>,
    ]
  >,
];

// Each game's own types.

export type OfHangman = All<
  [
    Writes<
      Hangman["setup"],
      {
        candidates: readonly string[];
        alphabet: string;
        chances: number;
        evil: boolean;
        source: string;
        hint?: string;
      }
    >,
    Same<Hangman["move"], string>,
    Writes<Hangman["briefing"], { words: readonly string[] }>,
    Reads<
      Hangman["view"],
      Record<"pattern" | "alphabet" | "guessed" | "wrong" | "source", string> &
        Numbers<"chances" | "chancesLeft" | "candidateCount"> &
        Record<"canHint" | "evil", boolean> &
        Record<"hint" | "word", string | null>
    >,
    Reads<
      Hangman["event"],
      | { kind: "hit"; letter: string; times: number }
      | { kind: "miss"; letter: string }
      | { kind: "hint" }
    >,
  ]
>;

type Point = Numbers<"x" | "y">;
type SnakeMap = { name: string; rows: readonly string[] };

export type OfSnake = All<
  [
    Writes<Snake["setup"], SnakeMap & { wrap: boolean; speed: number }>,
    Same<Snake["move"], "up" | "down" | "left" | "right">,
    Same<Snake["briefing"], null>,
    Reads<
      Snake["view"],
      Numbers<
        "width" | "height" | "speed" | "length" | "capacity" | "eaten" | "steps" | "hunger"
      > & {
        mapName: string;
        map: readonly string[];
        head: Point;
        heading: Snake["move"];
        body: readonly Point[];
        food: Point | null;
        trail: readonly Point[];
      }
    >,
    Reads<
      Snake["event"],
      | { kind: "ate"; at: Point }
      | { kind: "crashed"; at: Point; into: "wall" | "body" }
      | { kind: "filled" }
    >,
  ]
>;

type Cell = Numbers<"row" | "column">;
type Sea = Numbers<"width" | "height"> &
  Record<"salvo" | "noTouch" | "solo", boolean> & { fleet: readonly number[] };
type Placement = Cell & { direction: "across" | "down" };
type ShipType = { name: string; length: number; letter: string };
type Shot = Cell & { result: "miss" | "hit" | "sunk"; ship?: string };
type Chart = {
  grid: readonly string[];
  shots: readonly Shot[];
  afloat: readonly ShipType[];
  ships: readonly (ShipType & Placement)[] | null;
};

export type OfBattleship = All<
  [
    Writes<Battleship["setup"], Sea>,
    Writes<
      Battleship["move"],
      { place: readonly Placement[] | "auto" } | { fire: readonly Cell[] }
    >,
    Same<Battleship["briefing"], null>,
    Reads<
      Battleship["view"],
      {
        rules: Sea;
        phase: "placing" | "firing" | "over";
        shotsDue: number;
        enemy: Chart;
        own: Chart;
      }
    >,
    Reads<
      Battleship["event"],
      | { type: "placed"; seat: number }
      | { type: "rolled"; rolls: readonly [number, number] }
      | { type: "fired"; seat: number; shots: readonly Shot[] }
    >,
  ]
>;

type Mission = { level: "normal" | "difficult" | "first-mission"; movement: "exact" | "root" };
type Readout = "scan" | "long" | "galaxy" | "report";
type Ending = "won" | "outOfTime" | "destroyed";
type Device =
  | "shortRangeSensor"
  | "chartDisplay"
  | "longRangeSensor"
  | "phasers"
  | "warpEngine"
  | "torpedoTubes"
  | "shield";
type Place = { quadrant: Cell; sector: Cell };
type TorpedoResult =
  | "missed"
  | "klingonDamaged"
  | "klingonDestroyed"
  | "baseDestroyed"
  | "absorbed"
  | "starDestroyed"
  | "nova";

export type OfTrek = All<
  [
    Writes<Trek["setup"], Mission>,
    Writes<
      Trek["move"],
      | { type: "warp"; course: number; distance: number }
      | { type: "torpedo"; course: number }
      | { type: "phasers"; energy: number }
      | { type: Readout }
    >,
    Same<Trek["briefing"], null>,
    Reads<
      Trek["view"],
      Mission &
        Numbers<"daysLeft" | "klingonsAtStart" | "klingonsLeft" | "basesLeft"> & {
          condition: "docked" | "red" | "yellow" | "green";
          ship: Place &
            Numbers<"energy" | "torpedoes" | "casualties"> & {
              damage: Numbers<Device>;
              docked: boolean;
            };
          here: {
            klingons: ({ sector: Cell } & Numbers<"phaserDamage" | "torpedoHits">)[];
            base: Cell | null;
            stars: Cell[];
            scanned: boolean;
          };
          chart: readonly (readonly (number | null)[])[];
          route: readonly Cell[];
          ending: Ending | null;
        }
    >,
    Reads<
      Trek["event"],
      | { type: "briefed"; klingons: number; bases: number }
      | { type: "readOut"; readout: Readout }
      | {
          type: "warped";
          course: number;
          distance: number;
          path: readonly Cell[];
          stoppedAt: Cell | null;
          blocked: boolean;
        }
      | { type: "storm" | "leftGalaxy" | "docked" }
      | ({ type: "arrived" } & Place)
      | {
          type: "phasersFired";
          energy: number;
          overloaded: boolean;
          hits: readonly { sector: Cell; damage: number; destroyed: boolean }[];
        }
      | { type: "torpedoFired"; course: number; track: readonly Cell[]; result: TorpedoResult }
      | { type: "klingonFired"; sector: Cell; damage: number }
      | { type: "mishap"; device: Device; daysToRepair: number; casualties: number }
      | { type: "repaired"; device: Device }
      | { type: "ended"; ending: Ending }
    >,
  ]
>;

/** With no default, this stops compiling if a game gains a kind of event. */
function tell(
  event: Hangman["event"] | Snake["event"] | Battleship["event"] | Trek["event"],
): string {
  const kind = "kind" in event ? event.kind : event.type;
  switch (kind) {
    case "hit":
    case "miss":
    case "hint":
    case "ate":
    case "crashed":
    case "filled":
    case "placed":
    case "rolled":
    case "fired":
    case "briefed":
    case "readOut":
    case "warped":
    case "storm":
    case "leftGalaxy":
    case "arrived":
    case "docked":
    case "phasersFired":
    case "torpedoFired":
    case "klingonFired":
    case "mishap":
    case "repaired":
    case "ended":
      return kind;
  }
}

// A game of the program's own, with only the members that release 1 asked for.

interface Nim extends GameTypes {
  readonly setup: { stones: number };
  readonly state: { stones: number; turn: number };
  readonly move: number;
  readonly view: number;
  readonly event: { took: number };
  readonly briefing: null;
}

const nim: Rulebook<Nim> = {
  name: "nim",
  version: 3,
  setupSchema: v.object({ stones: v.pipe(v.number(), v.minValue(1)) }),
  rules: {
    seats: () => 2,
    start: ({ stones }, random) => ({ state: { stones, turn: random.below(2) }, events: [] }),
    toMove: ({ turn }) => turn,
    play(state, took) {
      if (took < 1 || took > Math.min(3, state.stones)) return new Refused("Take 1 to 3.");
      state.stones -= took;
      state.turn = 1 - state.turn;
      return [{ took }];
    },
    view: ({ stones }) => stones,
    outcome: ({ stones, turn }) =>
      stones > 0 ? undefined : { winner: 1 - turn, reason: "took the last" },
    parseMove: (text) => (/^\d$/.test(text) ? Number(text) : new Refused("Give a digit.")),
    formatMove: String,
  },
  scoring: {
    unit: "stones",
    better: "lower",
    score: ({ stones }) => stones,
    category: () => "nim",
  },
  bots: [{ name: "perfect", summary: "leaves fours", create: () => (stones) => stones % 4 || 1 }],
};

// Code that serves any game.

const ME: Player = { kind: "human", name: "Me" };

function playOut<T extends GameTypes>(
  rulebook: Rulebook<T>,
  setup: T["setup"],
  name: string,
  briefing: T["briefing"],
) {
  const match = new Match(rulebook, setup, "pin");
  const bot: Bot<T> = findBot(rulebook, name).create(briefing);
  const random: Random = seededRandom("bot");
  while (!match.outcome()) {
    const played = match.play(bot(match.view(match.toMove()), random));
    if (played instanceof Refused) throw new Error(played.reason);
  }
  const players = Array.from({ length: rulebook.rules.seats(setup) }, () => ME);
  const again: Match<T> = replay(rulebook, readRecord(JSON.stringify(recordOf(match, players))));
  return again;
}

/** Plays a match again on the bare rules. */
function audit<T extends GameTypes>(match: Match<T>) {
  const { rules, scoring } = match.rulebook;
  const random = seededRandom(match.seed);
  const { state } = rules.start(match.setup, random);
  const seats: number[] = match.moves.map((text) => {
    const seat = match.rulebook.rules.toMove(state);
    const move = rules.parseMove(text);
    if (
      move instanceof Refused ||
      match.rulebook.rules.play(state, move, random) instanceof Refused
    )
      throw new Error(text);
    return seat;
  });
  return {
    isMatch: match instanceof Match,
    moves: match.moves.join(";"),
    seats: seats.join(""),
    outcomes: [match.outcome(), rules.outcome(state)],
    scores: [match.score(0), scoring.score(state, 0)],
    isSameView: JSON.stringify(rules.view(state, 0)) === JSON.stringify(match.view(0)),
  };
}

class Counted<T extends GameTypes> extends Match<T> {
  tries = 0;

  override play(move: T["move"]): readonly T["event"][] | Refused {
    this.tries++;
    return super.play(move);
  }
}

async function isProblem(attempt: () => unknown): Promise<boolean> {
  try {
    await attempt();
    return false;
  } catch (error) {
    return error instanceof Problem && error instanceof Error && error.name === "Problem";
  }
}

const word: Hangman["setup"] = {
  candidates: ["cab"],
  alphabet: "abcd",
  chances: 2,
  evil: false,
  source: "mine",
};
const yard: SnakeMap = { name: "yard", rows: ["########", "#......#", "#......#", "########"] };
const sea: Sea = { width: 5, height: 5, fleet: [3, 2], salvo: false, noTouch: false, solo: false };
const alphabetical: Bot<Hangman> = (view) =>
  [...view.alphabet].find((letter) => !view.guessed.includes(letter)) ?? "a";

const games = [
  playOut(hangman, word, "solver", { words: ["cab", "dab"] }),
  playOut(snake, { ...yard, wrap: false, speed: 5 }, "autopilot", null),
  playOut(battleship, sea, "thoughtful", null),
  playOut(trek, { level: "first-mission", movement: "exact" }, "autopilot", null),
] as const;
const all: Rulebook[] = [hangman, snake, battleship, trek];
const matches: Match<GameTypes>[] = [...games, playOut(nim, { stones: 10 }, "perfect", null)];
const anyBot: Bot<GameTypes> = alphabetical;
const anyMatch: Match<GameTypes> = new Match(hangman, word, "pin");

const resigned: Outcome = { winner: 1, reason: "resigned" };
const counted = new Counted(nim, { stones: 10 }, "pin");
const refusals = [counted.playText("2"), counted.play(9), counted.playText("two")];
counted.end(resigned);
const record: GameRecord = recordOf(counted, [ME, { kind: "peer", name: "You" }]);
const older: GameRecord = {
  format: 1,
  game: "nim",
  rules: 2,
  setup: { stones: 4 },
  seed: "",
  players: [ME, ME],
  moves: "1;3",
};

const blank: ArenaReport = {
  game: "nim",
  bot: "none",
  rules: "",
  seed: "",
  games: 0,
  wins: 0,
  measure: "",
  measured: 0,
  mean: null,
  stderr: null,
  median: null,
  max: null,
  histogram: [],
  moveMs: { mean: 0, p99: 0, max: 0 },
  worst: null,
  forfeits: 0,
  firstForfeits: [],
};
const duels: ArenaRun<"battleship"> = {
  games: 2,
  seed: "pin",
  rules: { width: 6, height: 6, fleet: [3], salvo: true, noTouch: true, against: "random" },
};
const reports: ArenaReport[] = [
  blank,
  await runArena("hangman", alphabetical, {
    games: 3,
    rules: { level: "easy", minLength: 9, chances: 20, evil: false },
  }),
  await runArena(
    "hangman",
    {
      name: "briefed",
      create:
        ({ words }) =>
        (view) =>
          words[0]?.[view.guessed.length] ?? "z",
    },
    { rules: { words: ["cab", "dog"], everyWord: true } },
  ),
  await runArena("snake", findBot(snake, "cycle"), { games: 1, rules: { map: yard, wrap: false } }),
  await runArena("battleship", findBot(battleship, "thoughtful"), duels),
  await runArena(
    "trek",
    () => {
      throw new Error("oops");
    },
    { games: 2, rules: { difficult: true, movement: "root" } },
  ),
];

// @ts-expect-error A bot for one game does not fit another.
export const misfit = () => runArena("snake", alphabetical);

const random = seededRandom("pin");
const BOTS = [
  ["greedy", "solver"],
  ["cycle", "autopilot"],
  ["random", "thoughtful", "admiral"],
  ["autopilot"],
];

console.log(
  JSON.stringify({
    rulebooks: all.map((rulebook, index) => {
      const { name, scoring, bots } = rulebook;
      return [
        name,
        scoring.unit,
        scoring.better,
        BOTS[index]?.every((bot) => bots.includes(findBot(rulebook, bot))),
      ];
    }),
    matches: matches.map(audit),
    events: games.map(({ events }) => [...new Set(events.map(tell))].join()),
    anyGame: anyMatch.play(anyBot(anyMatch.view(0), seededRandom(""))),
    subclass: [
      counted.tries,
      counted instanceof Match,
      refusals,
      counted.play(1) instanceof Refused,
    ],
    ended: [counted.ending, counted.outcome(), record, replay(nim, record).ending],
    older: replay({ ...nim, version: 2 }, older).outcome(),
    random: [
      random.below(1000),
      random.roll(6),
      random.fraction(),
      random.pick("abc"),
      random.shuffled([1, 2, 3, 4]),
    ],
    reports: reports.map(({ bot, games, wins, mean, forfeits }) => [
      bot,
      games,
      wins,
      mean,
      forfeits,
    ]),
    problems: await Promise.all(
      [
        () => new Match(nim, { stones: 0 }, ""),
        () => new Match(hangman, { ...word, chances: 0 }, ""),
        () => readRecord("{}"),
        () => replay(hangman, record),
        () => replay(nim, { ...older, rules: 3, moves: "4" }),
        () => replay(nim, { ...older, rules: 4 }),
        () => findBot(nim, "nobody"),
        () => runArena("hangman", alphabetical, { games: 0 }),
      ].map(isProblem),
    ),
  }),
);
