import { describe, expect, test } from "vitest";
import { describeRandomPlay } from "../../../../test/support/random-play.ts";
import { at, dice, play, randomMove, scene, viewOf } from "../../../../test/support/trek.ts";
import { Match } from "../../../engine/match.ts";
import { seededRandom } from "../../../engine/random.ts";
import { Refused } from "../../../engine/rules.ts";
import { trekRulebook } from "../rulebook.ts";
import { sufferMishap } from "./damage.ts";
import { codeOf, drawQuadrant, isPlayable, makeGalaxy, total } from "./galaxy.ts";
import { parseMove } from "./moves.ts";
import { trekRules } from "./rules.ts";
import { scoreOf } from "./score.ts";
import { cellAt } from "./space.ts";
import { resolveTurn } from "./turn.ts";
import { LEVELS, MOVEMENTS } from "./types.ts";

const types = (events) => events.map(({ type }) => type);

describeRandomPlay(trekRulebook, {
  setup: (random) => ({ level: random.pick(LEVELS), movement: random.pick(MOVEMENTS) }),
  move: (_view, random) => randomMove(random),
  changeHiddenFacts({ galaxy, here, ship }, _seat, random) {
    for (const klingon of here.klingons) klingon.strength = random.roll(300);
    if (!here.scanned) here.stars = [];
    const hidden = galaxy.flat().filter((q) => !q.charted && q !== cellAt(galaxy, ship.quadrant));
    const shuffled = random.shuffled(structuredClone(hidden));
    for (const [index, quadrant] of hidden.entries()) Object.assign(quadrant, shuffled[index]);
  },
});

describe("the galaxy", () => {
  test("one roll gives a quadrant its Klingons", () => {
    const rolls = [1, 2, 8, 9, 23, 24, 48, 49, 98, 99, 208, 209];
    const counts = rolls.map((roll) => drawQuadrant(2999, dice(50, roll, 1)).klingons);
    expect(counts).toEqual([6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 0]);
    expect(codeOf(drawQuadrant(999, dice(4, 60, 7)))).toBe(217);
    expect(codeOf(drawQuadrant(999, dice(5, 60, 7)))).toBe(207);
  });

  test("needs 2 bases and 4 Klingons", () => {
    const playable = (bases, klingons) => isPlayable([[{ bases, klingons }]]);
    expect([playable(1, 20), playable(5, 3), playable(2, 4)]).toEqual([false, false, true]);
  });

  test.each([
    ["normal", 9.2],
    ["difficult", 24.8],
  ])("%s galaxies hold %d Klingons and 3.25 bases on average", (level, klingons) => {
    const random = seededRandom(level);
    const galaxies = Array.from({ length: 3000 }, () => makeGalaxy(level, random));
    const mean = (what) => galaxies.reduce((sum, galaxy) => sum + total(galaxy, what), 0) / 3000;
    expect(mean("klingons")).toBeCloseTo(klingons, 0);
    expect(Math.abs(mean("bases") - 3.25)).toBeLessThan(0.1);
  });

  test("Klingons can fire before the first order, and no start is announced as a docking", () => {
    const setup = { level: "difficult", movement: "exact" };
    const starts = Array.from({ length: 600 }, (_, n) => new Match(trekRulebook, setup, `${n}`));
    expect(starts.some(({ events }) => types(events).includes("klingonFired"))).toBe(true);
    const docked = starts.filter((match) => match.view(0).ship.docked);
    expect(docked.length).toBeGreaterThan(0);
    for (const { events } of docked) expect(types(events)).toEqual(["briefed", "arrived"]);
  });
});

