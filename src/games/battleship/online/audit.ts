// After the reveal a network game becomes an ordinary record. Replaying it gives the answers that
// should have been sent, and the first that differs from those received is the lie.

import { Match } from "../../../engine/match.ts";
import { Refused, type Seat } from "../../../engine/rules.ts";
import { battleshipRulebook } from "../rulebook.ts";
import { cellName } from "../rules/cells.ts";
import { type Shot, untriedCells } from "../rules/chart.ts";
import type { Setup } from "../rules/setup.ts";
import type { Placement } from "../rules/ships.ts";
import type { Battleship, Event, Side } from "../rules/types.ts";

export interface Audit {
  /** Played as far as the first lie. */
  readonly match: Match<Battleship>;
  readonly lie?: string;
}

function describeAnswer({ result, ship }: Shot): string {
  return ship ? `sunk (${ship})` : result;
}

/** `fleets` are by seat, and legal. */
export function audit(
  setup: Setup,
  seed: string,
  fleets: readonly (readonly Placement[])[],
  told: readonly Event[],
): Audit {
  const match = new Match(battleshipRulebook, setup, seed);
  for (const place of fleets) match.play({ place });
  const shotsBySeat = new Map<Seat, number>();
  for (const turn of told) {
    if (turn.type !== "fired") continue;
    const played = match.play({ fire: turn.shots });
    // Until the first lie the two games are the same, so what was legal there is legal here.
    if (played instanceof Refused) throw new Error(`A played turn was refused: ${played.reason}`);
    const truths = played.flatMap((event) => (event.type === "fired" ? event.shots : []));
    for (const [index, said] of turn.shots.map(describeAnswer).entries()) {
      const number = (shotsBySeat.get(turn.seat) ?? 0) + 1;
      shotsBySeat.set(turn.seat, number);
      const truth = truths[index];
      if (truth && describeAnswer(truth) !== said) {
        const shot = `shot ${number} at ${cellName(truth)}`;
        return { match, lie: `answered ${said} to ${shot}, but it was ${describeAnswer(truth)}` };
      }
    }
  }
  return { match };
}

/** What is plainly false in a turn's answers, with no need to see the fleet. */
export function checkAnswers(target: Side, shots: readonly Shot[]): string | undefined {
  const afloat = new Set(target.afloat.map(({ name }) => name));
  for (const [index, shot] of shots.entries()) {
    if (shot.ship !== undefined && !afloat.delete(shot.ship)) {
      const number = target.chart.shots.length + index + 1;
      return `answered shot ${number} at ${cellName(shot)} by sinking a ship that is not afloat`;
    }
  }
  return undefined;
}

/** Counting hits catches a peer who would never admit the last sinking, and so never reveal. */
export function checkTally(setup: Setup, { afloat, chart }: Side): string | undefined {
  const last = chart.shots.at(-1);
  if (!last || afloat.length === 0) return undefined;
  const hits = chart.shots.filter(({ result }) => result !== "miss").length;
  const unhit = setup.fleet.reduce((sum, length) => sum + length, 0) - hits;
  const shot = `shot ${chart.shots.length} at ${cellName(last)}`;
  if (unhit <= 0) return `denied the last sinking: ${shot} left no part of the fleet unhit`;
  if (unhit > untriedCells(chart).length) return `hid a hit: ${shot} left no room for the fleet`;
  return undefined;
}
