import { stepsPerSecondAt } from "../../field/speed.ts";
import type { Play } from "../../kit/play.ts";
import { dealer } from "./dealer.ts";
import { snakepitRulebook } from "./rulebook.ts";
import type { Snakepit } from "./rules/types.ts";
import { HELP } from "./screen/help.ts";
import { setupAid } from "./screen/preview.ts";
import { SnakepitScreen } from "./screen/screen.ts";
import { PitSteering } from "./steering.ts";

export const snakepitPlay: Play<Snakepit> = {
  rulebook: snakepitRulebook,
  help: HELP,
  replayPaceMs: 120,
  canRestart: true,
  dealer,
  screen: (session) => new SnakepitScreen(session),
  tempo: {
    tickMs: (view) => 1000 / stepsPerSecondAt(view.speed),
    steering: () => new PitSteering(),
  },
  setupAid,
};
