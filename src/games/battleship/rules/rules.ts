// Battleship. Each player hides a fleet, then both roll a die and the higher roll starts.
// Turns alternate, with one shot each, or in salvo one for each of the firer's ships afloat.
// A shot is answered miss, hit, or sunk with the ship's name. Sinking the whole fleet wins.

import type { Random } from "../../../engine/random.ts";
import { Refused, type Seat, type TurnRules } from "../../../engine/rules.ts";
import { type Cell, cellName, sameCell } from "./cells.ts";
import {
  answer,
  type ChartView,
  CLEAR,
  emptyChart,
  markAt,
  recordShot,
  type Shot,
  UNTRIED,
  untriedCells,
} from "./chart.ts";
import { formatMove, parseMove } from "./moves.ts";
import { randomFleet } from "./random-fleet.ts";
import type { Setup } from "./setup.ts";
import { checkFleet, type Placement, type Ship, shipsAt, shipTypes } from "./ships.ts";
import type { Battleship, Event, SeaView, Side, State, View } from "./types.ts";

const DIE_SIDES = 6;

export const REASONS = { sunk: "sank the whole fleet", resigned: "resignation" };

export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}

export function sideOf({ sides }: State, seat: Seat): Side {
  return seat === 0 ? sides[0] : sides[1];
}

/** Two empty seas. Whatever views share with it is frozen, so that no bot can spoil it. */
export function newBattle(setup: Setup): State {
  const side = (): Side => ({
    ships: null,
    afloat: frozen(shipTypes(setup.fleet)),
    chart: emptyChart(setup),
  });
  return {
    setup: Object.freeze({ ...setup, fleet: Object.freeze([...setup.fleet]) }),
    sides: [side(), side()],
    phase: "placing",
    turn: 0,
  };
}

export function deploy(state: State, seat: Seat, fleet: readonly Placement[]): void {
  sideOf(state, seat).ships = frozen(shipsAt(state.setup, fleet));
}

export function rollToStart(state: State, random: Random): Event[] {
  const rolls = [random.roll(DIE_SIDES), random.roll(DIE_SIDES)] as const;
  const rolled: Event = { type: "rolled", rolls };
  if (rolls[0] === rolls[1]) return [rolled, ...rollToStart(state, random)];
  state.phase = "firing";
  state.turn = rolls[0] > rolls[1] ? 0 : 1;
  return [rolled];
}

function shotsDue(state: State, seat: Seat): number {
  if (!state.setup.salvo) return 1;
  const untried = untriedCells(sideOf(state, opponentOf(seat)).chart).length;
  return Math.min(sideOf(state, seat).afloat.length, untried);
}

/** Why a cell cannot be fired at, if it cannot. */
export function checkTarget(setup: Setup, chart: ChartView, cell: Cell): Refused | undefined {
  const mark = markAt(chart, cell);
  if (mark === UNTRIED) return undefined;
  const name = cellName(cell);
  if (mark === CLEAR) return new Refused(`${name} is beside a sunk ship, so it is empty.`);
  if (mark !== undefined) return new Refused(`${name} has already been tried.`);
  const corner = cellName({ row: setup.height - 1, column: setup.width - 1 });
  return new Refused(`${name} is off the sea, which runs from A1 to ${corner}.`);
}

/** Why the seat to move cannot fire at these cells, if it cannot. */
export function checkShots(state: State, cells: readonly Cell[]): Refused | undefined {
  if (state.phase !== "firing") {
    return new Refused('The fleets must be placed first. The move "auto" places yours at random.');
  }
  const { chart } = sideOf(state, opponentOf(state.turn));
  for (const [index, cell] of cells.entries()) {
    const refused = checkTarget(state.setup, chart, cell);
    if (refused) return refused;
    if (cells.slice(0, index).some((earlier) => sameCell(earlier, cell))) {
      return new Refused(`${cellName(cell)} is in the salvo twice.`);
    }
  }
  const due = shotsDue(state, state.turn);
  if (cells.length === due) return undefined;
  return new Refused(
    `This turn takes ${due} ${due === 1 ? "shot" : "shots"}, not ${cells.length}.`,
  );
}

/** Enters one answered shot on a side's chart. */
export function takeShot(setup: Setup, side: Side, shot: Shot): void {
  recordShot(setup, side.chart, shot);
  if (shot.ship) side.afloat = frozen(side.afloat.filter(({ name }) => name !== shot.ship));
}

/** Ends the turn of the seat to move, whose shots have been answered. */
export function finishTurn(state: State, shots: readonly Shot[]): Event {
  const seat = state.turn;
  const target = sideOf(state, opponentOf(seat));
  for (const shot of shots) takeShot(state.setup, target, shot);
  if (target.afloat.length === 0) state.phase = "over";
  else if (!state.setup.solo) state.turn = opponentOf(seat);
  return { type: "fired", seat, shots };
}

function place(state: State, fleet: readonly Placement[] | "auto", random: Random) {
  if (state.phase !== "placing") return new Refused("The fleets are placed. Fire at a cell.");
  const refused = fleet === "auto" ? undefined : checkFleet(state.setup, fleet);
  if (refused) return refused;
  const seat = state.turn;
  deploy(state, seat, fleet === "auto" ? randomFleet(state.setup, random) : fleet);
  const placed: Event = { type: "placed", seat };
  state.turn = opponentOf(seat);
  return sideOf(state, state.turn).ships ? [placed, ...rollToStart(state, random)] : [placed];
}

function fire(state: State, cells: readonly Cell[]): Event[] | Refused {
  const { ships, chart } = sideOf(state, opponentOf(state.turn));
  return checkShots(state, cells) ?? [finishTurn(state, answer(ships ?? [], chart, cells))];
}

function seaView({ chart, afloat }: Side, ships: readonly Ship[] | null): SeaView {
  return { grid: [...chart.grid], shots: [...chart.shots], afloat, ships };
}

export function viewOf(state: State, seat: Seat): View {
  const own = sideOf(state, seat);
  const enemy = sideOf(state, opponentOf(seat));
  return {
    rules: state.setup,
    phase: state.phase,
    shotsDue: shotsDue(state, seat),
    enemy: seaView(enemy, state.phase === "over" ? enemy.ships : null),
    own: seaView(own, own.ships),
  };
}

function frozen<Item>(items: Item[]): readonly Item[] {
  return Object.freeze(items.map((item) => Object.freeze(item)));
}

export const battleshipRules: TurnRules<Battleship> = {
  seats: ({ solo }) => (solo ? 1 : 2),
  start(setup, random) {
    const state = newBattle(setup);
    if (setup.solo) {
      deploy(state, 1, randomFleet(setup, random));
      state.phase = "firing";
    }
    return { state, events: [] };
  },
  toMove: ({ turn }) => turn,
  play: (state, move, random) =>
    "fire" in move ? fire(state, move.fire) : place(state, move.place, random),
  view: viewOf,
  openView(state, seat) {
    const enemy = sideOf(state, opponentOf(seat));
    return { ...viewOf(state, seat), enemy: seaView(enemy, enemy.ships) };
  },
  outcome: ({ phase, turn }) =>
    phase === "over" ? { winner: turn, reason: REASONS.sunk } : undefined,
  parseMove,
  formatMove,
};
