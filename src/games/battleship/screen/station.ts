import { Refused, type Seat } from "../../../engine/rules.ts";
import type { Session } from "../../../kit/play.ts";
import type { Line } from "../../../ui/canvas.ts";
import { keepWork, keptWork, NO_WORK } from "../draft.ts";
import type { Peer } from "../online/peer.ts";
import { cellName } from "../rules/cells.ts";
import { opponentOf } from "../rules/rules.ts";
import type { Ship } from "../rules/ships.ts";
import type { Battleship } from "../rules/types.ts";
import type { Narrator } from "../wording.ts";
import { Aiming } from "./aiming.ts";
import { Placing } from "./placing.ts";
import { SeaPanel } from "./sea-panel.ts";

/** One player's place at the screen. At a hot seat there are two, and they take turns. */
export class Station {
  readonly seat: Seat;
  readonly placing: Placing;
  readonly aiming: Aiming;
  readonly ownPanel = new SeaPanel();
  readonly enemyPanel = new SeaPanel();
  /** Kept, since a hot seat's table shows only the fleet of the seat that is to move. */
  ships: readonly Ship[] | null;
  isCoached: boolean;
  readonly #session: Session<Battleship>;
  readonly #peer: Peer | undefined;
  readonly #narrator: Narrator;

  constructor(session: Session<Battleship>, narrator: Narrator, peer: Peer | undefined) {
    const { table, controls } = session;
    const random = peer?.secureRandom ?? session.random;
    const { rules, own, enemy } = table.view();
    const work = keptWork(session.draft, table.view());
    this.#session = session;
    this.#peer = peer;
    this.#narrator = narrator;
    this.seat = table.seat;
    this.ships = own.ships;
    this.placing = new Placing(rules, random, (place) => controls?.play({ place }));
    this.aiming = new Aiming(
      rules,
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

  get isToMove(): boolean {
    return this.#session.controls?.isMyTurn() ?? false;
  }

  firingPrompt(): Line {
    if (!this.isToMove) return [[this.#awaited(), { color: "muted" }]];
    const { cursor, typed, marked } = this.aiming;
    const { shotsDue } = this.#session.table.view();
    return [
      shotsDue > 1 ? `Shot ${marked.length + 1} of ${shotsDue} at ` : "Fire at ",
      [typed === "" ? cellName(cursor) : `${typed}_`, { color: "accent", bold: true }],
      [typed === "" ? "  or type a cell" : "", { color: "faint" }],
    ];
  }

  #awaited(): string {
    const name = this.#narrator.name(opponentOf(this.seat));
    if (this.#peer?.awaitsReveal) return `Waiting for ${name} to reveal the fleet…`;
    if (this.#session.table.view().phase === "placing")
      return `Waiting for ${name} to place a fleet…`;
    return `Waiting for ${name}…`;
  }
}
