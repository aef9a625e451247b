// A race: everyone plays the same games for one, and sees of the others only how they stand.

import type { Cancel } from "../../../../engine/clock.ts";
import { Problem } from "../../../../engine/problem.ts";
import type { GameTypes, Seat } from "../../../../engine/rules.ts";
import type { RaceGame, RaceStanding } from "../../game.ts";
import type { NewsOf, Racer } from "../../news.ts";
import { Refusal } from "../../refusal.ts";
import {
  type Contest,
  type Deal,
  type Listener,
  type MoveRequest,
  REASONS,
  type Venue,
} from "./contest.ts";
import type { Step } from "./journal-format.ts";
import { Lane } from "./lane.ts";
import { IDLE_RACER_MS } from "./limits.ts";
import { placeAmong, type Score } from "./placing.ts";

/** Standings go out at most this often, since a class makes many moves in a second. */
const STANDINGS_MS = 250;
const TIME_UP = "time ran out";

interface Entry<T extends GameTypes> {
  readonly lane: Lane<T>;
  standing: RaceStanding;
  score: Score;
  /** When, by the race's clock, they began or last moved. */
  activeAtMs: number;
}

export class Race<T extends GameTypes> implements Contest {
  readonly #venue: Venue<T>;
  readonly #game: RaceGame<T>;
  readonly #deal: Deal<T>;
  readonly #legs: number;
  /** By seat. */
  readonly #entries: Entry<T>[] = [];
  #moves = 0;
  /** The time that had been raced when the clock was last stopped, as it is by a restart. */
  #racedMs = 0;
  #countdown: { readonly until: number; readonly cancel: Cancel } | undefined;
  #running: { readonly since: number; readonly cancel: Cancel } | undefined;
  #cancelTelling: Cancel | undefined;

  constructor(venue: Venue<T>, game: RaceGame<T>, deal: Deal<T>) {
    this.#venue = venue;
    this.#game = game;
    this.#deal = deal;
    this.#legs = deal.legs.length;
    this.#enterNewcomers();
  }

  get isOver(): boolean {
    return this.#entries.every(({ lane }) => lane.isDone);
  }

  get racers(): Racer[] {
    return this.#entries
      .map((entry, seat) => {
        const { points, progress, detail } = entry.standing;
        const name = this.#venue.lineup[seat]?.name ?? "";
        const place = this.#placeOf(entry);
        return { name, place, points, progress, detail, isDone: entry.lane.isDone };
      })
      .sort((a, b) => a.place - b.place || b.progress - a.progress);
  }

  get endsInMs(): number | undefined {
    return this.#running && this.#leftMs;
  }

  redo(step: Step): void {
    this.#racedMs = step.ms ?? this.#racedMs;
    if (step.type === "stop") this.#endAll(step.reason, step.conceding ?? []);
    else if (step.type === "quit") this.#end(step.seat, step.reason);
    else if (step.type === "move") {
      this.#entry(step.seat).lane.redo(step.move);
      this.#score(step.seat);
    }
  }

