// Laying out a fleet, one ship at a time or all at random.

import { Refused } from "../../../engine/rules.ts";
import { enterHint } from "../../../ui/hints.ts";
import { directionOf, type Key } from "../../../ui/keys.ts";
import type { Hint, TouchButton } from "../../../ui/screen.ts";
import { ARROW_BUTTONS, button } from "../../../ui/touch.ts";
import type { Work } from "../draft.ts";
import { type Cell, cellName, type SeaSize, sameCell } from "../rules/cells.ts";
import type { Setup } from "../rules/setup.ts";
import { checkShip, type Placement, type Ship, shipsAt, shipTypes } from "../rules/ships.ts";
import { keptInside, stepped } from "./cursor.ts";
import type { Prompt } from "./margins.ts";
import { type Device, phrasesFor } from "./phrases.ts";

type Complete = (placed: readonly Ship[]) => Placement[] | undefined;
type Submit = (fleet: readonly Placement[]) => Refused | undefined;

export class Placing {
  ships: readonly Ship[] = [];
  readonly #setup: Setup;
  readonly #device: Device;
  readonly #complete: Complete;
  readonly #submit: Submit;
  #anchor: Placement = { row: 0, column: 0, direction: "across" };
  /** How many of the ships the player put down, which a shuffle then leaves alone. */
  #byHand = 0;

  constructor(setup: Setup, device: Device, complete: Complete, submit: Submit) {
    this.#device = device;
    this.#setup = setup;
    this.#complete = complete;
    this.#submit = submit;
  }

  get byHand(): number {
    return this.#byHand;
  }

  /** Goes on from where a saved game was left. */
  restore({ ships, byHand }: Work): void {
    for (const ship of shipsAt(this.#setup, ships)) this.#lay(ship);
    this.#byHand = byHand;
  }

  /** The next ship where it would go, always inside the sea; undefined once all are down. */
  get proposal(): Ship | undefined {
    const type = shipTypes(this.#setup.fleet)[this.ships.length];
    if (!type) return undefined;
    const { width, height } = this.#setup;
    const forced = type.length > width ? "down" : type.length > height ? "across" : undefined;
    const direction = forced ?? this.#anchor.direction;
    return {
      ...type,
      ...keptInside(this.#roomFor(type.length, direction), this.#anchor),
      direction,
    };
  }

  get objection(): Refused | undefined {
    const { proposal } = this;
    return proposal && checkShip(this.#setup, proposal, this.ships);
  }

  get prompt(): Prompt {
    const { proposal, objection } = this;
    const { allPlaced, placingAdvice } = phrasesFor(this.#device);
    if (!proposal) return { text: allPlaced };
    if (objection) return { text: objection.reason, tone: "refusing" };
    const where = `${cellName(proposal)}, ${proposal.direction}`;
    const text = `Place the ${proposal.name} (${proposal.length}) at ${where}.`;
    return { text, advice: placingAdvice };
  }

  key(key: Key): Refused | undefined {
    const { proposal } = this;
    const arrow = directionOf(key, ["r"]);
    if (key.name === "x") return this.#shuffle();
    if (key.name === "backspace" || key.name === "u") return this.#takeBack();
    if (key.name === "enter") return proposal ? this.#put(proposal) : this.#submit(this.ships);
    if (!proposal) return new Refused(phrasesFor(this.#device).howToStart);
    if (arrow) this.#anchor = { ...proposal, ...stepped(this.#setup, proposal, arrow) };
    else if (key.name === "r" || key.name === "space") {
      this.#anchor = { ...proposal, direction: proposal.direction === "down" ? "across" : "down" };
    } else return new Refused(phrasesFor(this.#device).howToPlace);
    return undefined;
  }

  /** One click brings the ship to a cell, and a second puts it down. */
  click(cell: Cell): Refused | undefined {
    const before = this.proposal;
    if (!before) return undefined;
    this.#anchor = { ...cell, direction: before.direction };
    return sameCell(before, this.proposal ?? before) ? this.#put(before) : undefined;
  }

  hints(): Hint[] {
    const shuffle = { keys: "X", does: "shuffle", press: "x" };
    const undo = this.ships.length > 0 ? [{ keys: "U", does: "undo", press: "u" }] : [];
    if (!this.proposal) return [enterHint("start"), shuffle, ...undo];
    const rotate = { keys: "R", does: "rotate", press: "r" };
    return [{ keys: "←↑↓→", does: "move" }, enterHint("place"), rotate, shuffle, ...undo];
  }

  /** In rows. */
  buttons(): TouchButton[][] {
    const undo = this.ships.length > 0 ? [button("Undo", "u")] : [];
    const shuffle = button("Shuffle", "x");
    if (!this.proposal) return [[...undo, shuffle], [button("Start", "enter")]];
    return [
      [...undo, button("Rotate", "r"), shuffle],
      [...ARROW_BUTTONS, button("Place", "enter")],
    ];
  }

  /** The cells at which such a ship can start. */
  #roomFor(length: number, direction: Placement["direction"]): SeaSize {
    const { width, height } = this.#setup;
    return direction === "across"
      ? { width: width - length + 1, height }
      : { width, height: height - length + 1 };
  }

  #put(ship: Ship): Refused | undefined {
    const { objection } = this;
    if (objection) return objection;
    this.#lay(ship);
    this.#byHand = this.ships.length;
    return undefined;
  }

  #lay(ship: Ship): void {
    this.ships = [...this.ships, ship];
    // Step aside, so that the next ship does not start on top of this one.
    const gap = this.#setup.noTouch ? 2 : 1;
    this.#anchor =
      ship.direction === "across"
        ? { ...ship, row: (ship.row + gap) % this.#setup.height }
        : { ...ship, column: (ship.column + gap) % this.#setup.width };
  }

  #takeBack(): Refused | undefined {
    const last = this.ships.at(-1);
    if (!last) return new Refused("There is no ship to take back.");
    this.ships = this.ships.slice(0, -1);
    this.#byHand = Math.min(this.#byHand, this.ships.length);
    this.#anchor = last;
    return undefined;
  }

  #shuffle(): Refused | undefined {
    if (this.#byHand === this.#setup.fleet.length) this.#byHand = 0;
    const fleet = this.#complete(this.ships.slice(0, this.#byHand));
    if (!fleet) return new Refused(phrasesFor(this.#device).noRoom);
    this.ships = shipsAt(this.#setup, fleet);
    return undefined;
  }
}
