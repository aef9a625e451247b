import { describe, expect, test } from "vitest";
import { at } from "../../../../../test/support/trek.ts";
import {
  careerScene,
  careerViewOf,
  foe,
  playCareer,
} from "../../../../../test/support/trek-career.ts";
import { careerStaff } from "../staff.ts";
import { defeatLines } from "./defeat.ts";

const moveFor = (line, state) => careerStaff.readOrder(line, careerViewOf(state)).move;
const give = (state, ...lines) =>
  lines.flatMap((line) => {
    playCareer(state, "s");
    return playCareer(state, careerStaff.formatMove(moveFor(line, state)));
  });

describe("the coach, between fights", () => {
  const lessonIn = (position) => {
    const elsewhere = [foe(at(4, 6)), foe(at(4, 6))];
    const state = careerScene({ rank: 3, elsewhere, bases: [at(2, 4)], ...position });
    return careerStaff.lessonFor(careerViewOf(state), []);
  };

  test.each([2, 3])("raises the shields before the jump at rank %i", (rank) => {
    expect(lessonIn({ rank }).order).toBe("shields up");
  });

  test.each([2, 3])("lowers them only for a trip to a base at rank %i", (rank) => {
    expect(lessonIn({ rank, shields: 600, energy: 500 }).order).toBe("shields down");
    expect(lessonIn({ rank, shields: 600, energy: 3000 })?.order).not.toBe("shields down");
  });

  test.each([
    [3400, "j 4,6 at 9"],
    [1800, "j 4,6 at 7"],
    [1200, "j 4,6"],
  ])("spends on speed what the fight will not need of %i energy", (energy, order) => {
    expect(lessonIn({ shields: 600, energy }).order).toBe(order);
  });

  test("races to a base when the energy or the torpedoes are short", () => {
    expect(lessonIn({ energy: 1000 }).order).toBe("dock at 9");
    expect(lessonIn({ energy: 2000, torpedoes: 0 }).order).toBe("dock at 9");
    expect(lessonIn({ energy: 2000 }).order).toBe("shields up");
  });

  test("docks at a base that is here, and otherwise rests to repair", () => {
    expect(lessonIn({ damage: { phasers: 2 }, base: at(1, 4) }).order).toBe("dock");
    expect(lessonIn({ damage: { phasers: 2 } }).order).toBe("rest");
  });
});

describe("a defeat", () => {
  const lessonAfter = (ending, rank, ...lines) => {
    const state = careerScene({ rank, elsewhere: [foe(at(4, 6))] });
    const events = give(state, ...lines);
    return defeatLines({ ...careerViewOf(state), ending }, events)[1];
  };

  test("is put down to a jump with the shields down, if there was one", () => {
    const blame = "We jumped into 1 fight with the shields down.";
    expect(lessonAfter("destroyed", 3, "j 4,6", "shields up", "rest")).toContain(blame);
    expect(lessonAfter("outOfTime", 3, "j 4,6 at 7")).toContain(blame);
    expect(lessonAfter("destroyed", 3, "shields up", "j 4,6", "shields down", "rest")).toContain(
      "break off sooner",
    );
    expect(lessonAfter("destroyed", 1, "j 4,6")).toContain("break off sooner");
  });

  test("is put down to slow warps only if most were slow, and could have been faster", () => {
    expect(lessonAfter("outOfTime", 3, "j 4,5", "j 3,5 at 8", "j 2,5")).toContain(
      "Most jumps were at warp 5 or less.",
    );
    expect(lessonAfter("outOfTime", 3, "j 4,5 at 8")).toContain("fight from close");
    expect(lessonAfter("outOfTime", 2, "j 4,5")).toContain("fight from close");
  });
});

test("a slanting hop that only looks quick is questioned", () => {
  const warningsFor = (line, position) => {
    const state = careerScene({ klingons: [foe(at(1, 1))], ...position });
    return careerStaff.warningsFor(moveFor(line, state), careerViewOf(state));
  };
  expect(warningsFor("m 6,7")).toMatchObject([{ text: expect.stringContaining("4 sectors") }]);
  expect(warningsFor("m 5,7")).toEqual([]);
  expect(warningsFor("m 4,8")).toEqual([]);
  expect(warningsFor("m 6,7", { hasQuickOrder: false })).toEqual([]);
  expect(warningsFor("m 6,7", { klingons: [] })).toEqual([]);
});

test("the scan's legend names raiders only at their rank", () => {
  const scanAt = (rank) => careerStaff.readoutLines("scan", careerViewOf(careerScene({ rank })));
  expect(scanAt(4).at(-1)).toBe("C is a commander.");
  expect(scanAt(5).at(-1)).toContain("R a raider");
});
