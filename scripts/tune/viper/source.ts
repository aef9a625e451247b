import type { Weights } from "../../../src/games/snakepit/bots/viper/network.ts";

/** The text of weights.ts. */
export function sourceFor(duel: Weights, melee: Weights): string {
  return [
    "// `npm run tune -- viper` rewrites this. A column is a neuron, and the first is a plain sum.\n",
    'import type { Weights } from "./network.ts";\n',
    declaration("DUEL", duel),
    declaration("MELEE", melee),
  ].join("\n");
}

function declaration(name: string, weights: Weights): string {
  const lines = Object.entries(weights).map(([input, line]) => `  ${input}: [${line.join(", ")}],`);
  return `export const ${name}: Weights = {\n${lines.join("\n")}\n};\n`;
}
