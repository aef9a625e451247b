// A room: who is in it, and where each of their requests goes. It knows no socket and no game.

import type { Cancel } from "../../../engine/clock.ts";
import { Problem } from "../../../engine/problem.ts";
import type { GameTypes } from "../../../engine/rules.ts";
import { PROTOCOL_VERSION } from "../limits.ts";
import type { Invitation, NewsOf } from "../news.ts";
import { Refusal } from "../refusal.ts";
import type { Hello, Request } from "../requests.ts";
import type { Wire } from "../wire.ts";
import { Board } from "./board.ts";
import { Bulletin, Bulletins } from "./bulletins.ts";
import { Connection } from "./connection.ts";
import { Gate } from "./gate.ts";
import { GuardedClock } from "./guarded-clock.ts";
import type { Hall, Member } from "./member.ts";
import { Players, playerId, type StoredPlayer } from "./players.ts";
import type { Arrival, RoomHost } from "./ports.ts";
import { REMOVED, Reception } from "./reception.ts";
import { Results } from "./results.ts";
import { RoomChat } from "./room-chat.ts";
import { isGuest, Roster } from "./roster.ts";
import { Tables } from "./tables/tables.ts";
import { plainText } from "./text.ts";

const SWEEP_MS = 5000;
const CLOSING = "The room is closing. If it opens again soon, unfinished games will go on.";

interface RoomOptions {
  readonly code: string | undefined;
  readonly hasChat: boolean;
}

type Person = NewsOf<"room">["people"][number];
/** The tables, but for whatever depends on their games' types. */
type AnyTables = Pick<Tables<GameTypes>, keyof Tables<GameTypes>>;
type Host = Omit<RoomHost<GameTypes>, "games">;

export class Room {
  readonly gate: Gate;

  readonly #host: Host;
  readonly #games: string[];
  readonly #clock: GuardedClock;
  readonly #roster: Roster;
  readonly #players: Players;
  readonly #reception: Reception;
  readonly #board: Board;
  readonly #results: Results;
  readonly #roomNews = new Bulletin(() => this.#describe());
  readonly #boardNews = new Bulletin(() => this.#board.news());
  readonly #bulletins: Bulletins;
  readonly #tables: AnyTables;
  readonly #chat: RoomChat;
  readonly #removalListeners = new Set<(arrival: Arrival | undefined) => void>();
  #invitation: Invitation | undefined;
  #isClosed = false;

  /** Goes on from whatever the host's store holds. Throws a `Problem` if that cannot be done. */
  static open<T extends GameTypes>(host: RoomHost<T>, options: RoomOptions): Room {
    return new Room(host, [...host.games.keys()], options, (hall) => Tables.open(host, hall));
  }

