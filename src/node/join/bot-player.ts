// A bot on this machine, in a seat of a game that a room runs.

import type { Visit } from "../../app/visit.ts";
import type { Arena } from "../../engine/arena/contest.ts";
import type { BotChoice } from "../../engine/bot-choice.ts";
import { checked } from "../../engine/json.ts";
import { type Result, resultFor } from "../../engine/outcome.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { RemoteTable } from "../../net/room/client/remote-table.ts";
import type { RoomClient } from "../../net/room/client/room-client.ts";
import type { RoomState } from "../../net/room/client/room-state.ts";
import type { RoomGame } from "../../net/room/game.ts";
import { type OpenEntrant, openEntrant } from "../arena/open-entrant.ts";
import { type GameOptions, playOneGame } from "./bot-game.ts";
import { hurriedEntrant } from "./hurried-entrant.ts";

type Surroundings = Pick<Visit, "lifetime" | "machine" | "notify">;

export class BotPlayer<T extends GameTypes> {
  readonly #visit: Surroundings;
  readonly #roomGame: RoomGame<T>;
  readonly #entrant: OpenEntrant<T>;

  /** Throws a `Problem` for a bot that cannot be had, before anyone is kept waiting for it. */
  static async open<T extends GameTypes, Options>(
    visit: Surroundings,
    arena: Arena<T, Options>,
    roomGame: RoomGame<T>,
    bot: BotChoice,
    timeoutMs: number,
  ): Promise<BotPlayer<T>> {
    const usualRules = checked(arena.optionsSchema, {}, "The usual rules");
    const briefing = (await roomGame.briefing?.()) ?? (await arena.contest(usualRules)).briefing;
    const entrant: OpenEntrant<T> =
      hurriedEntrant(roomGame, bot, visit.lifetime.clock) ??
      (await openEntrant(arena, bot, { briefing, timeoutMs, stderr: "shown" }));
    await entrant.startEarly?.(roomGame.rulebook.name);
    return new BotPlayer(visit, roomGame, entrant);
  }

  private constructor(visit: Surroundings, roomGame: RoomGame<T>, entrant: OpenEntrant<T>) {
    this.#visit = visit;
    this.#roomGame = roomGame;
    this.#entrant = entrant;
  }

  /** Plays the match, or every leg of the race, that is in play. Undefined if its end was never seen. */
  async playOut(client: RoomClient): Promise<Result | undefined> {
    const { state } = client;
    const tableId = state.table?.id;
    const isThere = (): boolean => state.table?.id === tableId && state.seat !== undefined;
    const isOver = (): boolean =>
      state.table?.phase === "over" && this.#result(state) !== undefined;
    let playedId: string | undefined;
    const hasNewGame = (): boolean => state.game?.seat != null && state.game.id !== playedId;
    for (;;) {
      const hasNews = await client.until(
        () => client.connection === "connected" && (!isThere() || isOver() || hasNewGame()),
      );
      if (!hasNews || !isThere()) return undefined;
      if (isOver()) return this.#result(state);
      const table = new RemoteTable(client, this.#roomGame);
      playedId = table.id;
      const options: GameOptions<T> = {
        client,
        table,
        roomGame: this.#roomGame,
        entrant: this.#entrant,
      };
      await playOneGame(this.#visit, options).finally(() => table.close());
    }
  }

  async close(): Promise<void> {
    await this.#entrant.close?.();
  }

  #result({ game, race, seat, name }: RoomState): Result | undefined {
    if (this.#roomGame.kind === "match") {
      if (!game?.outcome || seat === undefined) return undefined;
      return resultFor(game.outcome, seat, game.players.length);
    }
    if (!race?.isOver) return undefined;
    const first = race.racers.filter(({ place }) => place === 1);
    if (!first.some((racer) => racer.name === name)) return "lost";
    return first.length === 1 ? "won" : "drawn";
  }
}
