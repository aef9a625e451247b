import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { describeRandomPlay } from "../../../../test/support/random-play.ts";
import { Match } from "../../../engine/match.ts";
import { Random, seededRandom } from "../../../engine/random.ts";
import { Refused } from "../../../engine/rules.ts";
import { battleshipRulebook } from "../rulebook.ts";
import { cellName } from "./cells.ts";
import { untriedCells } from "./chart.ts";
import { formatMove, parseMove } from "./moves.ts";
import { fleetFits, playableSetup, randomFleet } from "./random-fleet.ts";
import { deploy, newBattle, rollToStart } from "./rules.ts";
import { STANDARD_SETUP } from "./setup.ts";
import { checkFleet, shipTypes } from "./ships.ts";

const STACKED = "A1 h, B1 h, C1 h, D1 h, E1 h";
const SPACED = "A1 h, C1 h, E1 h, G1 h, I1 h";
const setupWith = (changes) => ({ ...STANDARD_SETUP, ...changes });

function battle(changes = {}, fleet = STACKED) {
  const match = new Match(battleshipRulebook, setupWith(changes), "rules");
  match.playText(fleet);
  match.playText(fleet);
  return match;
}

/** Both seats fire the same shots, and the first one's answers are returned. */
function exchange(match, cells) {
  const [{ shots }] = match.playText(cells);
  match.playText(cells);
  return shots.map(({ result, ship }) => ship ?? result).join();
}

describe("moves", () => {
  test.each(["b7", "B 7", "7b", " 7 B "])("%j is row B, column 7", (text) => {
    expect(parseMove(text)).toEqual({ fire: [{ row: 1, column: 6 }] });
  });

  test("a salvo and a fleet are lists, with or without commas", () => {
    expect(formatMove(parseMove("a1 B 2, 10c h4"))).toBe("A1,B2,C10,H4");
    expect(formatMove(parseMove("a1 h b2v, 3H H"))).toBe("A1 h,B2 v,H3 h");
  });

  test.each(["", "b", "77", "b777", "a1 x", "a1 h b2", "a1;b2", "a1 ".repeat(16)])(
    "%j is not a move",
    (text) => expect(parseMove(text)).toBeInstanceOf(Refused),
  );
});

describe("placing", () => {
  test("each ship has a name of its own", () => {
    const names = shipTypes([7, 5, 4, 3, 3, 3, 2, 2, 1]).map(({ name }) => name);
    expect(names.join()).toBe(
      "tanker,carrier,battleship,cruiser,submarine,cruiser II,destroyer,destroyer II,gunboat",
    );
  });

  test.each([
    [{}, "A7 h, B1 h, C1 h, D1 h, E1 h", "The carrier at A7 would stick out of the sea."],
    [{}, "A1 h, A5 v, C1 h, D1 h, E1 h", "The battleship at A5 would overlap the carrier."],
    [{}, "A1 h, B1 h", "Place the whole fleet, in order: ships of length 5, 4, 3, 3, 2."],
    [{}, "A1", 'The fleets must be placed first. The move "auto" places yours at random.'],
    [
      { noTouch: true },
      "A1 h, B6 h, E1 h, G1 h, I1 h",
      "The battleship at B6 would touch the carrier.",
    ],
  ])("%j refuses %s", (changes, fleet, reason) => {
    expect(new Match(battleshipRulebook, setupWith(changes), "s").playText(fleet).reason).toBe(
      reason,
    );
  });

  test("the higher roll starts, and a tie rolls again", () => {
    const draws = [2, 2, 0, 4];
    const state = newBattle(STANDARD_SETUP);
    const events = rollToStart(state, new Random(() => draws.shift()));
    expect(events.map(({ rolls }) => rolls.join())).toEqual(["3,3", "1,5"]);
    expect(state.turn).toBe(1);
  });

  test("a random fleet is uniform over legal fleets, not over each ship's berths", () => {
    // A carrier on the edge of this sea leaves the other ship 22 berths, and in the middle 12.
    const setup = setupWith({ width: 5, height: 5, fleet: [5, 3] });
    const random = seededRandom("uniform");
    const lines = [0, 0, 0, 0, 0];
    for (let draw = 0; draw < 20_000; draw++) {
      const [{ row, column }] = randomFleet(setup, random);
      lines[row + column]++;
    }
    const berthsLeft = [22, 17, 12, 17, 22];
    for (const [line, count] of lines.entries()) {
      expect(count / 20_000).toBeCloseTo(berthsLeft[line] / 90, 1.7);
    }
  });

  test.each([
    { width: 5, height: 5, fleet: [5, 5, 5, 5, 5] },
    { width: 26, height: 26, fleet: Array(13).fill(26), noTouch: true },
    { fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], noTouch: true },
  ])("a crowded fleet is still placed: %j", (changes) => {
    const setup = playableSetup(setupWith(changes));
    expect(checkFleet(setup, randomFleet(setup, seededRandom("crowded")))).toBeUndefined();
  });

  test.each([
    { width: 5, height: 5, fleet: [6] },
    { width: 5, height: 5, noTouch: true },
    { width: 26, height: 26, fleet: Array(15).fill(26), noTouch: true },
  ])("a fleet with no room is refused: %j", (changes) => {
    expect(() => playableSetup(setupWith(changes))).toThrow(
      changes.fleet?.[0] > changes.width ? "too long" : "too crowded",
    );
    expect(v.is(battleshipRulebook.setupSchema, setupWith(changes))).toBe(false);
  });

  test.each([{ width: 4 }, { height: 1e9 }, { fleet: [] }, { fleet: [2, 3] }, { fleet: [2.5] }])(
    "a record may not have %j",
    (changes) =>
      expect(v.safeParse(battleshipRulebook.setupSchema, setupWith(changes)).success).toBe(false),
  );
});

