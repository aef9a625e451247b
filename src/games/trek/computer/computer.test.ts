import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { at, play, randomMove, scene, viewOf } from "../../../../test/support/trek.ts";
import { seededRandom } from "../../../engine/random.ts";
import { Refused } from "../../../engine/rules.ts";
import { randomPosition } from "../rules/galaxy.ts";
import { trekRules } from "../rules/rules.ts";
import { allPositions, formatLocation, formatPosition, isSame } from "../rules/space.ts";
import { traceTorpedo } from "../rules/torpedoes.ts";
import { MOVEMENTS } from "../rules/types.ts";
import { traceWarp, warpRange } from "../rules/warp.ts";
import { aimTorpedo, greatestStrength } from "./gunnery.ts";
import { plotToDock, plotToQuadrant, plotToSector } from "./navigation.ts";
import { predict, sureKills } from "./prediction.ts";

const COURSES = Array.from({ length: 360 }, (_, course) => course);

function crowdedScene(random) {
  const [sector, base, ...others] = random.shuffled(allPositions());
  return scene({
    movement: random.pick(MOVEMENTS),
    quadrant: at(random.roll(7), random.roll(8)),
    sector,
    base: random.pick([base, null]),
    klingons: others.slice(0, random.below(7)),
    stars: others.slice(6, 6 + random.roll(8)),
  });
}

function forEachScene(numRuns, check) {
  const property = fc.property(fc.nat(), (seed) => {
    const random = seededRandom(`scene ${seed}`);
    check(crowdedScene(random), random);
  });
  fc.assert(property, { seed: 1, numRuns });
}

describe("a preview equals what then happens, chance aside", () => {
  const STRUCK = {
    missed: undefined,
    klingonDamaged: "klingon",
    klingonDestroyed: "klingon",
    baseDestroyed: "base",
    absorbed: "star",
    starDestroyed: "star",
    nova: "star",
  };

  const CHECKS = {
    warp(preview, events, before, { ship }) {
      expect(events[0]).toMatchObject({ path: preview.path, blocked: preview.obstacle !== null });
      expect(events.some(({ type }) => type === "leftGalaxy")).toBe(preview.destination === null);
      expect(ship).toMatchObject(preview.destination ?? {});
      if (!preview.jumps) expect(ship.docked).toBe(preview.docks);
      const shots = events.filter(({ type }) => type === "klingonFired");
      const hits = shots.reduce((sum, { damage }) => sum + damage, 0);
      if (!ship.docked) expect(before.ship.energy - ship.energy - hits).toBe(preview.energy);
    },
    torpedo(preview, [{ track, result }]) {
      expect([track, STRUCK[result]]).toEqual([preview.track, preview.hit?.thing]);
      if (preview.leastKillChance === 1) expect(result).toBe("klingonDestroyed");
    },
    phasers(preview, [{ hits, overloaded }], before) {
      expect(overloaded).toBe(preview.overloaded);
      // A Klingon that a torpedo has wounded may die of less than the computer can promise.
      const promised = hits.map((hit, index) => {
        const isLucky = hit.destroyed && before.here.klingons[index].torpedoHits > 0;
        return isLucky ? { ...hit, destroyed: preview.hits[index].destroyed } : hit;
      });
      expect(promised).toEqual(preview.hits);
    },
  };

  test("for any move in any quadrant", () => {
    const checked = { warp: 0, torpedo: 0, phasers: 0, refused: 0 };
    forEachScene(400, (state, random) => {
      for (let turn = 0; turn < 15 && !state.ending; turn++) {
        play(state, "s");
        const before = viewOf(state);
        const [foe] = before.here.klingons;
        const aim = foe && aimTorpedo(before.ship.sector, foe.sector, before.here);
        const move = trekRules.parseMove(aim && turn % 3 === 0 ? `t ${aim}` : randomMove(random));
        const preview = predict(before, move);
        const events = trekRules.play(state, move, random);
        if (preview instanceof Refused) {
          expect(events).toEqual(preview);
          checked.refused++;
        } else if (preview?.isSure) {
          CHECKS[move.type](preview, events, before, state);
          checked[move.type]++;
        }
        for (const klingon of state.here.klingons) {
          expect(greatestStrength(klingon)).toBeGreaterThanOrEqual(klingon.strength);
        }
      }
    });
    expect(Math.min(...Object.values(checked))).toBeGreaterThan(200);
  });

  test("with the sensor down it claims nothing about stars, but knows who fired", () => {
    const state = scene({
      stars: [at(4, 6)],
      klingons: [at(1, 8)],
      damage: { shortRangeSensor: 2 },
    });
    const view = viewOf(state);
    expect(predict(view, { type: "torpedo", course: 90 })).toMatchObject({
      isSure: false,
      hit: null,
    });
    expect(predict(view, { type: "warp", course: 90, distance: 3 }).isSure).toBe(false);
    expect(sureKills(view)).toEqual([{ energy: 549, kills: 1 }]);
  });
});

