// Scores a position at which the search stops.

import { NEVER } from "./claim.ts";
import { FEATURES, measure } from "./features.ts";
import type { Network } from "./network.ts";
import type { Position } from "./position.ts";
import { PER_LOG_ODD, SURE } from "./scores.ts";
import type { Terrain } from "./terrain.ts";
import { Territory } from "./territory.ts";

/** One network for a single rival, and one for several. */
export interface Networks {
  readonly duel: Network;
  readonly melee: Network;
}

/** The health that viper likes to have left on reaching food, and the same among hazards. */
const RESERVE = 25;
const HAZARD_RESERVE = 60;
/** In log-odds, for reaching it with none. */
const FAMINE = 2;

export class Judge {
  readonly features = new Float64Array(FEATURES);
  readonly #networks: Networks;
  readonly #territory: Territory;
  readonly #reserve: number;

  constructor(terrain: Terrain, networks: Networks) {
    this.#networks = networks;
    this.#territory = new Territory(terrain);
    this.#reserve = terrain.hazards.some((word) => word !== 0) ? HAZARD_RESERVE : RESERVE;
  }

  /** The work that the last score took. */
  get work(): number {
    return 400 + this.#territory.work;
  }

  scoreOf(position: Position): number {
    measure(position, this.#territory, this.features);
    const network = position.rivalsLeft > 1 ? this.#networks.melee : this.#networks.duel;
    const prospects =
      position.rivalsLeft > 0 ? network.logOdds(this.features) : this.#alone(position);
    const logOdds = prospects - this.#famine(position);
    return Math.max(-SURE, Math.min(SURE, Math.round(PER_LOG_ODD * logOdds))) | 0;
  }

  /** Another engine may give it no rival. Then it keeps a way out, and grows no more than it must. */
  #alone({ me }: Position): number {
    return (this.#territory.mine.slack < 0 ? -5 : 0) - 0.05 * me.length;
  }

  /**
   * Snakes hardly ever starve in the games that the networks learn from, but they can on a huge
   * board or among hazards. So this part is a rule, and is not fitted.
   */
  #famine(position: Position): number {
    const { me, terrain } = position;
    const { foodAt } = this.#territory.mine;
    const steps = foodAt === NEVER ? this.#stepsToFarFood(position) : foodAt;
    const left = me.health - steps - 2 * (terrain.damage[me.head] ?? 0);
    const shortfall = Math.max(0, 1 - left / this.#reserve);
    return FAMINE * shortfall * Math.min(1, shortfall);
  }

  /** No food is in viper's territory, so it lies beyond the horizon or must be fought for. */
  #stepsToFarFood({ me, terrain, food }: Position): number {
    const { horizon } = this.#territory;
    let nearest = NEVER;
    for (let word = 0; word < terrain.words; word++) {
      // Each pass takes the word's lowest bit, and clears it.
      for (let bits = food[word] ?? 0; bits !== 0; bits &= bits - 1) {
        const cell = 32 * word + 31 - Math.clz32(bits & -bits);
        nearest = Math.min(nearest, terrain.distance(me.head, cell));
      }
    }
    return nearest === NEVER ? horizon : Math.max(horizon, nearest);
  }
}
