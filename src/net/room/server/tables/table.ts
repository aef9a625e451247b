// One table's life: it waits, plays, is over, and plays again, until the last member leaves.

import { Problem } from "../../../../engine/problem.ts";
import type { GameTypes } from "../../../../engine/rules.ts";
import { type RoomGame, tempoOf } from "../../game.ts";
import type { TableInfo } from "../../news.ts";
import { inOneLine } from "../errors.ts";
import type { Member } from "../member.ts";
import { Announcer, AT_NO_TABLE } from "./announcer.ts";
import { type Attendee, Company } from "./company.ts";
import { type Contest, type Deal, type Ending, REASONS, type Venue } from "./contest.ts";
import { Dealer, type Terms } from "./dealer.ts";
import { contestFor, restoredDeal, storedDeal } from "./deals.ts";
import { finishedGame } from "./finished.ts";
import { Journal } from "./journal.ts";
import type { Heading, StoredTable } from "./journal-format.ts";
import { restoreCompany, storedCompany } from "./stored-company.ts";
import { tableInfo } from "./table-info.ts";
import { TableTimers } from "./table-timers.ts";
import { Vigil } from "./vigil.ts";

const IDLE = "Nothing was played at it for a long time.";

interface TableOptions<T extends GameTypes> extends Terms<T> {
  /** Someone has gone, for whom the rest may have been waiting, or a deal came to nothing. */
  vacated(): void;
  closed(): void;
}

export class RoomTable<T extends GameTypes> {
  readonly game: RoomGame<T>;
  readonly heading: Heading;
  readonly company = new Company();
  readonly dealer: Dealer<T>;
  readonly #options: TableOptions<T>;
  readonly #timers: TableTimers;
  readonly #announcer: Announcer;
  readonly #vigil: Vigil;
  #phase: TableInfo["phase"] = "waiting";
  #contest: Contest | undefined;
  /** None in real time, where a game cannot be taken up again, nor between games. */
  #journal: Journal | undefined;
  #isClosed = false;

