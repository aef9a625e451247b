import type { Cancel } from "../../engine/clock.ts";
import type { Keeper } from "../../engine/local-table.ts";
import type { Match } from "../../engine/match.ts";
import { type GameRecord, type Player, recordOf } from "../../engine/record.ts";
import type { Parlor } from "../parlor.ts";
import type { SaveNotes } from "../store/saves.ts";
import { storeFinished } from "./finish.ts";

// Short of two seconds, so that the write itself is done within them.
const REAL_TIME_SAVE_MS = 1800;

export interface LocalGame {
  readonly match: Match;
  readonly players: readonly Player[];
  readonly notes: SaveNotes;
  readonly resumed?: boolean;
  /** The save that it was resumed from, which this process has claimed. */
  readonly savePath?: string;
}

interface Duties {
  readonly realTime: boolean;
  /** Is given the record whenever it is saved. */
  readonly copy: ((record: GameRecord) => void) | undefined;
  praise(text: string): void;
}

/** Saves one local game as it goes, and scores it when it ends. */
export class GameKeeper implements Keeper {
  readonly #parlor: Parlor;
  readonly #game: LocalGame;
  readonly #duties: Duties;
  readonly #path: string;
  readonly #stopWatchingExit: Cancel;
  #notes: SaveNotes;
  #ownMoves: number;
  #isWorthKeeping: boolean;
  #hasUnsavedChanges = false;
  #cancelTimer: Cancel | undefined;

  constructor(parlor: Parlor, game: LocalGame, duties: Duties) {
    this.#parlor = parlor;
    this.#game = game;
    this.#duties = duties;
    this.#notes = game.notes;
    this.#ownMoves = game.notes.ownMoves ?? 0;
    this.#path = game.savePath ?? parlor.saves.newPath(game.match.rulebook.name);
    this.#isWorthKeeping = game.savePath !== undefined;
    this.#stopWatchingExit = parlor.host.beforeExit(() => this.checkpoint());
  }

  moved(byPlayer: boolean): void {
    const isOver = this.#game.match.outcome() !== undefined;
    this.#isWorthKeeping ||= byPlayer || isOver;
    if (byPlayer) this.#ownMoves++;
    this.#hasUnsavedChanges = true;
    if (isOver || !this.#duties.realTime) this.checkpoint();
    else
      this.#cancelTimer ??= this.#parlor.host.clock.after(REAL_TIME_SAVE_MS, () =>
        this.checkpoint(),
      );
  }

  assisted(): void {
    if (this.#notes.unranked || this.#game.match.outcome()) return;
    this.#notes = { ...this.#notes, unranked: "assisted" };
    this.#hasUnsavedChanges = true;
    this.checkpoint();
  }

  checkpoint(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    if (!this.#hasUnsavedChanges || !this.#isWorthKeeping) return;
    const { match, players } = this.#game;
    const record = recordOf(match, players);
    const saved = match.outcome()
      ? this.#finish(record)
      : this.#parlor.saves.write(this.#path, record, { ...this.#notes, ownMoves: this.#ownMoves });
    this.#hasUnsavedChanges = !saved;
    this.#duties.copy?.(record);
  }

  close(): void {
    this.checkpoint();
    this.#stopWatchingExit();
  }

  #finish(record: GameRecord): boolean {
    const { match, players } = this.#game;
    const { scoring, name } = match.rulebook;
    const winner = match.outcome()?.winner ?? -1;
    const won = players[winner]?.kind === "human";
    const seat = won ? winner : players.findIndex(({ kind }) => kind === "human");
    const { stored, praise } = storeFinished(this.#parlor, {
      ...this.#notes,
      game: name,
      scoring,
      record,
      won,
      score: match.score(seat),
      category: scoring.category(match.setup) + opposition(players),
    });
    // The save goes last, so that a crash on the way loses only the final move.
    if (stored) this.#parlor.saves.discard(this.#path);
    if (praise) this.#duties.praise(praise);
    return stored;
  }
}

function opposition(players: readonly Player[]): string {
  const bot = players.find(({ kind }) => kind === "bot");
  if (bot) return `, vs ${bot.name}`;
  return players.length > 1 ? ", two players" : "";
}
