import { describe, expect, test } from "vitest";
import { describeRandomPlay } from "../../../../../test/support/random-play.ts";
import { at, dice } from "../../../../../test/support/trek.ts";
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
import { allPositions, cellAt, stepsBetween } from "../../rules/space.ts";
import { careerRulebook } from "../rulebook.ts";
import { warpFare } from "./engines.ts";
import { klingonsAt, RANKS } from "./ranks.ts";
import { careerRules } from "./rules.ts";
import { careerScoreOf, starsFor } from "./score.ts";
import { RANK_NUMBERS } from "./types.ts";

const types = (events) => events.map(({ type }) => type);
const named = (events, type) => events.find((event) => event.type === type);
const commander = (place, more) => foe(place, { kind: "commander", strength: 1400, ...more });
const raider = (place, more) => foe(place, { kind: "raider", strength: 500, ...more });

describeRandomPlay(careerRulebook, {
  setup: (random) => ({ rank: random.pick(RANK_NUMBERS) }),
  move: (_view, random) => randomCareerMove(random),
  changeHiddenFacts(state, _seat, random) {
    const uncharted = allPositions().filter((place) => !cellAt(state.galaxy, place).charted);
    for (const klingon of state.fleet) {
      if (!cellAt(state.galaxy, klingon.quadrant).charted) {
        klingon.quadrant = random.pick(uncharted);
        klingon.sailsAt--;
      }
      if (klingon.kind === "raider" && !klingon.lastSeen) klingon.quadrant = random.pick(uncharted);
      if (!klingon.lastSeen && klingon.kind !== "commander") klingon.strength += 7;
    }
    if (!state.here.scanned) state.here.stars = [];
  },
});

describe("the deal", () => {
  test.each(RANK_NUMBERS)("gives every mission of rank %i the same forces", (rank) => {
    const strengths = new Set();
    for (let game = 0; game < 20; game++) {
      const { state } = careerRules.start({ rank }, seededRandom(`deal ${game}`));
      const view = careerViewOf(state);
      strengths.add(sum(state.fleet.map(({ strength }) => strength)));
      expect(view).toMatchObject({
        klingonsLeft: klingonsAt(rank),
        commandersLeft: RANKS[rank].commanders,
        basesLeft: RANKS[rank].bases,
        daysLeft: RANKS[rank].days,
        ship: { energy: 4000, torpedoes: 6 },
        here: { klingons: [] },
      });
      expect(view.chart.flat().some((code) => code >= 100)).toBe(true);
    }
    expect(strengths.size).toBe(1);
  });
});

describe("the engines", () => {
  test.each([
    [16, 3, false, 3.1, 27],
    [16, 5, false, 2, 125],
    [16, 7, false, 1.5, 343],
    [16, 9, false, 1.3, 729],
    [16, 5, true, 2, 250],
  ])("%i sectors at factor %i, shields %s: %d days, %i energy", (far, factor, up, days, energy) => {
    expect(warpFare(far, factor, up)).toEqual({ days, energy });
    const state = careerScene({ shields: up ? 100 : 0, energy: 3000 });
    playCareer(state, `w 90 ${far} ${factor}`);
    expect(state.daysLeft).toBeCloseTo(20 - days);
    expect(state.ship).toMatchObject({ energy: 3000 - energy, quadrant: at(4, 6) });
  });

  test("a blocked warp pays only for the sectors that it crossed", () => {
    const state = careerScene({ stars: [at(4, 7)] });
    const [warped] = playCareer(state, "w 90 24");
    expect(warped).toMatchObject({ blocked: true, stoppedAt: at(4, 6), days: 0.6, energy: 16 });
  });

  test("a damaged engine cruises at factor 3, and mends on the way", () => {
    const state = careerScene({ damage: { warpEngine: 1.7, phasers: 2 } });
    const events = playCareer(state, "w 90 8");
    expect(events[0]).toMatchObject({ factor: 3, days: 1.7 });
    expect(state.ship.damage).toMatchObject({ warpEngine: 0, phasers: 0.3 });
  });

  test("a warp that takes more days than are left loses, and one that takes just those does not", () => {
    const [late, inTime] = [1.1, 1.2].map((daysLeft) => careerScene({ daysLeft }));
    for (const state of [late, inTime]) playCareer(state, "w 90 8");
    expect([late.ending, inTime.ending, inTime.daysLeft]).toEqual(["outOfTime", null, 0]);
  });
});

