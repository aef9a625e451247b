// Choosing shots: with the cursor, by typing a cell, or by pointing at one.

import { Refused } from "../../../engine/rules.ts";
import type { Pointer } from "../../../ui/input.ts";
import { arrowOf, type Key } from "../../../ui/keys.ts";
import { type Cell, parseCell, sameCell } from "../rules/cells.ts";
import { checkTarget } from "../rules/rules.ts";
import type { Setup } from "../rules/setup.ts";
import type { View } from "../rules/types.ts";
import { keptInside, stepped } from "./cursor.ts";
import { type Device, phrasesFor } from "./phrases.ts";

const CELL_SO_FAR = /^([A-Z]\d{0,2}|\d\d?[A-Z]?)$/;

interface Gun {
  /** The view to aim by, or why it is not the time to fire. */
  ready(): View | Refused;
  fire(cells: readonly Cell[]): Refused | undefined;
}

export class Aiming {
  cursor: Cell;
  /** The start of a cell's name, or all of it. */
  typed = "";
  /** A salvo's cells so far. It is fired when the last one is chosen. */
  marked: readonly Cell[] = [];
  /** Whether the player has moved the cursor to where it is, so that a tap there means "fire". */
  isAimed = false;
  readonly #setup: Setup;
  readonly #device: Device;
  readonly #gun: Gun;

  constructor(setup: Setup, device: Device, gun: Gun, lastShot: Cell | undefined) {
    this.#device = device;
    this.#setup = setup;
    this.#gun = gun;
    this.cursor = lastShot ?? {
      row: Math.floor((setup.height - 1) / 2),
      column: Math.floor((setup.width - 1) / 2),
    };
  }

  key(key: Key): Refused | undefined {
    const arrow = arrowOf(key);
    if (arrow) {
      this.typed = "";
      this.cursor = stepped(this.#setup, this.cursor, arrow);
      this.isAimed = true;
    } else if (key.name === "enter") return this.#confirm();
    else if (key.name === "space") return this.typed === "" ? this.#confirm() : undefined;
    else if (key.name === "escape") this.typed = "";
    else if (key.name === "backspace" && this.typed === "") this.marked = this.marked.slice(0, -1);
    else if (key.name === "backspace") this.#retype(this.typed.slice(0, -1));
    else if (/^[a-z\d]$/.test(key.name)) {
      const char = key.name.toUpperCase();
      this.#retype(CELL_SO_FAR.test(this.typed + char) ? this.typed + char : char);
    } else return new Refused(phrasesFor(this.#device).howToAim);
    return undefined;
  }

  /** A mouse chooses the cell at once. A finger is less exact, so its first tap only aims. */
  click(cell: Cell, pointer: Pointer): Refused | undefined {
    const isSure = pointer === "mouse" || (this.isAimed && sameCell(cell, this.cursor));
    this.typed = "";
    this.cursor = cell;
    this.isAimed = true;
    return isSure ? this.#choose(cell) : undefined;
  }

  /** What choosing the cell under the cursor would do, as a button says it. */
  action(shotsDue: number): "Fire" | "Mark" | "Unmark" {
    if (this.marked.some((cell) => sameCell(cell, this.cursor))) return "Unmark";
    return this.marked.length + 1 < shotsDue ? "Mark" : "Fire";
  }

  /** The cursor follows as much of the name as there is. */
  #retype(text: string): void {
    this.typed = text;
    const row = parseCell(`${text.replace(/\d/g, "")}1`)?.row ?? this.cursor.row;
    const column = parseCell(`A${text.replace(/\D/g, "")}`)?.column ?? this.cursor.column;
    this.cursor = keptInside(this.#setup, { row, column });
  }

  #confirm(): Refused | undefined {
    const { typed } = this;
    const cell = typed === "" ? this.cursor : parseCell(typed);
    this.typed = "";
    if (cell) return this.#choose(cell);
    return new Refused(phrasesFor(this.#device).halfACell(typed));
  }

  #choose(cell: Cell): Refused | undefined {
    const view = this.#gun.ready();
    if (view instanceof Refused) return view;
    const refused = checkTarget(this.#setup, view.enemy, cell);
    if (refused) return refused;
    this.isAimed = false;
    const others = this.marked.filter((other) => !sameCell(other, cell));
    const chosen = others.length < this.marked.length ? others : [...others, cell];
    const isFull = chosen.length >= view.shotsDue;
    this.marked = isFull ? [] : chosen;
    return isFull ? this.#gun.fire(chosen) : undefined;
  }
}
