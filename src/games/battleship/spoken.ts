// Battleship by ear. A turn says only what is worth acting on, and the rest is there for the asking.

import type { Table } from "../../engine/table.ts";
import { listed } from "../../kit/speech.ts";
import type { Remark } from "../../net/chat.ts";
import { count, printable } from "../../ui/text.ts";
import { PrintedVoice, type Voice } from "./plain-voice.ts";
import { cellName, everyCell, isInside, parseCell, rowName } from "./rules/cells.ts";
import { hasSunk, markAt, UNTRIED } from "./rules/chart.ts";
import { opponentOf } from "./rules/rules.ts";
import type { Ship, ShipType } from "./rules/ships.ts";
import type { Battleship, Event } from "./rules/types.ts";
import {
  afloatSentence,
  aroundSentences,
  columnOf,
  enemyCells,
  gapSentence,
  hitSentences,
  lineSentences,
  ownCells,
  rowOf,
  shipSentence,
} from "./spoken-seas.ts";
import { Narrator } from "./wording.ts";

const CELLS_ADVISED = 5;
const MOVE_VERB = /^(place|fire|shoot)( +at)? +/;
const LOOK = /^(my +)?(row|column|col|around)\b *(.*)$/;

const PLACING_HELP = [
  "To place a ship, type the cell of its top or left end, then across or down, as in A1 across. H and V are short for those.",
  "Type auto to place the rest at random, undo to take one back, or fleet to hear where they are.",
];
const FIRING_HELP = [
  "To fire, type a cell, such as B7. In a salvo, cells may share a line, and undo takes one back.",
  "Type hits for the hits on ships that have not sunk, and ships for what is left to sink.",
  "Type row B, column 7 or around B7 to hear that part of the other sea. Put my in front for your own.",
  "Type gaps for the longest untried stretches, last for the latest shots, or fleet for your ships.",
];
const COACH_HELP = "Type coach for the likeliest cells. The game then sets no records.";

export class SpokenVoice implements Voice {
  readonly handOver = "Press Enter, then pass the keyboard and any headphones. ";
  readonly #table: Table<Battleship>;
  readonly #narrator: Narrator;

  constructor(table: Table<Battleship>) {
    this.#table = table;
    this.#narrator = new Narrator(table.players);
  }

