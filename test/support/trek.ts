// Trek positions set up by hand, and dice that give the rolls that a test names.

import { expect } from "vitest";
import { Match } from "../../src/engine/match.ts";
import { Random, seededRandom } from "../../src/engine/random.ts";
import { Refused } from "../../src/engine/rules.ts";
import { classicStaff } from "../../src/games/trek/classic-staff.ts";
import { CommandDesk } from "../../src/games/trek/orders/command-desk.ts";
import { trekRulebook } from "../../src/games/trek/rulebook.ts";
import { freshKlingon } from "../../src/games/trek/rules/quadrant.ts";
import { trekRules } from "../../src/games/trek/rules/rules.ts";
import { cellAt } from "../../src/games/trek/rules/space.ts";

export const at = (row, column) => ({ row, column });

/** Gives `rolls` and then rolls at random. `sides` lists the dice that were asked for. */
export function dice(...rolls) {
  const rest = seededRandom("rest");
  const sides = [];
  const random = new Random((limit) => {
    sides.push(limit);
    if (rolls.length === 0) return rest.below(limit);
    expect(rolls[0]).toBeLessThanOrEqual(limit);
    return rolls.shift() - 1;
  });
  return Object.assign(random, { sides });
}

/** A scanned quadrant holding just what is named, in a galaxy with one more Klingon at 8,8. */
export function scene({
  klingons = [],
  stars = [],
  base = null,
  movement = "exact",
  daysLeft = 30,
  damage = {},
  ...ship
} = {}) {
  const { state } = trekRules.start({ level: "normal", movement }, seededRandom("scene"));
  for (const quadrant of state.galaxy.flat()) {
    Object.assign(quadrant, { klingons: 0, bases: 0, stars: 1 });
  }
  cellAt(state.galaxy, at(8, 8)).klingons = 1;
  const place = { quadrant: at(4, 4), sector: at(4, 4) };
  Object.assign(state.ship, { ...place, energy: 4000, docked: false, ...ship });
  for (const device of Object.keys(state.ship.damage)) {
    state.ship.damage[device] = damage[device] ?? 0;
  }
  Object.assign(cellAt(state.galaxy, state.ship.quadrant), {
    klingons: klingons.length,
    bases: base ? 1 : 0,
    stars: stars.length,
    charted: true,
  });
  state.here = { klingons: klingons.map(freshKlingon), stars, base, scanned: true };
  state.daysLeft = daysLeft;
  return state;
}

export function play(state, text, random = dice()) {
  return trekRules.play(state, trekRules.parseMove(text), random);
}

export const viewOf = (state) => trekRules.view(state, 0);

/** A seeded game, and a desk at which a person gives its orders. */
export function deskAt(setup, seed) {
  const match = new Match(trekRulebook, setup, seed);
  const controls = {
    isMyTurn: () => !match.outcome(),
    play(move) {
      const result = match.play(move);
      return result instanceof Refused ? result : undefined;
    },
  };
  const table = { view: () => match.view(0) };
  const desk = new CommandDesk(classicStaff, { table, controls, piped: false }, () => {});
  return { match, desk };
}

/** The text of a move, which is often rash and sometimes illegal. */
export function randomMove(random) {
  const course = random.below(365);
  return random.pick([
    "s",
    "l",
    "g",
    "r",
    `t ${course}`,
    `t ${course}`,
    `p ${random.below(random.pick([400, 1500, 4500]))}`,
    `w ${course} ${random.below(4)}`,
    `w ${course} ${random.below(random.pick([12, 25, 100]))}`,
  ]);
}