describe("warp", () => {
  test.each([
    [1, 0],
    [2, 2],
    [3, 4],
    [8, 32],
    [89, 3960],
  ])("a distance of %i costs %i and a day", (distance, cost) => {
    const state = scene({ stars: [at(4, 5)] });
    play(state, `w 90 ${distance}`);
    expect([state.ship.energy, state.daysLeft]).toEqual([4000 - cost, 29]);
  });

  test.each([
    ["w 90 90", {}, "costs 4050"],
    ["w 90 200", {}, "cut to 91. A warp of 91 costs 4140"],
    ["w 90 0", {}, "Cancelled"],
    ["w 361 1", {}, "0 to 360"],
    ["w -1 1", {}, "0 to 360"],
    ["w 90 3", { damage: { warpEngine: 2 } }, "2 days to repair. Its limit is 2"],
    ["w 45 1", { movement: "root" }, "only on course 0, 90"],
  ])("%s is refused, free", (text, options, reason) => {
    const state = scene(options);
    expect(play(state, text).reason).toContain(reason);
    expect(state).toEqual(scene(options));
  });

  test.each([
    ["w 90 3", at(4, 4), at(4, 7)],
    ["w 45 1", at(4, 4), at(3, 5)],
    ["w 360 1", at(4, 4), at(3, 4)],
    ["w 90 8", at(4, 5), at(4, 4)],
    ["w 135 11", at(5, 5), at(4, 4)],
    ["w 30 16", at(2, 5), at(6, 4)],
  ])("%s ends where it should", (text, quadrant, sector) => {
    const state = scene();
    play(state, text);
    expect(state.ship).toMatchObject({ quadrant, sector });
  });

  test("leaving the galaxy lands the ship at random", () => {
    const state = scene({ quadrant: at(1, 1), sector: at(1, 1) });
    const events = play(state, "w 0 1", dice(2, 5, 6, 7, 8));
    expect(types(events)).toEqual(["warped", "leftGalaxy", "arrived"]);
    expect(state.ship).toMatchObject({ quadrant: at(5, 6), sector: at(7, 8), energy: 4000 });
  });

  test("a blocked warp pays in full and rolls no storm", () => {
    const state = scene({ sector: at(4, 2), stars: [at(4, 6)] });
    const random = dice();
    play(state, "w 90 20", random);
    expect(state.ship).toMatchObject({ quadrant: at(4, 4), sector: at(4, 5), energy: 3800 });
    expect([state.daysLeft, random.sides]).toEqual([29, []]);
  });

  test("the day's repairs come before a storm", () => {
    const state = scene({ damage: { shield: 1, phasers: 3 } });
    const events = play(state, "w 90 8", dice(1, 3));
    expect(types(events)).toEqual(["warped", "repaired", "storm", "mishap", "arrived"]);
    expect(state.ship.damage).toMatchObject({ shield: 3, phasers: 2 });
  });

  test("Klingons do not fire at a ship that leaves, and heal when it has gone", () => {
    const state = scene({ klingons: [at(1, 1)] });
    play(state, "p 200");
    expect(types(play(state, "w 90 8"))).not.toContain("klingonFired");
    state.here.stars = [];
    expect(types(play(state, "w 270 8"))).toContain("klingonFired");
    expect(state.here.klingons[0]).toMatchObject({ strength: 300, phaserDamage: 0 });
  });
});

describe("phasers", () => {
  const hitsOf = (state, text) => play(state, text)[0].hits.map((h) => [h.damage, h.destroyed]);

  test("the energy is shared, and fades with distance", () => {
    const state = scene({ sector: at(3, 3), klingons: [at(4, 4), at(7, 8)] });
    expect(hitsOf(state, "p 801")).toEqual([
      [376, true],
      [170, false],
    ]);
    expect(state.here.klingons.map(({ strength }) => strength)).toEqual([130]);
    expect(viewOf(state).chart[3][3]).toBe(100);
    expect(hitsOf(scene({ klingons: [at(1, 8)] }), "p 549")).toEqual([[300, true]]);
    expect(hitsOf(scene({ klingons: [at(1, 8)] }), "p 548")).toEqual([[299, false]]);
  });

  test("a share above 1090 overloads them", () => {
    const state = scene({ klingons: [at(1, 8)] });
    const [fired, reply] = play(state, "p 1091", dice(1, 700));
    expect(fired).toMatchObject({ overloaded: true, hits: [{ damage: 5 }] });
    expect(state.ship).toMatchObject({ energy: 2909 - reply.damage, damage: { phasers: 1 } });
    expect(play(state, "p 1").reason).toBe("The phasers will take 1 day to repair.");
    expect(play(scene({ klingons: [at(1, 8)] }), "p 1090")[0].overloaded).toBe(false);
    expect(play(scene({ klingons: [at(1, 8), at(1, 1)] }), "p 2181")[0].overloaded).toBe(false);
  });

  test("with no Klingon the energy is wasted, and having none left is not an ending", () => {
    const state = scene();
    expect(play(state, "p 4001")).toBeInstanceOf(Refused);
    expect(play(state, "p 4000")[0].overloaded).toBe(false);
    expect([state.ship.energy, state.ending]).toEqual([0, null]);
  });
});

