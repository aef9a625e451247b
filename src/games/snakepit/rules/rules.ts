// The rules of a match. turn.ts has those of a turn, and start.ts those of the start.
//
// - A round ends when at most one snake is left. If the last ones go out together, it is drawn.
// - The first snake to win `firstTo` rounds wins. With `firstTo` 1 there is a single round.
// - If nobody has by round 99, the snake that has won the most rounds wins.
// - A snake that forfeits leaves before the others move, and stays out for the rest of the match.

import type { Random } from "../../../engine/random.ts";
import { type JointRules, type Outcome, Refused, type Seat } from "../../../engine/rules.ts";
import { formatDirection, parseDirection } from "../../../field/maps/directions.ts";
import { DIRECTIONS, type Direction, type Point } from "../../../field/maps/grid.ts";
import { Board } from "./board.ts";
import { exitInWords, snakeNumbered } from "./exits.ts";
import { MOST_ROUNDS, START_LENGTH } from "./limits.ts";
import { startingPosition } from "./start.ts";
import { headOf, isIn, playTurn, withFallenFood } from "./turn.ts";
import type { Event, PitSnake, Position, Setup, Snakepit, State, View } from "./types.ts";

export const snakepitRules: JointRules<Snakepit> = {
  seats: (setup) => setup.snakes,
  start: (setup, random) => ({ state: start(setup, random), events: [] }),
  movers: (state) => seatsWhere(state.position, isIn),
  check: (_state, _seat, move) =>
    DIRECTIONS.includes(move) ? undefined : new Refused("A move is up, down, left or right."),
  playJoint,
  outlastsForfeits: true,
  view,
  outcome,
  parseMove: parseDirection,
  formatMove: formatDirection,
};

function start(setup: Setup, random: Random): State {
  const board = new Board(setup.rows, setup.wrap);
  const bySeat = (value: number): number[] => new Array<number>(setup.snakes).fill(value);
  return {
    setup,
    board,
    position: startingPosition(board, setup.snakes, random),
    round: 1,
    turn: 0,
    places: bySeat(1),
    wins: bySeat(0),
    longest: bySeat(START_LENGTH),
    isOver: false,
  };
}

function playJoint(
  state: State,
  moves: ReadonlyMap<Seat, Direction>,
  random: Random,
  forfeits: ReadonlyMap<Seat, string>,
): Event[] {
  const isContested = (): boolean => state.position.snakes.filter(isIn).length > 1;
  state.turn++;
  const events = moveOn(state, withoutForfeiters(state.position, forfeits));
  if (isContested()) events.push(...moveOn(state, playTurn(state.board, state.position, moves)));
  if (isContested()) state.position = withFallenFood(state.board, state.position, random);
  else events.push(endRound(state, random));
  return events;
}

function withoutForfeiters(position: Position, forfeits: ReadonlyMap<Seat, string>): Position {
  const snakes = position.snakes.map((snake, seat): PitSnake => {
    const reason = forfeits.get(seat);
    return reason === undefined ? snake : { ...snake, out: { cause: "forfeit", reason } };
  });
  return { ...position, snakes };
}

/** Takes up the next position, and says who grew and who went out on the way to it. */
function moveOn(state: State, next: Position): Event[] {
  const events: Event[] = [];
  for (const [seat, snake] of next.snakes.entries()) {
    const before = state.position.snakes[seat];
    if (!before || before.out) continue;
    const { length } = snake.body;
    if (length > before.body.length) {
      state.longest[seat] = Math.max(length, state.longest[seat] ?? 0);
      events.push({ type: "ate", seat, at: headOf(snake), length });
    }
    if (snake.out) {
      state.places[seat] = next.snakes.filter(isIn).length + 1;
      events.push({ type: "out", seat, exit: snake.out, turn: state.turn });
    }
  }
  state.position = next;
  return events;
}

function endRound(state: State, random: Random): Event {
  const { setup, position, round, turn, wins } = state;
  const [winner = null] = seatsWhere(position, isIn);
  if (winner !== null) wins[winner] = (wins[winner] ?? 0) + 1;
  const hasRivals = seatsWhere(position, (snake) => !hasForfeited(snake)).length > 1;
  const isLast = setup.firstTo === 1 || round === MOST_ROUNDS;
  state.isOver = isLast || wins.includes(setup.firstTo) || !hasRivals;
  if (!state.isOver) beginNextRound(state, random);
  return { type: "round-ended", round, turns: turn, winner, position };
}

function beginNextRound(state: State, random: Random): void {
  const fresh = startingPosition(state.board, state.setup.snakes, random);
  const snakes = fresh.snakes.map((snake, seat) => {
    const before = state.position.snakes[seat];
    return before && hasForfeited(before) ? before : snake;
  });
  state.position = { ...fresh, snakes };
  state.places = state.places.map(() => 1);
  state.round++;
  state.turn = 0;
}

function outcome(state: State): Outcome | undefined {
  if (!state.isOver) return undefined;
  const isSingle = state.setup.firstTo === 1;
  const places = isSingle ? [...state.places] : placesByWins(state);
  const winner = places.indexOf(1) === places.lastIndexOf(1) ? places.indexOf(1) : null;
  return { winner, places, reason: isSingle ? lastExits(state) : lastWord(state) };
}

/** Those that forfeited come last. */
function placesByWins({ position, wins }: State): number[] {
  const merits = position.snakes.map((snake, seat) =>
    hasForfeited(snake) ? -1 : (wins[seat] ?? 0),
  );
  return merits.map((merit) => 1 + merits.filter((other) => other > merit).length);
}

/** What became of the last snakes to go out. */
function lastExits({ position, places }: State): string {
  const last = Math.min(...places.filter((_, seat) => position.snakes[seat]?.out));
  return position.snakes
    .flatMap(({ out }, seat) =>
      out && places[seat] === last
        ? [`${snakeNumbered(seat)} ${exitInWords(out, snakeNumbered)}`]
        : [],
    )
    .join(", and ");
}

function lastWord({ setup, wins, round }: State): string {
  if (wins.includes(setup.firstTo)) return `won ${setup.firstTo} rounds`;
  return round === MOST_ROUNDS ? `${round} rounds were played` : "the others forfeited";
}

/** A copy, so that nothing that a bot does to it can reach the game. */
function view({ setup, board, position, turn, round, wins }: State, seat: Seat): View {
  const copy = ({ x, y }: Point): Point => ({ x, y });
  return {
    mapName: setup.name,
    map: board.grid.rows,
    width: board.grid.width,
    height: board.grid.height,
    wrap: setup.wrap,
    you: seat,
    snakes: position.snakes.map(({ body, health, lastMove, out }) => ({
      body: body.map(copy),
      health,
      lastMove,
      out: out && { ...out },
    })),
    food: position.food.map(copy),
    turn,
    round,
    firstTo: setup.firstTo,
    wins: [...wins],
    speed: setup.speed,
    ...(setup.people && { people: setup.people }),
  };
}

function hasForfeited({ out }: PitSnake): boolean {
  return out?.cause === "forfeit";
}

function seatsWhere({ snakes }: Position, test: (snake: PitSnake) => boolean): Seat[] {
  return snakes.flatMap((snake, seat) => (test(snake) ? [seat] : []));
}
