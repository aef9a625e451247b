// Turns a view into the position from which viper searches.

import { type Cell, type Point, WALL } from "../../../../field/maps/grid.ts";
import { FULL_HEALTH } from "../../rules/limits.ts";
import { isIn } from "../../rules/turn.ts";
import type { PitSnake, View } from "../../rules/types.ts";
import { add } from "./bits.ts";
import { Position, Snake } from "./position.ts";
import { Terrain } from "./terrain.ts";

export class ViewReader {
  #last: { view: View; terrain: Terrain } | undefined;

  read(view: View): Position {
    const last = this.#last;
    const terrain = last && isSameGround(last.view, view) ? last.terrain : terrainOf(view);
    this.#last = { view, terrain };

    const cellOf = ({ x, y }: Point): Cell => y * view.width + x;
    const mine = view.snakes[view.you];
    if (!mine) throw new RangeError("The view has no snake for this seat.");
    const snakeOf = ({ body, health }: PitSnake): Snake => Snake.from(body.map(cellOf), health);
    const rivals = view.snakes.filter((snake) => snake !== mine && isIn(snake));
    const position = Position.of(terrain, snakeOf(mine), rivals.map(snakeOf));
    for (const piece of view.food) add(position.food, cellOf(piece));
    return position;
  }
}

/** Hazards can move, so a view that has them is always read afresh. */
function isSameGround(a: View, b: View): boolean {
  if (a.hazards || b.hazards || a.wrap !== b.wrap || a.height !== b.height) return false;
  return a.map === b.map || a.map.every((row, y) => row === b.map[y]);
}

function terrainOf({ map, width, height, wrap, hazards }: View): Terrain {
  const damage = Int16Array.from(map.join(""), (symbol) => (symbol === WALL ? FULL_HEALTH : 0));
  for (const { x, y } of hazards?.cells ?? []) {
    const total = (damage[y * width + x] ?? 0) + (hazards?.damage ?? 0);
    damage[y * width + x] = Math.max(-FULL_HEALTH, Math.min(FULL_HEALTH, total));
  }
  return new Terrain({ width, height, wrap, damage });
}