describe("Klingon fire and mishaps", () => {
  test("a hit takes energy, and may cause a mishap", () => {
    const lucky = scene({ energy: 1000, klingons: [at(1, 8)] });
    const random = dice(150, 124);
    expect(resolveTurn(lucky, random)).toEqual([
      { type: "klingonFired", sector: at(1, 8), damage: 123 },
    ]);
    expect([lucky.ship.energy, random.sides]).toEqual([877, [300, 219]]);

    const unlucky = dice(150, 123, 3);
    const [, mishap] = resolveTurn(scene({ energy: 1000, klingons: [at(1, 8)] }), unlucky);
    expect(mishap).toEqual({ type: "mishap", device: "shield", daysToRepair: 3, casualties: 0 });
    expect(unlucky.sides).toEqual([300, 219, 3]);
  });

  test("hits fade with distance", () => {
    const hit = (klingon, roll) =>
      resolveTurn(scene({ sector: at(1, 1), klingons: [klingon] }), dice(roll))[0].damage;
    expect([hit(at(1, 2), 1), hit(at(1, 2), 300)]).toEqual([146, 291]);
    expect([hit(at(8, 8), 1), hit(at(8, 8), 300)]).toEqual([36, 71]);
  });

  test("with the shield down, a mishap damages a device and costs lives", () => {
    const { ship } = scene({ damage: { shield: 2, warpEngine: 1 } });
    const random = dice(5, 4, 8);
    sufferMishap(ship, 300, random);
    expect(ship).toMatchObject({ casualties: 9, damage: { warpEngine: 5, shield: 2 } });
    expect(random.sides).toEqual([6, 4, 8]);
  });
});

describe("torpedoes", () => {
  test("every sector entered is reported", () => {
    const [{ track, result }] = play(scene({ sector: at(8, 1) }), "t 30");
    expect(track.map(({ row, column }) => `${row}${column}`).join(" ")).toBe(
      "72 62 53 43 34 24 15",
    );
    expect(result).toBe("missed");
  });

  test("a roll of 20 kills a fresh Klingon, and a lower one is not given away", () => {
    expect(play(scene({ klingons: [at(4, 8)] }), "t 90", dice(20))[0].result).toBe(
      "klingonDestroyed",
    );
    const [weak, strong] = [19, 1].map((roll) => {
      const state = scene({ klingons: [at(4, 8)] });
      const [event] = play(state, "t 90", dice(roll));
      return { event, here: viewOf(state).here, strength: state.here.klingons[0].strength };
    });
    expect([weak.strength, strong.strength]).toEqual([1, 19]);
    expect([weak.event, weak.here]).toEqual([strong.event, strong.here]);
  });

  test.each([
    [[2], "absorbed", 1, 0],
    [[3, 5], "starDestroyed", 0, 0],
    [[3, 6, 7], "nova", 0, 7],
  ])("a star hit with rolls %j: %s", (rolls, result, code, shield) => {
    const state = scene({ stars: [at(4, 6)] });
    expect(play(state, "t 90", dice(...rolls))[0].result).toBe(result);
    expect([viewOf(state).chart[3][3], state.ship.damage.shield]).toEqual([code, shield]);
  });

  test("a base that is hit is gone for good", () => {
    const state = scene({ base: at(4, 5), docked: true });
    play(state, "t 90");
    expect(viewOf(state)).toMatchObject({
      basesLeft: 0,
      ending: null,
      ship: { docked: false, torpedoes: 9 },
    });
  });

  test("none can be fired from empty or damaged tubes", () => {
    expect(play(scene({ torpedoes: 0 }), "t 0").reason).toContain("No torpedoes");
    expect(play(scene({ damage: { torpedoTubes: 3 } }), "t 0").reason).toContain("3 days");
  });
});

