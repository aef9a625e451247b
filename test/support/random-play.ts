import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Match } from "../../src/engine/match.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { checkRecord, recordOf, replay, YOU } from "../../src/engine/record.ts";
import { Refused } from "../../src/engine/rules.ts";

const RUNS = { seed: 1, numRuns: 25 };
const MAX_ATTEMPTS = 200_000;
const asJson = (value) => JSON.parse(JSON.stringify(value));

/**
 * The suite that every game passes. A game supplies three functions:
 * - `setup(random)`: any setup within its limits;
 * - `move(view, random)`: the text of a move, which should sometimes be illegal;
 * - `changeHiddenFacts(state, seat, random)`: alters, in place, only what `seat` may not know.
 *   A game played wholly in the open gives none.
 */
export function describeRandomPlay(rulebook, { setup, move, changeHiddenFacts }) {
  const { rules } = rulebook;

  function forEachGame(check) {
    const property = fc.property(fc.nat(), (number) => {
      const random = seededRandom(`player ${number}`);
      check(setup(random), `game ${number}`, random);
    });
    fc.assert(property, RUNS);
  }

  function playToEnd(match, random) {
    for (let attempt = 0; !match.outcome() && attempt < MAX_ATTEMPTS; attempt++) {
      match.playText(move(match.view(match.toMove()), random));
    }
    return match;
  }

  describe(`${rulebook.name} under random play`, () => {
    test("every game ends, and its record gives the same game", () => {
      forEachGame((chosen, seed, random) => {
        const match = playToEnd(new Match(rulebook, chosen, seed), random);
        expect(match.outcome()).toBeDefined();
        const players = Array(rules.seats(chosen)).fill(YOU);
        const again = replay(rulebook, checkRecord(asJson(recordOf(match, players))));
        expect(again.moves).toEqual(match.moves);
        expect(again.events).toEqual(match.events);
        expect(again.outcome()).toEqual(match.outcome());
        expect(asJson(again.view(0))).toEqual(asJson(match.view(0)));
      });
    });

    // A joint move is only checked part by part, and `check` is given nothing to change or draw.
    test.runIf("toMove" in rules)(
      "a refused move says why, changes nothing and draws nothing",
      () => {
        let refusals = 0;
        forEachGame((chosen, seed, random) => {
          const { state } = rules.start(chosen, seededRandom(seed));
          for (let turn = 0; turn < 60 && !rules.outcome(state); turn++) {
            const parsed = rules.parseMove(move(rules.view(state, rules.toMove(state)), random));
            if (parsed instanceof Refused) continue;
            const before = structuredClone(state);
            const dice = seededRandom(`${seed} ${turn}`);
            const played = rules.play(state, parsed, dice);
            if (!(played instanceof Refused)) continue;
            refusals++;
            expect(played.reason).not.toBe("");
            expect(structuredClone(state)).toEqual(before);
            expect(dice.fraction()).toBe(seededRandom(`${seed} ${turn}`).fraction());
          }
        });
        expect(refusals).toBeGreaterThan(0);
      },
    );

    test("any text is read as a move or refused", () => {
      const property = fc.property(fc.string({ unit: "binary" }), (text) => {
        const parsed = rules.parseMove(text);
        if (parsed instanceof Refused) expect(parsed.reason).not.toBe("");
        else expect(rules.parseMove(rules.formatMove(parsed))).toEqual(parsed);
      });
      fc.assert(property, { seed: 1, numRuns: 300 });
    });

    if (!changeHiddenFacts) return;

    test("states that differ only in hidden facts give equal views", () => {
      let differing = 0;
      forEachGame((chosen, seed, random) => {
        const dice = seededRandom(seed);
        const { state } = rules.start(chosen, dice);
        for (let turn = random.below(12); turn > 0 && !rules.outcome(state); turn--) {
          const parsed = rules.parseMove(move(rules.view(state, rules.toMove(state)), random));
          if (!(parsed instanceof Refused)) rules.play(state, parsed, dice);
        }
        if (rules.outcome(state)) return;
        const seat = random.below(rules.seats(chosen));
        const view = asJson(rules.view(state, seat));
        const before = structuredClone(state);
        changeHiddenFacts(state, seat, random);
        if (!isDeepStrictEqual(structuredClone(state), before)) differing++;
        expect(asJson(rules.view(state, seat))).toEqual(view);
      });
      expect(differing).toBeGreaterThan(0);
    });
  });
}