  opening(): string[] {
    const { rules, phase, enemy } = this.#table.view();
    return [
      `Battleship. ${this.#extent()} Type help for the orders, or quit to leave.`,
      ...(rules.salvo ? ["Each turn is one shot for each ship that you have afloat."] : []),
      ...(rules.noTouch ? ["No two ships may touch, even at a corner."] : []),
      ...(phase === "firing" && !this.#narrator.isHotSeat ? [afloatSentence(enemy)] : []),
    ];
  }

  help(hasPeer: boolean, hasCoach: boolean): string[] {
    const firing = hasCoach ? [...FIRING_HELP, COACH_HELP] : FIRING_HELP;
    return [
      ...(this.#table.view().phase === "placing" ? PLACING_HELP : firing),
      ...(hasPeer ? ["Type say and your words to chat, or resign to give up."] : []),
      "Press Enter alone to hear how things stand.",
      "Type board to print the grids, or quit to leave.",
    ];
  }

  askToPlace({ name, length }: ShipType): string {
    return `Place your ${name}, ${length} long, as in A1 h or A1 v, or type auto: `;
  }

  placed(placed: readonly Ship[], before: number): string[] {
    // The other player may be in earshot, so in hot seat a fleet is read out only on request.
    if (this.#narrator.isHotSeat) return [`${count(placed.length, "ship")} placed.`];
    return placed.slice(before).map((ship) => shipSentence(ship, this.#table.view().own));
  }

  turn(): string[] {
    const { rules, phase, enemy } = this.#table.view();
    if (phase === "placing") return [];
    const hasJustSunk = this.#lastVolley(this.#table.seat)?.shots.some(({ ship }) => ship);
    const hits = hitSentences(rules, enemy);
    return [...(hasJustSunk ? [afloatSentence(enemy)] : []), ...(hits ? [hits] : [])];
  }

  notation(command: string): string {
    return command
      .replace(MOVE_VERB, "")
      .replace(/(across|horizontal(ly)?)\b/g, "h")
      .replace(/(down|vertical(ly)?)\b/g, "v");
  }

  answer(command: string, placed: readonly Ship[]): string[] | undefined {
    const { rules, own, enemy } = this.#table.view();
    const ships = own.ships ?? placed;
    switch (command) {
      case "":
        return this.#position(placed);
      case "board":
      case "grid":
        return new PrintedVoice(this.#table).turn(placed);
      case "ships":
        return this.#shipsAfloat();
      case "hits":
        return [hitSentences(rules, enemy) ?? "No ship is hit and still afloat."];
      case "gaps":
        return [gapSentence(rules, enemy)];
      case "last":
        return this.#lastShots();
      case "fleet":
        if (ships.length === 0) return ["No ship is placed yet."];
        return ships.map((ship) => shipSentence(ship, own));
      default:
        return this.#look(command, ships);
    }
  }

  odds(percents: readonly number[]): string[] {
    const { rules, enemy } = this.#table.view();
    const best = everyCell(rules)
      .map((cell, index) => ({ cell, percent: percents[index] ?? 0 }))
      .filter(({ cell }) => markAt(enemy, cell) === UNTRIED)
      .sort((a, b) => b.percent - a.percent)
      .slice(0, CELLS_ADVISED)
      .map(({ cell, percent }) => `${cellName(cell)} at ${percent} percent`);
    return [`The likeliest cells: ${listed(best)}.`];
  }

  remark({ speaker, text }: Remark): string {
    // The opening words keep a peer's name and text from passing for the game's own.
    return speaker === undefined ? text : printable(`Chat from ${speaker}: ${text}`);
  }

  revealed(): string[] {
    const { enemy } = this.#table.view();
    const survivors = (enemy.ships ?? []).filter(({ name }) => !hasSunk(enemy, name));
    if (survivors.length === 0) return [];
    const owner = this.#narrator.whose(opponentOf(this.#table.seat));
    return [`${owner} ships still afloat:`, ...survivors.map((ship) => shipSentence(ship, enemy))];
  }

  #position(placed: readonly Ship[]): string[] {
    const { rules, phase, enemy } = this.#table.view();
    if (phase === "placing") {
      return placed.length > 0 ? this.placed(placed, 0) : ["No ship is placed yet."];
    }
    const hits = hitSentences(rules, enemy);
    return [...this.#lastShots(), ...this.#shipsAfloat(), ...(hits ? [hits] : [])];
  }

  #shipsAfloat(): string[] {
    const { own, enemy } = this.#table.view();
    return [afloatSentence(enemy), `You have ${count(own.afloat.length, "ship")} afloat.`];
  }

  /** Answers `row B`, `my column 7`, `around B7` and the like. */
  #look(command: string, ships: readonly Ship[]): string[] | undefined {
    const [, my, part, where = ""] = LOOK.exec(command) ?? [];
    if (!part) return undefined;
    const { rules, phase, own, enemy } = this.#table.view();
    const describe = my || phase === "placing" ? ownCells(own, ships) : enemyCells(rules, enemy);
    // A row or a column is named by its first cell.
    const cell = parseCell(part === "around" ? where : part === "row" ? `${where}1` : `a${where}`);
    if (!cell || !isInside(rules, cell)) {
      return [`Say which, as in row B, column 3 or around B3. ${this.#extent()}`];
    }
    if (part === "around") return [aroundSentences(rules, cell, describe)];
    const cells = part === "row" ? rowOf(rules, cell.row) : columnOf(rules, cell.column);
    return [lineSentences(cells, describe)];
  }

  #lastShots(): string[] {
    const { seat } = this.#table;
    const shots = [seat, opponentOf(seat)].flatMap(
      (firer) =>
        this.#lastVolley(firer)?.shots.map((shot) => this.#narrator.shot(firer, shot)) ?? [],
    );
    return shots.length > 0 ? shots : ["No shot has been fired yet."];
  }

  #lastVolley(seat: number): Extract<Event, { type: "fired" }> | undefined {
    return this.#table.events
      .filter((event) => event.type === "fired")
      .findLast((event) => event.seat === seat);
  }

  #extent(): string {
    const { width, height } = this.#table.view().rules;
    return `Rows A to ${rowName(height - 1)}, columns 1 to ${width}.`;
  }
}
