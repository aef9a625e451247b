import type { Cancel } from "../../engine/clock.ts";
import type { Keeper } from "../../engine/local-table.ts";
import type { Match } from "../../engine/match.ts";
import { type GameRecord, type Player, recordOf } from "../../engine/record.ts";
import type { Outcome } from "../../engine/rules.ts";
import type { AnyTypes } from "../../kit/game.ts";
import type { SaveNotes } from "../store/saves.ts";
import type { Visit } from "../visit.ts";
import { finishGame, whyUnranked } from "./finish.ts";

// Short of two seconds, so that the write itself is done within them.
const REAL_TIME_SAVE_MS = 1800;

export interface LocalGame {
  readonly match: Match<AnyTypes>;
  readonly players: readonly Player[];
  readonly notes: SaveNotes;
  readonly resumed?: boolean;
  /** The save that it was resumed from, which this visit has claimed. */
  readonly savePath?: string;
}

interface KeeperOptions {
  readonly realTime: boolean;
  /** Is given the record whenever it is saved. */
  readonly copy: ((record: GameRecord) => void) | undefined;
}

/** Saves one local game as it goes, and finishes it when it ends. */
export class GameKeeper implements Keeper {
  /** A new best to celebrate, once the game is over. */
  praise: string | undefined;
  readonly #visit: Visit;
  readonly #game: LocalGame;
  readonly #options: KeeperOptions;
  readonly #path: string;
  readonly #stopWatchingEnd: Cancel;
  #notes: SaveNotes;
  #isWorthKeeping: boolean;
  #hasUnsavedChanges = false;
  #cancelTimer: Cancel | undefined;

  constructor(visit: Visit, game: LocalGame, options: KeeperOptions) {
    const { match, players, notes, savePath } = game;
    this.#visit = visit;
    this.#game = game;
    this.#options = options;
    const unranked = whyUnranked(visit, players, notes.unranked);
    this.#notes = { ...notes, unranked, ownMoves: notes.ownMoves ?? 0 };
    this.#path = savePath ?? visit.saves.newPath(match.rulebook.name);
    this.#isWorthKeeping = savePath !== undefined;
    this.#stopWatchingEnd = visit.lifetime.beforeEnd(() => this.#save());
    // An enemy that strikes first could end a game before anyone has moved.
    if (match.outcome()) this.moved(0);
  }

  moved(ownMoves: number): void {
    const isOver = this.#game.match.outcome() !== undefined;
    this.#isWorthKeeping ||= ownMoves > 0 || isOver;
    this.#notes = { ...this.#notes, ownMoves: (this.#notes.ownMoves ?? 0) + ownMoves };
    this.#hasUnsavedChanges = true;
    if (isOver || !this.#options.realTime) this.#save();
    else
      this.#cancelTimer ??= this.#visit.lifetime.clock.after(REAL_TIME_SAVE_MS, () => this.#save());
  }

  assisted(): void {
    if (this.#notes.unranked || this.#game.match.outcome()) return;
    this.#notes = { ...this.#notes, unranked: "assisted" };
    this.#hasUnsavedChanges = true;
    this.#save();
  }

  paused(): void {
    this.#save();
  }

  close(): void {
    this.#save();
    this.#stopWatchingEnd();
  }

  #save(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    if (!this.#hasUnsavedChanges || !this.#isWorthKeeping) return;
    const { match, players } = this.#game;
    const outcome = match.outcome();
    const record = recordOf(match, players);
    const isSaved = outcome
      ? this.#finish(outcome)
      : this.#visit.saves.write(this.#path, record, this.#notes);
    this.#hasUnsavedChanges = !isSaved;
    this.#options.copy?.(record);
  }

  #finish(outcome: Outcome): boolean {
    const { match, players } = this.#game;
    const people = [...players.keys()].filter((seat) => players[seat]?.kind === "human");
    const seat = people.find((each) => each === outcome.winner) ?? people[0] ?? 0;
    const { setup, rulebook } = match;
    const finished = { setup, players, seat, outcome, match, unranked: this.#notes.unranked };
    const { isStored, praise } = finishGame(this.#visit, rulebook, finished, this.#notes);
    // The save goes last, so that a crash on the way loses only the final move.
    if (isStored) this.#visit.saves.discard(this.#path);
    this.praise ??= praise;
    return isStored;
  }
}
