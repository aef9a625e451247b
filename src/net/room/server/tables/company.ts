// Who is at one table: in which seats, who only watches, and who runs it.

import type { Seat } from "../../../../engine/rules.ts";
import type { Member } from "../member.ts";

/** A member at a table, or one of the room's bots. */
export interface Attendee {
  /** A bot has none. */
  readonly member?: string;
  /** Which built-in bot it is. */
  readonly bot?: string;
  readonly kind: "person" | "program" | "bot";
  name: string;
  presence: "here" | "away" | "left";
  wantsRematch: boolean;
  wins: number;
}

const SEATING_ORDER = ["person", "program", "bot"];

export class Company {
  /** During and after a game these are by seat, so one who has left stays among them. */
  sitters: Attendee[] = [];
  /** Sitters and watchers by member, in the order in which they came. */
  readonly members = new Map<string, Attendee>();
  host: Attendee | undefined;
  /** The member, such as a teacher, who opened it for others. */
  opener: string | undefined;

  /** The sitters who have not left. */
  get seated(): Attendee[] {
    return this.sitters.filter(({ presence }) => presence !== "left");
  }

  get bots(): Attendee[] {
    return this.sitters.filter(({ kind }) => kind === "bot");
  }

  get watchers(): Attendee[] {
    return [...this.members.values()].filter((attendee) => !this.isSeated(attendee));
  }

  /** The members who are connected. */
  get audience(): { member: string; seat: Seat | null }[] {
    return [...this.members]
      .filter(([, { presence }]) => presence === "here")
      .map(([member, attendee]) => ({ member, seat: this.seatOf(attendee) }));
  }

  /** All but the bots'. */
  get memberSeats(): Seat[] {
    return this.sitters.flatMap(({ kind }, seat) => (kind === "bot" ? [] : [seat]));
  }

  get hasPerson(): boolean {
    return [...this.members.values()].some(({ kind }) => kind === "person");
  }

  seatOf(attendee: Attendee): Seat | null {
    const seat = this.sitters.indexOf(attendee);
    return seat < 0 ? null : seat;
  }

  isSeated(attendee: Attendee): boolean {
    return this.sitters.includes(attendee);
  }

  /**
   * Lets a member in to watch, unless they are here already. Its opener runs the table again, unless
   * they left its game, which they could then end at no cost.
   */
  admit({ id, name, kind }: Member): Attendee {
    const attendee = this.members.get(id) ?? newcomer({ member: id, name, kind });
    this.members.set(id, attendee);
    const hasPlayed = this.sitters.some(({ member }) => member === id);
    if (!this.host || (id === this.opener && !hasPlayed)) this.host = attendee;
    return attendee;
  }

  seatBot(bot: string): void {
    this.sitters.push(newcomer({ bot, name: bot, kind: "bot" }));
    this.#nameBots();
  }

  unseat(attendee: Attendee): void {
    const seat = this.seatOf(attendee);
    if (seat !== null) this.sitters.splice(seat, 1);
    attendee.wantsRematch = false;
  }

  rename(attendee: Attendee, name: string): void {
    attendee.name = name;
    if (this.isSeated(attendee)) this.#nameBots();
  }

  /** If they ran the table, it goes to a sitter before a watcher, and to one who is here. */
  dismiss(member: string): void {
    const attendee = this.members.get(member);
    if (!attendee) return;
    this.members.delete(member);
    attendee.presence = "left";
    attendee.wantsRematch = false;
    if (this.host !== attendee) return;
    const heirs = [...this.seated.filter(({ kind }) => kind !== "bot"), ...this.watchers];
    this.host = heirs.find(({ presence }) => presence === "here") ?? heirs[0];
  }

  /** Puts these in the seats of a new game, people first. */
  arrange(sitters: readonly Attendee[]): void {
    const rank = ({ kind }: Attendee): number => SEATING_ORDER.indexOf(kind);
    this.sitters = sitters.toSorted((a, b) => rank(a) - rank(b));
    for (const attendee of this.members.values()) attendee.wantsRematch = false;
    this.#nameBots();
  }

  /** A win is a first place, shared with nobody, and ahead of somebody. */
  countWin(places: readonly number[]): void {
    const [winner, ...level] = this.sitters.filter((_, seat) => places[seat] === 1);
    if (winner && level.length === 0 && places.length > 1) winner.wins++;
  }

  /** Standings go by name, so no two at a table may share one. */
  #nameBots(): void {
    const people = [...this.members.values(), ...this.sitters.filter(({ bot }) => !bot)];
    const taken = new Set(people.map(({ name }) => name.toLowerCase()));
    for (const sitter of this.sitters) {
      if (sitter.bot === undefined) continue;
      sitter.name = sitter.bot;
      for (let count = 2; taken.has(sitter.name); count++) sitter.name = `${sitter.bot} ${count}`;
      taken.add(sitter.name);
    }
  }
}

export function newcomer(who: Pick<Attendee, "member" | "bot" | "kind" | "name">): Attendee {
  return { ...who, presence: "here", wantsRematch: false, wins: 0 };
}
