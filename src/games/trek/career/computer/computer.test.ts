import { expect, test } from "vitest";
import { at } from "../../../../../test/support/trek.ts";
import {
  careerScene,
  careerViewOf,
  foe,
  playCareer,
  randomCareerMove,
} from "../../../../../test/support/trek-career.ts";
import { seededRandom } from "../../../../engine/random.ts";
import { Refused } from "../../../../engine/rules.ts";
import { sum } from "../../rules/arithmetic.ts";
import { allPositions, isSame } from "../../rules/space.ts";
import { careerAutopilot } from "../bots/autopilot.ts";
import { careerRules } from "../rules/rules.ts";
import { careerDangerOf, commandersMet, runsOutOfTime, strayMet, worstReply } from "./danger.ts";
import { courseOf, foesIn } from "./intelligence.ts";
import { byImpulse, plotApproach, plotStraight } from "./navigation.ts";
import { careerSureKills, daysToMend, predictCareer, volleyToKill } from "./prediction.ts";

const predictText = (view, text) => predictCareer(view, careerRules.parseMove(text));

test("predictions agree with the rules, and no reply is worse than the worst", () => {
  const seen = new Set();
  for (let game = 0; game < 12; game++) {
    const random = seededRandom(`predicted ${game}`);
    const { state } = careerRules.start({ rank: 2 + (game % 4) }, random);
    while (!state.ending) {
      const view = careerViewOf(state);
      const isRash = random.roll(4) === 1;
      const move = isRash ? careerRules.parseMove(randomCareerMove(random)) : careerAutopilot(view);
      const prediction = predictCareer(view, move);
      const events = careerRules.play(state, move, random);
      if (!prediction) continue;
      if (prediction instanceof Refused || events instanceof Refused) {
        expect(prediction).toEqual(events);
        continue;
      }
      const happened = (type) => events.filter((event) => event.type === type);
      if (!prediction.isSure || happened("commanderArrived").length > 0) continue;
      seen.add(prediction.type);
      if (prediction.type === "phasers") expect(prediction.hits).toMatchObject(events[0].hits);
      if (prediction.type === "torpedo") expect(prediction.track).toEqual(events[0].track);
      if ("destination" in prediction) {
        expect(state.ship).toMatchObject(prediction.destination);
        expect(events[0]).toMatchObject({ days: prediction.days, energy: prediction.energy });
        expect(state.ending === "outOfTime").toBe(runsOutOfTime(prediction, view));
      }
      // Who awaits the ship in another quadrant is partly a guess.
      if (prediction.jumps) continue;
      const fire = sum(happened("klingonFired").map(({ damage, stopped }) => damage + stopped / 3));
      expect(fire).toBeLessThanOrEqual(worstReply(prediction, view).fire);
    }
  }
  expect(seen.size).toBe(6);
});

test("no commander is met that the computer had ruled out", () => {
  let surprises = 0;
  for (let game = 0; game < 150; game++) {
    const random = seededRandom(`strays ${game}`);
    const { state } = careerRules.start({ rank: 4 }, random);
    const hasCommander = () => state.here.klingons.some(({ kind }) => kind === "commander");
    while (!state.ending) {
      state.ship.energy = 4000;
      const view = careerViewOf(state);
      const warp = `w ${random.below(360)} ${random.roll(16)} ${random.roll(3) + 1}`;
      const text = random.pick([warp, warp, `rest ${random.roll(30) / 10}`]);
      const prediction = predictText(view, text);
      if (playCareer(state, text, random) instanceof Refused || !hasCommander()) continue;
      const { quadrant } = state.ship;
      const known = isSame(quadrant, view.ship.quadrant)
        ? view.here.klingons
        : foesIn(view, quadrant, 0);
      // With no scan made, a star may have stopped the ship short.
      if (prediction.jumps && !isSame(quadrant, prediction.destination.quadrant)) continue;
      if ([...known, ...commandersMet(prediction, view)].some(({ kind }) => kind === "commander"))
        continue;
      surprises++;
      expect(strayMet(prediction, view), `game ${game}: ${text}`).toBeDefined();
    }
  }
  expect(surprises).toBeGreaterThan(10);
});

test("a sure kill is the least energy that kills, and never more than the banks hold", () => {
  const klingons = [foe(at(4, 5), { strength: 300 }), foe(at(8, 8))];
  const view = careerViewOf(careerScene({ klingons }));
  expect(careerSureKills(view)).toEqual([{ energy: 618, kills: 1 }]);
  expect(predictText(view, "p 618").hits[0].destroyed).toBe(true);
  expect(predictText(view, "p 617").hits[0]).toMatchObject({ destroyed: false, flees: true });
});

test("where no kill is sure, `phasers kill` fires all that it can", () => {
  const klingons = () => [foe(at(8, 8)), foe(at(8, 7))];
  const volleyWith = (energy) =>
    volleyToKill(careerViewOf(careerScene({ klingons: klingons(), energy })));
  expect([volleyWith(4000).energy, volleyWith(700).energy]).toEqual([1500, 700]);
});

test("a shot that could be the last is a danger, unless shields make it safe", () => {
  const dangerWith = (ship) => {
    const view = careerViewOf(careerScene({ klingons: [foe(at(4, 8))], ...ship }));
    return careerDangerOf(predictText(view, "t 90"), view);
  };
  expect(dangerWith({ energy: 300 })).toEqual({ energy: 300, fire: 314, from: "here" });
  expect(dangerWith({ energy: 200, shields: 100 })).toBeUndefined();
});

test("the rest that it names mends everything, and a shorter one would not", () => {
  const damaged = () => careerScene({ damage: { phasers: 2.1, shield: 0.4 } });
  expect(daysToMend(damaged().ship)).toBe(0.6);
  const repairsIn = (days) =>
    playCareer(damaged(), `rest ${days}`)
      .slice(1)
      .map(({ device }) => device);
  expect(repairsIn(0.6)).toEqual(["shield", "phasers"]);
  expect(repairsIn(0.5)).toEqual(["shield"]);
  expect(predictText(careerViewOf(damaged()), "rest 0.5").repairs).toEqual(["shield"]);
});

test("a commander's course is foreseen to the day", () => {
  const elsewhere = [foe(at(1, 8), { kind: "commander", sailsAt: 19.5 })];
  const state = careerScene({ bases: [at(2, 5), at(8, 1)], elsewhere });
  const view = careerViewOf(state);
  const { quadrant, arrives } = courseOf(view, view.tracked[0]).at(-1);
  expect(playCareer(state, "rest 9")).toMatchObject([{ days: arrives }, { quadrant }]);
  expect(arrives).toBe(4.5);
});

test("a straight course ends in the sector that it was plotted for", () => {
  const view = careerViewOf(careerScene({ sector: at(1, 2) }));
  for (const sector of allPositions().filter((it) => !isSame(it, at(1, 2)))) {
    expect(predictCareer(view, byImpulse(plotStraight(view, sector))).destination.sector).toEqual(
      sector,
    );
  }
});

test("an approach goes round the stars that hide a base", () => {
  const stars = [at(1, 2), at(2, 2)];
  const state = careerScene({ sector: at(1, 1), base: at(1, 8), stars });
  const approach = () => byImpulse(plotApproach(careerViewOf(state), at(1, 8)));
  const docksAfterMove = () => {
    playCareer(state, careerRules.formatMove(approach()));
    return state.ship.docked;
  };
  expect([docksAfterMove(), docksAfterMove()]).toEqual([false, true]);
});
