import type { Lookahead } from "../../engine/lookahead.ts";
import { Problem } from "../../engine/problem.ts";
import type { Random } from "../../engine/random.ts";
import { countsOf, KLINGON_THRESHOLDS, MAX_STARS, total } from "./rules/galaxy.ts";
import { freshKlingon, KLINGON_STRENGTH } from "./rules/quadrant.ts";
import { cellAt, gridOf } from "./rules/space.ts";
import { TORPEDO_DAMAGE } from "./rules/torpedoes.ts";
import type { Contact, Galaxy, Klingon, Quadrant, Trek, View } from "./rules/types.ts";
import { drawBaseAndStars, drawFreeSector } from "./rules/unseen-sectors.ts";

const MOST_IN_QUADRANT = KLINGON_THRESHOLDS.length;

export const trekLookahead: Lookahead<Trek> = {
  copy: (state) => structuredClone(state),

  // Every course can go with every distance.
  legalMoves: () => undefined,

  imagine(seen, random) {
    const view = structuredClone(seen);
    const { level, movement, ship, klingonsAtStart, daysLeft, ending } = view;
    const galaxy = drawGalaxy(view, random);
    const counts = cellAt(galaxy, ship.quadrant);
    const klingons = view.here.klingons.map((contact) => withStrength(contact, random));
    const here = { ...view.here, klingons };
    drawBaseAndStars(ship, here, { ...counts, stars: 0 }, random);
    while (klingons.length < counts.klingons)
      klingons.push(freshKlingon(drawFreeSector(ship, here, random)));
    drawBaseAndStars(ship, here, counts, random);
    const setup = { level, movement };
    const route = [...view.route];
    return {
      setup,
      state: { setup, galaxy, klingonsAtStart, ship, route, here, daysLeft, ending },
    };
  },
};

/** The chart, with the bases and Klingons that it does not show spread over the rest. */
function drawGalaxy(view: View, random: Random): Galaxy {
  const galaxy = gridOf((position): Quadrant => {
    const code = cellAt(view.chart, position);
    if (code !== null) return { ...countsOf(code), charted: true };
    return { klingons: 0, bases: 0, stars: random.roll(MAX_STARS), charted: false };
  });
  const { ship, condition, basesLeft, klingonsLeft } = view;
  const here = cellAt(galaxy, ship.quadrant);
  if (!here.charted) {
    here.bases = ship.docked ? 1 : 0;
    here.klingons = Math.max(view.here.klingons.length, condition === "red" ? 1 : 0);
  }
  const unknown = galaxy.flat().filter(({ charted }) => !charted);
  const baseless = random.shuffled(unknown.filter(({ bases }) => bases === 0));
  for (const quadrant of baseless.slice(0, basesLeft - total(galaxy, "bases"))) quadrant.bases = 1;
  // A ship that is not docked is fired on by all that are here, which gives them away.
  const hideouts = unknown.filter((quadrant) => quadrant !== here || ship.docked);
  spread(klingonsLeft - total(galaxy, "klingons"), hideouts, random);
  return galaxy;
}

/** In groups of the sizes that a real galaxy has, while there are empty quadrants for them. */
function spread(klingons: number, hideouts: readonly Quadrant[], random: Random): void {
  for (let left = klingons; left > 0; ) {
    const roomy = hideouts.filter((quadrant) => quadrant.klingons < MOST_IN_QUADRANT);
    if (roomy.length === 0) throw new Problem("No galaxy agrees with this view.");
    const empty = roomy.filter((quadrant) => quadrant.klingons === 0);
    const hideout = random.pick(empty.length > 0 ? empty : roomy);
    const roll = random.roll(Math.max(...KLINGON_THRESHOLDS));
    const size = KLINGON_THRESHOLDS.filter((threshold) => roll <= threshold).length;
    const group = Math.min(size, left, MOST_IN_QUADRANT - hideout.klingons);
    hideout.klingons += group;
    left -= group;
  }
}

/** One that has lived through a torpedo has some part of what the weakest hit would leave. */
function withStrength(contact: Contact, random: Random): Klingon {
  const unhit = KLINGON_STRENGTH - contact.phaserDamage;
  const most = Math.max(1, unhit - TORPEDO_DAMAGE - 1);
  return {
    ...contact,
    located: true,
    strength: contact.torpedoHits > 0 ? random.roll(most) : unhit,
  };
}