  private constructor(
    host: Host,
    games: string[],
    options: RoomOptions,
    openTables: (hall: Hall) => AnyTables,
  ) {
    const clock = new GuardedClock(host.clock, (error) => this.#report(error));
    this.#host = host;
    this.#games = games;
    this.#clock = clock;
    this.gate = new Gate(clock, options.code);
    this.#roster = new Roster(clock);
    this.#players = new Players(host);
    this.#board = new Board(host, this.#players);
    this.#results = new Results(host, clock, this.#roster, this.#board);
    this.#reception = new Reception({
      clock,
      gate: this.gate,
      players: this.#players,
      roster: this.#roster,
      date: () => host.date(),
      secureBytes: (length) => host.secureBytes(length),
      worth: (player) => this.#worth(player),
    });
    this.#bulletins = new Bulletins(
      clock,
      { all: () => [...this.#roster.inside.keys()], isBusy: (reader) => this.#isAtPlay(reader) },
      [this.#roomNews, this.#boardNews],
    );
    this.#tables = openTables({
      send: (member, news) => this.#roster.present.get(member)?.connection.send(news),
      changed: () => this.#bulletins.changed(this.#roomNews),
      finished: (game) => {
        this.#bulletins.changed(this.#boardNews);
        return this.#results.finish(game);
      },
    });
    this.#chat = new RoomChat(clock, this.#roster, this.#tables, options.hasChat);
    this.#sweep();
  }

  /** How others can come in. Everyone inside is told. */
  get invitation(): Invitation | undefined {
    return this.#invitation;
  }

  set invitation(invitation: Invitation | undefined) {
    this.#invitation = invitation;
    for (const [connection, member] of this.#roster.inside) this.#welcome(connection, member);
  }

  get hasChat(): boolean {
    return this.#chat.isOn;
  }

  accept(wire: Wire, arrival: Arrival): void {
    const connection = new Connection(wire, arrival, this.#clock, {
      handle: (from, request) => this.#handle(from, request),
      ended: (from) => this.#leave(from),
      fault: (error) => this.#report(error),
    });
    if (this.#isClosed) connection.dismiss("closing", CLOSING, true);
    else this.#roster.add(connection);
  }

  /** Whether an SSH key, by its fingerprint, has given the present code before. */
  admission(key: string): "removed" | "admitted" | "unknown" {
    return this.#reception.admission(playerId("key", key));
  }

  who(): (Person & { readonly address: string })[] {
    return [...this.#roster.present.values()].map(({ member, connection }) => ({
      ...this.#person(member),
      address: connection.arrival.address,
    }));
  }

  census(): Record<"connections" | "people" | "tables" | "playing", number> {
    const tables = this.#tables.list();
    return {
      connections: this.#roster.connections.length,
      people: this.#roster.present.size,
      tables: tables.length,
      playing: tables.filter(({ phase }) => phase === "playing").length,
    };
  }

  /** Puts someone out, and keeps a player out. Gives their name as they spelled it. */
  remove(name: string): string {
    const id = this.#reception.holderOf(name) ?? "";
    const player = this.#players.get(id);
    const present = this.#roster.present.get(id);
    const member =
      present?.member ?? (player && { id, name: player.name, kind: "person" as const });
    if (!member) throw new Problem(`Nobody here is called ${plainText(name)}.`);
    if (player) this.#players.save({ ...player, isRemoved: true });
    if (present) {
      present.connection.dismiss("removed", REMOVED, false);
      this.#roster.remove(present.connection);
    }
    this.#reception.release(member);
    this.#tables.removed(member);
    if (!player) this.#board.strikeGuest(member.name);
    this.#bulletins.changed(this.#roomNews, this.#boardNews);
    for (const listener of this.#removalListeners) listener(present?.connection.arrival);
    return member.name;
  }

  /** Undoes a removal. */
  allow(name: string): string {
    const player = this.#players.named(name);
    if (!player?.isRemoved) throw new Problem(`Nobody called ${plainText(name)} has been removed.`);
    this.#players.save({ ...player, isRemoved: undefined });
    this.#bulletins.changed(this.#boardNews);
    return player.name;
  }

  /** Hears of each removal, with the arrival of whoever was put out if they were in the room. */
  onRemoved(listener: (arrival: Arrival | undefined) => void): Cancel {
    this.#removalListeners.add(listener);
    return () => this.#removalListeners.delete(listener);
  }

  /** Anyone who is not here now must give this one. */
  setCode(code: string): void {
    this.#reception.setCode(code);
  }

  setChat(isOn: boolean): void {
    if (isOn === this.#chat.isOn) return;
    this.#chat.isOn = isOn;
    this.#chat.announce(`Chat is now ${isOn ? "on" : "off"}.`);
    this.#bulletins.changed(this.#roomNews);
  }

  /** Nobody resigns by it: the next room on this store goes on with their games. */
  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#tables.close();
    for (const connection of this.#roster.connections) connection.dismiss("closing", CLOSING, true);
    this.gate.close();
    this.#clock.stop();
    this.#players.close();
    this.#board.close();
  }

  async #handle(connection: Connection, request: Request): Promise<void> {
    if (request.type === "ping") return connection.send({ type: "pong" });
    const isInside = this.#roster.inside.has(connection);
    if (request.type === "hello") {
      if (isInside) throw new Refusal("not-now", "You are in the room already.");
      await this.#reception.checkCode(connection, request);
      if (connection.isOpen) this.#enter(connection, request);
      return;
    }
    const member = this.#roster.inside.get(connection);
    if (!member) {
      throw new Refusal("not-now", isInside ? "A display can only look." : "Say hello first.");
    }
    if (request.type === "say") return this.#chat.say(member, request.text);
    if (request.type === "kept") return this.#results.kept(member.id, request.record);
    if (request.type === "rename") this.#rename(connection, member, request.name);
    else await this.#tables.handle(member, request);
    if (request.type !== "move" && !this.#isAtPlay(connection)) this.#bulletins.catchUp(connection);
  }

  #enter(connection: Connection, hello: Hello): void {
    const member = this.#reception.register(connection, hello);
    const old = member && this.#roster.present.get(member.id);
    old?.connection.dismiss("replaced", "You came into the room from somewhere else.", false);
    this.#roster.admit(connection, member);
    this.#welcome(connection, member);
    if (member) {
      this.#tables.arrived(member);
      this.#bulletins.changed(this.#roomNews, this.#boardNews);
      this.#results.offer(member.id, connection);
    } else {
      connection.send({ type: "table", table: null, seat: null });
    }
    this.#bulletins.catchUp(connection);
  }

  #rename(connection: Connection, old: Member, name: string): void {
    const member = this.#reception.rename(old, name);
    this.#roster.admit(connection, member);
    this.#welcome(connection, member);
    this.#tables.renamed(member);
    this.#bulletins.changed(this.#roomNews, this.#boardNews);
  }

  #leave(connection: Connection): void {
    const member = this.#roster.remove(connection);
    if (!member || this.#isClosed) return;
    this.#reception.release(member);
    this.#bulletins.changed(this.#roomNews);
    // Nothing would show that a guest who came back was the same one.
    if (isGuest(member.id)) this.#tables.removed(member);
    else this.#tables.dropped(member);
  }

  #welcome(connection: Connection, member: Member | undefined): void {
    connection.send({
      type: "welcome",
      version: PROTOCOL_VERSION,
      name: member?.name ?? "",
      isGuest: !member || isGuest(member.id),
      games: this.#games,
      invitation: this.invitation,
    });
  }

  #describe(): NewsOf<"room"> {
    const people = [...this.#roster.present.values()].map(({ member }) => this.#person(member));
    return { type: "room", people, tables: this.#tables.list(), hasChat: this.#chat.isOn };
  }

  #person({ id, name, kind }: Member): Person {
    return { name, kind, isGuest: isGuest(id), table: this.#tables.tableOf(id) };
  }

  #isAtPlay(connection: Connection): boolean {
    const member = this.#roster.inside.get(connection);
    return member !== undefined && this.#tables.isAtPlay(member.id);
  }

  /** A flood of new tokens pushes out its own, and not those who have played. */
  #worth({ id, isRemoved }: StoredPlayer): number {
    const isNeeded = this.#roster.present.has(id) || this.#tables.tableOf(id) !== null;
    if (isNeeded) return Number.POSITIVE_INFINITY;
    return isRemoved || this.#board.hasPlayed(id) ? 1 : 0;
  }

  #sweep(): void {
    this.#clock.after(SWEEP_MS, () => this.#sweep());
    this.#roster.sweep((member) => this.#tables.isAtPlay(member));
  }

  #report(error: unknown): void {
    const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
    this.#host.log(`A fault in the room: ${plainText(detail)}`);
  }
}