  constructor(options: TableOptions<T>) {
    const { company } = this;
    this.game = options.game;
    this.heading = options.heading;
    this.#options = options;
    this.#timers = new TableTimers(options.host.clock, (error) => this.#fail(error));
    this.#announcer = new Announcer(options.hall, company, this.#timers, () => tableInfo(this));
    this.#vigil = new Vigil(this.#timers, {
      company,
      isPlaying: () => this.#phase === "playing",
      stayedAway: (attendee) => this.dismiss(attendee, REASONS.dropped),
      stoodIdle: () => this.#close(IDLE),
    });
    this.dealer = new Dealer(options, company, this.#timers, {
      dealt: (deal, players) => this.#start(deal, players),
      tooFew: () => this.#vacated(),
      failed: (error) => this.#fail(error),
    });
  }

  get phase(): TableInfo["phase"] {
    return this.#phase;
  }

  /** The game in play, or the last one. */
  get contest(): Contest | undefined {
    return this.#contest;
  }

  /** A race takes latecomers, but not while its clock stands still for those who are away. */
  get takesNewcomers(): boolean {
    if (this.#phase !== "playing") return this.#phase === "waiting";
    return this.game.kind === "race" && !this.#vigil.isAsleep;
  }

  /** Takes up a table that a restart cut short. Throws a `Problem` if its journal is wrong. */
  restore(path: string, stored: StoredTable): void {
    restoreCompany(this.company, stored.company);
    this.#journal = Journal.resume(this.#options.host, path, stored);
    if (stored.deal) {
      const contest = this.#seatContest(restoredDeal(this.game.rulebook, stored.deal));
      for (const step of stored.steps) contest.redo?.(step);
      // Its result may not have been stored, and its players have gone their ways.
      if (contest.isOver) this.company.members.clear();
    }
    this.#vigil.sleep();
    if (this.company.members.size === 0) this.#close();
  }

  /** Tells a member who has just come, or come back, all that they may know. */
  greet({ id, name }: Member): void {
    const attendee = this.company.members.get(id);
    if (!attendee) return;
    const wakes = this.#vigil.isWokenBy(attendee);
    attendee.presence = "here";
    this.#vigil.stopWaitingFor(attendee);
    if (wakes) this.#vigil.wake();
    this.rename(attendee, name);
    if (wakes && this.#phase === "playing") this.#contest?.start();
    this.#contest?.show({ member: id, seat: this.company.seatOf(attendee) });
  }

  rename(attendee: Attendee, name: string): void {
    const { company } = this;
    const isShown = company.isSeated(attendee) && attendee.name !== name;
    company.rename(attendee, name);
    if (company.isSeated(attendee)) this.#contest?.lineupChanged?.();
    this.changed(attendee);
    // Final standings are not sent again by themselves.
    if (!isShown || this.#phase !== "over" || this.game.kind !== "race") return;
    for (const listener of company.audience) this.#contest?.show(listener);
  }

  drop(attendee: Attendee): void {
    attendee.presence = "away";
    this.#vigil.keepSeat(attendee);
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
    this.#vigil.stopWaitingFor(attendee);
    this.#options.hall.send(attendee.member, AT_NO_TABLE);
    if (company.members.size === 0) this.#close();
    this.changed();
    this.#vacated();
  }

  /** To be called after any change to the company. `cause` is told of it at once. */
  changed(cause?: Attendee): void {
    if (this.#isClosed) return;
    if (this.#phase === "waiting") this.#openJournal();
    this.#journal?.noteCompany(storedCompany(this.company));
    this.#announcer.soon(cause);
    this.#vigil.stirred();
  }

  /** After a game, opens the empty seats to newcomers, with whom a new series begins. */
  reopen(): void {
    for (const sitter of this.company.sitters) sitter.wins = 0;
    this.company.arrange(this.company.seated);
    this.#phase = "waiting";
    this.#contest = undefined;
    this.changed();
    this.#announcer.now();
  }

  /** Stops everything, and leaves the journal for the next start. */
  suspend(): void {
    this.#isClosed = true;
    this.#contest?.close();
    this.#timers.end();
  }

  #vacated(): void {
    if (!this.#isClosed) this.#options.vacated();
  }

  /** Any game that has a result to give gives it first. */
  #close(why?: string): void {
    if (this.#isClosed) return;
    const contest = this.#phase === "playing" ? this.#contest : undefined;
    if (contest?.isOver) contest.start();
    else if (!this.#vigil.isAsleep) contest?.stop?.(REASONS.deserted, this.company.memberSeats);
    this.#shut(why);
  }

  #fail(error: unknown): void {
    if (this.#isClosed) return;
    const { id, game } = this.heading;
    const why = inOneLine(error);
    this.#options.host.log(`A fault closed table ${id} (${game}): ${why}`);
    this.#shut(error instanceof Problem ? why : "Its game broke down.");
  }

  #shut(why: string | undefined): void {
    this.#journal?.remove();
    this.suspend();
    this.#options.closed();
    this.#announcer.closed(why && `Table ${this.heading.id} has closed. ${why}`);
  }

  #openJournal(): void {
    if (!tempoOf(this.game)) this.#journal ??= new Journal(this.#options.host, this.heading);
  }

  #start(deal: Deal<T>, players: readonly Attendee[]): void {
    if (this.#isClosed) return;
    this.company.arrange(players);
    const contest = this.#seatContest(deal);
    this.#openJournal();
    this.#journal?.noteDeal(storedCompany(this.company), storedDeal(deal));
    this.#changedPhase();
    contest.start();
  }

  #seatContest(deal: Deal<T>): Contest {
    const { host, hall } = this.#options;
    const { company } = this;
    const venue: Venue<T> = {
      host,
      clock: this.#timers,
      lineup: company.sitters,
      audience: () => company.audience,
      isFollowed: () => company.hasPerson,
      send: (member, news) => hall.send(member, news),
      note: (step) => this.#journal?.noteStep(step),
      standingsChanged: () => this.#announcer.standingsChanged(),
      finished: (ending) => this.#finish(deal.id, ending),
      failed: (error) => this.#fail(error),
    };
    this.#contest = contestFor(venue, this.game, deal);
    this.#phase = "playing";
    return this.#contest;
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
    this.#vigil.wake();
    this.#announcer.now();
    this.#vigil.stirred();
  }
}
