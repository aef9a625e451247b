// A race as one client follows it, through its legs and any rematches.

import type { Cancel } from "../../../engine/clock.ts";
import type { AnyTypes } from "../../../kit/game.ts";
import type { RacePlay } from "../../../kit/room-entry.ts";
import { RemoteTable } from "../../../net/room/client/remote-table.ts";
import type { RoomClient } from "../../../net/room/client/room-client.ts";
import type { RaceState } from "../../../net/room/client/room-state.ts";
import type { Racer, TableInfo } from "../../../net/room/news.ts";
import { type AtTable, sessionAt } from "../at-table.ts";
import type { Offered } from "../entries.ts";
import { Leg } from "./leg.ts";

export const SECOND_MS = 1000;

export class Race {
  readonly client: RoomClient;
  readonly offered: Offered;
  readonly play: RacePlay<AnyTypes>;
  readonly #atTable: AtTable;
  readonly #tableId: number | undefined;
  readonly #listeners = new Set<() => void>();
  readonly #stopFollowing: Cancel;
  #leg: Leg | undefined;
  #legsShown = 0;
  /** The standings as they were when the last leg was played out. */
  #beforeEnding: { readonly leg: Leg; readonly standings: RaceState | undefined } | undefined;

  constructor(atTable: AtTable, play: RacePlay<AnyTypes>) {
    const { client, offered } = atTable;
    this.#atTable = atTable;
    this.client = client;
    this.offered = offered;
    this.play = play;
    this.#tableId = client.state.table?.id;
    this.#stopFollowing = client.listen(() => this.#follow());
    this.#follow();
  }

  /** Undefined once the client is no longer at this race. */
  get table(): TableInfo | undefined {
    const { table } = this.client.state;
    const isHere = table?.id === this.#tableId && table?.phase !== "waiting";
    return isHere && this.client.connection !== "ended" ? table : undefined;
  }

  /** The game before the player. One that is played out stays until `goOn`. */
  get leg(): Leg | undefined {
    return this.#leg;
  }

  /** Best first. */
  get racers(): readonly Racer[] {
    return this.client.state.race?.racers ?? [];
  }

  /** Undefined for a watcher. */
  get me(): Racer | undefined {
    const { seat, name } = this.client.state;
    return seat === undefined ? undefined : this.racers.find((racer) => racer.name === name);
  }

  get isOver(): boolean {
    return this.client.state.race?.isOver === true;
  }

  /** A room sends the standings a moment after the move that changed them. */
  get areStandingsBehind(): boolean {
    const { race } = this.client.state;
    return race === undefined || (race === this.#beforeEnding?.standings && !this.me?.isDone);
  }

  /** Whether the player is in the race and has no more to play. */
  get hasFinished(): boolean {
    return this.me !== undefined && this.client.state.game?.outcome !== undefined;
  }

  get isHost(): boolean {
    return this.table?.host === this.client.state.name;
  }

  /** Whether there is a game for the player to go on to, or on with. */
  get isRacing(): boolean {
    const { game } = this.client.state;
    return game !== undefined && game.seat !== null && !game.outcome && !this.isOver;
  }

  /** Whether leaving now would give up the race. */
  get hasStake(): boolean {
    return this.isRacing || (this.countdown !== undefined && this.me?.isDone === false);
  }

  /** A host who only watches may call one too. */
  get mayRematch(): boolean {
    const { me } = this;
    return this.isOver && (me ? !this.sitterOf(me.name)?.wantsRematch : this.isHost);
  }

  /** The number on show until the room starts the race. */
  get countdown(): number | undefined {
    const startsInMs = this.client.state.race?.startsInMs;
    if (startsInMs === undefined) return undefined;
    return Math.max(1, Math.ceil((startsInMs - this.#msSinceNews) / SECOND_MS));
  }

  get msLeft(): number {
    const { endsInMs = 0, startsInMs } = this.client.state.race ?? {};
    return startsInMs === undefined ? Math.max(0, endsInMs - this.#msSinceNews) : endsInMs;
  }

  /** Until the countdown or the clock next changes. */
  get msToNextSecond(): number {
    const { endsInMs = 0, startsInMs = endsInMs } = this.client.state.race ?? {};
    return Math.max(0, startsInMs - this.#msSinceNews) % SECOND_MS || SECOND_MS;
  }

  sitterOf(name: string): TableInfo["sitters"][number] | undefined {
    return this.table?.sitters.find((sitter) => sitter.name === name);
  }

  /** Puts away a leg that is played out, for the next if there is one. */
  goOn(): void {
    this.#dropLeg();
    this.#follow();
  }

  listen(listener: () => void): Cancel {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#stopFollowing();
    this.#dropLeg();
    this.#listeners.clear();
  }

  get #msSinceNews(): number {
    const { race } = this.client.state;
    return race ? this.client.now() - race.heardAt : 0;
  }

  #follow(): void {
    const leg = this.#leg;
    if (leg?.isPlayedOut && leg !== this.#beforeEnding?.leg) {
      this.#beforeEnding = { leg, standings: this.client.state.race };
    }
    if (this.isOver) this.#legsShown = 0;
    if (leg && (leg.isCutShort || (!leg.isPlayedOut && !this.table))) this.#dropLeg();
    if (!this.#leg && this.table && this.isRacing) {
      const remote = new RemoteTable(this.client, this.offered.entry.game);
      this.#leg = new Leg(remote, sessionAt(this.#atTable, remote, ++this.#legsShown), () =>
        this.#follow(),
      );
    }
    for (const listener of [...this.#listeners]) listener();
  }

  #dropLeg(): void {
    this.#leg?.close();
    this.#leg = undefined;
  }
}
