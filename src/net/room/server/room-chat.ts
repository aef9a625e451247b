import type { Clock } from "../../../engine/clock.ts";
import type { News } from "../news.ts";
import { Refusal } from "../refusal.ts";
import { Allowances } from "./allowance.ts";
import { CHAT_RATE, GROUP_CHAT_RATE } from "./limits.ts";
import type { Member } from "./member.ts";
import type { Roster } from "./roster.ts";
import { plainText } from "./text.ts";

/** Enough to follow the talk, and nothing of the lesson before. */
const EARLIER = { lines: 20, ms: 15 * 60_000 };

interface Line {
  readonly member: string;
  readonly at: number;
  readonly speaker: string;
  readonly text: string;
}

interface Seating {
  tableOf(member: string): number | null;
  companyOf(member: string): readonly string[] | undefined;
}

/** Passes chat on, and stores none of it. Displays get none, so no line reaches a projector. */
export class RoomChat {
  isOn: boolean;
  readonly #clock: Clock;
  readonly #roster: Roster;
  readonly #seating: Seating;
  readonly #speakers: Allowances;
  readonly #groups: Allowances;
  /** The lobby's latest, for newcomers. */
  #earlier: Line[] = [];

  constructor(clock: Clock, roster: Roster, seating: Seating, isOn: boolean) {
    this.isOn = isOn;
    this.#clock = clock;
    this.#roster = roster;
    this.#seating = seating;
    this.#speakers = new Allowances(clock, CHAT_RATE);
    this.#groups = new Allowances(clock, GROUP_CHAT_RATE);
  }

  say({ id, name }: Member, typed: string): void {
    if (!this.isOn) throw new Refusal("not-now", "Chat is off in this room.");
    const text = plainText(typed);
    if (text === "") throw new Refusal("not-now", "There is nothing in that line to send.");
    if (!this.#speakers.of(id).take()) {
      throw new Refusal("limit", "You are chatting too fast. Wait a moment.");
    }
    if (!this.#groups.of(String(this.#seating.tableOf(id))).take()) {
      throw new Refusal("limit", "Too many are talking at once. Wait a moment.");
    }
    const company = this.#seating.companyOf(id);
    this.#tell(company ?? this.#atNoTable(), { type: "said", speaker: name, text });
    if (company) return;
    const line = { member: id, at: this.#clock.now(), speaker: name, text };
    this.#earlier = [...this.#earlier.slice(1 - EARLIER.lines), line];
  }

  /** Tells a member who has just come in what the lobby has been saying. */
  catchUp({ id }: Member): void {
    const remarks = this.#earlier
      .filter(({ at }) => this.#clock.now() - at < EARLIER.ms)
      .map(({ speaker, text }) => ({ speaker, text }));
    if (remarks.length > 0) this.#tell([id], { type: "earlier", remarks });
  }

  /** No newcomer will hear what this member has said, or without one, what anyone has. */
  unsay(by?: Pick<Member, "id" | "name">): void {
    this.#earlier = this.#earlier.filter(
      ({ member, speaker }) => by && member !== by.id && speaker !== by.name,
    );
  }

  /** From the room itself to everyone, even while chat is off. */
  announce(text: string): void {
    this.#tell(this.#roster.present.keys(), { type: "said", text });
  }

  #atNoTable(): string[] {
    return [...this.#roster.present.keys()].filter((id) => this.#seating.tableOf(id) === null);
  }

  #tell(members: Iterable<string>, news: News): void {
    const message = JSON.stringify(news);
    for (const id of members) this.#roster.present.get(id)?.connection.sendText(message);
  }
}
