// The two opponents that a person can follow in their head.

import type { Random } from "../../../engine/random.ts";
import type { Bot } from "../../../engine/rules.ts";
import { type Cell, sameCell } from "../rules/cells.ts";
import { HIT, markAt, UNTRIED, untriedCells } from "../rules/chart.ts";
import { randomFleet } from "../rules/random-fleet.ts";
import { covers } from "../rules/ships.ts";
import type { Battleship, View } from "../rules/types.ts";
import { findWrecks } from "./wrecks.ts";

const STEPS = [
  { down: 0, across: 1 },
  { down: 0, across: -1 },
  { down: 1, across: 0 },
  { down: -1, across: 0 },
];

/** Fills each turn from the first of `choices` that has a cell left. */
function simpleBot(choices: (view: View) => Iterable<Cell[]>): Bot<Battleship> {
  const pickOne = (view: View, chosen: readonly Cell[], random: Random): Cell => {
    for (const cells of choices(view)) {
      const left = cells.filter((cell) => !chosen.some((other) => sameCell(cell, other)));
      if (left.length > 0) return random.pick(left);
    }
    throw new RangeError("There is no cell left to fire at.");
  };
  return (view, random) => {
    if (view.phase === "placing") return { place: randomFleet(view.rules, random) };
    const fire: Cell[] = [];
    while (fire.length < view.shotsDue) fire.push(pickOne(view, fire, random));
    return { fire };
  };
}

export function randomBot(): Bot<Battleship> {
  return simpleBot(({ enemy }) => [untriedCells(enemy)]);
}

export function thoughtfulBot(): Bot<Battleship> {
  return simpleBot(function* ({ rules, enemy }) {
    const wrecks = findWrecks(rules, enemy);
    const wounds = enemy.shots.filter(
      (shot) => shot.result === "hit" && !wrecks.some((wreck) => covers(wreck, shot)),
    );
    const leads = wounds.flatMap(({ row, column }) =>
      STEPS.map(({ down, across }) => ({
        next: { row: row + down, column: column + across },
        behind: { row: row - down, column: column - across },
      })).filter(({ next }) => markAt(enemy, next) === UNTRIED),
    );
    yield leads
      .filter(({ behind }) => wounds.some((wound) => sameCell(wound, behind)))
      .map(({ next }) => next);
    // Where ships cannot touch, a ship hit twice can only go on along its line.
    const isDiagonalToHit = ({ row, column }: Cell): boolean =>
      [-1, 1].some((down) =>
        [-1, 1].some(
          (across) => markAt(enemy, { row: row + down, column: column + across }) === HIT,
        ),
      );
    const mayHoldShip = (cell: Cell): boolean => !(rules.noTouch && isDiagonalToHit(cell));
    yield leads.map(({ next }) => next).filter(mayHoldShip);

    const untried = untriedCells(enemy);
    // Any ship longer than one cell lies on both colours of a checkerboard.
    yield untried.filter((cell) => (cell.row + cell.column) % 2 === 0 && mayHoldShip(cell));
    yield untried;
  });
}
