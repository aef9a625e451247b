import { type Agent, Forfeit, type NOT_YET } from "../../../../engine/agents.ts";
import type { Steering } from "../../../../engine/person.ts";
import type { GameTypes } from "../../../../engine/rules.ts";
import type { RoomBot } from "./room-bot.ts";

/** After this many failures in a row, a bot forfeits. */
const MOST_FAILURES = 3;

/** Fills a seat in real time. It always has a move: the one that was given, or else its steering's. */
export class Driver<T extends GameTypes> implements Agent<T> {
  readonly steering: Steering<T>;
  readonly #bot: RoomBot<T> | undefined;
  #answer: { readonly move: T["move"] } | undefined;
  #question: AbortController | undefined;
  #forfeit: Forfeit | undefined;
  #failures = 0;

  constructor(steering: Steering<T>, bot: RoomBot<T> | undefined) {
    this.steering = steering;
    this.#bot = bot;
  }

  get hasQuit(): boolean {
    return this.#forfeit !== undefined;
  }

  /** Whether the next tick has all that it will get from this seat. */
  get isReady(): boolean {
    return this.#answer !== undefined || this.hasQuit;
  }

  /** The move for the next tick. */
  answer(move: T["move"]): void {
    this.#answer = { move };
  }

  /** It takes effect at the seat's next move. */
  quit(reason: string): void {
    this.#forfeit ??= new Forfeit(reason);
  }

  /** Sets a bot thinking about the next tick. */
  ask(view: () => T["view"], withinMs: number, answered: () => void): void {
    const bot = this.#bot;
    if (!bot || this.hasQuit) return;
    const question = new AbortController();
    this.#question = question;
    const settle = (act: () => void): void => {
      if (question.signal.aborted) return;
      this.#question = undefined;
      act();
      answered();
    };
    bot.ask(view(), withinMs, question.signal).then(
      (move) =>
        settle(() => {
          this.#failures = 0;
          this.answer(move);
        }),
      (error: unknown) =>
        settle(() => {
          if (++this.#failures === MOST_FAILURES) this.#forfeit = bot.brokeDown(error);
        }),
    );
  }

  withdraw(): void {
    this.#question?.abort();
    this.#question = undefined;
  }

  choose(view: T["view"]): T["move"] | typeof NOT_YET {
    const answer = this.#answer;
    this.#answer = undefined;
    this.withdraw();
    if (this.#forfeit) throw this.#forfeit;
    return answer ? answer.move : this.steering.next(view);
  }

  /** It is asked again at once, and its steering answers. */
  refused(): void {}
}
