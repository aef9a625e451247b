import type { JointRulebook } from "../../engine/rules.ts";
import { finished } from "../../engine/thinking.ts";
import { hungryBot } from "./bots/hungry.ts";
import { randomBot } from "./bots/random.ts";
import { createViper } from "./bots/viper/viper.ts";
import { snakepitRules } from "./rules/rules.ts";
import { setupSchema } from "./rules/schemas.ts";
import { snakepitScoring } from "./rules/scoring.ts";
import type { Snakepit } from "./rules/types.ts";

export const snakepitRulebook: JointRulebook<Snakepit> = {
  name: "snakepit",
  version: 1,
  rules: snakepitRules,
  setupSchema,
  scoring: snakepitScoring,
  bots: [
    { name: "random", summary: "avoids only certain death", create: () => randomBot },
    { name: "hungry", summary: "goes for food, and keeps out of pockets", create: () => hungryBot },
    {
      name: "viper",
      summary: "searches many turns ahead for territory, length and a kill",
      create() {
        const viper = createViper();
        return (view, random) => finished(viper(view, random));
      },
      createSliced: () => createViper(),
    },
  ],
};
