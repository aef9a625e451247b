import { type Agent, NOT_YET } from "./agents.ts";
import type { GameTypes, Refused } from "./rules.ts";

/** Holds a person's moves from the key until the loop asks for them. */
export interface Steering<T extends GameTypes> {
  add(move: T["move"], view: T["view"]): void;
  /** In real time there is always an answer, such as "straight on". */
  next(view: T["view"]): T["move"] | typeof NOT_YET;
  clear(): void;
}

/** The agent of someone at this terminal. */
export class Person<T extends GameTypes> implements Agent<T> {
  readonly steering: Steering<T>;
  /** Why the last move was not played. */
  refusal: Refused | undefined;

  constructor(steering: Steering<T> = oneMoveAtATime()) {
    this.steering = steering;
  }

  choose(view: T["view"]): T["move"] | typeof NOT_YET {
    return this.steering.next(view);
  }

  refused(refusal: Refused): void {
    this.refusal = refusal;
  }
}

function oneMoveAtATime<T extends GameTypes>(): Steering<T> {
  const moves: T["move"][] = [];
  return {
    add: (move) => moves.push(move),
    next: () => (moves.length > 0 ? moves.shift() : NOT_YET),
    clear: () => moves.splice(0),
  };
}
