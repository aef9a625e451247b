// Whose station is on show. At a hot seat, a cover hides the seas while the players change places.

import type { Seat } from "../../../engine/rules.ts";
import type { ScreenSession } from "../../../kit/play.ts";
import type { Peer } from "../online/peer.ts";
import type { Battleship } from "../rules/types.ts";
import type { Narrator } from "../wording.ts";
import { Station } from "./station.ts";

/** A finger cannot lift the cover this soon, so the tap that brought it down never does. */
const COVER_SETTLES_MS = 800;

export class Seats {
  readonly #session: ScreenSession<Battleship>;
  readonly #narrator: Narrator;
  readonly #peer: Peer | undefined;
  readonly #stations = new Map<Seat, Station>();
  #station: Station;
  #cover: "settling" | "down" | undefined;

  constructor(session: ScreenSession<Battleship>, narrator: Narrator, peer: Peer | undefined) {
    this.#session = session;
    this.#narrator = narrator;
    this.#peer = peer;
    this.#station = this.#takeSeat();
    if (narrator.isHotSeat && session.origin === "resumed") this.cover();
  }

  get station(): Station {
    return this.#station;
  }

  get isCovered(): boolean {
    return this.#cover !== undefined;
  }

  get canUncover(): boolean {
    return this.#cover === "down";
  }

  /** Whether the table has turned to the other player, while this one's seas are still on show. */
  get mustChange(): boolean {
    return this.#session.table.seat !== this.#station.seat;
  }

  /** After each change at the table. */
  follow(): void {
    const station = this.#station;
    if (!this.mustChange) station.ships = this.#session.table.view().own.ships;
    else if (!station.ships) {
      // A fleet has been placed at a hot seat, and there is no shot to watch before changing seats.
      station.ships = station.placing.ships;
      this.cover();
    }
  }

  cover(): void {
    const { scene } = this.#session;
    this.#cover = scene.isTouch ? "settling" : "down";
    if (this.#cover === "down") return;
    scene.after(COVER_SETTLES_MS, () => {
      this.#cover &&= "down";
    });
  }

  /** Says whether the cover came off. */
  uncover(): boolean {
    if (!this.canUncover) return false;
    this.#station = this.#takeSeat();
    this.#cover = undefined;
    return true;
  }

  #takeSeat(): Station {
    const { seat } = this.#session.table;
    const station =
      this.#stations.get(seat) ?? new Station(this.#session, this.#narrator, this.#peer);
    this.#stations.set(seat, station);
    return station;
  }
}
