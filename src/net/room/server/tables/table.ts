// One table's life: it waits, plays, is over, and plays again, until the last member leaves.

import { Problem } from "../../../../engine/problem.ts";
import type { GameTypes } from "../../../../engine/rules.ts";
import type { Offer, RoomGame } from "../../game.ts";
import { SEAT_KEPT_MS } from "../../limits.ts";
import type { TableInfo } from "../../news.ts";
import type { Hall, Member } from "../member.ts";
import type { RoomHost } from "../ports.ts";
import { Announcer, AT_NO_TABLE } from "./announcer.ts";
import { type Attendee, Company } from "./company.ts";
import { type Contest, type Deal, type Ending, REASONS, type Venue } from "./contest.ts";
import { contestFor, dealFor, isRealTime, restoredDeal, storedDeal } from "./dealing.ts";
import { inOneLine } from "./errors.ts";
import { finishedGame } from "./finished.ts";
import { Journal } from "./journal.ts";
import type { Heading, StoredTable } from "./journal-format.ts";
import { IDLE_TABLE_MS, RESTORED_TABLE_MS } from "./limits.ts";
import { restoreCompany, storedCompany } from "./stored-company.ts";
import { TableTimers } from "./table-timers.ts";

const STANDINGS_MS = 1000;

export interface TableOptions<T extends GameTypes> {
  readonly host: RoomHost<T>;
  readonly hall: Hall;
  readonly game: RoomGame<T>;
  readonly heading: Heading;
  /** A table that is restored makes its offer again when it needs one. */
  readonly offer?: Offer<T>;
  /** Someone has gone, for whom the rest may have been waiting, or a deal came to nothing. */
  vacated(): void;
  closed(): void;
}

export class RoomTable<T extends GameTypes> {
  readonly game: RoomGame<T>;
  readonly heading: Heading;
  readonly company = new Company();
  readonly #options: TableOptions<T>;
  readonly #timers: TableTimers;
  readonly #announcer: Announcer;
  #phase: TableInfo["phase"] = "waiting";
  #contest: Contest | undefined;
  /** None in real time, where a game cannot be taken up again, nor between games. */
  #journal: Journal | undefined;
  #isDealing = false;
  /** After a restart, until someone for whom it waits is back. No clock runs. */
  #isAsleep = false;
  #isClosed = false;

  constructor(options: TableOptions<T>) {
    this.game = options.game;
    this.heading = options.heading;
    this.#options = options;
    this.#timers = new TableTimers(options.host.clock, (error) => this.#fail(error));
    this.#announcer = new Announcer(options.hall, this.company, this.#timers, () => this.info);
  }

  get phase(): TableInfo["phase"] {
    return this.#phase;
  }

  /** The game in play, or the last one. */
  get contest(): Contest | undefined {
    return this.#contest;
  }

  get isDealing(): boolean {
    return this.#isDealing;
  }

  get info(): TableInfo {
    const { id, game, description, seats } = this.heading;
    const { host, sitters, watchers } = this.company;
    return {
      id,
      game,
      description,
      host: host?.name ?? "",
      phase: this.#phase,
      seats,
      sitters: sitters.map(({ name, kind, presence, wantsRematch, wins }) => {
        return { name, kind, presence, wantsRematch, wins };
      }),
      watchers: watchers.length,
    };
  }

  /** Takes up a table that a restart cut short. Throws a `Problem` if its journal is wrong. */
  restore(path: string, stored: StoredTable): void {
    restoreCompany(this.company, stored.company);
    this.#journal = Journal.resume(this.#options.host, path, stored);
    this.#isAsleep = true;
    if (stored.deal) {
      const contest = this.#seatContest(restoredDeal(this.game.rulebook, stored.deal));
      for (const step of stored.steps) contest.redo?.(step);
      // Its result may not have been stored, and its players have gone their ways.
      if (contest.isOver) this.company.members.clear();
    }
    if (this.company.members.size === 0) this.close();
    else this.#closeAfter(RESTORED_TABLE_MS);
  }

