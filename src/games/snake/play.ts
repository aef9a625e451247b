import { YOU } from "../../engine/record.ts";
import type { Table } from "../../engine/table.ts";
import { STANDARD_SIZE } from "../../ui/screen.ts";
import { count } from "../../ui/text.ts";
import type { Context, Dealer, Play } from "../play.ts";
import type { Settings } from "../settings.ts";
import { fittedMap, loadMap } from "./choose-map.ts";
import { HELP } from "./help.ts";
import { snakeRulebook } from "./rulebook.ts";
import { CLASSIC, openMap } from "./rules/maps.ts";
import type { SnakeMap, SnakeTypes } from "./rules/types.ts";
import { percentFilled, SnakeScreen } from "./screen/snake-screen.ts";
import { MAP, SIZE, SPEED, WRAP } from "./settings.ts";

const MEALS_PER_SHARED_SQUARE = 5;
const MOST_SHARED_SQUARES = 20;

export const snakePlay: Play<SnakeTypes> = {
  rulebook: snakeRulebook,
  help: HELP,
  replayPaceMs: 100,
  dealer,
  screen: (session) => new SnakeScreen(session),
  share,
};

async function dealer(
  settings: Settings,
  context: Context<SnakeTypes>,
): Promise<Dealer<SnakeTypes>> {
  const { services, shelf, front } = context;
  const size = settings.get(SIZE);
  const fixedMap = async (): Promise<SnakeMap | undefined> => {
    if (size === "fit") return undefined;
    return size ? openMap(size) : loadMap(settings.get(MAP) ?? CLASSIC, services, shelf);
  };
  const fixed = await fixedMap();
  return {
    async deal() {
      const map = fixed ?? fittedMap(front.kind === "screen" ? front.stage.room : STANDARD_SIZE);
      const setup = { ...map, wrap: settings.get(WRAP), speed: settings.get(SPEED) };
      return { setup, players: [YOU] };
    },
  };
}

function share(table: Table<SnakeTypes>): string[] {
  const view = table.view();
  const squares = Math.min(MOST_SHARED_SQUARES, Math.ceil(view.eaten / MEALS_PER_SHARED_SQUARE));
  const end = table.outcome()?.winner === table.seat ? "★" : "✖";
  return [
    `${"■".repeat(squares)}▶${end}`,
    `Ate ${view.eaten} in ${count(view.steps, "step")}, and filled ${percentFilled(view)}% of the map`,
  ];
}
