import { YOU } from "../../engine/record.ts";
import type { Table } from "../../engine/table.ts";
import { loadMap } from "../../field/find-map.ts";
import { CLASSIC } from "../../field/maps/maps.ts";
import { TurnQueue } from "../../field/turn-queue.ts";
import type { Dealer, Play } from "../../kit/play.ts";
import type { Services } from "../../kit/services.ts";
import type { Settings } from "../../kit/settings.ts";
import { count } from "../../ui/text.ts";
import { chosenSize, setupOf, smallDefault } from "./choose-map.ts";
import { snakeRulebook } from "./rulebook.ts";
import type { Snake } from "./rules/types.ts";
import { HELP } from "./screen/help.ts";
import { stepMs } from "./screen/pace.ts";
import { setupAid } from "./screen/preview.ts";
import { SnakeScreen } from "./screen/screen.ts";
import { percentFilled } from "./screen/words.ts";
import { MAP } from "./settings.ts";

const MEALS_PER_SHARED_SQUARE = 5;
const MOST_SHARED_SQUARES = 20;

export const snakePlay: Play<Snake> = {
  rulebook: snakeRulebook,
  help: HELP,
  replayPaceMs: 100,
  dealer,
  screen: (session) => new SnakeScreen(session),
  tempo: { tickMs: stepMs, steering: () => new TurnQueue() },
  share,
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

function share(table: Table<Snake>): string[] {
  const view = table.view();
  const squares = Math.min(MOST_SHARED_SQUARES, Math.ceil(view.eaten / MEALS_PER_SHARED_SQUARE));
  const end = table.outcome()?.winner === table.seat ? "★" : "×";
  return [
    `${"■".repeat(squares)}►${end}`,
    `Ate ${view.eaten} in ${count(view.steps, "step")}, and filled ${percentFilled(view)}% of the map`,
  ];
}
