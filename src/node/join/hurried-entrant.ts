import { blameOurselves, findBot } from "../../engine/agents.ts";
import type { Entrant } from "../../engine/arena/entrant.ts";
import type { BotChoice } from "../../engine/bot-choice.ts";
import type { Clock } from "../../engine/clock.ts";
import { botSeed, randomsByMove } from "../../engine/random.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { Thinker } from "../../engine/thinking.ts";
import { type RoomGame, tempoOf } from "../../net/room/game.ts";

/** The rest of a tick is left for the network. */
const SHARE_OF_A_TICK = 0.5;

/** For a built-in bot that thinks for long, in a game whose ticks will not wait for it. */
export function hurriedEntrant<T extends GameTypes>(
  roomGame: RoomGame<T>,
  choice: BotChoice,
  clock: Clock,
): Entrant<T> | undefined {
  const tempo = tempoOf(roomGame);
  if (!tempo || choice.kind !== "built-in") return undefined;
  const bot = findBot(roomGame.rulebook, choice.name).createSliced?.();
  if (!bot) return undefined;
  const thinker = new Thinker(clock);
  return {
    sit({ match, seat }) {
      const randomFor = randomsByMove(botSeed(match.seed, seat));
      return {
        choose(view, signal) {
          const thinking = bot(view, randomFor(match.moves.length));
          return thinker.thinkFor(tempo.tickMs(view) * SHARE_OF_A_TICK, thinking, signal);
        },
        refused: blameOurselves,
      };
    },
  };
}
