import { describe, expect, test } from "vitest";
import { Match } from "../src/engine/match.ts";
import { seededRandom } from "../src/engine/random.ts";
import { readCareerOrder } from "../src/games/trek/career/orders/read-order.ts";
import { careerRulebook } from "../src/games/trek/career/rulebook.ts";
import { careerFittings } from "../src/games/trek/career/screen/fittings.ts";
import { careerStaff } from "../src/games/trek/career/staff.ts";
import { describeStanding } from "../src/games/trek/standing.ts";
import { at } from "./support/trek.ts";
import { clickCell, computerText, tap } from "./support/trek-bridge.ts";
import { careerScene, careerViewOf, foe, randomCareerMove } from "./support/trek-career.ts";
import { careerBridge, flyCoached } from "./support/trek-career-bridge.ts";

describe("orders", () => {
  const read = (line, position) => readCareerOrder(line, careerViewOf(careerScene(position)));

  test.each([
    ["sh", { type: "shields", energy: 600 }],
    ["S UP", { type: "shields", energy: 600 }],
    ["shield 200", { type: "shields", energy: 200 }],
    ["s", { type: "scan" }],
    ["r", { type: "report" }],
    ["r 2", { type: "rest", days: 2 }],
    ["rest 1.5 days", { type: "rest", days: 1.5 }],
    ["m4,6", { type: "impulse", course: 90, distance: 2 }],
    ["i 4,6", { type: "impulse", course: 90, distance: 2 }],
    ["j 4,6 at 8", { type: "warp", factor: 8 }],
    ["j 4 6 8", { type: "warp", factor: 8 }],
    ["j4,6 w8", { type: "warp", factor: 8 }],
    ["j 4,5 4,4 3", { type: "warp", course: 90, distance: 8, factor: 3 }],
    ["w 90 8 at 7", { type: "warp", course: 90, distance: 8, factor: 7 }],
  ])("%s", (line, move) => {
    expect(read(line).move).toMatchObject(move);
  });

  test("a bare rest mends everything, and bare shields go down once the fight is over", () => {
    expect(read("rest", { damage: { phasers: 2 } }).move).toEqual({ type: "rest", days: 0.5 });
    expect(read("shields", { shields: 200 }).move.energy).toBe(0);
    expect(read("shields", { shields: 200, klingons: [foe(at(1, 1))] }).move.energy).toBe(600);
  });

  test("a dock that must first step round stars says so", () => {
    const base = at(4, 8);
    const stars = [at(3, 5), at(4, 5), at(5, 5)];
    expect(read("dock", { base }).purpose).toBe("To the base");
    expect(read("dock", { base, stars }).purpose).toContain("blocked");
  });

  test("a jump is slowed to what the ship can pay for", () => {
    expect(read("j 4,8", { energy: 100 }).move.factor).toBeLessThan(5);
  });
});

test("an Ensign who follows the coach wins", () => {
  for (let game = 0; game < 20; game++) {
    expect(flyCoached(`sim${game}`).match.view(0).ending, `sim${game}`).toBe("won");
  }
});

test("only a win that sets records promotes", () => {
  const won = { category: "rank 2, Lieutenant", won: true, score: 900 };
  expect(describeStanding([{ ...won, unranked: "assisted" }])).toBe("Ensign, rank 1 of 5");
  expect(describeStanding([{ ...won, won: false }])).toBe("Ensign, rank 1 of 5");
  expect(describeStanding([won])).toBe("Captain, rank 3 of 5");
  expect(describeStanding([{ ...won, category: "rank 5, Admiral" }])).toBe("Admiral, the war won");
});

test("the scan tells every state apart without colour", async () => {
  const klingons = [
    foe(at(1, 1)),
    foe(at(1, 3), { fullStrength: 900 }),
    foe(at(1, 5), { strength: 100, fullStrength: 600 }),
    foe(at(1, 7), { kind: "commander" }),
    foe(at(1, 8), { kind: "raider" }),
  ];
  const screen = await careerBridge({ klingons });
  expect(screen.text()).toContain("1»K« · »k« · «k» · »C«(?)");
  expect(screen.text()).toMatch(/k 1,5 +100/);
});

