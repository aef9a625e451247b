import { YOU } from "../../engine/record.ts";
import type { Table } from "../../engine/table.ts";

import { count } from "../../ui/text.ts";
import type { Context, Dealer, Play } from "../play.ts";
import type { Settings } from "../settings.ts";
import { chosenSize, loadMap, setupOf } from "./choose-map.ts";
import { HELP } from "./help.ts";
import { snakeRulebook } from "./rulebook.ts";
import { CLASSIC } from "./rules/maps.ts";
import type { SnakeTypes } from "./rules/types.ts";
import { setupAid } from "./screen/preview.ts";
import { percentFilled, SnakeScreen } from "./screen/snake-screen.ts";
import { MAP } from "./settings.ts";

const MEALS_PER_SHARED_SQUARE = 5;
const MOST_SHARED_SQUARES = 20;

export const snakePlay: Play<SnakeTypes> = {
  rulebook: snakeRulebook,
  help: HELP,
  replayPaceMs: 100,
  dealer,
  screen: (session) => new SnakeScreen(session),
  share,
  setupAid,
};

async function dealer(
  settings: Settings,
  context: Context<SnakeTypes>,
): Promise<Dealer<SnakeTypes>> {
  const { services, shelf } = context;
  const map = await loadMap(settings.get(MAP) ?? CLASSIC, services, shelf);
  return {
    // The size is chosen for each game, as `fit` follows the terminal.
    deal: async () => ({
      setup: setupOf(chosenSize(settings, context) ?? map, settings),
      players: [YOU],
    }),
  };
}

function share(table: Table<SnakeTypes>): string[] {
  const view = table.view();
  const squares = Math.min(MOST_SHARED_SQUARES, Math.ceil(view.eaten / MEALS_PER_SHARED_SQUARE));
  const end = table.outcome()?.winner === table.seat ? "★" : "×";
  return [
    `${"■".repeat(squares)}►${end}`,
    `Ate ${view.eaten} in ${count(view.steps, "step")}, and filled ${percentFilled(view)}% of the map`,
  ];
}
