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
import { playOneGame } from "./bot-game.ts";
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
    // It is noted as it comes, since the table may go on to something else while the bot is busy.
    let result = this.#resultIn(state);
    const stopNoting = client.listen(() => {
      result ??= this.#resultIn(state);
    });
    let playedId: string | undefined;
    const isDone = (): boolean =>
      result !== undefined || state.table?.id !== tableId || state.seat === undefined;
    const hasNewGame = (): boolean => state.game !== undefined && state.game.id !== playedId;
    const hasNews = (): boolean => client.connection === "connected" && (isDone() || hasNewGame());
    while ((await client.until(hasNews)) && !isDone()) {
      const [roomGame, entrant] = [this.#roomGame, this.#entrant];
      const table = new RemoteTable(client, roomGame);
      playedId = table.id;
      await playOneGame(this.#visit, { client, table, roomGame, entrant });
      table.close();
    }
    stopNoting();
    return result;
  }

  async close(): Promise<void> {
    await this.#entrant.close?.();
  }

  #resultIn({ table, game, race, seat, name }: RoomState): Result | undefined {
    if (table?.phase !== "over" || seat === undefined) return undefined;
    if (this.#roomGame.kind === "match") {
      return game?.outcome && resultFor(game.outcome, seat, game.players.length);
    }
    if (!race?.isOver) return undefined;
    const first = race.racers.filter(({ place }) => place === 1);
    if (!first.some((racer) => racer.name === name)) return "lost";
    return first.length === 1 ? "won" : "drawn";
  }
}
