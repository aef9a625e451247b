import { describe, expect, test } from "vitest";
import { at, dice } from "../../../../../test/support/trek.ts";
import {
  careerScene,
  careerViewOf,
  foe,
  playCareer,
} from "../../../../../test/support/trek-career.ts";
import { blockAround, cellAt } from "../../rules/space.ts";
import { predictCareer } from "../computer/prediction.ts";
import { careerRules } from "../rules/rules.ts";
import { describeOutlook } from "./previews.ts";
import { careerWarnings } from "./warnings.ts";

function told(text, state) {
  const view = careerViewOf(state);
  const prediction = predictCareer(view, careerRules.parseMove(text));
  return {
    preview: describeOutlook(prediction, view).join(" "),
    warning: careerWarnings(prediction, view)
      .map((warning) => warning.text)
      .join(" "),
  };
}

const commander = (place, more) => foe(place, { kind: "commander", strength: 1400, ...more });

describe("a commander on its way", () => {
  const bound = (sailsAt, energy) =>
    careerScene({ bases: [at(4, 5)], elsewhere: [commander(at(4, 6), { sailsAt })], energy });

  test("to the base that a weak ship is making for is a danger, if it can get there first", () => {
    const state = bound(18.8, 100);
    expect(told("w 90 8", state).warning).toMatch(/may be fatal.* A commander may get there first/);
    playCareer(state, "w 90 8");
    expect(state.ending).toBe("destroyed");
    expect(told("w 90 8", bound(18.7, 100)).warning).toBe("");
  });

  test("is only mentioned to a strong ship", () => {
    expect(told("w 90 8", bound(19, 4000))).toEqual({
      preview: expect.stringContaining("A commander may get there first."),
      warning: "",
    });
  });

  test("cuts a rest short, before it has made its energy", () => {
    const elsewhere = [commander(at(4, 5), { sailsAt: 19.5 })];
    const state = careerScene({ bases: [at(4, 2)], elsewhere, energy: 10 });
    expect(told("rest 0.4", state).warning).toBe("");
    expect(told("rest 5", state).warning).toBe(
      "This may be fatal: it leaves 160 energy, and Klingon fire can take 862. A commander is due here in 0.5 days.",
    );
    playCareer(state, "rest 5");
    expect(state).toMatchObject({ ending: "destroyed", daysLeft: 19.5 });
  });

  test("may be the one that the ship is running from", () => {
    const klingons = [commander(at(8, 8), { sailsAt: 19.5 })];
    const state = careerScene({ klingons, bases: [at(4, 5)], energy: 100 });
    expect(told("w 90 8", state).warning).toContain("A commander may get there first.");
    playCareer(state, "w 90 8");
    expect(state.ending).toBe("destroyed");
  });
});

