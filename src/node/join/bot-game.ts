// One game, or one leg of a race, between a bot here and a table in a room.

import { freshSeed } from "../../app/random-text.ts";
import type { Visit } from "../../app/visit.ts";
import { type Agent, Forfeit, NOT_YET } from "../../engine/agents.ts";
import type { Entrant, Seating } from "../../engine/arena/entrant.ts";
import { SeatLog } from "../../engine/arena/seat-log.ts";
import type { MatchInSight } from "../../engine/match.ts";
import type { GameTypes, Refused } from "../../engine/rules.ts";
import { Unanswered } from "../../net/room/client/line.ts";
import { IllegalMove } from "../../net/room/client/move-queue.ts";
import type { RemoteTable } from "../../net/room/client/remote-table.ts";
import type { RoomClient } from "../../net/room/client/room-client.ts";
import { type RoomGame, tempoOf } from "../../net/room/game.ts";
import { count } from "../../ui/text.ts";

/** After a refusal that was not the bot's fault, so that asking again is no busy loop. */
const PAUSE_MS = 250;

type Surroundings = Pick<Visit, "lifetime" | "machine" | "notify">;

interface GameOptions<T extends GameTypes> {
  readonly client: RoomClient;
  readonly table: RemoteTable<T>;
  readonly roomGame: RoomGame<T>;
  readonly entrant: Entrant<T>;
}

/** Returns when the game is over, or no longer the client's. A bot that fails resigns. */
export async function playOneGame<T extends GameTypes>(
  visit: Surroundings,
  options: GameOptions<T>,
): Promise<void> {
  const { client, table, roomGame, entrant } = options;
  if (table.outcome()) return;
  const seating: Seating<T> = {
    match: sightOf(table, roomGame, freshSeed(visit.machine)),
    seat: table.seat,
    maxMoves: Number.POSITIVE_INFINITY,
    log: new SeatLog(table.seat),
  };
  const agent = entrant.sit(seating);
  entrant.moved?.();
  table.listen(() => entrant.moved?.());
  const turns = new Turns(visit, options, agent);
  try {
    await turns.playAll();
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    visit.notify(`Resigning, since ${error.message}`);
    await turns.resign();
  }
  await client.until(() => !turns.isOn);
  await entrant.leave?.(seating);
  if (turns.late > 0) visit.notify(`${count(turns.late, "move")} came too late for the tick.`);
  for (const [what, times] of seating.log.lapses) visit.notify(`The bot's ${what}: ${times}.`);
}

class Turns<T extends GameTypes> {
  /** How many moves missed their tick. */
  late = 0;
  readonly #visit: Surroundings;
  readonly #options: GameOptions<T>;
  readonly #agent: Agent<T>;
  /** In real time, the tick that was last answered. */
  #answeredAt = -1;
  /** An early move is judged only when its turn comes. */
  #lateRefusal: Refused | undefined;

  constructor(visit: Surroundings, options: GameOptions<T>, agent: Agent<T>) {
    this.#visit = visit;
    this.#options = options;
    this.#agent = agent;
    options.table.onRefused((refusal) => {
      this.#lateRefusal = refusal;
    });
  }

  get isOn(): boolean {
    const { client, table } = this.#options;
    return table.isCurrent && !table.outcome() && client.state.table?.phase === "playing";
  }

  async playAll(): Promise<void> {
    const { client, table, roomGame } = this.#options;
    const isRealTime = tempoOf(roomGame) !== undefined;
    const isWanted = (): boolean =>
      client.connection === "connected" && table.isMyTurn() && table.at !== this.#answeredAt;
    while ((await client.until(() => !this.isOn || isWanted())) && this.isOn) {
      if (this.#lateRefusal) this.#agent.refused(this.#lateRefusal);
      const { at } = table;
      // A signal for each move, since a thinker listens to it for as long as it lives.
      const move = await this.#agent.choose(table.view(), new AbortController().signal);
      if (move === NOT_YET) throw new Error("A bot always has a move.");
      if (!this.isOn) return;
      await (isRealTime ? this.#answerTick(move, at) : this.#takeTurn(move));
    }
  }

  async resign(): Promise<void> {
    const { client } = this.#options;
    const isConnected = (): boolean => client.connection === "connected";
    while ((await client.until(isConnected)) && this.isOn) {
      if (!((await client.ask({ type: "resign" })) instanceof Unanswered)) return;
    }
  }

  /** With `at`, it is this tick's move or none, where a key would steer the next. */
  async #answerTick(move: T["move"], at: number): Promise<void> {
    const { client, table, roomGame } = this.#options;
    const text = roomGame.rulebook.rules.formatMove(move);
    const refusal = await client.ask({ type: "move", game: table.id, move: text, at });
    if (refusal instanceof Unanswered) return;
    this.#answeredAt = at;
    if (refusal?.about === "stale" && this.isOn) this.late++;
  }

  async #takeTurn(move: T["move"]): Promise<void> {
    const refusal = await this.#options.table.send(move);
    if (!refusal || !this.isOn) return;
    if (refusal instanceof IllegalMove) this.#agent.refused(refusal);
    else await new Promise<void>((resolve) => this.#visit.lifetime.clock.after(PAUSE_MS, resolve));
  }
}

/** The game's own seed never leaves the room, so the bot's chances come from another. */
function sightOf<T extends GameTypes>(
  table: RemoteTable<T>,
  { rulebook }: RoomGame<T>,
  seed: string,
): MatchInSight<T> {
  return {
    rulebook,
    seed,
    events: table.events,
    get moves() {
      return { length: table.at };
    },
    view: () => table.view(),
    outcome: () => table.outcome(),
  };
}
