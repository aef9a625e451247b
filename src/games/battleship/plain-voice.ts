// How a game in lines shows the position: printed as grids here, and in sentences in spoken.ts.

import type { Seat } from "../../engine/rules.ts";
import type { Table } from "../../engine/table.ts";
import type { Remark } from "../../net/chat.ts";
import { bothSeas, seaLines } from "./plain-seas.ts";
import { opponentOf } from "./rules/rules.ts";
import { describeSetup } from "./rules/setup.ts";
import type { Ship, ShipType } from "./rules/ships.ts";
import type { Battleship } from "./rules/types.ts";
import { Narrator, remarkText } from "./wording.ts";

/** Throughout, `placed` is the ships put down so far, while they are not yet a whole fleet. */
export interface Voice {
  /** The question that ends a turn in hot seat. */
  readonly handOver: string;
  opening(): string[];
  help(hasPeer: boolean, hasCoach: boolean): string[];
  askToPlace(next: ShipType): string;
  /** After ships are put down. The first `before` of them were there already. */
  placed(placed: readonly Ship[], before: number): string[];
  /** As a turn begins. */
  turn(placed: readonly Ship[]): string[];
  /** Turns other ways of giving a move into the rules' own notation. */
  notation(command: string): string;
  /** Undefined if the command is no question about the position. */
  answer(command: string, placed: readonly Ship[]): string[] | undefined;
  /** Takes the chance of a ship in each cell, in reading order. */
  odds(percents: readonly number[]): string[];
  remark(remark: Remark): string;
  /** Once the game is over, and the other fleet is known. */
  revealed(placed: readonly Ship[]): string[];
}

const HELP = [
  "A1 h, A1 v   place the next ship across or down from a cell",
  "auto         place the rest at random",
  "undo         take back the last ship, or the last shot of an unfinished salvo",
  "B7           fire at a cell; a salvo's cells may share a line",
  "board        show both seas: . untried, o miss, X hit, - empty, a letter for a ship",
];
const COACH_HELP =
  "coach        show the chance of a ship in each cell; the game then sets no records";
const QUIT_HELP = "quit         leave";
const NETWORK_HELP = ["say TEXT     chat", "resign       give up the game"];

export class PrintedVoice implements Voice {
  readonly handOver = "Press Enter to hide the seas. ";
  readonly #table: Table<Battleship>;
  readonly #narrator: Narrator;

  constructor(table: Table<Battleship>) {
    this.#table = table;
    this.#narrator = new Narrator(table.players);
  }

  opening(): string[] {
    return [`Battleship, ${describeSetup(this.#table.view().rules)}. Type help for the commands.`];
  }

  help(hasPeer: boolean, hasCoach: boolean): string[] {
    return [
      ...HELP,
      ...(hasCoach ? [COACH_HELP] : []),
      QUIT_HELP,
      ...(hasPeer ? NETWORK_HELP : []),
    ];
  }

  askToPlace({ name, length }: ShipType): string {
    return `Place your ${name} (${length}), as A1 h or A1 v, or auto: `;
  }

  placed(placed: readonly Ship[]): string[] {
    return seaLines(this.#title(this.#table.seat), this.#table.view().own, placed);
  }

  turn(placed: readonly Ship[]): string[] {
    const { seat } = this.#table;
    const { phase, own, enemy } = this.#table.view();
    const home = this.placed(own.ships ?? placed);
    if (phase === "placing") return ["", ...home];
    const list = (owner: Seat, afloat: readonly ShipType[]): string => {
      const ships = afloat.map(({ name, length }) => `${name} (${length})`).join(", ");
      return `${this.#title(owner)}: ${ships || "sunk"}`;
    };
    return [
      "",
      ...bothSeas(home, seaLines(this.#title(opponentOf(seat)), enemy, enemy.ships)),
      list(seat, own.afloat),
      list(opponentOf(seat), enemy.afloat),
    ];
  }

  notation(command: string): string {
    return command;
  }

  answer(command: string, placed: readonly Ship[]): string[] | undefined {
    return command === "board" ? this.turn(placed) : undefined;
  }

  odds(percents: readonly number[]): string[] {
    const { enemy } = this.#table.view();
    return seaLines(
      "The chance of a ship, in percent",
      enemy,
      null,
      (at) => `${percents[at] ?? 0}`,
    );
  }

  remark(remark: Remark): string {
    return remarkText(remark);
  }

  revealed(placed: readonly Ship[]): string[] {
    return this.turn(placed);
  }

  #title(seat: Seat): string {
    return `${this.#narrator.whose(seat)} fleet`;
  }
}
