import type { Random } from "../../../engine/random.ts";
import { Refused, type Seat } from "../../../engine/rules.ts";
import type { Table } from "../../../engine/table.ts";
import type { Line } from "../../../ui/canvas.ts";
import { peerAt } from "../online/peer.ts";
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
  isCoached = false;
  readonly #table: Table<Battleship>;
  readonly #narrator: Narrator;

  constructor(table: Table<Battleship>, narrator: Narrator, random: Random) {
    const { rules, own, enemy } = table.view();
    this.#table = table;
    this.#narrator = narrator;
    this.seat = table.seat;
    this.ships = own.ships;
    this.placing = new Placing(rules, random, (place) => table.play({ place }));
    this.aiming = new Aiming(
      rules,
      {
        ready: () => (table.isMyTurn() ? table.view() : new Refused(`Not yet. ${this.#awaited()}`)),
        fire: (fire) => table.play({ fire }),
      },
      enemy.shots.at(-1),
    );
  }

  firingPrompt(): Line {
    if (!this.#table.isMyTurn()) return [[this.#awaited(), { color: "muted" }]];
    const { cursor, typed, marked } = this.aiming;
    const { shotsDue } = this.#table.view();
    return [
      shotsDue > 1 ? `Shot ${marked.length + 1} of ${shotsDue} at ` : "Fire at ",
      [typed === "" ? cellName(cursor) : `${typed}_`, { color: "accent", bold: true }],
      [typed === "" ? "  or type a cell" : "", { color: "faint" }],
    ];
  }

  #awaited(): string {
    const name = this.#narrator.name(opponentOf(this.seat));
    if (peerAt(this.#table)?.awaitsReveal) return `Waiting for ${name} to reveal the fleet…`;
    if (this.#table.view().phase === "placing") return `Waiting for ${name} to place a fleet…`;
    return `Waiting for ${name}…`;
  }
}
