import type { Random } from "../../../engine/random.ts";
import type { Cell } from "../../../field/maps/grid.ts";
import type { Circuit } from "./circuit.ts";
import type { Ground } from "./ground.ts";

/** Where a way from the food meets the circuit. */
interface Gate {
  readonly place: number;
  /** The way's first cell. Ways that begin differently never touch. */
  readonly branch: Cell;
  readonly distance: number;
}

/**
 * Food that is off the circuit is reached by a bypass: out at one gate, and back in at another.
 * This gives the stretch of the circuit that a good bypass would miss. Chance has a say in which,
 * so that asking again may give another.
 */
export function stretchToBypass(
  ground: Ground,
  circuit: Circuit,
  food: Cell,
  random: Random,
): Cell[] {
  const gates = circuit.has(food) ? [] : gatesOf(ground, circuit, food);
  const bypasses = gates.flatMap((out, index) => {
    const back = gates[(index + 1) % gates.length] ?? out;
    if (out.branch === back.branch || out.place === back.place) return [];
    const missed = (back.place - out.place - 1 + circuit.length) % circuit.length;
    const cost = missed * (1 + random.fraction()) - out.distance - back.distance;
    return [{ first: out.place + 1, missed, cost }];
  });
  const [{ first, missed } = { first: 0, missed: 0 }] = bypasses.sort((a, b) => a.cost - b.cost);
  return Array.from({ length: missed }, (_, index) =>
    circuit.cellAt((first + index) % circuit.length),
  );
}

/** In the order that the head will come to them. */
function gatesOf(ground: Ground, circuit: Circuit, food: Cell): Gate[] {
  const branches = new Map<Cell, Cell>();
  const gates: Gate[] = [];
  ground.flood(food, (cell, from) => {
    const branch = branches.get(from) ?? cell;
    if (circuit.has(cell)) {
      gates.push({ place: circuit.placeOf(cell), branch, distance: ground.distance[from] ?? 0 });
      return "pass";
    }
    branches.set(cell, branch);
    return "enter";
  });
  return gates.sort((a, b) => a.place - b.place);
}
