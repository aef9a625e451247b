// The one loop that runs a match: ask each seat's agent for a move, and play it.

import { type Agent, Forfeit, NOT_YET } from "./agents.ts";
import type { Match } from "./match.ts";
import { type GameTypes, Refused, type Seat } from "./rules.ts";

export interface LoopListener<T extends GameTypes> {
  /** After each move or part of a joint move, and after a forfeit. */
  played?(events: readonly T["event"][], seat: Seat): void;
  /** A promised answer has come and been dealt with, so the loop can be run again. */
  answered(): void;
  /** An error that came by a promise, where there is no caller to throw it to. */
  failed(error: unknown): void;
}

/** It is synchronous for as long as its agents are, and the arena's speed rests on that. */
export class MatchLoop<T extends GameTypes> {
  readonly #match: Match<T>;
  readonly #agents: Agent<T>[];
  readonly #listener: LoopListener<T>;
  /** The questions that agents have promised to answer. */
  readonly #open = new Map<Seat, AbortController>();
  /** Making a signal costs more than most moves do, so one that was not aborted is used again. */
  #spare: AbortController | undefined;

  constructor(match: Match<T>, agents: readonly Agent<T>[], listener: LoopListener<T>) {
    this.#match = match;
    this.#agents = [...agents];
    this.#listener = listener;
  }

  /** Plays on until the game is over, or an agent has to be waited for. */
  run(): void {
    let hasPlayed = true;
    while (hasPlayed) hasPlayed = this.step();
  }

  /** Asks each seat that is to move, and says whether that made a whole move. */
  step(): boolean {
    const match = this.#match;
    const before = match.moves.length;
    for (const seat of match.movers()) {
      if (!match.outcome() && !this.#open.has(seat)) this.#ask(seat);
    }
    return match.moves.length > before;
  }

  /** Puts another agent in a seat. Any move that the last one still owes is ignored. */
  seat(seat: Seat, agent: Agent<T>): void {
    this.#withdraw(seat);
    this.#agents[seat] = agent;
  }

  /** Withdraws every open question. */
  stop(): void {
    for (const seat of this.#open.keys()) this.#withdraw(seat);
  }

  #ask(seat: Seat): void {
    const agent = this.#agents[seat];
    if (!agent) throw new Error(`Seat ${seat} has no agent.`);
    this.#spare ??= new AbortController();
    try {
      const answer = agent.choose(this.#match.view(seat), this.#spare.signal);
      if (answer instanceof Promise) this.#await(seat, answer, this.#spare);
      else if (answer !== NOT_YET) this.#play(seat, answer);
    } catch (error) {
      this.#forfeitOrThrow(seat, error);
    }
  }

  #await(seat: Seat, answer: Promise<T["move"]>, question: AbortController): void {
    this.#spare = undefined;
    this.#open.set(seat, question);
    const settle = (act: () => void): void => {
      if (question.signal.aborted) return;
      this.#open.delete(seat);
      this.#spare = question;
      try {
        act();
      } catch (error) {
        this.#forfeitOrThrow(seat, error);
      }
      this.#listener.answered();
    };
    answer
      .then(
        (move) => settle(() => this.#play(seat, move)),
        (error: unknown) => settle(() => this.#forfeitOrThrow(seat, error)),
      )
      .catch((error: unknown) => this.#listener.failed(error));
  }

  #play(seat: Seat, move: T["move"]): void {
    const events = this.#match.playAs(seat, move);
    if (events instanceof Refused) this.#agents[seat]?.refused(events);
    else this.#listener.played?.(events, seat);
  }

  #forfeitOrThrow(seat: Seat, error: unknown): void {
    if (!(error instanceof Forfeit)) throw error;
    const events = this.#match.forfeit(seat, error.message);
    this.#listener.played?.(events instanceof Refused ? [] : events, seat);
  }

  #withdraw(seat: Seat): void {
    this.#open.get(seat)?.abort();
    this.#open.delete(seat);
  }
}

/** Plays a match to its end, among agents that need no key to answer. */
export function playOut<T extends GameTypes>(
  match: Match<T>,
  agents: readonly Agent<T>[],
): Promise<void> {
  return new Promise((resolve, reject) => {
    const playOn = (): void => {
      loop.run();
      if (match.outcome()) resolve();
    };
    const loop = new MatchLoop(match, agents, { answered: playOn, failed: reject });
    playOn();
  });
}
