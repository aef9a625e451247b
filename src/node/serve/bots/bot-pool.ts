import { findBot } from "../../../engine/agents.ts";
import type { Clock } from "../../../engine/clock.ts";
import { checked } from "../../../engine/json.ts";
import { seededRandom } from "../../../engine/random.ts";
import type { BuiltInBot, GameTypes, SlicedBot } from "../../../engine/rules.ts";
import { inOneSlice, Thinker } from "../../../engine/thinking.ts";
import type { RoomGame } from "../../../net/room/game.ts";
import type { Question } from "./messages.ts";

/** Of each kind. */
const MOST_IDLE = 32;

/** Built-in bots for any number of tables, which share the time by turns. */
export class BotPool<T extends GameTypes> {
  readonly #games: ReadonlyMap<string, RoomGame<T>>;
  readonly #clock: Clock;
  readonly #thinker: Thinker;
  /** A bot thinks of one move at a time. What it remembers is only a cache, so any table may be next. */
  readonly #idle = new Map<BuiltInBot<T>, SlicedBot<T>[]>();

  constructor(games: ReadonlyMap<string, RoomGame<T>>, clock: Clock) {
    this.#games = games;
    this.#clock = clock;
    this.#thinker = new Thinker(clock);
  }

  /** Gives the best move that the bot has when it is due, or as soon as `stop` aborts. */
  async answer(question: Question, stop: AbortSignal): Promise<string> {
    const game = this.#games.get(question.game);
    if (!game) throw new Error(`No room offers ${question.game}.`);
    const view = checked(game.viewSchema, JSON.parse(question.view), "The bot's view");
    const kind = findBot(game.rulebook, question.bot);
    const idle = this.#idle.get(kind) ?? [];
    this.#idle.set(kind, idle);

    const bot =
      idle.pop() ?? kind.createSliced?.() ?? inOneSlice(kind.create(await game.briefing?.()));
    const thinking = bot(view, seededRandom(question.seed));
    const leftMs = Math.max(0, question.dueAt - this.#clock.now());
    const move = await this.#thinker.thinkFor(leftMs, thinking, stop);
    if (idle.length < MOST_IDLE) idle.push(bot);
    return game.rulebook.rules.formatMove(move);
  }
}
