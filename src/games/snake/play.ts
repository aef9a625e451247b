import { YOU } from "../../engine/record.ts";
import { loadMap } from "../../field/find-map.ts";
import { CLASSIC } from "../../field/maps/maps.ts";
import { TurnQueue } from "../../field/turn-queue.ts";
import type { Dealer, Play } from "../../kit/play.ts";
import type { Services } from "../../kit/services.ts";
import type { Settings } from "../../kit/settings.ts";
import { chosenSize, setupOf, smallDefault } from "./choose-map.ts";
import { snakeRulebook } from "./rulebook.ts";
import type { Snake } from "./rules/types.ts";
import { HELP } from "./screen/help.ts";
import { stepMs } from "./screen/pace.ts";
import { setupAid } from "./screen/preview.ts";
import { SnakeScreen } from "./screen/screen.ts";
import { MAP } from "./settings.ts";

export const snakePlay: Play<Snake> = {
  rulebook: snakeRulebook,
  help: HELP,
  replayPaceMs: 100,
  canRestart: true,
  dealer,
  screen: (session) => new SnakeScreen(session),
  tempo: { tickMs: stepMs, steering: () => new TurnQueue() },
  setupAid,
};

async function dealer(settings: Settings, services: Services<Snake>): Promise<Dealer<Snake>> {
  const { folder } = services;
  const map = await loadMap(settings.get(MAP) ?? CLASSIC, services, folder);
  return {
    // The size is chosen for each game, as `fit` follows the terminal.
    deal: async () => ({
      setup: setupOf(
        chosenSize(settings, services) ?? smallDefault(settings, services) ?? map,
        settings,
      ),
      players: [YOU],
    }),
  };
}
