// Four players who play Snakepit at one table, match after match. The first steers for them all.

import { setTimeout as sleep } from "node:timers/promises";
import { parse } from "valibot";
import { DIRECTIONS, type Direction, type Point, STEPS } from "../../src/field/maps/grid.ts";
import { viewSchema } from "../../src/games/snakepit/rules/schemas.ts";
import type { View } from "../../src/games/snakepit/rules/types.ts";
import { tickMs } from "../../src/games/snakepit/timing.ts";
import type { NewsOf, TableInfo } from "../../src/net/room/news.ts";
import { type Place, type Player, SocketPlayer, SshPlayer } from "./players.ts";

const REMATCH_MS = 1000;

export class Party {
  readonly players: readonly [SocketPlayer, SocketPlayer, SocketPlayer, SshPlayer];
  matches = 0;
  readonly #heardGap: (ms: number) => void;
  #table: TableInfo | null = null;
  #last: { readonly at: number; readonly heardAt: number } | undefined;

  /** `heardGap` is told how much longer than a tick a player waited for each one. */
  constructor(number: number, place: Place, heardGap: (ms: number) => void) {
    const socket = (letter: string): SocketPlayer => new SocketPlayer(`${letter}${number}`, place);
    this.players = [
      socket("ann"),
      socket("ben"),
      socket("cat"),
      new SshPlayer(`dev${number}`, place),
    ];
    this.#heardGap = heardGap;
    this.players[0].hear = (news) => {
      if (news.type === "table") this.#table = news.table;
      if (news.type === "game") this.#play(news);
    };
  }

  get isWhole(): boolean {
    return this.#table?.sitters.filter(({ presence }) => presence !== "left").length === 4;
  }

  async begin(speed: number): Promise<void> {
    const [host, ...others] = this.players;
    await host.enter();
    await host.ask({ type: "open", game: "snakepit", seats: 4, options: { speed } });
    for (const player of others) {
      await player.enter();
      await player.sit(this.#table?.id ?? 0);
    }
    while (this.#table?.phase !== "playing") await sleep(10);
    setInterval(() => this.#askForRematch(), REMATCH_MS);
  }

  #askForRematch(): void {
    if (this.#table?.phase !== "over") return;
    for (const { name, wantsRematch } of this.#table.sitters) {
      if (!wantsRematch) this.#named(name)?.rematch();
    }
  }

  #named(name: string | undefined): Player | undefined {
    return this.players.find((player) => player.name === name);
  }

  #play(news: NewsOf<"game">): void {
    const heardAt = performance.now();
    const view = parse(viewSchema, news.view);
    if (this.#last?.at === news.at - 1) this.#heardGap(heardAt - this.#last.heardAt - tickMs(view));
    const isRunning = news.startsInMs === undefined && !news.outcome;
    this.#last = isRunning ? { at: news.at, heardAt } : undefined;
    if (news.outcome) this.matches++;
    if (news.outcome) return;
    for (const [seat, { out, lastMove }] of view.snakes.entries()) {
      const move = out ? undefined : moveFor(view, seat);
      if (move && move !== lastMove)
        this.#named(this.#table?.sitters[seat]?.name)?.steer(news.id, move);
    }
  }
}

/** The free cell that is nearest to food. */
function moveFor({ snakes, food, map }: View, seat: number): Direction | undefined {
  const head = snakes[seat]?.body[0] ?? { x: 0, y: 0 };
  const bodies = snakes.flatMap(({ body, out }) => (out ? [] : body));
  const cellAfter = (move: Direction): Point => ({
    x: head.x + STEPS[move][0],
    y: head.y + STEPS[move][1],
  });
  const isFree = ({ x, y }: Point): boolean =>
    (map[y]?.[x] ?? "#") !== "#" && !bodies.some((part) => part.x === x && part.y === y);
  const toFood = ({ x, y }: Point): number =>
    Math.min(99, ...food.map((bite) => Math.abs(bite.x - x) + Math.abs(bite.y - y)));
  return DIRECTIONS.filter((move) => isFree(cellAfter(move))).sort(
    (a, b) => toFood(cellAfter(a)) - toFood(cellAfter(b)),
  )[0];
}
