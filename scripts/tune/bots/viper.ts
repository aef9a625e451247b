// Viper's two networks, fitted to its own games. Each generation plays with the last one's weights,
// and learns from the games of all generations so far.

import { writeFileSync } from "node:fs";
import { Command } from "commander";
import { seededRandom } from "../../../src/engine/random.ts";
import { Network } from "../../../src/games/snakepit/bots/viper/network.ts";
import { fittedNetworks } from "../../../src/games/snakepit/bots/viper/viper.ts";
import { atLeast } from "../tune.ts";
import { COURSE } from "../viper/course.ts";
import { fit } from "../viper/fit.ts";
import { type Example, playGame } from "../viper/self-play.ts";
import { sourceFor } from "../viper/source.ts";

const FILE = "src/games/snakepit/bots/viper/weights.ts";

const { generations, games, work, steps, seed, out } = new Command("npm run tune -- viper")
  .option("--generations <N>", "rounds of playing and fitting", atLeast(1), 3)
  .option("--games <N>", "games in each", atLeast(COURSE.length), 1000)
  .option("--work <N>", "work for each move of those", atLeast(1), 200_000)
  .option("--steps <N>", "steps of each descent", atLeast(1), 30_000)
  .option("--seed <TEXT>", "another seed gives other games", "1")
  .option("--out <FILE>", "where the weights are written", FILE)
  .parse(process.argv.slice(3), { from: "user" })
  .opts<
    Record<"generations" | "games" | "work" | "steps", number> & Record<"seed" | "out", string>
  >();

const random = seededRandom(`tune/${seed}`);
const duels: Example[] = [];
const melees: Example[] = [];
let networks = fittedNetworks();
for (let generation = 1; generation <= generations; generation++) {
  for (let game = 0; game < games; game++) {
    const gameSeed = `tune/${seed}/${generation}/${game}`;
    for (const example of playGame(random.pick(COURSE), networks, work, gameSeed)) {
      (example.rivals === 1 ? duels : melees).push(example);
    }
  }
  const duel = fit(duels, steps, random);
  const melee = fit(melees, steps, random);
  networks = { duel: new Network(duel), melee: new Network(melee) };
  writeFileSync(out, sourceFor(duel, melee));
  console.log(`Generation ${generation}: ${duels.length + melees.length} positions so far.`);
}
console.log(`Wrote ${out}. Run "npm run format", and measure it with "npm run bench -- snakepit".`);
