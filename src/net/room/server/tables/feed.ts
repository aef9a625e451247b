// All that a client learns of a game comes through here: one view, the events, and at last a record.

import type { Match } from "../../../../engine/match.ts";
import { seatPlaces } from "../../../../engine/outcome.ts";
import { type Player, recordOf } from "../../../../engine/record.ts";
import type { GameTypes, Seat } from "../../../../engine/rules.ts";
import type { NewsOf } from "../../news.ts";
import type { Attendee } from "./company.ts";
import type { Ending } from "./contest.ts";

export type Timing = Pick<NewsOf<"game">, "isYourTurn" | "startsInMs" | "dueInMs">;

export class Feed<T extends GameTypes> {
  readonly id: string;
  readonly match: Match<T>;
  readonly #lineup: readonly Attendee[];
  readonly #watcherView: ((match: Match<T>) => T["view"]) | undefined;
  /** How many events everyone who is connected has had. */
  #told = 0;

  /** Without a `watcherView`, the game cannot be watched. */
  constructor(
    id: string,
    match: Match<T>,
    lineup: readonly Attendee[],
    watcherView?: (match: Match<T>) => T["view"],
  ) {
    this.id = id;
    this.match = match;
    this.#lineup = lineup;
    this.#watcherView = watcherView;
  }

  /** For someone who knows nothing of the game. */
  whole(seat: Seat | null, timing: Timing): NewsOf<"game"> {
    return this.#news(seat, timing, 0);
  }

  /** For someone who has had everything up to the last `markTold`. */
  latest(seat: Seat | null, timing: Timing): NewsOf<"game"> {
    return this.#news(seat, timing, this.#told);
  }

  markTold(): void {
    this.#told = this.match.events.length;
  }

  /** The places and each player's own record, once the game is over. */
  ending(isOfRace = false): Ending {
    const outcome = this.match.outcome();
    if (!outcome) throw new Error("A record was asked for before the end.");
    const handouts = this.#lineup.flatMap(({ member }, seat) => {
      if (member === undefined) return [];
      const record = recordOf(this.match, this.#playersFor(seat));
      return [{ member, id: this.id, seat, isOfRace, record }];
    });
    return { places: seatPlaces(outcome, this.#lineup.length), handouts };
  }

  #news(seat: Seat | null, timing: Timing, from: number): NewsOf<"game"> {
    const { match } = this;
    const outcome = match.outcome();
    return {
      type: "game",
      id: this.id,
      game: match.rulebook.name,
      rules: match.rulebook.version,
      seat,
      players: from === 0 ? this.#playersFor(seat) : undefined,
      at: match.moves.length,
      view: this.#viewFor(seat),
      from,
      events: match.events.slice(from),
      ...(outcome ? { isYourTurn: false } : timing),
      outcome: outcome && { ...outcome, places: outcome.places?.slice() },
    };
  }

  /** A game that can be watched ends for all at once. A leg of a race, which cannot, keeps its secrets. */
  #viewFor(seat: Seat | null): T["view"] | undefined {
    const { match } = this;
    if (this.#watcherView && match.outcome()) return match.openView(seat ?? 0);
    return seat === null ? this.#watcherView?.(match) : match.view(seat);
  }

  #playersFor(own: Seat | null): Player[] {
    return this.#lineup.map(({ bot, name }, seat) => {
      if (bot !== undefined) return { kind: "bot", name: bot };
      return { kind: seat === own ? "human" : "peer", name };
    });
  }
}
