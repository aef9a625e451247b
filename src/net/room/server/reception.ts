// Decides who a `hello` comes from, whether they may come in, and under what name.

import { bytesToHex } from "@noble/hashes/utils.js";
import type { GameTypes } from "../../../engine/rules.ts";
import { SILENCE_MS } from "../../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Hello } from "../requests.ts";
import { Allowances } from "./allowance.ts";
import type { Connection } from "./connection.ts";
import type { Gate } from "./gate.ts";
import { NEW_PLAYER_RATE, RENAME_RATE } from "./limits.ts";
import type { Member } from "./member.ts";
import { type Players, playerId, type StoredPlayer } from "./players.ts";
import type { RoomHost } from "./ports.ts";
import { guestId, isGuest, type Roster } from "./roster.ts";
import { foldedName, tidyName } from "./text.ts";

export const REMOVED = "Whoever runs this room has removed you from it.";

interface Surroundings {
  readonly host: Pick<RoomHost<GameTypes>, "clock" | "date" | "secureBytes">;
  readonly gate: Gate;
  readonly players: Players;
  readonly roster: Roster;
  isAtTable(member: string): boolean;
  /** How much a player would be missed, if one must be forgotten. */
  worth(player: StoredPlayer): number;
}

export class Reception {
  readonly #parts: Surroundings;
  readonly #newPlayers: Allowances;
  readonly #renames: Allowances;
  /** By folded name. A guest holds one only while they are here. */
  readonly #guests = new Map<string, string>();

  constructor(parts: Surroundings) {
    this.#parts = parts;
    this.#newPlayers = new Allowances(parts.host.clock, NEW_PLAYER_RATE);
    this.#renames = new Allowances(parts.host.clock, RENAME_RATE);
  }

  /** `admitted` once a player has given the present code. */
  admission(id: string): "removed" | "admitted" | "unknown" {
    const { players, gate } = this.#parts;
    const player = players.get(id);
    if (player?.isRemoved) return "removed";
    return player?.pass && player.pass === gate.passFor(id) ? "admitted" : "unknown";
  }

  /** Comes before all else, so that a stranger learns nothing, not even which names are taken. */
  async checkCode(connection: Connection, hello: Hello): Promise<void> {
    const { gate } = this.#parts;
    const { vouched } = connection.arrival;
    if (!gate.hasCode || (vouched && vouched.codeEdition === gate.edition)) return;
    const id = identify(connection, hello);
    const hasPass = id !== undefined && this.admission(id) === "admitted";
    if (hasPass && (hello.code === undefined || gate.isOrWasCode(hello.code))) return;
    if (hello.code === undefined) {
      throw new Refusal("code", "This room has a code. Ask whoever runs it.");
    }
    const verdict = await gate.check(connection.arrival.address, hello.code);
    if (verdict === "wrong") throw new Refusal("code", "That is not the room's code.");
    if (verdict === "busy") {
      throw new Refusal(
        "guessing",
        "Too many wrong codes have come from your address. Try again soon.",
      );
    }
  }

  /** Gives the member, or undefined for a display. Throws a `Refusal`, and then changes nothing. */
  register(connection: Connection, hello: Hello): Member | undefined {
    const { players, roster, host } = this.#parts;
    const id = identify(connection, hello) ?? guestId(bytesToHex(host.secureBytes(12)));
    const player = players.get(id);
    if (player?.isRemoved) throw new Refusal("removed", REMOVED);
    if (hello.role === "display") return void roster.checkSpace(connection, false);

    const other = roster.present.get(id)?.connection;
    if (!other) roster.checkSpace(connection, this.#parts.isAtTable(id));
    if (other?.isOpen && !hello.takeOver && host.clock.now() - other.heardAt < SILENCE_MS) {
      throw new Refusal("replaced", "You are in this room already, somewhere else.");
    }
    const typed = hello.name ?? player?.name;
    if (typed === undefined) throw new Refusal("name", "Choose a name for the others to see.");
    const name = typed === player?.name ? typed : this.#freeName(id, typed);
    if (player && name !== player.name) this.#countRename(id);
    if (!player && !isGuest(id)) this.#countNewPlayer(connection);
    return this.#claim({ id, name, kind: hello.role === "bot" ? "program" : "person" });
  }

  rename(member: Member, typed: string): Member {
    const name = this.#freeName(member.id, typed);
    this.#countRename(member.id);
    this.release(member);
    return this.#claim({ ...member, name });
  }

  /** Those who are here now need not give the new one. */
  setCode(code: string): void {
    this.#parts.gate.setCode(code);
    for (const { member } of this.#parts.roster.present.values()) this.#claim(member);
  }

  /** Frees a guest's name. */
  release({ id, name }: Member): void {
    if (isGuest(id)) this.#guests.delete(foldedName(name));
  }

  /** The member who holds this name, or one that looks like it. */
  holderOf(name: string): string | undefined {
    return this.#parts.players.named(name)?.id ?? this.#guests.get(foldedName(name));
  }

  #freeName(id: string, typed: string): string {
    const name = tidyName(typed);
    const holder = this.holderOf(name);
    if (holder === undefined || holder === id) return name;
    throw new Refusal("name", `The name ${name} is taken, or one like it. Choose another.`);
  }

  #claim(member: Member): Member {
    const { players, gate } = this.#parts;
    const { id, name } = member;
    const seen = this.#parts.host.date().toISOString().slice(0, 10);
    if (isGuest(id)) this.#guests.set(foldedName(name), id);
    else players.save({ id, name, seen, pass: gate.passFor(id) ?? players.get(id)?.pass });
    return member;
  }

  #countRename(id: string): void {
    if (this.#renames.of(id).take()) return;
    throw new Refusal("limit", "You have changed your name too often. Try again soon.");
  }

  #countNewPlayer({ group }: Connection): void {
    if (!this.#newPlayers.of(group).take()) {
      throw new Refusal(
        "limit",
        "Too many new players have come from your address. Try again soon.",
      );
    }
    this.#parts.players.makeRoom(this.#parts.worth);
  }
}

/** Undefined for a guest. Where the host vouches, only what it has seen counts. */
function identify({ arrival: { vouched } }: Connection, { token }: Hello): string | undefined {
  if (vouched) return vouched.key === undefined ? undefined : playerId("key", vouched.key);
  return token === undefined ? undefined : playerId("token", token);
}
