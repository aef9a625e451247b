// A match in real time. A tick waits for nobody: whoever has not answered goes straight on.

import { MatchLoop } from "../../../../engine/loop.ts";
import { Match } from "../../../../engine/match.ts";
import { Metronome } from "../../../../engine/metronome.ts";
import { forfeitBy } from "../../../../engine/outcome.ts";
import type { GameTypes, Seat } from "../../../../engine/rules.ts";
import type { MatchGame, RoomTempo } from "../../game.ts";
import type { NewsOf } from "../../news.ts";
import { Refusal } from "../../refusal.ts";
import {
  type Contest,
  type Deal,
  type Listener,
  type MoveRequest,
  onlyLeg,
  REASONS,
  type Venue,
} from "./contest.ts";
import { Driver } from "./driver.ts";
import { Feed, type Timing } from "./feed.ts";
import { MAX_TICKS, UNWATCHED_TICK_MS } from "./limits.ts";
import { readMove } from "./moves.ts";
import { RoomBot } from "./room-bot.ts";

/** Of a tick. The rest is for the question to reach the bot, and its answer to come back. */
const THINKING_SHARE = 0.5;

export class LiveMatch<T extends GameTypes> implements Contest {
  readonly #venue: Venue<T>;
  readonly #tempo: RoomTempo<T>;
  readonly #match: Match<T>;
  readonly #feed: Feed<T>;
  readonly #drivers: readonly Driver<T>[];
  readonly #loop: MatchLoop<T>;
  readonly #metronome: Metronome;
  /** The wait for the next tick. One that is `eager` ends once every mover has answered. */
  #wait = { from: 0, ms: 0, isStill: false, isEager: false };

  constructor(venue: Venue<T>, game: MatchGame<T>, tempo: RoomTempo<T>, deal: Deal<T>) {
    const { setup, seed } = onlyLeg(deal);
    const match = new Match(deal.rulebook, setup, seed);
    this.#venue = venue;
    this.#tempo = tempo;
    this.#match = match;
    this.#feed = new Feed(deal.id, match, venue.lineup, () => game.watcherView(match));
    this.#drivers = venue.lineup.map(
      ({ bot }, seat) =>
        new Driver(tempo.steering(), bot ? new RoomBot(venue.host, bot, match, seat) : undefined),
    );
    this.#loop = new MatchLoop(match, this.#drivers, {
      answered: () => {},
      failed: (error) => venue.failed(error),
    });
    this.#metronome = new Metronome(venue.clock, (lateMs) => this.#tick(lateMs));
  }

  get isOver(): boolean {
    return this.#match.outcome() !== undefined;
  }

  start(): void {
    this.#metronome.start(this.#awaitTick(this.#tempo.countdownMs));
  }

  show({ member, seat }: Listener): void {
    this.#venue.send(member, this.#feed.whole(seat, this.#timing(seat, this.#match.movers())));
  }

  move(seat: Seat, request: MoveRequest): void {
    const move = readMove(this.#feed, request);
    const driver = this.#drivers[seat];
    if (!driver || driver.hasQuit || !this.#match.movers().includes(seat)) {
      throw new Refusal("move", "You are out.");
    }
    if (request.at === undefined) driver.steering.add(move, this.#match.view(seat));
    else driver.answer(move);
    this.#tickIfAllAnswered();
  }

  quit(seat: Seat, reason: string): void {
    if (this.isOver) return;
    this.#drivers[seat]?.quit(reason);
    const { lineup } = this.#venue;
    const players = [...lineup.keys()].filter((other) => lineup[other]?.kind !== "bot");
    if (players.some((other) => !this.#drivers[other]?.hasQuit)) this.#tickIfAllAnswered();
    else this.#endDeserted(players);
  }

  close(): void {
    this.#metronome.stop();
    for (const driver of this.#drivers) driver.withdraw();
  }

  /** Bots do not play on by themselves. */
  #endDeserted(players: readonly Seat[]): void {
    this.#step();
    if (!this.isOver) this.#match.end(forfeitBy(players, this.#drivers.length, REASONS.deserted));
    this.#finish();
  }

  #tick(lateMs: number): number | undefined {
    this.#venue.host.ticked?.(lateMs);
    const match = this.#match;
    const before = match.events.length;
    this.#step();
    if (!this.isOver && match.moves.length >= MAX_TICKS) {
      match.end({ winner: null, reason: REASONS.long });
    }
    if (this.isOver) return void this.#finish();
    const breakMs = this.#tempo.breakMs(match.events.slice(before));
    if (breakMs > 0) for (const { steering } of this.#drivers) steering.clear();
    return this.#awaitTick(breakMs);
  }

  /** A seat whose move the rules refuse is asked once more. */
  #step(): void {
    if (!this.#loop.step() && !this.isOver) this.#loop.step();
  }

  /** Puts the next tick's question to everyone, and says how long they have. */
  #awaitTick(stillMs: number): number {
    const match = this.#match;
    const isFollowed = this.#venue.isFollowed();
    const tickMs = this.#tempo.tickMs(match.view(match.toMove()));
    const ms = isFollowed ? stillMs || tickMs : Math.max(stillMs, UNWATCHED_TICK_MS.most);
    const isEager = !isFollowed || (stillMs === 0 && this.#areAllPeopleOut);
    this.#wait = { from: this.#venue.clock.now(), ms, isStill: stillMs > 0, isEager };
    for (const seat of match.movers()) {
      const view = (): T["view"] => match.view(seat);
      this.#drivers[seat]?.ask(view, tickMs * THINKING_SHARE, () => this.#tickIfAllAnswered());
    }
    this.#tell();
    return ms;
  }

  /** They can then only wait. Where none has a seat, whoever watches has come to see the bots. */
  get #areAllPeopleOut(): boolean {
    const { lineup } = this.#venue;
    const isPerson = (seat: Seat): boolean => lineup[seat]?.kind === "person";
    return [...lineup.keys()].some(isPerson) && !this.#match.movers().some(isPerson);
  }

  #tickIfAllAnswered(): void {
    const { isEager, from, ms } = this.#wait;
    if (!isEager || !this.#match.movers().every((seat) => this.#drivers[seat]?.isReady)) return;
    this.#wait = { ...this.#wait, isEager: false };
    const due = from + Math.min(ms, UNWATCHED_TICK_MS.least);
    this.#metronome.start(Math.max(0, due - this.#venue.clock.now()));
  }

  #finish(): void {
    this.close();
    this.#tell();
    this.#venue.finished(this.#feed.ending());
  }

  #tell(): void {
    const movers = this.#match.movers();
    let forWatchers: NewsOf<"game"> | undefined;
    for (const { member, seat } of this.#venue.audience()) {
      const shared = seat === null ? forWatchers : undefined;
      const news = shared ?? this.#feed.latest(seat, this.#timing(seat, movers));
      if (seat === null) forWatchers = news;
      this.#venue.send(member, news);
    }
    this.#feed.markTold();
  }

  #timing(seat: Seat | null, movers: readonly Seat[]): Timing {
    const { from, ms, isStill } = this.#wait;
    const left = Math.max(0, Math.round(from + ms - this.#venue.clock.now()));
    return {
      isYourTurn: seat !== null && movers.includes(seat) && !this.#drivers[seat]?.hasQuit,
      startsInMs: isStill ? left : undefined,
      dueInMs: left,
    };
  }
}
