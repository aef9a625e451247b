// A search bot for Snakepit that knows no strategy. For each move it imagines a few futures, plays
// them out at random, and takes the move after which it did best. This is Monte Carlo search.
//
// In a project that has Parlor as a dependency, or in a checkout: npx tsx examples/search-bot.ts

import { type Bot, findBot, imagine, runArena, type Snakepit, snakepit } from "parlor-games";

const FUTURES = 12;
const TURNS_AHEAD = 10;
/** Avoids certain death and nothing else, so that a future is not just a crash. */
const wander = findBot(snakepit, "random").create();

const searcher: Bot<Snakepit> = (view, random) => {
  const worths = new Map<Snakepit["move"], number>();
  for (let future = 0; future < FUTURES; future++) {
    // What the view hides, here where food will fall, is drawn afresh each time.
    const now = imagine(snakepit, view, random);
    for (const move of now.legalMoves(view.you) ?? []) {
      const match = now.copy();
      match.playAs(view.you, move);
      while (!match.outcome() && match.moves.length < TURNS_AHEAD) {
        match.play(wander(match.view(match.toMove()), random));
      }
      worths.set(move, (worths.get(move) ?? 0) + worthOf(match.view(view.you)));
    }
  }
  return [...worths].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
};

/** Staying in counts for most, then outliving the others, then having eaten. */
function worthOf({ snakes, you }: Snakepit["view"]): number {
  const own = snakes[you];
  if (!own || own.out) return 0;
  return 10 + 5 * snakes.filter(({ out }) => out).length + own.health / 25;
}

const { wins, games } = await runArena("snakepit", searcher, { games: 10, against: "random" });
console.log(`The search won ${wins} of ${games} games against random.`);
