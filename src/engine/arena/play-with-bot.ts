import { randomsByMove } from "../random.ts";
import type { Bot, GameTypes } from "../rules.ts";
import type { MoveTimes } from "./move-times.ts";
import type { Referee } from "./referee.ts";

/** Plays one game to its end with a function as the bot. `now` serves only to time it. */
export function playWithBot<T extends GameTypes>(
  referee: Referee<T>,
  bot: Bot<T>,
  times: MoveTimes,
  now: () => number,
): void {
  const { match } = referee;
  const randomFor = randomsByMove(referee.botSeed());
  while (!referee.isOver) {
    const view = referee.view();
    const random = randomFor(match.moves.length);
    let text: unknown;
    try {
      const started = now();
      const move = bot(view, random);
      times.add(now() - started);
      text = move === undefined || move === null ? move : match.rulebook.rules.formatMove(move);
    } catch (error) {
      referee.forfeit(`threw an error, or returned something that is not a move: ${error}`);
      return;
    }
    if (typeof text === "string") referee.play(text);
    else referee.forfeit("returned something that is not a move");
  }
}
