import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { at, dice, scene, viewOf } from "../../../../test/support/trek.ts";
import { Refused } from "../../../engine/rules.ts";
import { wrap } from "../../../ui/text.ts";
import { classicStaff } from "../classic-staff.ts";
import { formatMove } from "../rules/moves.ts";
import { trekRules } from "../rules/rules.ts";
import { cellAt } from "../rules/space.ts";
import { DEVICES } from "../rules/types.ts";
import { CommandDesk } from "./command-desk.ts";
import { readOrder } from "./read-order.ts";

/** Gives the lines at a desk, and returns the moves played and what the computer said. */
const converse = (state, ...lines) => giveLines(state, lines, false);
const pipeIn = (state, ...lines) => giveLines(state, lines, true);

function giveLines(state, lines, piped) {
  const played = [];
  const said = [];
  const play = (move) => {
    const events = trekRules.play(state, move, dice());
    if (events instanceof Refused) return events;
    played.push(formatMove(move));
    return undefined;
  };
  const table = { view: () => viewOf(state) };
  const desk = new CommandDesk(classicStaff, { table, controls: { play }, piped }, ({ text }) =>
    said.push(text),
  );
  const requests = lines.map((line) => desk.submit(line));
  return { played, said: said.join("\n"), prompt: desk.prompt, request: requests.at(-1) };
}

function withBaseAt(quadrant, options) {
  const state = scene(options);
  Object.assign(cellAt(state.galaxy, quadrant), { bases: 1, charted: true });
  return state;
}

describe("values that are left out", () => {
  test("are asked for with their range", () => {
    expect(converse(scene(), "w").prompt).toBe("Course (0-359)");
    expect(converse(scene({ energy: 50 }), "W", "90").prompt).toBe("Distance in sectors (1-10)");
    expect(converse(scene(), "phasers").prompt).toBe("Energy (1-4000)");
    expect(converse(scene(), "w", "90", "3", "t", "45", "m", "1,1").played).toEqual([
      "w 90 3",
      "t 45",
      "w 297 7",
    ]);
  });

  test.each([
    [["w", ""], "Cancelled."],
    [["p", "0"], "Cancelled"],
    [["w", "400"], "from 0 to 360"],
    [["t", "4.5"], '"4.5" is not a whole number.'],
    [["fire"], "not understood. Try scan, long"],
    [["m 0,9"], "from 1 to 8"],
    [["j 3"], "Write it as: jump ROW,COLUMN"],
    [["w 3,5"], "Use move for a sector"],
  ])("%j costs nothing and says why", (lines, reason) => {
    const { played, said, prompt } = converse(scene(), ...lines);
    expect([played, prompt]).toEqual([[], "Command"]);
    expect(said).toContain(reason);
  });

  test("a damaged engine asks for the distance again, and a damaged weapon asks nothing", () => {
    const lame = scene({ damage: { warpEngine: 3 } });
    expect(converse(lame, "w 90 8", "3", "2").played).toEqual(["w 90 2"]);
    expect(converse(scene({ damage: { phasers: 2 } }), "p")).toMatchObject({
      prompt: "Command",
      said: "The phasers will take 2 days to repair. Fire a torpedo instead, or dock.",
    });
  });

  test("help and quit work at any question", () => {
    expect(converse(scene(), "w", "?")).toMatchObject({
      request: "help",
      prompt: "Course (0-359)",
    });
    expect(converse(scene(), "w", "Quit").request).toBe("quit");
  });
});

