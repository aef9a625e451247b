import { expect, test } from "vitest";
import { at } from "../../../../../test/support/trek.ts";
import {
  careerScene,
  careerViewOf,
  foe,
  playCareer,
  randomCareerMove,
} from "../../../../../test/support/trek-career.ts";
import { checked } from "../../../../engine/json.ts";
import { Match } from "../../../../engine/match.ts";
import { seededRandom } from "../../../../engine/random.ts";
import { Refused } from "../../../../engine/rules.ts";
import { careerArena } from "../arena.ts";
import { volleyToKill } from "../computer/prediction.ts";
import { careerRulebook } from "../rulebook.ts";
import { RANK_NUMBERS } from "../rules/types.ts";
import { adviseCareer, careerAutopilot } from "./autopilot.ts";
import { careerGunner } from "./gunner.ts";
import { WEIGHTS } from "./weights.ts";

function flyToEnd(match, bot) {
  while (!match.outcome()) {
    expect(match.play(bot(match.view(0)))).not.toBeInstanceOf(Refused);
    expect(match.moves.length).toBeLessThan(1000);
  }
  return match;
}

const mission = (rank, game) => new Match(careerRulebook, { rank }, `test ${game}`);

function adviceIn(scene) {
  const state = careerScene(scene);
  playCareer(state, "l");
  return adviseCareer(careerViewOf(state));
}

test.each([
  ["autopilot", careerAutopilot],
  ["gunner", careerGunner],
])("the %s wins a first mission, and takes over any mission legally", (_name, bot) => {
  expect(flyToEnd(mission(1, 0), bot).outcome().winner).toBe(0);
  for (let game = 0; game < 25; game++) {
    const match = mission(RANK_NUMBERS[game % 5], game);
    const random = seededRandom(`rash ${game}`);
    for (let move = 0; move < 2 * game && !match.outcome(); move++) {
      match.playText(randomCareerMove(random));
    }
    flyToEnd(match, bot);
  }
});

test("a view that has been through a pipe is whole, and gets the same move", () => {
  flyToEnd(mission(5, 1), (view) => {
    const piped = checked(careerArena.viewSchema, JSON.parse(JSON.stringify(view)), "view");
    expect(piped).toEqual(view);
    expect(careerAutopilot(piped)).toEqual(careerAutopilot(view));
    return careerAutopilot(view);
  });
});

test.each([
  ["torpedoes", "t "],
  ["shields", "shields "],
  ["impulse", "i "],
])("the autopilot uses %s unless it is denied them", (gear, command) => {
  const uses = (denied) =>
    flyToEnd(
      mission(4, 2),
      (view) => adviseCareer(view, { weights: WEIGHTS, denied }).move,
    ).moves.some((move) => move.startsWith(command));
  expect([uses(undefined), uses(gear)]).toEqual([true, false]);
});

test("the gunner fires only `phasers kill`, at cruising speed and without shields", () => {
  const { moves } = flyToEnd(mission(3, 3), (view) => {
    const move = careerGunner(view);
    if (move.type === "phasers") expect(move.energy).toBe(volleyToKill(view).energy);
    if (move.type === "impulse") expect(view.here.klingons).toEqual([]);
    return move;
  });
  expect(moves.filter((move) => /^(t |shields|w \d+ \d+ )/.test(move))).toEqual([]);
  expect(moves.some((move) => move.startsWith("p "))).toBe(true);
});

test("it flies to where a commander will be, and not to where it is", () => {
  const elsewhere = [foe(at(4, 7), { kind: "commander", strength: 1400, sailsAt: 19.9 })];
  const state = careerScene({ rank: 4, elsewhere, bases: [at(4, 1)] });
  while (state.route.length === 1) {
    playCareer(state, careerRulebook.rules.formatMove(careerAutopilot(careerViewOf(state))));
  }
  expect(state.ship.quadrant).toEqual(at(4, 6));
  expect(state.here.klingons).toHaveLength(1);
});

test("it leaves a fight for which it has no weapon", () => {
  const scene = {
    klingons: [foe(at(8, 8))],
    bases: [at(3, 4)],
    torpedoes: 0,
    damage: { phasers: 3 },
  };
  expect(adviceIn(scene)).toMatchObject({
    move: { type: "warp" },
    reason: expect.stringContaining("cannot win"),
  });
});

test("it says so when its move only ends the mission", () => {
  expect(adviceIn({ daysLeft: 0.3, rank: 1 }).givesUp).toBe(true);
  expect(adviceIn({ rank: 1 }).givesUp).toBeUndefined();
});