  start(): void {
    const { clock, lineup } = this.#venue;
    const { countdownMs } = this.#game;
    const isFresh = this.#moves === 0 && !this.isOver;
    if (countdownMs && isFresh && lineup.some(({ kind }) => kind === "person")) {
      const cancel = clock.after(countdownMs, () => this.#setOff());
      this.#countdown = { until: clock.now() + countdownMs, cancel };
      this.#tell();
    } else this.#setOff();
  }

  show({ member, seat }: Listener): void {
    this.#venue.send(member, this.#news());
    if (seat !== null && !this.#countdown) this.#venue.send(member, this.#entry(seat).lane.whole());
  }

  move(seat: Seat, request: MoveRequest): void {
    if (this.#countdown) throw new Refusal("not-now", "The race has not begun.");
    this.#entry(seat).lane.move(request);
  }

  quit(seat: Seat, reason: string): void {
    if (!this.#entry(seat).lane.isDone || reason === REASONS.removed) this.#takeOut(seat, reason);
  }

  /** Nobody wins by ending a race: whoever cuts short another who is still playing comes last. */
  stop(reason: string, by: readonly Seat[]): void {
    if (this.isOver) return;
    const ms = this.#elapsedMs;
    const cutsShort = this.#entries.some(
      ({ lane, activeAtMs }, seat) =>
        !by.includes(seat) && !lane.isDone && ms - activeAtMs < IDLE_RACER_MS,
    );
    const conceding = cutsShort ? [...by] : [];
    this.#venue.note({ type: "stop", reason, conceding, ms });
    this.#endAll(reason, conceding);
    this.#finish();
  }

  lineupChanged(): void {
    this.#enterNewcomers();
    if (this.#countdown || this.#running) this.#changed();
  }

  close(): void {
    this.#racedMs = this.#elapsedMs;
    this.#countdown?.cancel();
    this.#countdown = undefined;
    this.#running?.cancel();
    this.#running = undefined;
    this.#cancelTelling?.();
    for (const { lane } of this.#entries) lane.close();
  }

  get #elapsedMs(): number {
    const since = this.#running ? this.#venue.clock.now() - this.#running.since : 0;
    return Math.round(this.#racedMs + since);
  }

  get #leftMs(): number {
    return Math.max(0, this.#game.timeLimitMs(this.#legs) - this.#elapsedMs);
  }

  #setOff(): void {
    const { clock } = this.#venue;
    const cancel = clock.after(this.#leftMs, () => this.stop(TIME_UP, []));
    this.#countdown = undefined;
    this.#running = { since: clock.now(), cancel };
    if (this.isOver) {
      this.#finish();
      return;
    }
    this.#tell();
    for (const { lane } of this.#entries) lane.start();
  }

  #enterNewcomers(): void {
    for (let seat = this.#entries.length; seat < this.#venue.lineup.length; seat++) {
      const lane = new Lane(this.#venue, this.#deal, seat, {
        botPaceMs: () => this.#botPaceMs(),
        moved: (move) => this.#moved(seat, move),
        forfeited: (reason) => this.#takeOut(seat, reason),
      });
      const standing = this.#game.standing(lane.played, this.#legs);
      const score = { points: standing.points, scoredAt: 0, hasConceded: false };
      this.#entries.push({ lane, standing, score, activeAtMs: this.#elapsedMs });
    }
  }

  #entry(seat: Seat): Entry<T> {
    const entry = this.#entries[seat];
    if (!entry) throw new Problem(`it has no seat ${seat}`);
    return entry;
  }

  /** Once every person has finished, the bots keep nobody waiting. */
  #botPaceMs(): number {
    const people = this.#entries.filter((_, seat) => this.#venue.lineup[seat]?.kind === "person");
    const haveFinished = people.length > 0 && people.every(({ lane }) => lane.isDone);
    return haveFinished || !this.#venue.isFollowed() ? 0 : this.#game.botPaceMs;
  }

  #moved(seat: Seat, move: string): void {
    this.#venue.note({ type: "move", seat, move, ms: this.#elapsedMs });
    this.#entry(seat).lane.goOn();
    this.#score(seat);
    this.#changed();
  }

  #takeOut(seat: Seat, reason: string): void {
    this.#venue.note({ type: "quit", seat, reason, ms: this.#elapsedMs });
    this.#end(seat, reason);
    this.#changed();
  }

  /** Whoever is removed from the room keeps nobody off the podium. */
  #end(seat: Seat, reason: string): void {
    const entry = this.#entry(seat);
    if (reason === REASONS.removed) entry.score = { ...entry.score, hasConceded: true };
    if (!entry.lane.isDone) entry.lane.end(reason);
  }

  #endAll(reason: string, conceding: readonly Seat[]): void {
    for (const [seat, entry] of this.#entries.entries()) {
      if (conceding.includes(seat)) entry.score = { ...entry.score, hasConceded: true };
      if (!entry.lane.isDone) entry.lane.end(reason);
    }
  }

  #score(seat: Seat): void {
    const entry = this.#entry(seat);
    entry.standing = this.#game.standing(entry.lane.played, this.#legs);
    entry.activeAtMs = this.#elapsedMs;
    this.#moves++;
    const { points } = entry.standing;
    if (points !== entry.score.points)
      entry.score = { ...entry.score, points, scoredAt: this.#moves };
  }

  #placeOf(entry: Entry<T>): number {
    return placeAmong(
      this.#entries.map(({ score }) => score),
      entry.score,
    );
  }

  #changed(): void {
    if (this.isOver) this.#finish();
    else this.#cancelTelling ??= this.#venue.clock.after(STANDINGS_MS, () => this.#tell());
  }

  #finish(): void {
    this.close();
    this.#tell();
    this.#venue.finished({
      places: this.#entries.map((entry) => this.#placeOf(entry)),
      handouts: this.#entries.flatMap(({ lane }) => lane.handouts),
    });
  }

  #tell(): void {
    this.#cancelTelling = undefined;
    const news = this.#news();
    for (const { member } of this.#venue.audience()) this.#venue.send(member, news);
    this.#venue.standingsChanged();
  }

  #news(): NewsOf<"race"> {
    const { racers, isOver } = this;
    const startsInMs =
      this.#countdown && Math.round(this.#countdown.until - this.#venue.clock.now());
    return { type: "race", racers, legs: this.#legs, startsInMs, endsInMs: this.#leftMs, isOver };
  }
}
