import { type Random, seededRandom } from "./random.ts";
import {
  type GameTypes,
  type JointRules,
  type Outcome,
  Refused,
  type Rulebook,
  type Seat,
} from "./rules.ts";

const PART_SEPARATOR = "|";

/** One game in progress: it owns the state, and the moves that led there. */
export class Match<T extends GameTypes> {
  readonly rulebook: Rulebook<T>;
  readonly setup: T["setup"];
  readonly seed: string;
  readonly #state: T["state"];
  readonly #random: Random;
  readonly #moves: string[] = [];
  readonly #events: T["event"][];
  /** The parts of a joint move so far. They are kept out of the state, where a view could show them. */
  #chosen = new Map<Seat, T["move"]>();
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

  /** Every move so far, as text. A joint move is one, with `|` between its parts. */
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

  /** The seats that have yet to choose this turn's move. */
  movers(): readonly Seat[] {
    const { rules } = this.rulebook;
    if ("toMove" in rules) return [rules.toMove(this.#state)];
    return rules.movers(this.#state).filter((seat) => !this.#chosen.has(seat));
  }

  /** The first of the movers. */
  toMove(): Seat {
    const { rules } = this.rulebook;
    return "toMove" in rules ? rules.toMove(this.#state) : (this.movers()[0] ?? 0);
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
    return this.playAs(this.toMove(), move);
  }

  /** A part of a joint move causes nothing until the last part has come. */
  playAs(seat: Seat, move: T["move"]): readonly T["event"][] | Refused {
    if (this.outcome()) return new Refused("The game is over.");
    const { rules } = this.rulebook;
    if (!("toMove" in rules)) return this.#choosePart(rules, seat, move);
    if (seat !== rules.toMove(this.#state)) return new Refused("It is not your turn.");
    const events = rules.play(this.#state, move, this.#random);
    return events instanceof Refused ? events : this.#note(rules.formatMove(move), events);
  }

  /** Plays a move as a record holds it. */
  playText(text: string): readonly T["event"][] | Refused {
    if ("toMove" in this.rulebook.rules) return this.#parseAndPlay(text);
    const parts = text.split(PART_SEPARATOR);
    const due = this.movers().length;
    if (parts.length !== due && !this.outcome()) {
      return new Refused(`This turn takes ${due} moves, with ${PART_SEPARATOR} between them.`);
    }
    const before = new Map(this.#chosen);
    let played: readonly T["event"][] | Refused = [];
    for (const part of parts) {
      played = this.#parseAndPlay(part);
      if (played instanceof Refused) break;
    }
    if (played instanceof Refused) this.#chosen = before;
    return played;
  }

  /** Ends the game from outside its rules: a resignation or a forfeit. */
  end(outcome: Outcome): void {
    this.#ending = outcome;
  }

  #parseAndPlay(text: string): readonly T["event"][] | Refused {
    const move = this.rulebook.rules.parseMove(text);
    return move instanceof Refused ? move : this.play(move);
  }

  #choosePart(rules: JointRules<T>, seat: Seat, move: T["move"]): readonly T["event"][] | Refused {
    if (!this.movers().includes(seat)) return new Refused("It is not your turn.");
    const refused = rules.check(this.#state, seat, move);
    if (refused) return refused;
    this.#chosen.set(seat, move);
    if (this.movers().length > 0) return [];

    // The order in which the parts came is not in the record, so it must not reach the rules.
    const order = rules.movers(this.#state);
    const parts = [...this.#chosen].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
    this.#chosen = new Map();
    const text = parts.map(([, part]) => rules.formatMove(part)).join(PART_SEPARATOR);
    return this.#note(text, rules.playJoint(this.#state, new Map(parts), this.#random));
  }

  #note(move: string, events: readonly T["event"][]): readonly T["event"][] {
    this.#moves.push(move);
    for (const event of events) this.#events.push(event);
    return events;
  }
}
