// A Battlesnake bot in one of our seats. Each round of a match is a game to it.

import * as v from "valibot";
import { type Entrant, type Seating, textAgent } from "../../../engine/arena/entrant.ts";
import { LATE_REPLIES } from "../../../engine/arena/seat-log.ts";
import type { Caller, CallManner, CallResult } from "../../../engine/arena/web-protocol.ts";
import { parseJson } from "../../../engine/json.ts";
import type { MatchInSight } from "../../../engine/match.ts";
import { orProblem, Problem } from "../../../engine/problem.ts";
import type { Seat } from "../../../engine/rules.ts";
import { DIRECTIONS } from "../../../field/maps/grid.ts";
import type { Snakepit, View } from "../rules/types.ts";
import { PLAIN_LOOKS, type Presence, SILENT, writeState } from "./write-state.ts";

/** A bot on a free host may be asleep. */
const GREETING_MS = 5000;
const MAX_SHOUT_LENGTH = 256;
const MAX_LOOK_LENGTH = 64;
const SHOWN_LENGTH = 60;

const LAPSES = {
  late: LATE_REPLIES,
  unreachable: "failed connections",
  status: "replies with a status other than 200",
  "too long": "replies over 64 KiB",
  "no direction": "replies that name no direction",
};

const look = (usual: string) => v.fallback(v.pipe(v.string(), v.maxLength(MAX_LOOK_LENGTH)), usual);
const greetingSchema = v.object({
  apiversion: v.picklist(["1", 1]),
  color: look(PLAIN_LOOKS.color),
  head: look(PLAIN_LOOKS.head),
  tail: look(PLAIN_LOOKS.tail),
});
const moveSchema = v.object({ move: v.picklist(DIRECTIONS), shout: v.fallback(v.string(), "") });

/** One round. Its snakes begin it with no shout and no latency. */
interface Game {
  readonly gameId: string;
  readonly presences: Map<Seat, Presence>;
}

/** What all the Battlesnake bots in one match are told alike. */
interface Gathering {
  readonly atStart: Map<Seat, Presence>;
  /** By round. */
  readonly games: Map<number, Game>;
}

const gatherings = new WeakMap<MatchInSight<Snakepit>, Gathering>();

export async function callBattlesnake(
  caller: Caller,
  manner: CallManner,
): Promise<Entrant<Snakepit>> {
  const looks = await greet(caller, Math.max(GREETING_MS, manner.timeoutMs));
  let conversation: Conversation | undefined;
  return {
    sit(seating) {
      const begun = new Conversation(caller, manner, seating, looks);
      conversation = begun;
      return textAgent(seating, (view) => begun.move(view));
    },
    moved: () => conversation?.catchUp(),
    leave: async () => conversation?.end(),
  };
}

async function greet(caller: Caller, timeoutMs: number): Promise<Presence["looks"]> {
  const result = await caller.get(timeoutMs);
  const noBot = (why: string): Problem =>
    new Problem(`No bot answers at ${caller.address}: it ${why}. Start it, or check the address.`);
  if ("failure" in result) throw noBot(result.why);
  const greeting = read(greetingSchema, result.text);
  if (!greeting) throw noBot(`sent ${quoted(result.text)} instead of {"apiversion": "1"}`);
  return { color: greeting.color, head: greeting.head, tail: greeting.tail };
}

/** All that is said to one bot in one match. */
class Conversation {
  readonly #caller: Caller;
  readonly #manner: CallManner;
  readonly #seating: Seating<Snakepit>;
  readonly #gathering: Gathering;
  readonly #looks: Presence["looks"];
  /** Each request waits for the one before, so that /move never overtakes /start. */
  #lastCall: Promise<unknown> = Promise.resolve();
  #eventsHeard: number;
  #isInGame = false;

  constructor(
    caller: Caller,
    manner: CallManner,
    seating: Seating<Snakepit>,
    looks: Presence["looks"],
  ) {
    const { match, seat } = seating;
    this.#caller = caller;
    this.#manner = manner;
    this.#seating = seating;
    this.#looks = looks;
    this.#eventsHeard = match.events.length;
    this.#gathering = gatherings.get(match) ?? { atStart: new Map(), games: new Map() };
    gatherings.set(match, this.#gathering);
    this.#gathering.atStart.set(seat, { ...SILENT, looks });
  }

  /** Ends the bot's game if its round is over, and starts one for a round that is under way. */
  catchUp(): void {
    const { match, seat } = this.#seating;
    const ended = match.events.slice(this.#eventsHeard).find(({ type }) => type === "round-ended");
    this.#eventsHeard = match.events.length;
    if (ended?.type === "round-ended") {
      const { position, round, turns } = ended;
      this.#endGame({ ...match.view(seat), ...position, round, turn: turns });
    }
    if (this.#isInGame || match.outcome()) return;
    this.#isInGame = true;
    void this.#post("/start", match.view(seat));
  }

  /** Whatever goes wrong, the snake goes on as it was going. */
  async move(view: View): Promise<string> {
    const { match, seat, log } = this.#seating;
    const movesPlayed = match.moves.length;
    this.catchUp();
    const result = await this.#post("/move", view);
    const reply = "text" in result ? read(moveSchema, result.text) : undefined;
    const shout = reply?.shout.slice(0, MAX_SHOUT_LENGTH) ?? "";
    this.#manner.times?.add(result.ms);
    this.#gameOf(view).presences.set(seat, { looks: this.#looks, latencyMs: result.ms, shout });
    if (shout) log.note(movesPlayed, shout);
    if (reply) return reply.move;

    const move = view.snakes[seat]?.lastMove ?? "up";
    const why = "why" in result ? result.why : `named no direction in ${quoted(result.text)}`;
    log.lapse(LAPSES["failure" in result ? result.failure : "no direction"]);
    log.note(movesPlayed, `(It ${why}, so it went ${move}.)`);
    return move;
  }

  /** A match may also stop in the middle of a round, by a forfeit or because the player leaves. */
  async end(): Promise<void> {
    const { match, seat } = this.#seating;
    this.#endGame(match.view(seat));
    await this.#lastCall;
  }

  #endGame(view: View): void {
    if (this.#isInGame) void this.#post("/end", view);
    this.#isInGame = false;
  }

  #gameOf({ round }: View): Game {
    const { atStart, games } = this.#gathering;
    const game = games.get(round) ?? {
      gameId: this.#manner.uniqueId(),
      presences: new Map(atStart),
    };
    games.set(round, game);
    return game;
  }

  /** The body is written at once, before any rival's reply to this turn can show in it. */
  #post(path: string, view: View): Promise<CallResult> {
    const { timeoutMs, overhear } = this.#manner;
    const { names } = this.#seating;
    const json = JSON.stringify(writeState(view, { ...this.#gameOf(view), timeoutMs, names }));
    const call = this.#lastCall.then(async () => {
      overhear?.(view.you, "sent", `POST ${path} ${json}`);
      const result = await this.#caller.post(path, json, timeoutMs);
      overhear?.(view.you, "received", "text" in result ? result.text : `(It ${result.why}.)`);
      return result;
    });
    this.#lastCall = call;
    return call;
  }
}

function read<Reply>(schema: v.GenericSchema<unknown, Reply>, text: string): Reply | undefined {
  const json = orProblem(() => parseJson(text));
  const result = v.safeParse(schema, json);
  return result.success ? result.output : undefined;
}

function quoted(text: string): string {
  return JSON.stringify(text.trim().slice(0, SHOWN_LENGTH));
}
