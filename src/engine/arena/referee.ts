import { findBot, seatAdviser } from "../bots.ts";
import { Match } from "../match.ts";
import { botSeed, seededRandom } from "../random.ts";
import { type GameRecord, recordOf } from "../record.ts";
import { type Bot, type GameTypes, Refused, type Rulebook } from "../rules.ts";
import type { Contest } from "./contest.ts";

const TESTED_SEAT = 0;
const OPPONENT_SEAT = 1;

/** One arena game. It waits for the tested bot's moves, from a function or another process. */
export class Referee<T extends GameTypes> {
  readonly match: Match<T>;
  readonly index: number;
  readonly #contest: Contest<T>;
  readonly #opponentMove: (() => T["move"]) | undefined;
  #movesMade = 0;

  /** The game depends only on the seed and its index, so every bot meets the same games. */
  constructor(rulebook: Rulebook<T>, contest: Contest<T>, arenaSeed: string, index: number) {
    const seed = `${arenaSeed}#${index + 1}`;
    this.match = new Match(rulebook, contest.setup(index, seededRandom(`deal/${seed}`)), seed);
    this.index = index;
    this.#contest = contest;
    if (contest.opponent) {
      const opponent: Bot<T> = findBot(rulebook, contest.opponent).create(contest.briefing);
      const ask = seatAdviser(this.match, OPPONENT_SEAT);
      this.#opponentMove = () => ask(opponent);
    }
    this.#letOpponentMove();
  }

  get isOver(): boolean {
    return this.match.outcome() !== undefined;
  }

  get won(): boolean {
    return this.match.outcome()?.winner === TESTED_SEAT;
  }

  /** Undefined for a game that is left out of the figures, as every forfeit is. */
  get measure(): number | undefined {
    return this.match.ending ? undefined : this.#contest.measure(this.match);
  }

  botSeed(): string {
    return botSeed(this.match.seed, TESTED_SEAT);
  }

  record(botName: string): GameRecord {
    const { opponent } = this.#contest;
    const names = [botName.slice(0, 200), ...(opponent ? [opponent] : [])];
    return recordOf(
      this.match,
      names.map((name) => ({ kind: "bot", name })),
    );
  }

  view(): T["view"] {
    return this.match.view(TESTED_SEAT);
  }

  /** Takes the move as text, so that nothing a bot returns reaches the rules unchecked. */
  play(text: string): void {
    const played = this.match.playText(text);
    if (played instanceof Refused) {
      this.forfeit(
        `played the illegal move ${JSON.stringify(text.slice(0, 40))}: ${played.reason}`,
      );
      return;
    }
    this.#letOpponentMove();
    if (++this.#movesMade >= this.#contest.maxMoves && !this.isOver) {
      this.forfeit(`had not finished after ${this.#contest.maxMoves} moves, the limit for a game`);
    }
  }

  forfeit(reason: string): void {
    const winner = this.#opponentMove ? OPPONENT_SEAT : null;
    this.match.end({ winner, reason: `the bot ${reason}`.slice(0, 500) });
  }

  #letOpponentMove(): void {
    while (this.#opponentMove && !this.isOver && this.match.toMove() === OPPONENT_SEAT) {
      const played = this.match.play(this.#opponentMove());
      if (played instanceof Refused) throw new Error(`The opponent erred: ${played.reason}`);
    }
  }
}
