import { expect, test } from "vitest";
import { play, randomMove, viewOf } from "../../../../test/support/trek.ts";
import { Random, seededRandom } from "../../../engine/random.ts";
import { Refused } from "../../../engine/rules.ts";
import { trekRules } from "../rules/rules.ts";
import { cellAt } from "../rules/space.ts";
import { MOVEMENTS } from "../rules/types.ts";
import { dangerOf, safeKills } from "./danger.ts";
import { predict } from "./prediction.ts";

/** Positions from rash play, most of them short of energy, some of them unscanned. */
function* positions(games) {
  for (let game = 0; game < games; game++) {
    const random = seededRandom(`danger ${game}`);
    const setup = { level: "difficult", movement: random.pick(MOVEMENTS) };
    const { state } = trekRules.start(setup, random);
    while (!state.ending && state.daysLeft > 0) {
      if (!state.ship.docked) state.ship.energy = random.roll(random.pick([300, 1200, 4000]));
      yield { state, random };
      play(state, randomMove(random), random);
    }
  }
}

function after(state, text, random) {
  const copy = structuredClone(state);
  play(copy, text, random);
  return copy;
}

/** Torpedoes do their least damage, and Klingons their most. */
const worstLuck = () => new Random((sides) => (sides === 99 ? 0 : sides - 1));

test("only the unknown can destroy a ship that was not warned", () => {
  let deaths = 0;
  for (const { state, random } of positions(150)) {
    const text = randomMove(random);
    const view = viewOf(state);
    const prediction = predict(view, trekRules.parseMove(text));
    if (!prediction || prediction instanceof Refused) continue;
    const { ending, ship, here } = after(state, text, random);
    if (ending !== "destroyed") continue;
    deaths++;
    const isUnknown = prediction.destination === null || cellAt(view.chart, ship.quadrant) === null;
    const metUnknownPack = prediction.jumps && isUnknown && here.klingons.length > 1;
    expect(metUnknownPack || dangerOf(prediction, view) !== undefined, text).toBe(true);
  }
  expect(deaths).toBeGreaterThan(100);
});

test("in a scanned quadrant it warns exactly when the worst luck is fatal", () => {
  const seen = { fatal: 0, safe: 0 };
  for (const { state, random } of positions(150)) {
    const { klingons } = state.here;
    // A Klingon that a torpedo has hit may be weaker than the computer can know.
    if (klingons.length === 0 || klingons.some(({ torpedoHits }) => torpedoHits > 0)) continue;
    play(state, "s");
    const text = randomMove(random);
    const view = viewOf(state);
    const prediction = predict(view, trekRules.parseMove(text));
    if (!prediction?.isSure || prediction.jumps) continue;
    const isFatal = after(state, text, worstLuck()).ending === "destroyed";
    expect(dangerOf(prediction, view) !== undefined, text).toBe(isFatal);
    seen[isFatal ? "fatal" : "safe"]++;
  }
  expect(Math.min(seen.fatal, seen.safe)).toBeGreaterThan(40);
});

test("no charge that is offered can lose the ship", () => {
  let offers = 0;
  for (const { state } of positions(150)) {
    for (const { energy } of safeKills(viewOf(state))) {
      expect(after(state, `p ${energy}`, worstLuck()).ending).not.toBe("destroyed");
      offers++;
    }
  }
  expect(offers).toBeGreaterThan(100);
});
