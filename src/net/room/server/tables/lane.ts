// One racer's way through the legs of a race. Nobody else is shown any of it.

import { Match } from "../../../../engine/match.ts";
import type { GameTypes, Seat } from "../../../../engine/rules.ts";
import type { NewsOf } from "../../news.ts";
import { Refusal } from "../../refusal.ts";
import type { Handout } from "../member.ts";
import { type Deal, type Leg, type MoveRequest, onlyLeg, REASONS, type Venue } from "./contest.ts";
import { Feed } from "./feed.ts";
import { MAX_MOVES_IN_LEG } from "./limits.ts";
import { readMove } from "./moves.ts";
import { RoomBot } from "./room-bot.ts";
import { Turns } from "./turns.ts";

/** Each leg is a game for one. */
const ONLY_SEAT = 0;

export interface LaneListener {
  botPaceMs(): number;
  /** It must journal the move, and then call `goOn`. */
  moved(move: string): void;
  forfeited(reason: string): void;
}

export class Lane<T extends GameTypes> {
  readonly #venue: Venue<T>;
  readonly #deal: Deal<T>;
  readonly #seat: Seat;
  readonly #listener: LaneListener;
  /** The legs that have been begun. */
  readonly #feeds: Feed<T>[] = [];
  #current: { readonly feed: Feed<T>; readonly turns: Turns<T> };

  constructor(venue: Venue<T>, deal: Deal<T>, seat: Seat, listener: LaneListener) {
    this.#venue = venue;
    this.#deal = deal;
    this.#seat = seat;
    this.#listener = listener;
    this.#current = this.#begin(onlyLeg(deal));
  }

  get played(): readonly Match<T>[] {
    return this.#feeds.map(({ match }) => match);
  }

  /** The next leg begins as soon as one ends, so only the last is ever seen to be over. */
  get isDone(): boolean {
    return this.#current.feed.match.outcome() !== undefined;
  }

  /** Only once it is done. */
  get handouts(): Handout[] {
    return this.#feeds.flatMap((feed) => feed.ending(true).handouts);
  }

  whole(): NewsOf<"game"> {
    return this.#current.feed.whole(ONLY_SEAT, { isYourTurn: true });
  }

  start(): void {
    this.#tell();
    this.#current.turns.run();
  }

  move(request: MoveRequest): void {
    const { feed, turns } = this.#current;
    const refusal = turns.play(ONLY_SEAT, readMove(feed, request));
    if (refusal) throw new Refusal("move", refusal.reason);
  }

  redo(move: string): void {
    this.#current.turns.redo(ONLY_SEAT, move);
    this.#endIfTooLong();
    this.#beginNext();
  }

  /** Shows the racer their move, and the next leg if it ended this one. */
  goOn(): void {
    this.#endIfTooLong();
    this.#tell();
    if (this.#beginNext()) this.start();
  }

  /** No more legs are begun. */
  end(reason: string): void {
    this.close();
    if (!this.isDone) this.#current.feed.match.end({ winner: null, reason });
    this.#tell();
  }

  close(): void {
    this.#current.turns.stop();
  }

  #endIfTooLong(): void {
    const { match } = this.#current.feed;
    if (this.isDone || match.moves.length < MAX_MOVES_IN_LEG) return;
    match.end({ winner: null, reason: REASONS.long });
  }

  #beginNext(): boolean {
    const next = this.isDone && this.#deal.legs[this.#feeds.length];
    if (next) this.#current = this.#begin(next);
    return Boolean(next);
  }

  #begin({ setup, seed }: Leg<T>): { feed: Feed<T>; turns: Turns<T> } {
    const { host, clock, lineup, failed } = this.#venue;
    const { botPaceMs, moved, forfeited } = this.#listener;
    const racers = lineup.slice(this.#seat, this.#seat + 1);
    const match = new Match(this.#deal.rulebook, setup, seed);
    const feed = new Feed(`${this.#deal.id}-${this.#feeds.length + 1}`, match, racers);
    const bots = racers.map(({ bot }) =>
      bot ? new RoomBot(host, bot, match, this.#seat).agent(clock, botPaceMs) : undefined,
    );
    const turns = new Turns(match, bots, {
      moved: (_seat, move) => moved(move),
      forfeited: (_seat, reason) => forfeited(reason),
      failed,
    });
    this.#feeds.push(feed);
    return { feed, turns };
  }

  #tell(): void {
    const { feed } = this.#current;
    const racer = this.#venue.lineup[this.#seat];
    if (racer?.member !== undefined && racer.presence === "here") {
      this.#venue.send(racer.member, feed.latest(ONLY_SEAT, { isYourTurn: true }));
    }
    feed.markTold();
  }
}
