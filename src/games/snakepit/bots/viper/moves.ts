// Which moves the search tries.
//
// Every way that seven rivals could move together would be thousands. So each rival has a habit,
// and a reply is one rival's move, while the rest keep to theirs: a "best-reply search".

import { has } from "./bits.ts";
import type { Position, Snake } from "./position.ts";

/** A snake's index times 4, plus the way that it goes. */
export type Move = number;

/** The furthest that a rival's head can be, for more than its habit to be tried. */
const WITHIN_REACH = 6;
/** What draws a rival's habit to a cell. */
const APPEAL = {
  perExit: 3,
  perStepFromViper: -1,
  food: 8,
  chosenByAnother: -200,
  deadEnd: -500,
} as const;

/** Writes viper's moves into `moves`, and counts them. */
export function listMyMoves(position: Position, moves: Int32Array): number {
  // With nowhere to go it must still move, and may yet draw.
  moves[0] = 0;
  return Math.max(1, addMoves(position, 0, -1, moves, 0));
}

/** Writes the rivals' replies into `moves`, counts them, and sets each rival on its habit. */
export function listReplies(position: Position, depth: number, moves: Int32Array): number {
  const { snakes, me, terrain } = position;
  let nearest = 0;
  let gap = Number.MAX_SAFE_INTEGER;
  let count = 0;
  for (let index = 1; index < snakes.length; index++) {
    const rival = snakes[index] ?? me;
    if (rival.health === 0) continue;
    if (position.rivalsLeft === 1) {
      nearest = index;
      break;
    }
    rival.way = habitOf(position, rival, index);
    const distance = terrain.distance(me.head, rival.head);
    if (distance <= Math.min(2 * depth, WITHIN_REACH)) {
      count = addMoves(position, index, rival.way, moves, count);
    }
    if (distance < gap) {
      gap = distance;
      nearest = index;
    }
  }
  if (position.rivalsLeft === 1) count = addMoves(position, nearest, -1, moves, 0);
  if (position.rivalsLeft !== 1 || count === 0) {
    moves[count++] = 4 * nearest + (snakes[nearest]?.way ?? 0);
  }
  return count;
}

/** Plays the turn, with one rival's habit set aside for `reply`. */
export function playReply(position: Position, reply: Move): Position {
  const rival = position.snakes[reply >> 2] ?? position.me;
  const habit = rival.way;
  rival.way = reply & 3;
  const next = position.step();
  rival.way = habit;
  return next;
}

function addMoves(
  position: Position,
  index: number,
  except: number,
  moves: Int32Array,
  start: number,
): number {
  const head = position.snakes[index]?.head ?? 0;
  let count = start;
  for (let way = 0; way < 4; way++) {
    if (way === except || !position.isOpen(position.terrain.neighbour(head, way))) continue;
    moves[count++] = 4 * index + way;
  }
  return count;
}

/** A rival takes food, keeps to open ground, drifts towards viper and avoids the other rivals. */
function habitOf(position: Position, rival: Snake, index: number): number {
  const { terrain, snakes, me } = position;
  let best = 0;
  let bestAppeal = Number.NEGATIVE_INFINITY;
  for (let way = 0; way < 4; way++) {
    const cell = terrain.neighbour(rival.head, way);
    if (!position.isOpen(cell)) continue;
    const exits = position.exitsFrom(cell);
    const steps = terrain.distance(cell, me.head);
    let appeal =
      exits === 0 ? APPEAL.deadEnd : APPEAL.perExit * exits + APPEAL.perStepFromViper * steps;
    if (has(position.food, cell)) appeal += APPEAL.food;
    for (let earlier = 1; earlier < index; earlier++) {
      const other = snakes[earlier] ?? me;
      const isChosen = other.health > 0 && terrain.neighbour(other.head, other.way) === cell;
      if (isChosen) appeal += APPEAL.chosenByAnother;
    }
    if (appeal <= bestAppeal) continue;
    bestAppeal = appeal;
    best = way;
  }
  return best;
}
