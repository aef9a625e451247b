// The games that viper learns from. Most are standard; the rest keep it sound on other boards.

import type { Game } from "./self-play.ts";

function games(count: number, side: number, snakes: number, wrap = false): Game[] {
  return new Array<Game>(count).fill({ side, snakes, wrap });
}

export const COURSE: readonly Game[] = [
  ...games(44, 11, 2),
  ...games(4, 7, 2),
  ...games(2, 11, 2, true),
  ...games(1, 19, 2),
  ...games(24, 11, 4),
  ...games(3, 11, 3),
  ...games(2, 11, 8),
  ...games(2, 7, 4),
  ...games(1, 11, 4, true),
];