test.each([
  ["w 90 8 7", { rank: 2 }, "from the rank of Captain"],
  ["w 90 8 10", {}, "from 1 to 9"],
  ["w 90 8 4", { damage: { warpEngine: 1.5 } }, "1.5 days to repair. Its limit is factor 3"],
  ["w 0 40", {}, "would leave the galaxy"],
  ["w 0 9007199254740991", {}, "would leave the galaxy"],
  ["w 90 16", { energy: 124 }, "costs 125 energy, and we have 124"],
  ["i 90 5", {}, "cannot leave the quadrant"],
  ["i 90 0", {}, "at least 1 sector"],
  ["shields up", { rank: 1 }, "with the rank of Lieutenant"],
  ["shields 601", {}, "from 0 to 600"],
  ["shields down", {}, "down already"],
  ["shields up", { energy: 400 }, "349 at most"],
  ["shields up", { damage: { shield: 1 } }, "1 day to repair"],
  ["p 1501", {}, "1500 energy at most"],
  ["rest 0", {}, "from 0.1 to 9 days"],
  ["rest 10", {}, "from 0.1 to 9 days"],
])("%s is refused with %j", (text, given, reason) => {
  expect(playCareer(careerScene(given), text).reason).toContain(reason);
});

test.each(["rest 0.25", "rest", "rest 1e3", "shields half", "i 90", "i 90 2 5", "w 1 2 3 4"])(
  "%s is not a move",
  (text) => expect(careerRules.parseMove(text)).toBeInstanceOf(Refused),
);

describe("a turn", () => {
  test("has one quick order, and a second draws fire", () => {
    const state = careerScene({ klingons: [foe(at(8, 8))] });
    expect(types(playCareer(state, "i 0 3"))).toEqual(["impulsed"]);
    expect(state).toMatchObject({ daysLeft: 19.9, ship: { energy: 3970, hasQuickOrder: false } });
    expect(types(playCareer(state, "shields up"))).toContain("klingonFired");
    expect(state.ship.hasQuickOrder).toBe(true);
    expect(types(playCareer(state, "i 90 4"))).toContain("klingonFired");
  });

  test("a Klingon fires from where it was, by its strength, and then stands off", () => {
    const state = careerScene({ klingons: [foe(at(4, 6), { strength: 500 })] });
    const events = playCareer(state, "t 0", dice(100, 600));
    expect(named(events, "klingonFired")).toMatchObject({ sector: at(4, 6), damage: 221 });
    expect(named(events, "klingonMoved").to.column).toBe(7);
  });

  test("a commander closes in", () => {
    const state = careerScene({ klingons: [commander(at(4, 8))] });
    expect(named(playCareer(state, "t 0"), "klingonMoved").to.column).toBe(7);
  });

  test("a heavy volley on the hull breaks a device and costs lives", () => {
    const state = careerScene({ klingons: [foe(at(4, 6), { strength: 500 })] });
    const events = playCareer(state, "t 0", dice(100, 71, 4, 5, 2));
    expect(named(events, "mishap")).toMatchObject({ device: "phasers", daysToRepair: 1.5 });
    expect(state.ship.casualties).toBe(2);
  });

  test("a base opens only when no Klingon is in the quadrant", () => {
    const klingons = [foe(at(8, 8), { strength: 50 })];
    const state = careerScene({
      klingons,
      base: at(3, 3),
      energy: 900,
      shields: 200,
      torpedoes: 0,
    });
    playCareer(state, "i 270 1");
    expect(state.ship.docked).toBe(false);
    expect(types(playCareer(state, "p 200"))).toEqual(["phasersFired", "docked"]);
    expect(state.ship).toMatchObject({ energy: 4000, shields: 0, torpedoes: 6 });
  });

  test("the nearest Klingons are charted when the chart shows none", () => {
    const elsewhere = [foe(at(8, 8)), foe(at(1, 4))];
    const state = careerScene({ klingons: [foe(at(4, 5), { strength: 50 })], elsewhere });
    for (const { quadrant } of elsewhere) cellAt(state.galaxy, quadrant).charted = false;
    expect(named(playCareer(state, "p 100"), "tipOff").quadrant).toEqual(at(1, 4));
    expect(cellAt(careerViewOf(state).chart, at(8, 8))).toBeNull();
  });
});

