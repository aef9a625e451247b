import type { Cancel } from "../../engine/clock.ts";
import type { Keeper } from "../../engine/local-table.ts";
import type { Match } from "../../engine/match.ts";
import { type GameRecord, type Player, type Remark, recordOf } from "../../engine/record.ts";
import type { Outcome } from "../../engine/rules.ts";
import type { AnyTypes } from "../../kit/game.ts";
import type { Draft } from "../../kit/play.ts";
import type { SaveNotes } from "../store/saves.ts";
import { rankedScores } from "../store/standings.ts";
import type { Visit } from "../visit.ts";
import { categoryOf, finishGame, whyUnranked } from "./finish.ts";

// Short of two seconds, so that the write itself is done within them.
const REAL_TIME_SAVE_MS = 1800;

export interface LocalGame {
  readonly match: Match<AnyTypes>;
  readonly players: readonly Player[];
  readonly notes: SaveNotes;
  readonly resumed?: boolean;
  /** What outside bots had said before it was resumed. */
  readonly remarks?: readonly Remark[];
  /** The save that it was resumed from, which this visit has claimed. */
  readonly savePath?: string;
}

interface KeeperOptions {
  readonly realTime: boolean;
  /** All that outside bots have said so far. */
  remarks?(): readonly Remark[];
  /** Is given the record whenever it is saved. */
  readonly copy: ((record: GameRecord) => void) | undefined;
}

/** What the scores say of a game in hand. */
interface Rivals {
  readonly bests: readonly number[];
  /** Whether it has been finished before: as the day's first attempt, or in another process. */
  readonly isRepeat: boolean;
}

/** For a game that is not saved. */
export const NO_DRAFT: Draft = { kept: undefined, keep() {} };

/** For a game that is up against no scores. */
export const NO_RECORDS = { bests: () => [], unranked: () => "practice" };

/** Saves one local game as it goes, and finishes it when it ends. */
export class GameKeeper implements Keeper, Draft {
  /** A new best to celebrate, once the game is over. */
  praise: string | undefined;
  readonly #visit: Visit;
  readonly #game: LocalGame;
  readonly #options: KeeperOptions;
  readonly #path: string;
  readonly #stopWatchingEnd: Cancel;
  #notes: SaveNotes;
  #isWorthKeeping: boolean;
  #hasSave: boolean;
  #hasUnsavedChanges = false;
  #cancelTimer: Cancel | undefined;
  #isScored = false;
  #rivals: Rivals | undefined;

  constructor(visit: Visit, game: LocalGame, options: KeeperOptions) {
    const { match, players, notes, savePath } = game;
    this.#visit = visit;
    this.#game = game;
    this.#options = options;
    const unranked = whyUnranked(visit, players, notes.unranked);
    this.#notes = { ...notes, unranked, ownMoves: notes.ownMoves ?? 0 };
    this.#path = savePath ?? visit.saves.newPath(match.rulebook.name);
    this.#hasSave = savePath !== undefined;
    this.#isWorthKeeping = this.#hasSave;
    this.#stopWatchingEnd = visit.lifetime.beforeEnd(() => this.#save());
    // An enemy that strikes first could end a game before anyone has moved.
    if (match.outcome()) this.moved(0);
  }

  get kept(): unknown {
    return this.#notes.draft;
  }

  unranked(): string | undefined {
    return this.#notes.unranked ?? (this.#readRivals().isRepeat ? "repeat" : undefined);
  }

  bests(): readonly number[] {
    return this.#readRivals().bests;
  }

  keep(draft: unknown): void {
    if (JSON.stringify(draft) === JSON.stringify(this.#notes.draft)) return;
    this.#isWorthKeeping = true;
    this.#note({ draft });
  }

  /** Tries once more to save, and says how things stand. */
  leaving(): string {
    this.#save();
    if (!this.#isWorthKeeping) return "You have not moved yet, so there is nothing to save.";
    if (this.#hasUnsavedChanges) {
      return `Not saved, so leaving now loses ${this.#hasSave ? "your latest moves" : "this game"}.`;
    }
    return "The game is saved, so you can go on with it later.";
  }

  moved(ownMoves: number): void {
    const isOver = this.#game.match.outcome() !== undefined;
    this.#isWorthKeeping ||= ownMoves > 0 || isOver;
    const ownMovesInAll = (this.#notes.ownMoves ?? 0) + ownMoves;
    this.#notes = { ...this.#notes, ownMoves: ownMovesInAll, draft: undefined };
    this.#hasUnsavedChanges = true;
    if (isOver || !this.#options.realTime) this.#save();
    else
      this.#cancelTimer ??= this.#visit.lifetime.clock.after(REAL_TIME_SAVE_MS, () => this.#save());
  }

  assisted(): void {
    if (!this.#notes.unranked) this.#note({ unranked: "assisted" });
  }

  handedOver(toAutopilot: boolean): void {
    if (toAutopilot !== (this.#notes.autopilot ?? false))
      this.#note({ autopilot: toAutopilot || undefined });
  }

  paused(): void {
    this.#save();
  }

  close(): void {
    this.#save();
    this.#stopWatchingEnd();
  }

  /** Closes a game that the player has given up, and leaves no save of it. */
  discard(): void {
    this.#isWorthKeeping = false;
    this.close();
    if (this.#hasSave) this.#visit.saves.discard(this.#path);
  }

  #readRivals(): Rivals {
    if (this.#rivals) return this.#rivals;
    const { match, players, notes } = this.#game;
    const { name, scoring } = match.rulebook;
    const scores = this.#visit.scores.list();
    const others = scores.filter(({ id }) => id !== notes.id);
    const timesFinished = scores.length - others.length;
    this.#rivals = {
      bests: rankedScores(others, name, categoryOf(scoring, match.setup, players)),
      isRepeat: timesFinished > (this.#isScored ? 1 : 0),
    };
    return this.#rivals;
  }

  #note(changes: Partial<SaveNotes>): void {
    if (this.#game.match.outcome()) return;
    this.#notes = { ...this.#notes, ...changes };
    this.#hasUnsavedChanges = true;
    this.#save();
  }

  #save(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    if (!this.#hasUnsavedChanges || !this.#isWorthKeeping) return;
    const { match, players } = this.#game;
    const outcome = match.outcome();
    const record = recordOf(match, players, this.#options.remarks?.());
    const isSaved = outcome
      ? this.#finish(outcome, record)
      : this.#visit.saves.write(this.#path, record, this.#notes);
    this.#hasSave ||= isSaved;
    this.#hasUnsavedChanges = !isSaved;
    this.#options.copy?.(record);
  }

  #finish(outcome: Outcome, { remarks }: GameRecord): boolean {
    const { match, players } = this.#game;
    const people = [...players.keys()].filter((seat) => players[seat]?.kind === "human");
    const seat = people.find((each) => each === outcome.winner) ?? people[0] ?? 0;
    const { setup, rulebook } = match;
    const finished = { setup, players, seat, outcome, match, unranked: this.#notes.unranked };
    const { isStored, praise } = finishGame(this.#visit, rulebook, finished, {
      ...this.#notes,
      hasSave: this.#hasSave,
      remarks,
    });
    // The save goes last, so that a crash on the way loses only the final move.
    if (isStored) this.#visit.saves.discard(this.#path);
    this.praise ??= praise;
    this.#isScored ||= isStored;
    // Other games may have been finished while this one went on.
    this.#rivals = undefined;
    return isStored;
  }
}
