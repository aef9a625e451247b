import { forfeitBy } from "./outcome.ts";
import { type Stream, seededStream } from "./random.ts";
import {
  type GameTypes,
  type JointRules,
  type Outcome,
  Refused,
  type Rulebook,
  type Seat,
} from "./rules.ts";

const PART_SEPARATOR = "|";
/** In a joint move, this and a reason stand for the part of a seat that forfeited. */
const FORFEIT_MARK = "!";
export const MAX_REASON_LENGTH = 500;

/** What one seat gives to a joint move. */
type Part<T extends GameTypes> = { readonly move: T["move"] } | { readonly forfeit: string };

/** All that a match holds besides its setup and seed, for one that does not begin at the start. */
export interface Midgame<T extends GameTypes> {
  readonly state: T["state"];
  readonly random: Stream;
  readonly events: readonly T["event"][];
  readonly moves?: readonly string[];
  readonly chosen?: ReadonlyMap<Seat, Part<T>>;
  readonly forfeits?: ReadonlyMap<Seat, string>;
  readonly ending?: Outcome;
}

/** As much of a match as a bot's seat needs, which one that is run elsewhere can give too. */
export interface MatchInSight<T extends GameTypes>
  extends Pick<Match<T>, "rulebook" | "seed" | "events" | "view" | "outcome"> {
  readonly moves: { readonly length: number };
}

/** One game in progress: it owns the state, and the moves that led there. */
export class Match<T extends GameTypes> {
  readonly rulebook: Rulebook<T>;
  readonly setup: T["setup"];
  readonly seed: string;
  readonly #state: T["state"];
  readonly #random: Stream;
  readonly #moves: string[];
  readonly #events: T["event"][];
  /** The parts of a joint move so far. They are kept out of the state, where a view could show them. */
  #chosen: Map<Seat, Part<T>>;
  readonly #forfeits: Map<Seat, string>;
  #ending: Outcome | undefined;

  constructor(rulebook: Rulebook<T>, setup: T["setup"], seed: string, midgame?: Midgame<T>) {
    this.rulebook = rulebook;
    this.setup = setup;
    this.seed = seed;
    this.#random = midgame?.random ?? seededStream(seed);
    const { state, events } = midgame ?? rulebook.rules.start(setup, this.#random);
    this.#state = state;
    this.#events = [...events];
    this.#moves = [...(midgame?.moves ?? [])];
    this.#chosen = new Map(midgame?.chosen);
    this.#forfeits = new Map(midgame?.forfeits);
    this.#ending = midgame?.ending;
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

  /** @internal Why each seat forfeited. A replay knows only of those after which the rest played on. */
  get forfeits(): ReadonlyMap<Seat, string> {
    return this.#forfeits;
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

  /** @internal With nothing hidden, so never for a player. */
  openView(seat: Seat): T["view"] {
    return this.rulebook.rules.openView?.(this.#state, seat) ?? this.view(seat);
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
    if (!("toMove" in rules)) return this.#choosePart(rules, seat, { move });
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
      played = this.#playPartText(part);
      if (played instanceof Refused) break;
    }
    if (played instanceof Refused) this.#chosen = before;
    return played;
  }

  /** Ends the game from outside its rules: a resignation or a forfeit. */
  end(outcome: Outcome): void {
    this.#ending = outcome;
  }

  /**
   * Takes out a seat that is to move. That ends the game, unless its rules let the rest play on.
   * In a joint move it waits for the other parts, so it never matters who failed first.
   * @internal
   */
  forfeit(seat: Seat, why: string): readonly T["event"][] | Refused {
    const { rules } = this.rulebook;
    const reason = why.slice(0, MAX_REASON_LENGTH);
    if ("toMove" in rules) return this.#endBy(new Map([[seat, reason]]));
    // Among the moves, a reason cannot hold what separates them.
    const amongMoves = reason.replaceAll(";", ",").replaceAll(PART_SEPARATOR, "/");
    return this.#choosePart(rules, seat, { forfeit: this.#outlastsForfeits ? amongMoves : reason });
  }

  /** @internal Where this match stands, for another that is to go on by itself. */
  protected midgame(copy: (state: T["state"]) => T["state"]): Midgame<T> {
    return {
      state: copy(this.#state),
      random: this.#random.copy(),
      events: this.#events,
      moves: this.#moves,
      chosen: this.#chosen,
      forfeits: this.#forfeits,
      ending: this.#ending,
    };
  }

  get #outlastsForfeits(): boolean {
    const { rules } = this.rulebook;
    return "movers" in rules && rules.outlastsForfeits === true && rules.seats(this.setup) > 2;
  }

  #endBy(forfeits: ReadonlyMap<Seat, string>): readonly T["event"][] {
    for (const [seat, reason] of forfeits) this.#forfeits.set(seat, reason);
    const reasons = [...new Set(forfeits.values())].join(" / ");
    const reason = forfeits.size > 1 ? `each forfeited: ${reasons}` : reasons;
    const seats = this.rulebook.rules.seats(this.setup);
    this.end(forfeitBy([...forfeits.keys()], seats, reason.slice(0, MAX_REASON_LENGTH)));
    return [];
  }

  #playPartText(text: string): readonly T["event"][] | Refused {
    const isForfeit = text.startsWith(FORFEIT_MARK) && this.#outlastsForfeits && !this.outcome();
    return isForfeit ? this.forfeit(this.toMove(), text.slice(1)) : this.#parseAndPlay(text);
  }

  #parseAndPlay(text: string): readonly T["event"][] | Refused {
    const move = this.rulebook.rules.parseMove(text);
    return move instanceof Refused ? move : this.play(move);
  }

  #choosePart(rules: JointRules<T>, seat: Seat, part: Part<T>): readonly T["event"][] | Refused {
    if (!this.movers().includes(seat)) return new Refused("It is not your turn.");
    const refused = "move" in part && rules.check(this.#state, seat, part.move);
    if (refused) return refused;
    this.#chosen.set(seat, part);
    return this.movers().length > 0 ? [] : this.#playChosen(rules);
  }

  #playChosen(rules: JointRules<T>): readonly T["event"][] {
    // The order in which the parts came is not in the record, so it must not reach the rules.
    const order = rules.movers(this.#state);
    const parts = [...this.#chosen].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
    const moves = new Map<Seat, T["move"]>();
    const forfeits = new Map<Seat, string>();
    for (const [seat, part] of parts) {
      if ("move" in part) moves.set(seat, part.move);
      else forfeits.set(seat, part.forfeit);
    }
    this.#chosen = new Map();
    if (forfeits.size > 0 && !this.#outlastsForfeits) return this.#endBy(forfeits);
    for (const [seat, reason] of forfeits) this.#forfeits.set(seat, reason);
    const text = parts
      .map(([, part]) =>
        "move" in part ? rules.formatMove(part.move) : FORFEIT_MARK + part.forfeit,
      )
      .join(PART_SEPARATOR);
    return this.#note(text, rules.playJoint(this.#state, moves, this.#random, forfeits));
  }

  #note(move: string, events: readonly T["event"][]): readonly T["event"][] {
    this.#moves.push(move);
    for (const event of events) this.#events.push(event);
    return events;
  }
}
