// The rules again, made for speed. No food falls here, since nobody knows where it will.

import type { Cell } from "../../../../field/maps/grid.ts";
import { FULL_HEALTH } from "../../rules/limits.ts";
import { add, type Bits, has, noBits, remove } from "./bits.ts";
import { NOWHERE, type Terrain } from "./terrain.ts";

/** The most turns that a position can be ahead of the real one. */
export const MAX_TURNS = 60;

export class Snake {
  /**
   * Every cell that its head has been on, oldest first. All the positions of a search share it:
   * each writes only beyond its parent's head, so there is never anything to undo.
   */
  readonly trail: Int32Array;
  /** The stretch of the trail that is still in the way next turn. The last segment will be gone. */
  tailAt = 0;
  headAt = 0;
  head: Cell = 0;
  length = 0;
  /** 0 once it is out. */
  health = 0;
  /** The way that it will go next, as an index into `DIRECTIONS`. */
  way = 0;

  constructor(trail: Int32Array) {
    this.trail = trail;
  }

  /** `body` is head first, as in a view. */
  static from(body: readonly Cell[], health: number): Snake {
    const staying = body.slice(0, -1).filter((cell, index) => cell !== body[index - 1]);
    const snake = new Snake(new Int32Array(body.length + MAX_TURNS));
    snake.trail.set(staying.reverse());
    snake.headAt = staying.length - 1;
    snake.head = body[0] ?? 0;
    snake.length = body.length;
    snake.health = health;
    return snake;
  }
}

export class Position {
  readonly terrain: Terrain;
  /** Viper is the first, and the rest are its rivals. */
  readonly snakes: readonly Snake[];
  readonly me: Snake;
  /** The cells that a head can enter next turn. */
  readonly open: Bits;
  readonly food: Bits;
  /** How many turns this is ahead of the real game. */
  readonly turn: number;
  rivalsLeft = 0;
  /** Whether viper has just lost a meeting of heads, for which a rival had to guess its move. */
  wasOutguessed = false;
  /** A hash that is the same for two positions of one search if they are alike. */
  key = 0;
  #next: Position | undefined;

  constructor(terrain: Terrain, me: Snake, rivals: readonly Snake[], turn: number) {
    this.terrain = terrain;
    this.me = me;
    this.snakes = [me, ...rivals];
    this.open = noBits(terrain.cells);
    this.food = noBits(terrain.cells);
    this.turn = turn;
  }

  /** The real position, as yet without its food. */
  static of(terrain: Terrain, me: Snake, rivals: readonly Snake[]): Position {
    const position = new Position(terrain, me, rivals, 0);
    position.open.set(terrain.floor);
    for (const { trail, headAt } of position.snakes) {
      for (const cell of trail.subarray(0, headAt + 1)) remove(position.open, cell);
    }
    position.rivalsLeft = rivals.length;
    return position;
  }

  /** The key of the half-played turn in which viper has chosen, and its rivals have not. */
  keyWithMyWay(): number {
    return this.key ^ hash(-1, 0, this.me.way);
  }

  isOpen(cell: Cell): boolean {
    return cell !== NOWHERE && has(this.open, cell);
  }

  /** How many of a cell's neighbours are open. */
  exitsFrom(cell: Cell): number {
    let exits = 0;
    for (let way = 0; way < 4; way++) {
      if (this.isOpen(this.terrain.neighbour(cell, way))) exits++;
    }
    return exits;
  }

  /** Plays a turn in which each snake goes its `way`. The next call overwrites the result. */
  step(): Position {
    const next = this.#copy();
    const { snakes } = next;
    for (const snake of snakes) {
      if (snake.health > 0) next.#advance(snake);
    }
    // Those that starved or hit a wall have left the board by now, and collide with nobody.
    let crashed: Snake[] | undefined;
    for (const snake of snakes) {
      if (snake.health === 0 || !next.#collides(snake)) continue;
      crashed ??= [];
      crashed.push(snake);
    }
    next.wasOutguessed = crashed?.[0] === next.me && next.isOpen(next.me.head);
    if (crashed) for (const snake of crashed) next.#putOut(snake);
    for (let index = 0; index < snakes.length; index++) {
      const snake = snakes[index];
      if (snake && snake.health > 0) next.#settle(snake, index);
    }
    return next;
  }

  #copy(): Position {
    const next = this.#next ?? this.#makeNext();
    for (let word = 0; word < this.terrain.words; word++) {
      next.open[word] = this.open[word] ?? 0;
      next.food[word] = this.food[word] ?? 0;
    }
    for (let index = 0; index < this.snakes.length; index++) {
      const from = this.snakes[index] ?? this.me;
      const to = next.snakes[index] ?? next.me;
      to.tailAt = from.tailAt;
      to.headAt = from.headAt;
      to.head = from.head;
      to.length = from.length;
      to.health = from.health;
      to.way = from.way;
    }
    next.rivalsLeft = this.rivalsLeft;
    next.key = this.key;
    return next;
  }

  #makeNext(): Position {
    const rivals = this.snakes.slice(1).map(({ trail }) => new Snake(trail));
    this.#next = new Position(this.terrain, new Snake(this.me.trail), rivals, this.turn + 1);
    return this.#next;
  }

  #advance(snake: Snake): void {
    const head = this.terrain.neighbour(snake.head, snake.way);
    snake.head = head;
    if (head === NOWHERE) {
      snake.health = 0;
    } else if (has(this.food, head)) {
      // Food undoes a hazard's damage too.
      snake.health = FULL_HEALTH;
      snake.length++;
    } else {
      // Some engines have hazards that heal.
      snake.health = Math.min(FULL_HEALTH, snake.health - 1 - (this.terrain.damage[head] ?? 0));
    }
    if (snake.health <= 0) this.#putOut(snake);
  }

  #collides(snake: Snake): boolean {
    if (!has(this.open, snake.head)) return true;
    for (const other of this.snakes) {
      const meets = other.head === snake.head && other !== snake && other.health > 0;
      if (meets && other.length >= snake.length) return true;
    }
    return false;
  }

  #putOut(snake: Snake): void {
    snake.health = 0;
    if (snake.head !== NOWHERE) remove(this.food, snake.head);
    for (let at = snake.tailAt; at <= snake.headAt; at++) add(this.open, snake.trail[at] ?? 0);
    if (snake !== this.me) this.rivalsLeft--;
  }

  /** Lays down the new head, and lifts the segment that is now the last. */
  #settle(snake: Snake, index: number): void {
    const { head, trail } = snake;
    trail[++snake.headAt] = head;
    remove(this.open, head);
    this.key ^= hash(index, snake.headAt, head);
    if (snake.health === FULL_HEALTH || has(this.terrain.hazards, head)) {
      // A meal or a hazard leaves its mark after the body has moved on.
      remove(this.food, head);
      this.key ^= hash(index, -snake.headAt, head);
    }
    if (snake.headAt - snake.tailAt + 1 < snake.length) return;
    const last = trail[snake.tailAt] ?? 0;
    add(this.open, last);
    this.key ^= hash(index, snake.tailAt++, last);
  }
}

/** Zobrist hashing, with the random numbers worked out and not stored. */
function hash(snake: number, at: number, cell: Cell): number {
  const mixed = Math.imul(cell + 1, 0x9e3779b1) ^ Math.imul(64 * at + snake, 0x27d4eb2f);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}
