import type { Lookahead } from "../../../engine/lookahead.ts";
import { Problem } from "../../../engine/problem.ts";
import type { Random } from "../../../engine/random.ts";
import { countsOf } from "../rules/galaxy.ts";
import { thingAt } from "../rules/quadrant.ts";
import { allPositions, cellAt, gridOf, isSame, type Position } from "../rules/space.ts";
import { drawBaseAndStars, drawFreeSector } from "../rules/unseen-sectors.ts";
import { deal } from "./rules/deal.ts";
import { newKlingon } from "./rules/fleet.ts";
import { RANKS } from "./rules/ranks.ts";
import type { Career, CareerKlingon, CareerState, CareerView, Kind } from "./rules/types.ts";

/** Makes an unhurt Klingon, as this rank's missions deal them. */
type Muster = (kind: Kind, quadrant: Position) => CareerKlingon;

const SQUADRON_SIZE = 3;
const DAYS_TO_SAILING = 5;

export const careerLookahead: Lookahead<Career> = {
  copy: (state) => structuredClone(state),

  // Every course can go with every distance.
  legalMoves: () => undefined,

  imagine(seen, random) {
    const view = structuredClone(seen);
    const { rank, ship, klingonsAtStart, basesLost, daysLeft, ending } = view;
    const dealt = deal(RANKS[rank], random);
    const muster: Muster = (kind, quadrant) => {
      const { strength } = random.pick(dealt.fleet.filter((klingon) => klingon.kind === kind));
      const sailsAt = daysLeft - random.roll(DAYS_TO_SAILING);
      return { ...newKlingon(kind, strength, quadrant), sailsAt };
    };
    // Every base is on the chart from the start.
    const galaxy = gridOf((position) => {
      const code = cellAt(view.chart, position);
      const unknown = { bases: 0, stars: cellAt(dealt.galaxy, position).stars };
      const { bases, stars } = code === null ? unknown : countsOf(code);
      return { bases, stars, charted: code !== null };
    });
    const here = drawHere(view, muster, random);
    drawBaseAndStars(ship, here, cellAt(galaxy, ship.quadrant), random);
    const known = [...here.klingons, ...onChart(view, muster)];
    const fleet = [...known, ...offChart(view, known, muster, random)];
    const [route, sieges] = [[...view.route], [...view.sieges]];
    const counts = { klingonsAtStart, basesLost, daysLeft };
    const state = { rank, galaxy, ship, route, fleet, here, sieges, ending, ...counts };
    return { setup: { rank }, state };
  },
};

function drawHere(view: CareerView, muster: Muster, random: Random): CareerState["here"] {
  const { ship } = view;
  const klingons = view.here.klingons.map(
    (contact): CareerKlingon => ({
      ...muster(contact.kind, ship.quadrant),
      ...contact,
      visible: true,
      lastSeen: contact.sector,
    }),
  );
  const here = { ...view.here, klingons };
  for (const echo of view.echoes) {
    const isTaken = thingAt(here, echo.lastSeen) || isSame(echo.lastSeen, ship.sector);
    const sector = isTaken || random.below(2) ? drawFreeSector(ship, here, random) : echo.lastSeen;
    klingons.push({ ...muster("raider", ship.quadrant), ...echo, sector });
  }
  return here;
}

/** Those that are tracked, and fresh cruisers to make up each quadrant's count. */
function onChart({ chart, tracked, ship }: CareerView, muster: Muster): CareerKlingon[] {
  const met = tracked.map((known): CareerKlingon => {
    const klingon = muster(known.kind, known.quadrant);
    const fullStrength = Math.max(klingon.fullStrength, known.strength);
    return { ...klingon, ...known, fullStrength, lastSeen: klingon.sector };
  });
  const elsewhere = allPositions().filter((quadrant) => !isSame(quadrant, ship.quadrant));
  const unmet = elsewhere.flatMap((quadrant) => {
    const { klingons } = countsOf(cellAt(chart, quadrant) ?? 0);
    const length = klingons - met.filter((klingon) => isSame(klingon.quadrant, quadrant)).length;
    return Array.from({ length }, () => muster("cruiser", quadrant));
  });
  return [...met, ...unmet];
}

/** The rest: commanders and squadrons where there is no chart, and raiders lurking with them. */
function offChart(
  view: CareerView,
  known: readonly CareerKlingon[],
  muster: Muster,
  random: Random,
): CareerKlingon[] {
  const countOf = (kind: Kind): number => known.filter((klingon) => klingon.kind === kind).length;
  const elsewhere = allPositions().filter((quadrant) => !isSame(quadrant, view.ship.quadrant));
  const dark = random.shuffled(elsewhere.filter((at) => cellAt(view.chart, at) === null));
  const hideout = (number: number): Position => {
    const quadrant = dark[number % dark.length];
    if (!quadrant) throw new Problem("No galaxy agrees with this view.");
    return quadrant;
  };
  const commanders = view.commandersLeft - countOf("commander");
  const others = view.klingonsLeft - known.length - commanders;
  const raidersLeft = Math.max(0, RANKS[view.rank].raiders - countOf("raider"));
  const raiders = Math.min(others, raidersLeft);
  const hidden = [
    ...Array.from({ length: commanders }, (_, each) => muster("commander", hideout(each))),
    ...Array.from({ length: others - raiders }, (_, each) =>
      muster("cruiser", hideout(commanders + Math.floor(each / SQUADRON_SIZE))),
    ),
  ];
  const posts = elsewhere.filter((at) =>
    [...known, ...hidden].some(({ quadrant }) => isSame(quadrant, at)),
  );
  const lairs = posts.length > 0 ? posts : elsewhere;
  return [
    ...hidden,
    ...Array.from({ length: raiders }, () => muster("raider", random.pick(lairs))),
  ];
}
