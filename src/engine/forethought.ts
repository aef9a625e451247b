import { type Agent, NOT_YET } from "./agents.ts";
import type { GameTypes, Refused } from "./rules.ts";

type Answer<T extends GameTypes> = { readonly move: T["move"] } | { readonly error: unknown };

/** In real time: asks a bot early, so that it thinks between ticks, and holds its answer till one. */
export class Forethought<T extends GameTypes> implements Agent<T> {
  readonly #agent: Agent<T>;
  readonly #answered: () => void;
  #question: AbortController | undefined;
  #answer: Answer<T> | undefined;

  /** `answered` is called when a promised answer has come. */
  constructor(agent: Agent<T>, answered: () => void) {
    this.#agent = agent;
    this.#answered = answered;
  }

  get isThinking(): boolean {
    return this.#question !== undefined;
  }

  /** Does nothing if this turn's question has been put already. */
  ask(view: () => T["view"]): void {
    if (this.#question || this.#answer) return;
    const question = new AbortController();
    try {
      const move = this.#agent.choose(view(), question.signal);
      if (move instanceof Promise) this.#await(move, question);
      else if (move !== NOT_YET) this.#answer = { move };
    } catch (error) {
      this.#answer = { error };
    }
  }

  choose(): T["move"] | typeof NOT_YET {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer && "error" in answer) throw answer.error;
    return answer ? answer.move : NOT_YET;
  }

  refused(refusal: Refused): void {
    this.#agent.refused(refusal);
  }

  hurry(): void {
    if (this.isThinking) this.#agent.hurry?.();
  }

  withdraw(): void {
    this.#question?.abort();
    this.#question = undefined;
  }

  #await(promise: Promise<T["move"]>, question: AbortController): void {
    this.#question = question;
    const settle = (answer: Answer<T>): void => {
      if (question.signal.aborted) return;
      this.#question = undefined;
      this.#answer = answer;
      this.#answered();
    };
    promise.then(
      (move) => settle({ move }),
      (error: unknown) => settle({ error }),
    );
  }
}