describe("rash orders", () => {
  test.each([
    ["p 1091", { klingons: [at(1, 1)] }, "overloads"],
    ["t 90", { base: at(4, 8) }, "our own base"],
    ["w 0 40", {}, "leaves the galaxy"],
    ["w 0 1", { daysLeft: 0 }, "No days are left"],
  ])("%s is asked about first", (order, options, warning) => {
    expect(converse(scene(options), order).said).toContain(warning);
    expect(converse(scene(options), order, "n").played).toEqual([]);
    expect(converse(scene(options), order, "").played).toEqual([]);
    expect(converse(scene(options), order, "Y").played).toEqual([order]);
    expect(pipeIn(scene(options), order).prompt).toBe("Go ahead? (y/n)");
  });

  test.each([
    ["p 4000", {}, "the phasers would hit nothing"],
    ["w 90 20", { stars: [at(4, 5)] }, "Blocked by a star at 4,5: it ends in sector 4,4."],
    ["w 90 1", { daysLeft: 1 }, "our last day"],
    [
      "p 1",
      { klingons: [at(4, 5)], energy: 291 },
      "leaves 290 energy, and Klingon fire can take 290",
    ],
    [
      "t 90",
      { klingons: [at(4, 5)], energy: 19 },
      "leaves 19 energy, and Klingon fire can take 19",
    ],
    ["w 0 2", { klingons: [at(1, 4)], energy: 293 }, "This may be fatal"],
    ["w 90 8", { energy: 323 }, "we arrive with 291 energy, and a Klingon may be there"],
  ])("%s in %j is asked about, but a script is only told", (order, options, warning) => {
    const asked = converse(scene(options), order);
    expect(asked).toMatchObject({ played: [], prompt: "Go ahead? (y/n)" });
    expect(asked.said).toContain(warning);
    expect(pipeIn(scene(options), order)).toMatchObject({
      played: [order],
      prompt: "Command",
      said: asked.said,
    });
  });

  test.each([
    ["t 1,4", "t 0", "the torpedo would be wasted"],
    ["t 4,8", "t 90", "a star at 4,8, which may go nova"],
  ])("%s is asked about, but %s, aimed by hand, is only warned of", (aimed, byHand, warning) => {
    const position = () => scene({ klingons: [at(8, 8)], stars: [at(4, 8)] });
    const said = expect.stringContaining(warning);
    expect(converse(position(), aimed)).toMatchObject({ played: [], said });
    expect(converse(position(), byHand)).toMatchObject({ played: [byHand], said });
    expect(pipeIn(position(), aimed)).toMatchObject({ played: [byHand], said });
  });

  test("a script is still asked about a blunder that may also be fatal", () => {
    const { said, prompt } = pipeIn(scene({ energy: 900 }), "w 0 40");
    expect(said).toMatch(/may be fatal.*\nThat leaves the galaxy/);
    expect(prompt).toBe("Go ahead? (y/n)");
  });

  test.each([
    ["p 1", { klingons: [at(4, 5)], energy: 292 }],
    ["t 90", { klingons: [at(4, 5)], energy: 20 }],
    ["p 309", { klingons: [at(4, 5)], energy: 309 }],
    ["w 90 8", { energy: 324 }],
    ["w 90 4", { base: at(4, 7), klingons: [at(3, 6)], energy: 8 }],
    ["p 1000", { base: at(4, 5), docked: true, klingons: [at(1, 1), at(3, 4)] }],
  ])("%s in %j is safe, and is not asked about", (order, options) => {
    expect(converse(scene(options), order)).toMatchObject({ played: [order], said: "" });
  });
});

test.each([
  ["j3,4", "j 3,4"],
  ["JUMP3,4 1,1", "j 3,4 1,1"],
  ["t4,8", "t 4,8"],
  [" m1, 1", "m 1,1"],
  ["w90 8", "w 90 8"],
  ["w90", "w 90"],
  ["t45", "t 45"],
  ["p500", "p 500"],
])("%j is read as %j", (runTogether, spaced) => {
  const view = viewOf(scene());
  expect(readOrder(runTogether, view)).toEqual(readOrder(spaced, view));
});

test("an empty order gets an answer", () => {
  expect(converse(scene(), " ").said).toBe("No order was given. Type one, or ? for the list.");
});

