// The room's results: everyone's totals, and the latest games.

import * as v from "valibot";
import { countSchema } from "../../messages.ts";
import { type NewsOf, type RoomResult, resultSchema } from "../news.ts";
import { Ledger, MAX_ADDED_LINES, type StoreHost } from "./ledger.ts";
import { MAX_PLAYERS } from "./limits.ts";
import type { Finished } from "./member.ts";
import type { Players } from "./players.ts";
import { isGuest } from "./roster.ts";
import { foldedName, STRUCK_NAME } from "./text.ts";

const LEADERS = 50;
const RECENT = 20;
const POINTS_FOR_A_WIN = 10;

const gameSchema = v.object({
  id: v.string(),
  result: resultSchema,
  /** Whose totals each of its players counts towards. Null for a bot or a removed guest. */
  owners: v.array(v.nullable(v.string())),
});

const totalSchema = v.object({
  owner: v.string(),
  name: v.string(),
  played: countSchema,
  won: countSchema,
  drawn: countSchema,
  points: v.number(),
});

/** Stands for all the games before it. */
const summarySchema = v.object({
  totals: v.array(totalSchema),
  recent: v.array(gameSchema),
  counted: v.array(v.string()),
});

const entrySchema = v.union([gameSchema, summarySchema]);

type Game = v.InferOutput<typeof gameSchema>;
type Total = v.InferOutput<typeof totalSchema>;

export class Board {
  readonly #players: Players;
  readonly #ledger: Ledger<v.InferOutput<typeof entrySchema>>;
  /** Whoever played longest ago comes first. */
  #totals = new Map<string, Total>();
  /** Newest first. */
  #recent: Game[] = [];
  /** The latest games, which a restart may finish a second time. */
  #counted: string[] = [];

  constructor(host: StoreHost, players: Players) {
    this.#players = players;
    this.#ledger = new Ledger(host, "results.jsonl", {
      schema: entrySchema,
      apply: (entry) => ("totals" in entry ? this.#restore(entry) : this.#count(entry)),
      summary: () => [
        { totals: [...this.#totals.values()], recent: this.#recent, counted: this.#counted },
      ],
    });
    this.#ledger.load();
  }

  hasCounted(game: string): boolean {
    return this.#counted.includes(game);
  }

  hasPlayed(player: string): boolean {
    return this.#totals.has(player);
  }

  /** Counts a game, if it has not been counted, and says whether it is stored. */
  add({ id, result, members }: Finished): boolean {
    if (this.hasCounted(id)) return this.#ledger.catchUp();
    const owners = result.players.map(({ name }, seat) => {
      const member = members[seat];
      if (member === undefined) return null;
      if (!isGuest(member)) return member;
      return name === STRUCK_NAME ? null : guestOwner(name);
    });
    return this.#ledger.add({ id, result, owners });
  }

  /** Forgets any guest of this name, with their games, and gives the name as they spelled it. */
  strikeGuest(name: string): string | undefined {
    const owner = guestOwner(name);
    const total = this.#totals.get(owner);
    if (!total) return undefined;
    this.#totals.delete(owner);
    this.#ledger.add({
      totals: [...this.#totals.values()],
      recent: this.#recent.filter(({ owners }) => !owners.includes(owner)),
      counted: this.#counted,
    });
    return total.name;
  }

  news(): NewsOf<"board"> {
    const leaders: NewsOf<"board">["leaders"] = [];
    for (const { owner, ...total } of [...this.#totals.values()].sort(bestFirst)) {
      // A name that has passed to a player stands for that player alone.
      const player = this.#players.get(owner);
      if (player ? player.isRemoved : this.#players.named(total.name)) continue;
      if (leaders.push({ ...total, name: player?.name ?? total.name }) === LEADERS) break;
    }
    return { type: "board", leaders, recent: this.#recent.map((game) => this.#asShown(game)) };
  }

  close(): void {
    this.#ledger.catchUp();
  }

  #asShown({ result, owners }: Game): RoomResult {
    const players = result.players.map((player, seat) => {
      const now = this.#players.get(owners[seat] ?? "");
      return { ...player, name: now?.isRemoved ? STRUCK_NAME : (now?.name ?? player.name) };
    });
    return { ...result, players };
  }

  #restore({ totals, recent, counted }: v.InferOutput<typeof summarySchema>): void {
    this.#totals = new Map(totals.map((total) => [total.owner, total]));
    this.#recent = recent;
    this.#counted = counted;
  }

  #count(game: Game): void {
    this.#counted = [...this.#counted.slice(1 - MAX_ADDED_LINES), game.id];
    this.#recent = [game, ...this.#recent.slice(0, RECENT - 1)];
    const places = game.result.players.map(({ place }) => place);
    for (const [seat, { name, place }] of game.result.players.entries()) {
      const owner = game.owners[seat];
      if (!owner) continue;
      const before = this.#totals.get(owner) ?? { played: 0, won: 0, drawn: 0, points: 0 };
      const gain = gainFor(place, places.toSpliced(seat, 1));
      this.#totals.delete(owner);
      this.#totals.set(owner, {
        owner,
        name,
        played: before.played + 1,
        won: before.won + gain.won,
        drawn: before.drawn + gain.drawn,
        points: before.points + gain.points,
      });
    }
    while (this.#totals.size > MAX_PLAYERS) this.#forgetOne();
  }

  /** Of those with the fewest points, the one who played longest ago. */
  #forgetOne(): void {
    const least = [...this.#totals.values()].reduce((a, b) => (b.points < a.points ? b : a));
    this.#totals.delete(least.owner);
  }
}

/** Nothing but the name says that a guest is the same as before. */
function guestOwner(name: string): string {
  return `guest:${foldedName(name)}`;
}

/** Points go by the share of rivals beaten, so that a race of thirty weighs as much as a duel. */
function gainFor(
  place: number,
  rivals: readonly number[],
): Pick<Total, "won" | "drawn" | "points"> {
  if (rivals.length === 0) return { won: 0, drawn: 0, points: 0 };
  const beaten = rivals.filter((rival) => rival > place).length;
  const level = rivals.filter((rival) => rival === place).length;
  return {
    won: Number(place === 1 && level === 0),
    drawn: Number(place === 1 && level > 0),
    points: Math.round((POINTS_FOR_A_WIN * (beaten + level / 2)) / rivals.length),
  };
}

function bestFirst(a: Total, b: Total): number {
  return b.points - a.points || b.won - a.won || a.played - b.played;
}