test("a Klingon fires from where it was, and is then seen to move", async () => {
  const screen = await careerBridge({ rank: 1, klingons: [foe(at(4, 6))] });
  await screen.type("rest\n");
  await screen.advance(100);
  expect(screen.text()).toMatch(/│4.*‹E›...»K«/);
  await screen.advance(450);
  expect(screen.lines().slice(3, 11).join("")).toMatch(/[↗→↘]/);
  await screen.advance(1000);
  expect(screen.text()).not.toMatch(/│4.*‹E›...»K«/);
});

test("a siege shows its deadline, and a warp that is too slow is questioned", async () => {
  const screen = await careerBridge({
    bases: [at(4, 8)],
    elsewhere: [foe(at(4, 8), { kind: "commander" })],
    sieges: [{ quadrant: at(4, 8), fallsAt: 17 }],
  });
  expect(screen.text()).toContain("11!");
  expect(screen.text()).toContain("Base falls: 4,8 in 3d");
  expect(computerText(screen)).toContain("Type j 4,8 at 6");
  await screen.type("j 4,8");
  expect(computerText(screen)).toContain("The base in 4,8 falls meanwhile");
  await screen.type("++");
  expect(screen.text()).toContain("› j 4,8 at 7");
  expect(computerText(screen)).toMatch(/^Warp 7: .* It ends in quadrant 4,8/);
});

test("every new order can be given by touch", async () => {
  const screen = await careerBridge({}, { touch: true });
  await tap(screen, "Shields", "Less", "Go", "Rest", "Longer", "Go");
  await clickCell(screen, "Chart", at(4, 5));
  await tap(screen, "Faster", "Go");
  expect(screen.match.moves.join(";")).toMatch(/shields 400;rest 1.5;w \d+ \d+ 6/);
});

test("the coach's race to a base can be given by touch", async () => {
  const screen = await careerBridge({ rank: 3, energy: 900, bases: [at(2, 4)] }, { touch: true });
  expect(computerText(screen)).toContain("Tap Dock, Faster up to warp 9, and Go");
  await tap(screen, "Dock", "Faster", "Faster", "Faster", "Faster", "Go");
  expect(screen.match.moves.join(";")).toMatch(/w \d+ \d+ 9/);
});

test("a click on an order that the computer names puts it on the command line", async () => {
  const screen = await careerBridge({});
  await screen.advance(1000);
  await screen.clickOn("shields");
  expect(screen.text()).toContain("Command › shields");
});

test("advice is given only once the captain accepts its price", async () => {
  const screen = await careerBridge({});
  await screen.type("a\nn\n");
  expect(screen.text()).toContain("promotion");
  expect(screen.saves).not.toContain("assisted");
  await screen.type("a\ny\n");
  expect(screen.saves).toContain("assisted");
});

test.each([1, 2, 3, 4, 5])("rash play at rank %i is always put into proper words", (rank) => {
  const random = seededRandom(`words/${rank}`);
  for (let game = 0; game < 3; game++) {
    const match = new Match(careerRulebook, { rank }, `words/${game}`);
    while (!match.outcome()) {
      const view = match.view(0);
      const line = random.pick([randomCareerMove(random), "dock", "p kill", "rest", "sh", "j 4,4"]);
      const order = careerStaff.readOrder(line, view);
      const said = [
        careerFittings.previewOf(order, view)?.paragraphs(76),
        careerStaff.lessonFor(view, match.events)?.why,
        careerStaff.situation(view),
      ];
      expect(JSON.stringify(said), line).not.toMatch(/undefined|NaN|\d\.\d\d|\[object/);
      const move = order.move ?? order.scan;
      if (move) match.play(move);
    }
    const table = { view: () => match.view(0), events: match.events };
    const said = [
      careerStaff.reportsOf(match.events),
      careerStaff.debrief({ table, unranked() {} }),
    ];
    expect(JSON.stringify(said)).not.toMatch(/undefined|NaN|\d\.\d\d|\[object/);
  }
});
