import type { Play } from "../../kit/play.ts";
import { dealer } from "./dealer.ts";
import { snakepitRulebook } from "./rulebook.ts";
import type { Snakepit } from "./rules/types.ts";
import { HELP } from "./screen/help.ts";
import { setupAid } from "./screen/preview.ts";
import { SnakepitScreen } from "./screen/screen.ts";
import { PitSteering } from "./steering.ts";
import { tickMs } from "./timing.ts";

export const snakepitPlay: Play<Snakepit> = {
  rulebook: snakepitRulebook,
  help: HELP,
  replayPaceMs: 120,
  canRestart: true,
  dealer,
  screen: (session) => new SnakepitScreen(session),
  tempo: {
    tickMs,
    steering: () => new PitSteering(),
  },
  setupAid,
};
