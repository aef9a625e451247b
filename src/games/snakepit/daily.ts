import { builtInAgents } from "../../engine/agents.ts";
import { playOut } from "../../engine/loop.ts";
import { Match } from "../../engine/match.ts";
import { type Daily, TILES_ACROSS, type Tile } from "../../kit/daily.ts";
import { count } from "../../ui/text.ts";
import { START_LENGTH } from "./rules/limits.ts";
import type { RoundEnded, Snakepit } from "./rules/types.ts";
import { roundsOf } from "./screen/story.ts";

const MOST_ROWS = 10;
const MEALS_TO_A_TILE = 2;
/** The daily game's rivals are hungry too, so it takes every seat. */
const HUNGRY = { kind: "bot", name: "hungry" } as const;

export const snakepitDaily: Daily<Snakepit> = {
  picture: (played) => roundsOf(played.events).slice(-MOST_ROWS).flatMap(rowFor),
  legend: { good: "growth", star: "round won", bad: "went out" },
  summary(played) {
    const rounds = roundsOf(played.events);
    const won = rounds.filter(({ winner }) => winner === 0).length;
    const length = played.score(0);
    const growth = length === START_LENGTH ? "found no food" : `grew to ${length}`;
    return `Won ${won} of ${count(rounds.length, "round")}, and ${growth}`;
  },
  async par({ rulebook, setup, seed }) {
    const match = new Match(rulebook, setup, seed);
    const players = Array.from({ length: setup.snakes }, () => HUNGRY);
    await playOut(
      match,
      builtInAgents(match, players).flatMap((agent) => agent ?? []),
    );
    return { score: match.score(0), by: "hungry" };
  },
};

/** A snake as long as the player's grew, with what became of it for a head. */
function rowFor({ winner, position }: RoundEnded): Tile[] {
  const meals = (position.snakes[0]?.body.length ?? START_LENGTH) - START_LENGTH;
  const length = Math.min(TILES_ACROSS - 1, Math.ceil(meals / MEALS_TO_A_TILE));
  return Array.from({ length: TILES_ACROSS }, (_, index): Tile => {
    if (index === length) return winner === 0 ? "star" : "bad";
    return index < length ? "good" : "blank";
  });
}
