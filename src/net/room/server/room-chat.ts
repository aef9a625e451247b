import type { Clock } from "../../../engine/clock.ts";
import type { News } from "../news.ts";
import { Refusal } from "../refusal.ts";
import { Allowances } from "./allowance.ts";
import { CHAT_RATE, GROUP_CHAT_RATE } from "./limits.ts";
import type { Member } from "./member.ts";
import type { Roster } from "./roster.ts";
import { plainText } from "./text.ts";

interface Seating {
  tableOf(member: string): number | null;
  companyOf(member: string): readonly string[] | undefined;
}

/** Passes chat on, and keeps none of it. Displays get none, so no line reaches a projector. */
export class RoomChat {
  isOn: boolean;
  readonly #roster: Roster;
  readonly #seating: Seating;
  readonly #speakers: Allowances;
  readonly #groups: Allowances;

  constructor(clock: Clock, roster: Roster, seating: Seating, isOn: boolean) {
    this.isOn = isOn;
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
    const listeners = this.#seating.companyOf(id) ?? this.#atNoTable();
    this.#tell(listeners, { type: "said", speaker: name, text });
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
