// One game in turns on the engine's loop: a whole match, or one racer's leg.

import type { Agent } from "../../../../engine/agents.ts";
import { MatchLoop } from "../../../../engine/loop.ts";
import type { Match } from "../../../../engine/match.ts";
import { Person } from "../../../../engine/person.ts";
import { Problem } from "../../../../engine/problem.ts";
import { type GameTypes, Refused, type Seat } from "../../../../engine/rules.ts";

export interface TurnListener {
  moved(seat: Seat, move: string): void;
  forfeited(seat: Seat, reason: string): void;
  /** A move that was given early has proved illegal. */
  refusedLate?(seat: Seat, refusal: Refused): void;
  failed(error: unknown): void;
}

export class Turns<T extends GameTypes> {
  readonly #match: Match<T>;
  readonly #listener: TurnListener;
  readonly #loop: MatchLoop<T>;
  readonly #people = new Map<Seat, Person<T>>();
  /** The seats whose move waits for their turn. */
  readonly #holding = new Set<Seat>();

  /** `bots` is by seat. A seat without one gets its moves by `play`. */
  constructor(match: Match<T>, bots: readonly (Agent<T> | undefined)[], listener: TurnListener) {
    this.#match = match;
    this.#listener = listener;
    const agents = bots.map((bot, seat) => bot ?? this.#seatPerson(seat));
    this.#loop = new MatchLoop(match, agents, {
      played: (_events, seat) => this.#played(seat),
      answered: () => this.run(),
      failed: listener.failed,
    });
  }

  isHolding(seat: Seat): boolean {
    return this.#holding.has(seat);
  }

  /** Keeps a move until its seat's turn. */
  hold(seat: Seat, move: T["move"]): void {
    const steering = this.#people.get(seat)?.steering;
    steering?.clear();
    steering?.add(move, this.#match.view(seat));
    this.#holding.add(seat);
  }

  /** For the seat whose turn it is. */
  play(seat: Seat, move: T["move"]): Refused | undefined {
    this.#people.get(seat)?.steering.add(move, this.#match.view(seat));
    this.#loop.step();
    const refusal = this.#takeRefusal(seat);
    this.run();
    return refusal;
  }

  /** Plays a move from a journal, and tells nobody. */
  redo(seat: Seat, text: string): void {
    this.#people.get(seat)?.steering.clear();
    this.#holding.delete(seat);
    const played = this.#match.playText(text);
    if (played instanceof Refused) throw new Problem(`it holds an illegal move: ${played.reason}`);
  }

  run(): void {
    this.#loop.run();
    for (const seat of this.#holding) {
      const refusal = this.#takeRefusal(seat);
      if (!refusal) continue;
      this.#holding.delete(seat);
      this.#listener.refusedLate?.(seat, refusal);
    }
  }

  stop(): void {
    this.#loop.stop();
  }

  #seatPerson(seat: Seat): Person<T> {
    const person = new Person<T>();
    this.#people.set(seat, person);
    return person;
  }

  #takeRefusal(seat: Seat): Refused | undefined {
    const person = this.#people.get(seat);
    const refusal = person?.refusal;
    if (person) person.refusal = undefined;
    return refusal;
  }

  #played(seat: Seat): void {
    this.#holding.delete(seat);
    const forfeit = this.#match.forfeits.get(seat);
    if (forfeit === undefined) this.#listener.moved(seat, this.#match.moves.at(-1) ?? "");
    else this.#listener.forfeited(seat, forfeit);
  }
}
