// One of our bots, as a Battlesnake engine expects to find it. It plays any number of games at once.

import type { ServiceHost, WebRequest, WebService } from "../../../engine/arena/web-protocol.ts";
import { seededRandom } from "../../../engine/random.ts";
import type { BuiltInBot, SlicedBot } from "../../../engine/rules.ts";
import { inOneSlice, Thinker } from "../../../engine/thinking.ts";
import type { Direction } from "../../../field/maps/grid.ts";
import { createViper } from "../bots/viper/viper.ts";
import type { Snakepit } from "../rules/types.ts";
import { Allowance } from "./allowance.ts";
import { type GameState, readState, viewOf } from "./read-state.ts";

const GREETING = {
  apiversion: "1",
  author: "parlor",
  color: "#ff8700",
  head: "default",
  tail: "default",
};
/** Royale and solo have the standard turn. Royale's hazards are read as they come. */
const KNOWN_RULESETS = ["standard", "wrapped", "royale", "solo"];
const MOST_WARNINGS = 20;
/** Each that thinks holds a table of positions. Any more get the move of a first glance. */
const MOST_THINKING = 64;
const REHEARSAL_MS = 100;

export async function serveBattlesnake(
  builtIn: BuiltInBot<Snakepit>,
  host: ServiceHost,
): Promise<WebService> {
  const snake = new ServedSnake(builtIn, host);
  await snake.rehearse();
  return async (request) => {
    switch (`${request.method} ${request.path}`) {
      case "GET /":
      case "HEAD /":
        return { ...GREETING, version: builtIn.name };
      case "POST /start":
        snake.warnOfRules(readState(request.body));
        return {};
      case "POST /move":
        return snake.move(readState(request.body), request);
      case "POST /end":
        return {};
      default:
        return undefined;
    }
  };
}

class ServedSnake {
  readonly #bot: SlicedBot<Snakepit>;
  readonly #host: ServiceHost;
  readonly #thinker: Thinker;
  readonly #allowance = new Allowance();
  readonly #warnings = new Set<string>();
  #thinking = 0;

  constructor(builtIn: BuiltInBot<Snakepit>, host: ServiceHost) {
    // Here viper is bounded by the clock, and not by its usual count of work.
    this.#bot =
      builtIn.name === "viper"
        ? createViper(Number.POSITIVE_INFINITY)
        : inOneSlice(builtIn.create());
    this.#host = host;
    this.#thinker = new Thinker(host.clock);
  }

  /** Code runs slowly at first, which must not cost a real move. */
  async rehearse(): Promise<void> {
    const at = (id: string, x: number) => ({ id, health: 100, body: Array(3).fill({ x, y: x }) });
    const board = { width: 11, height: 11, food: [{ x: 5, y: 5 }], snakes: [at("rival", 9)] };
    const state = readState(JSON.stringify({ board, you: at("you", 1) }));
    await this.#think(state, REHEARSAL_MS, new AbortController().signal);
  }

  async move(state: GameState, { arrivedAt, signal }: WebRequest): Promise<object> {
    const spent = (): number => this.#host.clock.now() - arrivedAt;
    const shout = this.warnOfRules(state);
    const ms = this.#thinking < MOST_THINKING ? this.#allowance.msFor(state) - spent() : 0;
    const move = await this.#think(state, ms, signal);
    this.#allowance.spend(state, spent());
    return { move, shout };
  }

  /** Says once that a rule set is unknown, and returns the words. */
  warnOfRules({ game }: GameState): string | undefined {
    const { name } = game.ruleset;
    if (KNOWN_RULESETS.includes(name)) return undefined;
    const nearest = name.startsWith("wrapped") ? "wrapped" : "standard";
    const warning = `The rule set ${JSON.stringify(name.slice(0, 40))} is not known, so it is played as "${nearest}".`;
    if (!this.#warnings.has(warning) && this.#warnings.size < MOST_WARNINGS) {
      this.#warnings.add(warning);
      this.#host.warn(warning);
    }
    return warning;
  }

  async #think(state: GameState, ms: number, hangUp: AbortSignal): Promise<Direction> {
    const random = seededRandom(`${state.game.id}/${state.you.id}/${state.turn}`);
    const thinking = this.#bot(viewOf(state), random);
    this.#thinking++;
    return this.#thinker.thinkFor(ms, thinking, hangUp).finally(() => this.#thinking--);
  }
}
