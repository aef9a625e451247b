// From the settings to a game: who plays, and on what board.

import { botText } from "../../engine/bot-choice.ts";
import { UsageProblem } from "../../engine/problem.ts";
import { type Player, YOU } from "../../engine/record.ts";
import { loadMap } from "../../field/find-map.ts";
import type { SnakeMap } from "../../field/maps/grid.ts";
import type { Deal, Dealer } from "../../kit/play.ts";
import type { Services, TextReader } from "../../kit/services.ts";
import type { Settings } from "../../kit/settings.ts";
import type { SnakepitArenaOptions } from "./arena.ts";
import { type BoardSize, groundFor } from "./rules/boards.ts";
import { SNAKES } from "./rules/limits.ts";
import type { Snakepit } from "./rules/types.ts";
import { layOutPit } from "./screen/layout.ts";
import { BOARD, MAP, PLAYERS, SPEED, VS, WRAP } from "./settings.ts";

const ROUNDS_TO_WIN = 3;
/** The usual board, and then those that stand in for it on a screen that it would not fit. */
const SIDES_BY_DEFAULT = [19, 17, 15, 13];
const LAST_RESORT_SIDE = 11;
const TWO_PEOPLE: readonly Player[] = [
  { kind: "human", name: "Player 1" },
  { kind: "human", name: "Player 2" },
];

export async function dealer(
  settings: Settings,
  services: Services<Snakepit>,
): Promise<Dealer<Snakepit>> {
  const { terminal, folder } = services;
  if (settings.get(PLAYERS) > 1 && terminal.kind === "screen" && terminal.stage.isTouch) {
    throw new UsageProblem("Two players need a keyboard. On a touch screen, set --players to 1.");
  }
  const name = settings.get(MAP);
  const map = name === undefined ? undefined : await loadMap(name, services, folder);
  return { deal: async () => dealOf(settings, services, map, services.isSeeded()) };
}

/** A seeded game must be the same on any screen, so its board is never made to fit. */
export function dealOf(
  settings: Settings,
  { terminal }: Services<Snakepit>,
  map: SnakeMap | undefined,
  isSeeded: boolean,
): Deal<Snakepit> {
  const players = playersOf(settings);
  const snakes = players.length;
  const wrap = settings.get(WRAP);
  const fits = (side: number): boolean =>
    isSeeded ||
    terminal.kind !== "screen" ||
    !layOutPit(groundFor(square(side), wrap, snakes), snakes, terminal.stage.room).scrolls;
  const board =
    map ?? settings.get(BOARD) ?? square(SIDES_BY_DEFAULT.find(fits) ?? LAST_RESORT_SIDE);
  const ground = groundFor(board, wrap, snakes);
  const [speed, people] = [settings.get(SPEED), settings.get(PLAYERS)];
  return { setup: { ...ground, snakes, firstTo: ROUNDS_TO_WIN, speed, people }, players };
}

export async function arenaOptions(
  settings: Settings,
  reader: TextReader,
): Promise<Partial<SnakepitArenaOptions>> {
  const name = settings.get(MAP);
  const board = name === undefined ? settings.get(BOARD) : await loadMap(name, reader);
  return { board, wrap: settings.get(WRAP) };
}

/** People have the first seats. */
function playersOf(settings: Settings): Player[] {
  const people = settings.get(PLAYERS) === 1 ? [YOU] : TWO_PEOPLE;
  const rivals = settings.get(VS).map((bot): Player => ({ kind: "bot", name: botText(bot) }));
  if (people.length + rivals.length > SNAKES.max) {
    const most = SNAKES.max - people.length;
    throw new UsageProblem(`A pit holds eight snakes, so two players leave ${most} for --vs.`);
  }
  const isAlone = people.length + rivals.length === 1;
  return isAlone ? [YOU, { kind: "bot", name: "hungry" }] : [...people, ...rivals];
}

function square(side: number): BoardSize {
  return { width: side, height: side };
}