test("each offer is the least energy that kills so many", () => {
  let offers = 0;
  forEachScene(150, (state) => {
    const kills = (energy) =>
      play(structuredClone(state), `p ${energy}`)[0].hits.filter((hit) => hit.destroyed).length;
    for (const offer of sureKills(viewOf(state))) {
      expect(kills(offer.energy)).toBe(offer.kills);
      expect(kills(offer.energy - 1)).toBeLessThan(offer.kills);
      offers++;
    }
  });
  expect(offers).toBeGreaterThan(100);
});

describe("the computer finds a course exactly when trying them all does", () => {
  test("for a torpedo", () => {
    forEachScene(40, ({ ship, here }) => {
      const trackOf = (course) => traceTorpedo(ship.sector, course, here).track.map(formatPosition);
      const reached = new Set(COURSES.flatMap(trackOf));
      for (const target of allPositions()) {
        const course = aimTorpedo(ship.sector, target, here);
        expect(course !== undefined).toBe(reached.has(formatPosition(target)));
        if (course !== undefined) expect(trackOf(course)).toContain(formatPosition(target));
      }
    });
  });

  test("for a warp, in both movement modes", () => {
    forEachScene(16, (state, random) => {
      state.ship.energy = random.pick([10, 300, 4000]);
      const view = viewOf(state);
      const { quadrant } = view.ship;
      const landings = [];
      for (let distance = 1; distance <= warpRange(view.ship); distance++) {
        for (const course of COURSES) {
          const { obstacle, destination } = traceWarp(view, { course, distance });
          if (destination && !obstacle) landings.push(destination);
        }
      }
      const sectors = new Set(landings.map(formatLocation));
      const quadrants = new Set(landings.map((landing) => formatPosition(landing.quadrant)));

      for (const position of allPositions()) {
        for (const target of [
          { quadrant, sector: position },
          { quadrant: position, sector: randomPosition(random) },
        ]) {
          const warp = plotToSector(view, target);
          expect(warp !== undefined).toBe(sectors.has(formatLocation(target)));
          if (warp) expect(traceWarp(view, warp)).toMatchObject({ destination: target });
        }
        if (isSame(position, quadrant)) continue;
        const jump = plotToQuadrant(view, position, () => 0);
        expect(jump !== undefined).toBe(quadrants.has(formatPosition(position)));
        if (jump) expect(traceWarp(view, jump).destination.quadrant).toEqual(position);
      }
    });
  });
});

test.each(MOVEMENTS)("it docks round a star, with %s movement", (movement) => {
  const state = scene({ movement, sector: at(4, 1), stars: [at(4, 6)], base: at(4, 7) });
  const { course, distance } = plotToDock(viewOf(state), at(4, 7));
  play(state, `w ${course} ${distance}`);
  expect(state.ship.docked).toBe(true);
});