  /** Tells a member who has just come, or come back, all that they may know. */
  greet({ id, name }: Member): void {
    const attendee = this.company.members.get(id);
    if (!attendee) return;
    Object.assign(attendee, { name, presence: "here" });
    this.#timers.clear(attendee);
    this.changed(attendee);
    if (this.#isAsleep && this.#waitsFor(attendee)) {
      this.#wake();
      if (this.#phase === "playing") this.#contest?.start();
    }
    this.#contest?.show({ member: id, seat: this.company.seatOf(attendee) });
  }

  drop(attendee: Attendee): void {
    attendee.presence = "away";
    this.#keepSeat(attendee);
    this.changed();
  }

  /** If they are playing, they give up the game for this reason. */
  dismiss(attendee: Attendee, reason: string): void {
    const { company } = this;
    const seat = company.seatOf(attendee);
    if (attendee.member === undefined) return;
    if (seat !== null && this.#phase === "playing") this.#contest?.quit(seat, reason);
    if (this.#phase === "waiting") company.unseat(attendee);
    company.dismiss(attendee.member);
    this.#timers.clear(attendee);
    this.#options.hall.send(attendee.member, AT_NO_TABLE);
    if (company.members.size === 0) this.close();
    this.changed();
    if (!this.#isClosed) this.#options.vacated();
  }

  /** To be called after any change to the company. `cause` is told of it at once. */
  changed(cause?: Attendee): void {
    if (this.#isClosed) return;
    if (this.#phase === "waiting") this.#journal ??= this.#newJournal();
    this.#journal?.noteCompany(storedCompany(this.company));
    this.#announcer.soon(cause);
    if (!this.#isAsleep) this.#watchIdleness();
  }

  /** Begins a game among the sitters who are `chosen`. The rest watch. */
  async begin(chosen: (sitter: Attendee) => boolean): Promise<void> {
    if (this.#isDealing) return;
    this.#isDealing = true;
    try {
      await this.#dealAndStart(() => this.company.seated.filter(chosen));
    } catch (error) {
      this.#fail(error);
    } finally {
      this.#isDealing = false;
    }
    if (this.#phase !== "playing" && !this.#isClosed) this.#options.vacated();
  }

  /** After a game, opens the empty seats to newcomers. */
  reopen(): void {
    this.company.arrange(this.company.seated);
    this.#phase = "waiting";
    this.#contest = undefined;
    this.changed();
    this.#announcer.now();
  }

  /** Ends the table for good. Anyone who is still at it is told why. */
  close(why?: string): void {
    if (this.#isClosed) return;
    if (this.#contest?.isOver && this.#phase === "playing") this.#contest.start();
    else if (this.#phase === "playing" && !this.#isAsleep) this.#contest?.stop?.(REASONS.deserted);
    this.#journal?.remove();
    this.#shut(why);
  }

  /** Stops everything, and leaves the journal for the next start. */
  suspend(): void {
    this.#isClosed = true;
    this.#contest?.close();
    this.#timers.close();
  }

  #shut(why: string | undefined): void {
    this.suspend();
    this.#options.closed();
    this.#announcer.closed(why);
  }

  #fail(error: unknown): void {
    if (this.#isClosed) return;
    const { id, game } = this.heading;
    const why = inOneLine(error);
    this.#options.host.log(`A fault closed table ${id} (${game}): ${why}`);
    this.#journal?.remove();
    this.#shut(
      `Table ${id} has closed. ${error instanceof Problem ? why : "Its game broke down."}`,
    );
  }

  #newJournal(): Journal | undefined {
    return isRealTime(this.game) ? undefined : new Journal(this.#options.host, this.heading);
  }

  #keepSeat(attendee: Attendee): void {
    this.#timers.set(attendee, SEAT_KEPT_MS, () => this.dismiss(attendee, REASONS.dropped));
  }

  /** A watcher must not set the clocks going against players who have yet to come back. */
  #waitsFor(attendee: Attendee): boolean {
    const { company } = this;
    const hasPlayers = this.#phase === "playing" && company.seated.some(({ bot }) => !bot);
    return company.seatOf(attendee) !== null || (attendee === company.host && !hasPlayers);
  }

  #wake(): void {
    this.#isAsleep = false;
    for (const attendee of this.company.members.values()) {
      if (attendee.presence === "away") this.#keepSeat(attendee);
    }
    this.#watchIdleness();
  }

  #watchIdleness(): void {
    if (this.#phase === "playing") this.#timers.clear("idle");
    else this.#closeAfter(IDLE_TABLE_MS);
  }

  #closeAfter(ms: number): void {
    const why = `Table ${this.heading.id} has closed, as nothing was played at it for a long time.`;
    this.#timers.set("idle", ms, () => this.close(why));
  }

  async #dealAndStart(players: () => Attendee[]): Promise<void> {
    const { host, game, heading } = this.#options;
    const offer = this.#options.offer ?? (await game.offer(heading.options, heading.seats));
    // People can come and go while a deal is made, and it is then made again.
    for (let dealtTo = players(); dealtTo.length >= game.seats.least; dealtTo = players()) {
      const deal = await dealFor(host, game, offer, dealtTo);
      if (this.#isClosed) return;
      const now = players();
      if (now.length !== dealtTo.length || now.some((each, at) => each !== dealtTo[at])) continue;
      this.company.arrange(dealtTo);
      const contest = this.#seatContest(deal);
      this.#journal ??= this.#newJournal();
      this.#journal?.noteDeal(storedCompany(this.company), storedDeal(deal));
      this.#changedPhase();
      contest.start();
      return;
    }
  }

  #seatContest(deal: Deal<T>): Contest {
    this.#contest = contestFor(this.#venueFor(deal), this.game, deal);
    this.#phase = "playing";
    return this.#contest;
  }

  #venueFor({ id }: Deal<T>): Venue<T> {
    const { host, hall } = this.#options;
    const { company } = this;
    return {
      host,
      clock: this.#timers,
      lineup: company.sitters,
      audience: () => company.audience,
      isFollowed: () => company.hasPerson,
      send: (member, news) => hall.send(member, news),
      note: (step) => this.#journal?.noteStep(step),
      standingsChanged: () => this.#timers.setOnce("standings", STANDINGS_MS, () => hall.changed()),
      finished: (ending) => this.#finish(id, ending),
      failed: (error) => this.#fail(error),
    };
  }

  #finish(id: string, ending: Ending): void {
    const { host, hall, heading } = this.#options;
    const journal = this.#journal;
    this.company.countWin(ending.places);
    this.#phase = "over";
    this.#journal = undefined;
    this.#changedPhase();
    const game = finishedGame(id, heading, this.company.sitters, ending, host.date());
    // Bots alone leave no result. One that cannot be stored is tried again at the next start.
    if (game.handouts.length === 0 || hall.finished(game)) journal?.remove();
  }

  #changedPhase(): void {
    if (this.#isAsleep) this.#wake();
    this.#announcer.now();
    this.#watchIdleness();
  }
}