test("every refusal ends by saying what to do next, and fits the computer's two lines", () => {
  const nextStep =
    /(^|\. )(Aim|Fire|Give|Go|Jump|Move|Name|Take|Try|Type|Use|Warp to|Write)\b[^.]*\.?$/;
  const everything = Object.fromEntries(DEVICES.map((device) => [device, 12]));
  const positions = [
    { klingons: [at(8, 8)], stars: [at(1, 2), at(2, 1), at(2, 2)], sector: at(1, 1) },
    { base: at(4, 5), docked: true, movement: "root" },
    { energy: 0, torpedoes: 0, movement: "root" },
    { damage: everything },
    { damage: { shortRangeSensor: 1, phasers: 1 }, base: at(1, 1), torpedoes: 0 },
  ];
  const orders =
    `s;l;g;s 1;x;d;d 1;p;p 0;p x;p 5000;p kill;t;t 400;t 1,1;t 8,8;t 9,9;w x;w 400;w 1,1;\
w 400 1;w 45 1;w 0 0;w 0 200;m 1,1;m 1,2;m 4,5;m 8,8;m 1;j 4,4;j 8,8;j 8,8 1,2`.split(";");
  const refusals = positions.flatMap((position) =>
    orders
      .map((order) => converse(scene(position), order))
      .filter(({ played, prompt }) => played.length === 0 && prompt !== "Go ahead? (y/n)")
      .flatMap(({ said }) => said || []),
  );
  expect(new Set(refusals).size).toBeGreaterThan(40);
  expect(refusals.filter((refusal) => !nextStep.test(refusal))).toEqual([]);
  expect(refusals.filter((refusal) => wrap(refusal, 77).length > 2)).toEqual([]);
});

describe("orders by coordinates", () => {
  test("the computer logs the course that it used", () => {
    expect(converse(scene({ klingons: [at(1, 7)] }), "t 1,7").said).toBe(
      "Torpedo at 1,7: course 45 (t 45).",
    );
    expect(converse(scene(), "jump 4,5 4,4").said).toBe(
      "To quadrant 4,5 sector 4,4: course 90, distance 8 (w 90 8).",
    );
    expect(converse(scene({ klingons: [at(1, 8)] }), "p kill").played).toEqual(["p 549"]);
  });

  test("it scans first if it must", () => {
    const state = scene();
    state.here.scanned = false;
    expect(converse(state, "m 4 7").played).toEqual(["s", "w 90 3"]);
  });

  test.each([
    ["t 4,8", { stars: [at(4, 5)] }, "No course to 4,8 is clear"],
    ["m 4,8", { stars: [at(4, 5)] }, "No course to sector 4,8 is clear"],
    ["m 4,5", { stars: [at(4, 5)] }, "There is a star in sector 4,5."],
    ["j 4,8", { energy: 50 }, "our energy allows 10"],
    ["j 4,8", { damage: { warpEngine: 1 } }, "the damaged engine allows 2"],
    ["dock", {}, "No base is on the chart"],
    ["dock", { base: at(1, 1), damage: { shortRangeSensor: 1 } }, "unknown"],
    ["dock", { damage: { chartDisplay: 1 } }, "unknown"],
    ["p kill", { sector: at(1, 1), klingons: [at(8, 8)] }, "No volley"],
  ])("%s says why it cannot be done", (order, options, reason) => {
    const { played, said } = converse(scene(options), order);
    expect(played).toEqual([]);
    expect(said).toContain(reason);
  });

  test("dock heads for the nearest known base, in hops if energy is short", () => {
    const state = withBaseAt(at(4, 6));
    Object.assign(cellAt(state.galaxy, at(1, 1)), { bases: 1, charted: true });
    cellAt(state.galaxy, at(4, 3)).bases = 1;
    converse(state, "d", "d");
    expect(state.ship).toMatchObject({ quadrant: at(4, 6), docked: true });

    const drained = withBaseAt(at(4, 8), { energy: 40 });
    expect(converse(drained, "d", "y").said).toContain("To get closer");
    expect(drained.ship).toMatchObject({ quadrant: at(4, 5), energy: 8 });
  });
});

test("any line at all is read without a crash", () => {
  const view = viewOf(scene({ klingons: [at(1, 1)], base: at(7, 7) }));
  const word = fc.oneof(
    fc.constantFrom(..."twpmjdsa?", "kill", "3,5", "9,9", "1,", ",", "-1", "constructor"),
    fc.nat(400).map(String),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const property = fc.property(fc.array(word, { maxLength: 4 }), (words) => {
    expect(readOrder(words.join(" "), view).kind).toBeTypeOf("string");
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});
