import { Refused, type Seat } from "../../../engine/rules.ts";
import type { ScreenSession } from "../../../kit/play.ts";
import { keepWork, keptWork, NO_WORK } from "../draft.ts";
import type { Peer } from "../online/peer.ts";
import { cellName } from "../rules/cells.ts";
import { markAt, UNTRIED } from "../rules/chart.ts";
import { completeFleet } from "../rules/random-fleet.ts";
import { opponentOf } from "../rules/rules.ts";
import type { Ship } from "../rules/ships.ts";
import type { Battleship } from "../rules/types.ts";
import { type Narrator, seatToFire } from "../wording.ts";
import { Aiming } from "./aiming.ts";
import { percentOf } from "./legend.ts";
import type { Prompt } from "./margins.ts";
import { phrasesFor } from "./phrases.ts";
import { Placing } from "./placing.ts";
import { Viewport } from "./viewport.ts";

/** One player's place at the screen. At a hot seat there are two, and they take turns. */
export class Station {
  readonly seat: Seat;
  readonly placing: Placing;
  readonly aiming: Aiming;
  readonly ownView = new Viewport();
  readonly enemyView = new Viewport();
  /** Kept, since a hot seat's table shows only the fleet of the seat that is to move. */
  ships: readonly Ship[] | null;
  isCoached: boolean;
  readonly #session: ScreenSession<Battleship>;
  readonly #peer: Peer | undefined;
  readonly #narrator: Narrator;

  constructor(session: ScreenSession<Battleship>, narrator: Narrator, peer: Peer | undefined) {
    const { table, controls, scene, inRoom } = session;
    const random = peer?.secureRandom ?? session.random;
    const { rules, own, enemy } = table.view();
    const work = keptWork(session.draft, table.view());
    this.#session = session;
    this.#peer = peer;
    this.#narrator = narrator;
    this.seat = table.seat;
    this.ships = own.ships;
    this.placing = new Placing(
      rules,
      scene,
      (placed) => completeFleet(rules, placed, random, inRoom?.sharesThread),
      (place) => controls?.play({ place }),
    );
    this.aiming = new Aiming(
      rules,
      scene,
      {
        ready: () => (this.isToMove ? table.view() : new Refused(`Not yet. ${this.#awaited()}`)),
        fire: (fire) => controls?.play({ fire }),
      },
      work.marked.at(-1) ?? enemy.shots.at(-1),
    );
    this.placing.restore(work);
    this.aiming.marked = work.marked;
    this.isCoached = work.isCoached;
  }

  /** A save holds only the work of the seat that is to move. */
  keepWork(): void {
    const { table, draft } = this.#session;
    if (table.seat !== this.seat) return;
    const { ships, byHand } = this.ships ? NO_WORK : this.placing;
    keepWork(draft, { ships, byHand, marked: this.aiming.marked, isCoached: this.isCoached });
  }

  /** A room takes a fleet at any time, and holds it until the other has come. */
  get hasGivenFleet(): boolean {
    return this.ships !== null || (this.#session.inRoom !== undefined && !this.isToMove);
  }

  get fleetOnShow(): readonly Ship[] | null {
    return this.ships ?? (this.placing.proposal ? null : this.placing.ships);
  }

  get isToMove(): boolean {
    return this.#session.controls?.isMyTurn() ?? false;
  }

  /** `chance` is the coach's, for the cell under the cursor. */
  firingPrompt(chance: number | undefined): Prompt {
    if (!this.isToMove) return { text: this.#awaited(), tone: "waiting" };
    const { table, scene } = this.#session;
    const { cursor, typed, marked, isAimed } = this.aiming;
    const { shotsDue, enemy } = table.view();
    const isReady = isAimed && markAt(enemy, cursor) === UNTRIED;
    const text = shotsDue > 1 ? `Shot ${marked.length + 1} of ${shotsDue} at ` : "Fire at ";
    if (typed !== "") return { text, cell: `${typed}_` };
    const advice =
      chance === undefined
        ? phrasesFor(scene).aimingAdvice(isReady, this.aiming.action(shotsDue))
        : `${percentOf(chance)}% chance of a ship`;
    return { text, cell: cellName(cursor), advice };
  }

  #awaited(): string {
    const name = this.#narrator.name(opponentOf(this.seat));
    if (this.#peer?.awaitsReveal) return `Waiting for ${name} to reveal the fleet…`;
    const { inRoom, table } = this.#session;
    if (inRoom && seatToFire(table.events) === this.seat) return "Your shot is on its way…";
    if (table.view().phase !== "placing") return `Waiting for ${name}…`;
    const isRivalReady = table.events.some(
      (event) => event.type === "placed" && event.seat !== this.seat,
    );
    return inRoom && isRivalReady
      ? "Your fleet is on its way…"
      : `Waiting for ${name} to place a fleet…`;
  }
}
