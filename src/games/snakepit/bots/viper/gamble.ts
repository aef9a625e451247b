// When every move has an answer, viper remembers that its rivals cannot really see its move.

/** By viper's move and then the rivals' reply, its chance of winning. */
export type Payoffs = readonly (readonly number[])[];

const ROUNDS = 100;
/** How often the rivals are taken to move at random, and not as well as they could. */
const CARELESS = 0.2;
/** A move with less of the mix than this is left over from the first rounds. */
const NEGLIGIBLE = 0.05;

/**
 * How often to play each move, by fictitious play: in each round, each side plays its best answer
 * to all that the other has played so far. The tallies approach the game's equilibrium.
 */
export function bestMix(payoffs: Payoffs): number[] {
  const means = payoffs.map((row) => row.reduce((sum, chance) => sum + chance, 0) / row.length);
  const tallies = payoffs.map(() => 0);
  const gains = [...means];
  const losses = (payoffs[0] ?? []).map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    const move = gains.indexOf(Math.max(...gains));
    tallies[move] = (tallies[move] ?? 0) + 1;
    payoffs[move]?.forEach((chance, reply) => {
      losses[reply] = (losses[reply] ?? 0) + chance;
    });
    const reply = losses.indexOf(Math.min(...losses));
    payoffs.forEach((row, other) => {
      const chance = (1 - CARELESS) * (row[reply] ?? 0) + CARELESS * (means[other] ?? 0);
      gains[other] = (gains[other] ?? 0) + chance;
    });
  }
  const kept = tallies.map((tally) => (tally < NEGLIGIBLE * ROUNDS ? 0 : tally));
  const total = kept.reduce((sum, tally) => sum + tally, 0);
  return kept.map((tally) => tally / total);
}

/** The move on which `roll`, from 0 up to 1, falls. */
export function drawFrom(mix: readonly number[], roll: number): number {
  let left = roll;
  for (const [move, share] of mix.entries()) {
    left -= share;
    if (left < 0) return move;
  }
  return mix.findLastIndex((share) => share > 0);
}
