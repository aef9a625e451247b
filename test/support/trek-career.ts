// Career positions set up by hand.

import { seededRandom } from "../../src/engine/random.ts";
import { newKlingon } from "../../src/games/trek/career/rules/fleet.ts";
import { keepWatch } from "../../src/games/trek/career/rules/manoeuvres.ts";
import { careerRules } from "../../src/games/trek/career/rules/rules.ts";
import { noDamage } from "../../src/games/trek/rules/damage.ts";
import { cellAt, gridOf } from "../../src/games/trek/rules/space.ts";
import { at, dice } from "./trek.ts";

/** A Klingon for `careerScene`. `place` is its sector here, or its quadrant elsewhere. */
export function foe(place, { kind = "cruiser", strength = 600, ...rest } = {}) {
  return { ...newKlingon(kind, strength, place), sector: place, sailsAt: -1, ...rest };
}

/**
 * Quadrant 4,4, scanned and holding just what is named, with the ship in sector 4,4. `elsewhere` is
 * one cruiser in 8,8 unless given, and `bases` are the quadrants of any others. All of them are
 * charted, unless named as `uncharted`. A raider here has been met, and is cloaked unless it is
 * exposed or close.
 */
export function careerScene({
  rank = 5,
  klingons = [],
  stars = [],
  base = null,
  elsewhere = [foe(at(8, 8))],
  bases = [],
  uncharted = [],
  sieges = [],
  daysLeft = 20,
  damage = {},
  ...ship
} = {}) {
  const { state } = careerRules.start({ rank }, seededRandom("scene"));
  const place = { quadrant: at(4, 4), sector: at(4, 4) };
  Object.assign(state.ship, place, { docked: false, damage: { ...noDamage(), ...damage } }, ship);
  const { quadrant } = state.ship;
  const galaxy = gridOf(() => ({ bases: 0, stars: 1, charted: false }));
  Object.assign(cellAt(galaxy, quadrant), { bases: base ? 1 : 0, stars: stars.length });
  for (const other of bases) cellAt(galaxy, other).bases = 1;
  for (const known of [quadrant, ...bases, ...elsewhere.map((klingon) => klingon.quadrant)]) {
    cellAt(galaxy, known).charted = true;
  }
  for (const unknown of uncharted) cellAt(galaxy, unknown).charted = false;
  for (const klingon of klingons) Object.assign(klingon, { quadrant, lastSeen: klingon.sector });
  const here = { klingons: [...klingons], stars, base, scanned: true };
  const fleet = [...klingons, ...elsewhere];
  Object.assign(state, { galaxy, here, fleet, sieges, daysLeft, route: [quadrant] });
  keepWatch(state);
  return state;
}

export function playCareer(state, text, random = dice()) {
  return careerRules.play(state, careerRules.parseMove(text), random);
}

export const careerViewOf = (state) => careerRules.view(state, 0);

/** The text of a move, which is often rash and sometimes illegal. */
export function randomCareerMove(random) {
  const course = random.below(365);
  return random.pick([
    "s",
    "l",
    `t ${course}`,
    `p ${random.below(1400)}`,
    `i ${course} ${random.below(6)}`,
    `w ${course} ${random.below(25)}`,
    `w ${course} ${random.below(25)} ${random.below(11)}`,
    `shields ${random.pick(["up", "down", random.below(900)])}`,
    `rest ${random.below(15) / 10}`,
  ]);
}
