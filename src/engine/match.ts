import { type Random, seededRandom } from "./random.ts";
import { type GameTypes, type Outcome, Refused, type Rulebook, type Seat } from "./rules.ts";

/** One game in progress: it owns the state, and the moves that led there. */
export class Match<T extends GameTypes = GameTypes> {
  readonly rulebook: Rulebook<T>;
  readonly setup: T["setup"];
  readonly seed: string;
  readonly #state: T["state"];
  readonly #random: Random;
  readonly #moves: string[] = [];
  readonly #events: T["event"][];
  #ending: Outcome | undefined;

  constructor(rulebook: Rulebook<T>, setup: T["setup"], seed: string) {
    this.rulebook = rulebook;
    this.setup = setup;
    this.seed = seed;
    this.#random = seededRandom(seed);
    const { state, events } = rulebook.rules.start(setup, this.#random);
    this.#state = state;
    this.#events = [...events];
  }

  /** Every move so far, as text. */
  get moves(): readonly string[] {
    return this.#moves;
  }

  /** Everything that has happened so far. */
  get events(): readonly T["event"][] {
    return this.#events;
  }

  /** The outcome given to `end`, if the game did not finish by its rules. */
  get ending(): Outcome | undefined {
    return this.#ending;
  }

  toMove(): Seat {
    return this.rulebook.rules.toMove(this.#state);
  }

  view(seat: Seat): T["view"] {
    return this.rulebook.rules.view(this.#state, seat);
  }

  outcome(): Outcome | undefined {
    return this.#ending ?? this.rulebook.rules.outcome(this.#state);
  }

  score(seat: Seat): number | null {
    return this.rulebook.scoring.score(this.#state, seat);
  }

  /** Plays for the seat whose turn it is. */
  play(move: T["move"]): readonly T["event"][] | Refused {
    if (this.outcome()) return new Refused("The game is over.");
    const { rules } = this.rulebook;
    const events = rules.play(this.#state, move, this.#random);
    if (events instanceof Refused) return events;
    this.#moves.push(rules.formatMove(move));
    for (const event of events) this.#events.push(event);
    return events;
  }

  playText(text: string): readonly T["event"][] | Refused {
    const move = this.rulebook.rules.parseMove(text);
    return move instanceof Refused ? move : this.play(move);
  }

  /** Ends the game from outside its rules: a resignation or a forfeit. */
  end(outcome: Outcome): void {
    this.#ending = outcome;
  }
}