describe("firing", () => {
  test("the answer is miss, hit, or sunk with the ship's name", () => {
    const match = battle();
    expect(["J9", "E1", "E2"].map((cell) => exchange(match, cell))).toEqual([
      "miss",
      "hit",
      "destroyer",
    ]);
  });

  test("a shot off the sea or at a tried cell costs no turn", () => {
    const match = battle();
    exchange(match, "J9");
    const seat = match.toMove();
    expect(match.playText("K1").reason).toBe("K1 is off the sea, which runs from A1 to J10.");
    expect(match.playText("A0").reason).toMatch("off the sea");
    expect(match.playText("J9").reason).toBe("J9 has already been tried.");
    expect(match.toMove()).toBe(seat);
  });

  test("sinking the whole fleet wins, and shows both fleets", () => {
    const match = battle({ fleet: [2] }, "A1 h");
    const first = match.toMove();
    exchange(match, "A1");
    expect(match.view(1 - first).enemy.ships).toBeNull();
    match.playText("A2");
    expect(match.outcome().winner).toBe(first);
    expect([match.score(first), match.score(1 - first)]).toEqual([2, null]);
    expect(match.view(1 - first).enemy.ships).toMatchObject([{ name: "destroyer", row: 0 }]);
  });

  test("a salvo has one shot for each ship afloat", () => {
    const match = battle({ salvo: true });
    expect(match.playText("A1").reason).toBe("This turn takes 5 shots, not 1.");
    expect(match.playText("A1 A2 A1 A3 A4").reason).toBe("A1 is in the salvo twice.");
    const [{ shots }] = match.playText("E1 J1 E2 J2 A1");
    expect(shots.map(({ result }) => result).join()).toBe("hit,miss,sunk,miss,hit");
    expect(match.view(match.toMove()).shotsDue).toBe(4);
  });

  test("a salvo is never larger than the cells that are left", () => {
    const setup = setupWith({ width: 5, height: 5, fleet: [5, 5, 5, 5], salvo: true, solo: true });
    const match = new Match(battleshipRulebook, setup, "last cell");
    while (match.view(0).enemy.shots.length < 24) {
      match.play({ fire: untriedCells(match.view(0).enemy).slice(0, 4) });
    }
    expect(match.view(0).shotsDue).toBe(1);
  });

  test("in no-touch, the water around a wreck is marked", () => {
    const match = battle({ noTouch: true }, SPACED);
    for (const cell of ["I1", "I2"]) exchange(match, cell);
    expect(match.view(0).enemy.grid.slice(6)).toEqual([
      "..........",
      "---.......",
      "xx-.......",
      "---.......",
    ]);
    expect(match.playText("H3").reason).toBe("H3 is beside a sunk ship, so it is empty.");
  });

  test("a bot cannot spoil the game through its view", () => {
    const match = battle();
    exchange(match, "E1");
    const before = structuredClone(match.view(0));
    const spoil = (value) => {
      if (typeof value !== "object" || value === null) return;
      for (const key of Object.keys(value)) {
        spoil(value[key]);
        Reflect.set(value, key, 0);
      }
    };
    spoil(match.view(0));
    expect(match.view(0)).toEqual(before);
  });
});

describeRandomPlay(battleshipRulebook, {
  setup(random) {
    const setup = {
      width: 5 + random.below(6),
      height: 5 + random.below(6),
      fleet: Array.from({ length: random.roll(5) }, () => random.roll(5)).sort((a, b) => b - a),
      salvo: random.below(2) === 0,
      noTouch: random.below(2) === 0,
      solo: random.below(4) === 0,
    };
    return fleetFits(setup) ? setup : STANDARD_SETUP;
  },
  move({ rules, phase, enemy, shotsDue }, random) {
    if (random.below(5) === 0) return cellName({ row: random.below(12), column: random.below(12) });
    if (phase === "firing") {
      return formatMove({ fire: random.shuffled(untriedCells(enemy)).slice(0, shotsDue) });
    }
    return random.below(2) === 0 ? "auto" : formatMove({ place: randomFleet(rules, random) });
  },
  changeHiddenFacts(state, seat, random) {
    if (state.sides[1 - seat].ships) deploy(state, 1 - seat, randomFleet(state.setup, random));
  },
});