describe("a commander whose course is unknown", () => {
  /** Rank 4's commanders sail with 20, 18, 16... and 15, 13, 11... days left. */
  const lurking = (lair, position) => {
    const elsewhere = [commander(lair, { sailsAt: 18 })];
    return careerScene({
      rank: 4,
      bases: [at(4, 2)],
      daysLeft: 19,
      elsewhere,
      uncharted: [lair],
      ...position,
    });
  };

  test("may be in an uncharted quadrant, and a ship that it could destroy is told so", () => {
    const state = lurking(at(4, 5), { energy: 500, daysLeft: 20 });
    expect(told("w 90 8", state).warning).toBe(
      "This may be fatal: a commander off the chart could be there. We would have 437 energy, under fire of up to 862.",
    );
    playCareer(state, "w 90 8");
    expect(state.ending).toBe("destroyed");
  });

  test("may come from off the chart during a rest, but only on a day when one sails", () => {
    const state = lurking(at(4, 5), { energy: 10 });
    expect(told("rest 0.9", state).warning).toBe("");
    expect(told("rest 5", state).warning).toBe(
      "This may be fatal: a commander off the chart could come in 1 day. We would have 310 energy, under fire of up to 862.",
    );
    playCareer(state, "rest 5");
    expect(state).toMatchObject({ ending: "destroyed", daysLeft: 18 });
  });

  test.each(["w 90 8", "w 0 8", "rest 5"])("is not given away by what is said of %s", (order) => {
    const [near, far] = [at(4, 5), at(8, 8)].map((lair) => lurking(lair, { energy: 500 }));
    expect(told(order, near).warning).toContain("off the chart");
    expect(told(order, far)).toEqual(told(order, near));
  });

  test("is not mentioned to a ship that would outlive it, nor once it is destroyed", () => {
    const warningFor = (position) => told("w 90 8", lurking(at(4, 5), position)).warning;
    expect(warningFor({ energy: 925 })).toContain("fatal");
    expect(warningFor({ energy: 926 })).toBe("");
    expect(warningFor({ energy: 400, shields: 300 })).toBe("");
    expect(warningFor({ energy: 600, elsewhere: [foe(at(4, 5))] })).toBe("");
  });

  test("cannot cross the charted quadrants around a base in less than two sailings", () => {
    const state = lurking(at(8, 8), { energy: 300, bases: [at(4, 3)] });
    for (const quadrant of blockAround(at(4, 3))) cellAt(state.galaxy, quadrant).charted = true;
    expect(told("w 270 8", state).warning).toBe("");
    expect(told("w 270 8 1", state).warning).toContain("off the chart could be there");
  });

  test("may be on the chart, with no base left to make for", () => {
    const elsewhere = [commander(at(3, 4), { sailsAt: 19.5 })];
    expect(told("rest 1", careerScene({ elsewhere, energy: 10 })).warning).toContain(
      "a commander could come in 0.5 days",
    );
  });

  test("may be one whose siege ends on the way", () => {
    const state = careerScene({
      rank: 4,
      daysLeft: 19,
      energy: 300,
      bases: [at(4, 6), at(4, 1)],
      elsewhere: [commander(at(4, 6), { sailsAt: 18 })],
      sieges: [{ quadrant: at(4, 6), fallsAt: 18.5 }],
    });
    expect(told("w 90 8", state).warning).toContain("a commander could be there");
    playCareer(state, "w 90 8");
    expect(state.ending).toBe("destroyed");
  });
});

test("no roll makes a reply on the shields cost more than the preview says", () => {
  for (let strength = 500; strength < 510; strength++) {
    const scene = () =>
      careerScene({ klingons: [foe(at(4, 6), { strength })], shields: 600, energy: 1000 });
    const most = Number(/reply: up to (\d+)/.exec(told("t 0", scene()).preview)[1]);
    for (let roll = 390; roll <= 400; roll++) {
      const state = scene();
      playCareer(state, "t 0", dice(roll));
      expect(1600 - state.ship.energy - state.ship.shields).toBeLessThanOrEqual(most);
    }
  }
});

test.each([
  [421, {}, "100% to hit, 100% to destroy."],
  [422, {}, "100% to hit, 99% to destroy."],
  [421, { shortRangeSensor: 1 }, "100% to destroy, if the way is clear."],
])(
  "a torpedo at strength %i, with damage %j, promises no more than is sure",
  (strength, damage, words) => {
    const state = careerScene({ klingons: [foe(at(4, 6), { strength })], damage });
    expect(told("t 90", state).preview).toContain(words);
  },
);

test.each([
  [{ daysLeft: 1.5 }, "1.5 days left. Warp 7 is in time."],
  [{ daysLeft: 1.5, energy: 300 }, "1.5 days left."],
  [{ daysLeft: 1.5, rank: 2 }, "1.5 days left."],
  [{ daysLeft: 1.2 }, "1.2 days left."],
  [{ sieges: [{ quadrant: at(4, 6), fallsAt: 18.5 }] }, "for 1.5 days. Warp 7 is in time."],
  [{ sieges: [{ quadrant: at(1, 1), fallsAt: 18.5 }] }, "for 1.5 days."],
])("a faster warp is named only where it would help: %j", (scene, ending) => {
  expect(told("w 90 16", careerScene(scene)).warning.slice(-ending.length)).toBe(ending);
});

test("a blocked warp is not compared with a faster one that goes the whole way", () => {
  expect(told("w 90 24", careerScene({ stars: [at(4, 7)] })).preview).toMatch(
    /^Warp 5: 0.6 days and 16 energy. Blocked/,
  );
});
