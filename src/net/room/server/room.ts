// A room, as its host and its operator see it. It knows no socket and no game.

import type { Cancel } from "../../../engine/clock.ts";
import { Problem } from "../../../engine/problem.ts";
import type { GameTypes } from "../../../engine/rules.ts";
import type { Invitation } from "../news.ts";
import type { Wire } from "../wire.ts";
import { Connection } from "./connection.ts";
import { Dispatcher } from "./dispatcher.ts";
import type { Gate } from "./gate.ts";
import type { Member } from "./member.ts";
import { nameMeant } from "./name-meant.ts";
import { assemble, type Parts, type Person, type RoomOptions } from "./parts.ts";
import { playerId, type StoredPlayer } from "./players.ts";
import type { Arrival, RoomHost } from "./ports.ts";
import { REMOVED } from "./reception.ts";
import { plainText } from "./text.ts";

const CLOSING = "The room is closing.";

type RemovalListener = (arrival: Arrival | undefined) => void;

export class Room {
  readonly gate: Gate;
  readonly #parts: Parts;
  readonly #dispatcher: Dispatcher;
  readonly #removalListeners = new Set<RemovalListener>();
  #isClosed = false;

  /** Goes on from whatever the host's store holds. Throws a `Problem` if that cannot be done. */
  static open<T extends GameTypes>(host: RoomHost<T>, options: RoomOptions): Room {
    return new Room(assemble(host, options));
  }

  private constructor(parts: Parts) {
    this.gate = parts.gate;
    this.#parts = parts;
    this.#dispatcher = new Dispatcher(parts);
  }

  /** How others can come in. Everyone inside is told. */
  get invitation(): Invitation | undefined {
    return this.#dispatcher.invitation;
  }

  set invitation(invitation: Invitation | undefined) {
    this.#dispatcher.invitation = invitation;
    for (const [connection, member] of this.#parts.roster.inside) {
      this.#dispatcher.welcome(connection, member);
    }
  }

  get hasChat(): boolean {
    return this.#parts.chat.isOn;
  }

  accept(wire: Wire, arrival: Arrival): void {
    const connection = new Connection(wire, arrival, this.#parts, this.#dispatcher);
    if (this.#isClosed) connection.dismiss("closing", CLOSING, true);
    else this.#parts.roster.add(connection);
  }

  /** Whether an SSH key, by its fingerprint, has given the present code before. */
  admission(key: string): "removed" | "admitted" | "unknown" {
    return this.#parts.reception.admission(playerId("key", key));
  }

  /** For an SSH key with a place at a table: whether that is being kept, or a connection has it. */
  placeOf(key: string): "kept" | "in use" | undefined {
    const id = playerId("key", key);
    if (this.#parts.tables.tableOf(id) === null) return undefined;
    return this.#parts.roster.present.has(id) ? "in use" : "kept";
  }

  who(): (Person & { readonly address: string })[] {
    return [...this.#parts.roster.present.values()].map((present) => ({
      ...this.#parts.personOf(present),
      address: present.connection.arrival.address,
    }));
  }

  census(): Record<"connections" | "people" | "tables" | "playing", number> {
    const { roster } = this.#parts;
    const tables = this.#parts.tables.list();
    return {
      connections: roster.connections.length,
      people: roster.present.size,
      tables: tables.length,
      playing: tables.filter(({ phase }) => phase === "playing").length,
    };
  }

  /** Puts someone out and off the board, and keeps a player out. Gives their name as they spelled it. */
  remove(typed: string): string {
    const spelling =
      this.#remove(typed) ?? this.#remove(nameMeant(typed, this.#namesInSight) ?? typed);
    if (spelling === undefined) throw new Problem(`Nobody here is called ${plainText(typed)}.`);
    return spelling;
  }

  get #namesInSight(): string[] {
    const sitters = this.#parts.tables.list().flatMap(({ sitters }) => sitters);
    const { leaders } = this.#parts.board.news();
    return [...this.who(), ...sitters.filter(({ kind }) => kind !== "bot"), ...leaders].map(
      ({ name }) => name,
    );
  }

