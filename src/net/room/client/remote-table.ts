// A game that a room runs, as a table like any other, so that every screen can show it.

import * as v from "valibot";
import type { Cancel } from "../../../engine/clock.ts";
import { Problem } from "../../../engine/problem.ts";
import type { Player } from "../../../engine/record.ts";
import { type GameTypes, type Outcome, Refused, type Seat } from "../../../engine/rules.ts";
import type { Controls, Table, TableListener } from "../../../engine/table.ts";
import { type RoomGame, tempoOf } from "../game.ts";
import { Refusal } from "../refusal.ts";
import { GAME_OVER, IllegalMove, MoveQueue } from "./move-queue.ts";
import type { RoomClient } from "./room-client.ts";
import type { GameState } from "./room-state.ts";

/** How far a racer may type ahead of the room. */
const MOST_QUEUED = 64;

/** One game. A rematch, or the next leg of a race, needs another table. */
export class RemoteTable<T extends GameTypes> implements Table<T>, Controls<T> {
  readonly #client: RoomClient;
  readonly #roomGame: RoomGame<T>;
  readonly #queue: MoveQueue;
  readonly #events: T["event"][];
  readonly #listeners = new Set<TableListener<T>>();
  readonly #refusalListeners = new Set<(refusal: Refused) => void>();
  readonly #stopFollowing: Cancel;
  #game: GameState;
  #view: T["view"];

  /** Follows the game that the client is at now. Throws a `Problem` if it cannot be read. */
  constructor(client: RoomClient, roomGame: RoomGame<T>) {
    const { game } = client.state;
    if (!game) throw new Error("The client is at no game.");
    this.#client = client;
    this.#roomGame = roomGame;
    this.#game = game;
    const news = this.#read(game, 0);
    if (!news) throw new Problem(unreadable(game));
    this.#view = news.view;
    this.#events = news.events;
    this.#queue = new MoveQueue(client, game.id, () => this.#mayMoveEarly());
    this.#stopFollowing = client.listen((change) =>
      change === "refused" ? this.#hearLateRefusal() : this.#follow(),
    );
  }

  get id(): string {
    return this.#game.id;
  }

  get players(): readonly Player[] {
    return this.#game.players;
  }

  /** A watcher looks on from the first seat. */
  get seat(): Seat {
    return this.#game.seat ?? 0;
  }

  get events(): readonly T["event"][] {
    return this.#events;
  }

  /** How many moves have been played. */
  get at(): number {
    return this.#game.at;
  }

  get isWatching(): boolean {
    return this.#game.seat === null;
  }

  /** False once the client has left it, or gone on to another game. */
  get isCurrent(): boolean {
    return this.#client.state.game?.id === this.id;
  }

  view(): T["view"] {
    return this.#view;
  }

  outcome(): Outcome | undefined {
    return this.#game.outcome;
  }

  /** In real time, while play stands still: the time until it goes on. */
  startsInMs(): number | undefined {
    return this.#leftOf(this.#game.startsInMs);
  }

  /** The time that is left for this move, where there is a limit. */
  dueInMs(): number | undefined {
    return this.#leftOf(this.#game.dueInMs);
  }

  /** Listeners also hear, with no events, of any other change, such as whose turn it is. */
  listen(listener: TableListener<T>): Cancel {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Hears of a move that `play` took and the room did not, even one that it held for a while. */
  onRefused(listener: (refusal: Refused) => void): Cancel {
    this.#refusalListeners.add(listener);
    return () => this.#refusalListeners.delete(listener);
  }

  /** A racer may type ahead. In a match, a second key must not spend the next turn. */
  isMyTurn(): boolean {
    if (this.outcome() || !this.isCurrent || !this.#game.isYourTurn) return false;
    return this.#queue.length < (this.#roomGame.kind === "race" ? MOST_QUEUED : 1);
  }

  play(move: T["move"]): Refused | undefined {
    const refusal = this.#whyNotNow();
    if (refusal) return refusal;
    this.#client.watch(this.send(move).then((late) => late && this.#tellRefusal(late)));
    return undefined;
  }

  /** As `play`, but settles once the view shows the move, or with the room's reason against it. */
  async send(move: T["move"]): Promise<Refused | undefined> {
    const refusal = this.#whyNotNow();
    if (refusal) return refusal;
    const text = this.#roomGame.rulebook.rules.formatMove(move);
    if (tempoOf(this.#roomGame)) {
      // A turn that comes late would do harm, so steering is never sent again.
      void this.#client.ask({ type: "move", game: this.id, move: text });
      return undefined;
    }
    const answer = await this.#queue.add(text);
    // The news came while the move still counted as on its way.
    if (this.#roomGame.kind === "match" && this.isMyTurn()) this.#tell([]);
    return answer;
  }

  /** A room gives no help. */
  markAssisted(): void {}

  close(): void {
    this.#stopFollowing();
    this.#listeners.clear();
    this.#refusalListeners.clear();
  }

  #mayMoveEarly(): boolean {
    return this.#roomGame.kind === "match" && this.#roomGame.mayMoveEarly?.(this.#view) === true;
  }

  #whyNotNow(): Refused | undefined {
    if (this.outcome() || !this.isCurrent) return GAME_OVER;
    if (this.isWatching) return new Refused("You are only watching.");
    return this.isMyTurn() ? undefined : new Refused("It is not your turn.");
  }

  #leftOf(ms: number | undefined): number | undefined {
    return ms === undefined ? undefined : Math.max(0, this.#game.heardAt + ms - this.#client.now());
  }

  #follow(): void {
    const { game } = this.#client.state;
    if (game?.id !== this.id || game === this.#game) return;
    // A room that was killed may have lost its last move.
    if (game.events.length < this.#events.length) this.#events.length = game.events.length;
    const news = this.#read(game, this.#events.length);
    if (!news) {
      this.#client.close(new Refusal("version", unreadable(game)));
      return;
    }
    this.#game = game;
    this.#view = news.view;
    for (const event of news.events) this.#events.push(event);
    this.#tell(news.events);
  }

  #hearLateRefusal(): void {
    const { refusal } = this.#client.state;
    if (this.isCurrent && refusal?.cause === "move")
      this.#tellRefusal(new IllegalMove(refusal.reason));
  }

  #tellRefusal(refusal: Refused): void {
    for (const listener of [...this.#refusalListeners]) listener(refusal);
  }

  #read(game: GameState, from: number): { view: T["view"]; events: T["event"][] } | undefined {
    const { rulebook, viewSchema, eventSchema } = this.#roomGame;
    if (game.rules > rulebook.version) return undefined;
    const view = v.safeParse(viewSchema, game.view);
    const events = v.safeParse(v.array(eventSchema), game.events.slice(from));
    return view.success && events.success
      ? { view: view.output, events: events.output }
      : undefined;
  }

  #tell(events: readonly T["event"][]): void {
    for (const listener of [...this.#listeners]) listener(events);
  }
}

function unreadable({ game }: GameState): string {
  return `This room plays ${game} in a way that this Parlor cannot read. Upgrade, or use a browser.`;
}
