// How often a tournament's 95% intervals hold the true rating, among simulated bots.

import { grouped } from "../src/ui/text.ts";
import { type Field, simulate } from "../test/support/simulated-tournaments.ts";
import { table } from "./support.ts";

const INTERVALS = Number(process.argv[2] ?? 12_000);

const FIELDS: readonly (readonly [string, Field])[] = [
  ["Duels", { format: "duels", bots: 30, games: 20, spread: 4 }],
  ["Duels", { format: "duels", bots: 8, games: 20, spread: 3 }],
  ["Duels", { format: "duels", bots: 8, games: 2, spread: 3 }],
  ["Duels", { format: "duels", bots: 2, games: 20, spread: 2 }],
  ["Duels, far apart", { format: "duels", bots: 8, games: 20, spread: 10 }],
  ["Duels, 40% drawn", { format: "duels", bots: 8, games: 20, spread: 3, draws: 0.4 }],
  ["Duels, lucky seats", { format: "duels", bots: 8, games: 20, spread: 3, seatLuck: 0.6 }],
  ["For one", { format: "solo", bots: 30, games: 100, spread: 4 }],
  ["For one", { format: "solo", bots: 8, games: 10, spread: 3 }],
  ["For one", { format: "solo", bots: 2, games: 20, spread: 2 }],
  ["For one, far apart", { format: "solo", bots: 8, games: 20, spread: 10 }],
];

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

table(
  ["Field", "Bots", "`--games`", "Tournaments", "Intervals that hold", "Equals told apart"],
  FIELDS.map(([name, field]) => {
    const tournaments = Math.ceil(INTERVALS / field.bots);
    return [
      name,
      String(field.bots),
      String(field.games),
      grouped(tournaments),
      percent(simulate(field, tournaments, "report").covered),
      percent(simulate({ ...field, spread: 0 }, tournaments, "report").toldApart),
    ];
  }),
);