  #remove(name: string): string | undefined {
    const { reception, players, roster, board, tables, chat, bulletins } = this.#parts;
    const id = reception.holderOf(name) ?? "";
    const player = players.get(id);
    const member =
      roster.present.get(id)?.member ?? (player && { ...player, kind: "person" as const });
    if (player) players.save({ ...player, isRemoved: true });
    if (member) this.#putOut(member);
    const [onSeat, onBoard] = [tables.strike(name), board.strikeGuest(name)];
    const spelling = member?.name ?? onSeat ?? onBoard;
    if (spelling === undefined) return undefined;
    chat.unsay({ id, name: spelling });
    bulletins.changed("room");
    bulletins.changed("board");
    return spelling;
  }

  /** Undoes a removal. */
  allow(name: string): string {
    const player = this.#playerMeant(name, ({ isRemoved }) => isRemoved === true);
    if (!player?.isRemoved) throw new Problem(`Nobody called ${plainText(name)} has been removed.`);
    this.#parts.players.save({ ...player, isRemoved: undefined });
    return player.name;
  }

  /** Frees the name of a player who has lost their token or key. */
  forget(name: string): string {
    const { players, bulletins } = this.#parts;
    const player = this.#playerMeant(name, () => true);
    if (!player) throw new Problem(`No player is called ${plainText(name)}.`);
    if (player.isRemoved) throw new Problem(`${player.name} has been removed. Allow them first.`);
    if (!this.#isAway(player)) {
      throw new Problem(
        `${player.name} is in the room, or has a seat kept. Try when they have left.`,
      );
    }
    players.forget(player.id);
    bulletins.changed("board");
    return player.name;
  }

  /** Frees the name of every player who is away and has not been removed. Gives their number. */
  forgetAll(): number {
    const { players, bulletins } = this.#parts;
    const away = players.all.filter((player) => !player.isRemoved && this.#isAway(player));
    for (const { id } of away) players.forget(id);
    bulletins.changed("board");
    return away.length;
  }

  /** Hears of each removal, with the arrival of whoever was put out if they were in the room. */
  onRemoved(listener: RemovalListener): Cancel {
    this.#removalListeners.add(listener);
    return () => this.#removalListeners.delete(listener);
  }

  /** Anyone who is not here now must give this one. So must a display, which could be anyone's. */
  setCode(code: string): void {
    this.#parts.reception.setCode(code);
    for (const [connection, member] of this.#parts.roster.inside) {
      if (!member) connection.dismiss("code", "The room's code has changed.", false);
    }
  }

  setChat(isOn: boolean): void {
    const { chat, roster, bulletins } = this.#parts;
    if (isOn === chat.isOn) return;
    chat.isOn = isOn;
    chat.announce(`Chat is now ${isOn ? "on" : "off"}.`);
    chat.unsay();
    bulletins.changed("room");
    // Those at a game would not hear until its end.
    for (const connection of roster.inside.keys()) {
      if (roster.isAtPlay(connection)) bulletins.catchUp(connection);
    }
  }

  /** The tables close first, so nobody resigns by it, and the next room goes on with their games. */
  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    const { tables, roster, gate, clock, players, board } = this.#parts;
    tables.close();
    for (const connection of roster.connections) connection.dismiss("closing", CLOSING, true);
    gate.close();
    clock.end();
    players.close();
    board.close();
  }

  #isAway({ id }: StoredPlayer): boolean {
    return !this.#parts.roster.present.has(id) && this.#parts.tables.tableOf(id) === null;
  }

  #playerMeant(typed: string, mayBe: (player: StoredPlayer) => boolean): StoredPlayer | undefined {
    const { players } = this.#parts;
    const names = players.all.filter(mayBe).map(({ name }) => name);
    return players.named(typed) ?? players.named(nameMeant(typed, names) ?? typed);
  }

  #putOut(member: Member): void {
    const { roster, reception, tables } = this.#parts;
    const connection = roster.present.get(member.id)?.connection;
    if (connection) {
      connection.dismiss("removed", REMOVED, false);
      roster.remove(connection);
    }
    reception.release(member);
    tables.removed(member);
    for (const listener of this.#removalListeners) listener(connection?.arrival);
  }
}