describe("shields", () => {
  test("cost a fee to charge, and give their energy back", () => {
    const state = careerScene();
    playCareer(state, "shields up");
    expect(state.ship).toMatchObject({ energy: 3350, shields: 600 });
    playCareer(state, "shields down");
    expect(state.ship).toMatchObject({ energy: 3950, shields: 0 });
  });

  test.each([
    [600, { damage: 56, stopped: 165 }, 545],
    [20, { damage: 161, stopped: 60 }, 0],
  ])("holding %i, meet a hit of 221", (shields, hit, left) => {
    const klingons = [foe(at(4, 6), { strength: 500 })];
    const state = careerScene({ klingons, shields, energy: 1000 });
    const events = playCareer(state, "t 0", dice(100));
    expect(named(events, "klingonFired")).toMatchObject(hit);
    expect(state.ship).toMatchObject({ shields: left, energy: 1000 - hit.damage });
    expect(types(events).includes("shieldsFailed")).toBe(left === 0);
  });

  test.each([
    [600, null],
    [60, "destroyed"],
  ])("holding %i, are the last store of a ship without energy", (shields, ending) => {
    const state = careerScene({ klingons: [foe(at(4, 6), { strength: 500 })], shields, energy: 1 });
    playCareer(state, "t 0", dice(100));
    expect(state).toMatchObject({ ending, ship: { shields: 0 } });
  });
});

describe("weapons", () => {
  test("phasers are shared among those in sight, and fade with distance", () => {
    const klingons = [foe(at(4, 5)), foe(at(8, 8)), raider(at(1, 1))];
    const [volley] = playCareer(careerScene({ klingons }), "p 1400");
    expect(volley.hits).toEqual([
      { sector: at(4, 5), damage: 678, destroyed: true },
      { sector: at(8, 8), damage: 339, destroyed: false },
    ]);
  });

  test.each([
    [at(4, 6), [100, 180], { result: "klingonDestroyed", damage: 600 }],
    [at(4, 8), [70, 179], { result: "klingonDamaged", damage: 599 }],
    [at(4, 8), [71], { result: "missed", dodged: true, damage: 0 }],
  ])("a torpedo at %j with rolls %j", (sector, rolls, expected) => {
    const [shot] = playCareer(careerScene({ klingons: [foe(sector)] }), "t 90", dice(...rolls));
    expect(shot).toMatchObject(expected);
  });

  test("a torpedo at a base loses it", () => {
    const state = careerScene({ base: at(4, 7) });
    playCareer(state, "t 90");
    expect(careerViewOf(state)).toMatchObject({ basesLeft: 0, basesLost: 1 });
  });
});

describe("a crippled cruiser", () => {
  const crippled = (sector) => foe(sector, { fullStrength: 600, strength: 200 });

  test("runs without firing, escapes from the edge, and keeps its wounds", () => {
    const state = careerScene({ klingons: [crippled(at(4, 7))] });
    expect(types(playCareer(state, "t 0"))).toEqual([
      "torpedoFired",
      "klingonFleeing",
      "klingonMoved",
    ]);
    expect(named(playCareer(state, "t 0"), "klingonEscaped").quadrant).toEqual(at(4, 5));
    expect(careerViewOf(state).tracked).toEqual([
      { quadrant: at(4, 5), kind: "cruiser", strength: 200 },
    ]);

    expect(types(playCareer(state, "w 90 8"))).toContain("klingonFired");
    expect(careerViewOf(state).here.klingons).toMatchObject([
      { strength: 200, stance: "cornered" },
    ]);
  });

  test("on the edge already still gives a turn's warning", () => {
    const state = careerScene({ klingons: [crippled(at(4, 8))] });
    playCareer(state, "t 0");
    expect(state.here.klingons).toMatchObject([{ stance: "fleeing" }]);
  });

  test("runs neither out of the galaxy nor to a base", () => {
    const state = careerScene({
      quadrant: at(1, 1),
      klingons: [crippled(at(1, 1))],
      bases: [at(1, 2)],
    });
    const events = Array.from({ length: 6 }, () => playCareer(state, "rest 1")).flat();
    expect(named(events, "klingonEscaped").quadrant).toEqual(at(2, 1));
  });
});

describe("rest", () => {
  test("repairs four times as fast, and makes energy", () => {
    const state = careerScene({ energy: 1000, damage: { phasers: 2, shield: 2.5 } });
    expect(playCareer(state, "rest 0.5")).toEqual([
      { type: "rested", days: 0.5, energy: 150, interrupted: false },
      { type: "repaired", device: "phasers" },
    ]);
    expect(state.ship.damage.shield).toBe(0.5);
  });

  test("under fire lasts a tenth of a day", () => {
    const [rested] = playCareer(careerScene({ klingons: [foe(at(8, 8))] }), "rest 3");
    expect(rested).toMatchObject({ days: 0.1, interrupted: true });
  });
});