describe("docking", () => {
  const battered = {
    base: at(5, 5),
    sector: at(3, 4),
    klingons: [at(1, 1), at(1, 2), at(8, 8)],
    energy: 12,
    torpedoes: 0,
    damage: { phasers: 4 },
    casualties: 7,
  };

  test("restores the ship, shelters it, and is announced once", () => {
    const state = scene(battered);
    expect(types(play(state, "w 180 1"))).toEqual(["warped", "docked"]);
    expect(state.ship).toMatchObject({ energy: 4000, torpedoes: 10, casualties: 7 });
    expect(types(play(state, "p 900"))).toEqual(["phasersFired"]);
    expect(state.ship.energy).toBe(4000);
  });

  test("needs a neighbouring sector", () => {
    const state = scene(battered);
    play(state, "w 90 1");
    expect([state.ship.docked, state.ending]).toEqual([false, "destroyed"]);
  });
});

describe("scans", () => {
  const charted = (state) =>
    viewOf(state)
      .chart.flat()
      .filter((code) => code !== null).length;

  test("entering charts nothing, and each scan charts what it shows", () => {
    const state = scene({ damage: { chartDisplay: 5 } });
    play(state, "w 90 32");
    expect([charted(state), viewOf(state).here.stars]).toEqual([1, []]);
    play(state, "s");
    expect([charted(state), viewOf(state).here.stars.length]).toEqual([2, 1]);
    play(state, "l");
    expect(charted(state)).toBe(7);
  });

  test.each([
    ["s", "shortRangeSensor"],
    ["l", "longRangeSensor"],
    ["g", "chartDisplay"],
  ])("a blocked %s still gives the position", (text, device) => {
    expect(play(scene({ damage: { [device]: 2 } }), text).reason).toMatch(
      /2 days to repair. We are in quadrant 4,4 sector 4,4/,
    );
  });

  test("the condition is the first that applies", () => {
    const scenes = [
      { docked: true, klingons: [at(1, 1)] },
      { klingons: [at(1, 1)], energy: 5 },
      { energy: 998 },
      { energy: 999 },
    ];
    const conditions = scenes.map((options) => viewOf(scene(options)).condition);
    expect(conditions).toEqual(["docked", "red", "yellow", "green"]);
  });

  test("a view shares nothing with the state", () => {
    const options = { klingons: [at(1, 1)], stars: [at(2, 2)], base: at(7, 7) };
    const state = scene(options);
    const spoil = (value) => {
      for (const key of Object.keys(value)) {
        if (value[key] && typeof value[key] === "object") spoil(value[key]);
        value[key] = 0;
      }
    };
    const before = structuredClone(state);
    spoil(viewOf(state));
    expect(state).toEqual(before);
  });
});

describe("endings", () => {
  test("a win is scored for speed and for the crew", () => {
    expect(scoreOf({ klingonsAtStart: 10, daysLeft: 18, ship: { casualties: 0 } })).toEqual({
      speed: 830,
      crew: 100,
      total: 930,
    });
    expect(scoreOf({ klingonsAtStart: 25, daysLeft: 7, ship: { casualties: 14 } }).total).toBe(
      1010,
    );
    expect(scoreOf({ klingonsAtStart: 4, daysLeft: 30, ship: { casualties: 0 } }).speed).toBe(4000);
  });

  test("with no days left, a last kill wins and a warp loses", () => {
    const lastStand = () => scene({ quadrant: at(8, 8), klingons: [at(4, 5)], daysLeft: 0 });
    const [won, lost] = [lastStand(), lastStand()];
    play(won, "p 400");
    play(lost, "w 0 1");
    expect(trekRules.outcome(won).winner).toBe(0);
    expect(trekRules.outcome(lost)).toEqual({ winner: null, reason: "ran out of time" });
    expect(trekRulebook.scoring.score(lost, 0)).toBeNull();
  });

  test("each level and movement has a score category of its own", () => {
    const setups = LEVELS.flatMap((level) => MOVEMENTS.map((movement) => ({ level, movement })));
    expect(new Set(setups.map(trekRulebook.scoring.category)).size).toBe(6);
  });
});

describe("moves as text", () => {
  test("a letter or a word, in any case", () => {
    expect(parseMove("  WARP 90\t8 ")).toEqual({ type: "warp", course: 90, distance: 8 });
    expect(parseMove("T -0")).toEqual({ type: "torpedo", course: 0 });
  });

  test.each(["", "x", "w 90", "s 1", "p 1.5", "p 1e3", "t 0x10", `p ${"9".repeat(30)}`])(
    "%j is refused",
    (text) => expect(parseMove(text)).toBeInstanceOf(Refused),
  );
});
