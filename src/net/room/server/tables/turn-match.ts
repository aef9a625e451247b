// A match in which one seat moves at a time, each within a time limit.

import type { Cancel } from "../../../../engine/clock.ts";
import { Match } from "../../../../engine/match.ts";
import type { GameTypes, Refused, Seat } from "../../../../engine/rules.ts";
import type { MatchGame } from "../../game.ts";
import { SEAT_KEPT_MS } from "../../limits.ts";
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
import { Feed, type Timing } from "./feed.ts";
import type { Step } from "./journal-format.ts";
import { MOVE_MS } from "./limits.ts";
import { readMove } from "./moves.ts";
import { RoomBot } from "./room-bot.ts";
import { Turns } from "./turns.ts";

export class TurnMatch<T extends GameTypes> implements Contest {
  readonly #venue: Venue<T>;
  readonly #game: MatchGame<T>;
  readonly #match: Match<T>;
  readonly #feed: Feed<T>;
  readonly #turns: Turns<T>;
  #deadline: { readonly at: number; readonly cancel: Cancel } | undefined;

  constructor(venue: Venue<T>, game: MatchGame<T>, deal: Deal<T>) {
    const { setup, seed } = onlyLeg(deal);
    const match = new Match(deal.rulebook, setup, seed);
    const paceMs = (): number => (venue.isFollowed() ? game.botPaceMs : 0);
    const bots = venue.lineup.map(({ bot }, seat) =>
      bot ? new RoomBot(venue.host, bot, match, seat).agent(venue.clock, paceMs) : undefined,
    );
    this.#venue = venue;
    this.#game = game;
    this.#match = match;
    this.#feed = new Feed(deal.id, match, venue.lineup, () => game.watcherView(match));
    this.#turns = new Turns(match, bots, {
      moved: (seat, move) => this.#took({ type: "move", seat, move }),
      forfeited: (seat, reason) => this.#took({ type: "quit", seat, reason }),
      refusedLate: (seat, refusal) => this.#refusedLate(seat, refusal),
      failed: (error) => venue.failed(error),
    });
  }

  get isOver(): boolean {
    return this.#match.outcome() !== undefined;
  }

  redo(step: Step): void {
    if (step.type === "move") this.#turns.redo(step.seat, step.move);
    else if (step.type === "quit") this.#match.forfeit(step.seat, step.reason);
    else if (step.type === "early") {
      this.#turns.hold(step.seat, readMove(this.#feed, { game: this.#feed.id, move: step.move }));
    }
  }

  start(): void {
    this.#nextTurn();
    this.#turns.run();
  }

  show({ member, seat }: Listener): void {
    this.#venue.send(member, this.#feed.whole(seat, this.#timing(seat)));
  }

  move(seat: Seat, request: MoveRequest): void {
    // An early move does not depend on the others' moves, which it may cross on its way.
    const mayBeEarly = this.#mayMoveEarly(seat);
    const move = readMove(this.#feed, mayBeEarly ? { ...request, at: undefined } : request);
    if (this.#match.toMove() === seat) {
      const refusal = this.#turns.play(seat, move);
      if (refusal) throw new Refusal("move", refusal.reason);
    } else if (mayBeEarly) {
      this.#venue.note({ type: "early", seat, move: request.move });
      this.#turns.hold(seat, move);
      this.#tell(seat);
    } else {
      throw new Refusal("move", "It is not your turn.");
    }
  }

  quit(seat: Seat, reason: string): void {
    if (this.isOver) return;
    this.#match.forfeit(seat, reason);
    this.#took({ type: "quit", seat, reason });
  }

  close(): void {
    this.#deadline?.cancel();
    this.#deadline = undefined;
    this.#turns.stop();
  }

  #took(step: Step): void {
    this.#venue.note(step);
    this.#nextTurn();
  }

  #nextTurn(): void {
    const seat = this.#match.toMove();
    if (this.isOver) this.close();
    else this.#allow(seat, MOVE_MS[this.#venue.lineup[seat]?.kind ?? "bot"], true);
    this.#tell();
    if (this.isOver) this.#venue.finished(this.#feed.ending());
  }

  /** Someone who is away when their time runs out still has the full time to come back. */
  #allow(seat: Seat, ms: number, mayExtend: boolean): void {
    const { clock, lineup } = this.#venue;
    this.#deadline?.cancel();
    const cancel = clock.after(ms, () => {
      if (!mayExtend || lineup[seat]?.presence !== "away") return this.quit(seat, REASONS.slow);
      this.#allow(seat, SEAT_KEPT_MS, false);
      this.#tell();
    });
    this.#deadline = { at: clock.now() + ms, cancel };
  }

  #refusedLate(seat: Seat, { reason }: Refused): void {
    const member = this.#venue.lineup[seat]?.member;
    if (member) this.#venue.send(member, { type: "refused", cause: "move", reason });
    this.#tell(seat);
  }

  /** Tells everyone the latest, or else one seat of what concerns only it. */
  #tell(only?: Seat): void {
    for (const { member, seat } of this.#venue.audience()) {
      if (only !== undefined && seat !== only) continue;
      this.#venue.send(member, this.#feed.latest(seat, this.#timing(seat)));
    }
    if (only === undefined) this.#feed.markTold();
  }

  #timing(seat: Seat | null): Timing {
    const isToMove = seat === this.#match.toMove();
    const isFree = seat !== null && !this.#turns.isHolding(seat);
    const left = this.#deadline && this.#deadline.at - this.#venue.clock.now();
    return {
      isYourTurn: isFree && (isToMove || this.#mayMoveEarly(seat)),
      dueInMs: left === undefined ? undefined : Math.max(0, Math.round(left)),
    };
  }

  #mayMoveEarly(seat: Seat): boolean {
    if (this.#turns.isHolding(seat)) return false;
    return this.#game.mayMoveEarly?.(this.#match.view(seat)) ?? false;
  }
}