describe("a commander", () => {
  const threatened = () =>
    careerScene({
      bases: [at(4, 6)],
      elsewhere: [commander(at(4, 8), { sailsAt: 19 }), foe(at(8, 8))],
    });

  test("sails to the nearest base, which calls for help and falls at its deadline", () => {
    const state = threatened();
    expect(playCareer(state, "rest 9")).toMatchObject([
      { type: "rested", days: 3, interrupted: true },
      { type: "distressCall", quadrant: at(4, 6), days: 5, fallsAt: 12 },
    ]);
    expect(types(playCareer(state, "rest 5"))).toEqual(["rested"]);
    expect(types(playCareer(state, "rest 0.1"))).toEqual(["rested", "baseFell"]);
    expect(careerViewOf(state)).toMatchObject({ basesLeft: 0, basesLost: 1, sieges: [] });
  });

  test("cannot take a base while the ship is there, and its death lifts the siege", () => {
    const state = threatened();
    for (const move of ["rest 9", "rest 3", "w 90 16", "rest 1", "rest 1"]) playCareer(state, move);
    expect(state).toMatchObject({ daysLeft: 11.8, basesLost: 0 });
    state.here.klingons[0].strength = 1;
    state.ship.damage.phasers = 0;
    expect(types(playCareer(state, "p 10"))).toContain("siegeLifted");
    expect(state.sieges).toEqual([]);
  });

  test("that comes upon a docked ship undocks it, and fires", () => {
    const elsewhere = [commander(at(4, 5), { sailsAt: 19 })];
    const state = careerScene({ base: at(3, 3), docked: true, elsewhere });
    const events = types(playCareer(state, "rest 2"));
    expect(events.slice(0, 4)).toEqual([
      "rested",
      "commanderArrived",
      "distressCall",
      "klingonFired",
    ]);
    expect(careerViewOf(state)).toMatchObject({ condition: "red", ship: { docked: false } });
  });
});

describe("a raider", () => {
  test("is not on the chart until it is met", () => {
    const state = careerScene({ elsewhere: [foe(at(4, 5)), raider(at(4, 5))] });
    expect(cellAt(careerViewOf(state).chart, at(4, 5))).toBe(101);
    expect(types(playCareer(state, "w 90 8"))).toContain("raiderAppeared");
    expect(cellAt(careerViewOf(state).chart, at(4, 5))).toBe(201);
  });

  test("shows on the turn that it fires, and slips away on the next", () => {
    const state = careerScene({ klingons: [raider(at(4, 8))] });
    expect(types(playCareer(state, "rest 1")).slice(1, 3)).toEqual([
      "raiderAppeared",
      "klingonFired",
    ]);
    expect(careerViewOf(state).here.klingons).toMatchObject([{ kind: "raider", exposed: true }]);
    expect(types(playCareer(state, "rest 1"))).toEqual(["rested", "raiderVanished"]);
    expect(careerViewOf(state)).toMatchObject({
      condition: "red",
      here: { klingons: [] },
      echoes: [{ lastSeen: at(4, 8), strength: 500 }],
    });
  });

  test("gives nothing away while it is cloaked, wherever it is", () => {
    const state = careerScene({ klingons: [raider(at(4, 8))] });
    const view = careerViewOf(state);
    const far = allPositions().filter((sector) => stepsBetween(sector, at(4, 4)) > 2);
    for (const sector of far) {
      state.here.klingons[0].sector = sector;
      expect(careerViewOf(state)).toEqual(view);
    }
  });

  test("shows to a ship that comes close", () => {
    const state = careerScene({ klingons: [raider(at(4, 8))] });
    expect(playCareer(state, "i 90 2")[1]).toEqual({ type: "raiderAppeared", sector: at(4, 8) });
  });
});

test("the score counts Klingons, spare days, crew and bases, and stars go by the score", () => {
  const flown = {
    rank: 4,
    klingonsAtStart: 17,
    daysLeft: 3.3,
    basesLost: 1,
    ship: { casualties: 4 },
  };
  expect(careerScoreOf(flown)).toEqual({
    klingons: 850,
    speed: 165,
    crew: -20,
    bases: -200,
    total: 795,
  });
  const [one, two, three] = RANKS[4].praise;
  expect([one - 1, one, two, three].map((score) => starsFor(4, score))).toEqual([0, 1, 2, 3]);
});
