// Puts a room together.

import type { GameTypes } from "../../../engine/rules.ts";
import type { NewsOf } from "../news.ts";
import { Board } from "./board.ts";
import { Bulletins } from "./bulletins.ts";
import { FairQueue } from "./fair-queue.ts";
import { GamePace } from "./game-pace.ts";
import { Gate } from "./gate.ts";
import { GuardedClock } from "./guarded-clock.ts";
import { Players, type StoredPlayer } from "./players.ts";
import type { RoomHost } from "./ports.ts";
import { Reception } from "./reception.ts";
import { Results } from "./results.ts";
import { RoomChat } from "./room-chat.ts";
import { isGuest, type Present, Roster } from "./roster.ts";
import { Tables } from "./tables/tables.ts";
import { plainText } from "./text.ts";

export interface RoomOptions {
  readonly code: string | undefined;
  readonly hasChat: boolean;
}

export type Person = NewsOf<"room">["people"][number];

export interface Parts {
  /** The names of those that can be played. */
  readonly games: string[];
  readonly clock: GuardedClock;
  readonly queue: FairQueue;
  readonly gate: Gate;
  readonly roster: Roster;
  readonly players: Players;
  readonly reception: Reception;
  readonly board: Board;
  readonly results: Results;
  readonly bulletins: Bulletins;
  readonly chat: RoomChat;
  /** Only their public members, none of which depends on a game's types. */
  readonly tables: Pick<Tables<GameTypes>, keyof Tables<GameTypes>>;
  personOf(present: Present): Person;
  report(fault: unknown): void;
}

export function assemble<T extends GameTypes>(host: RoomHost<T>, options: RoomOptions): Parts {
  function report(fault: unknown): void {
    const detail = fault instanceof Error ? (fault.stack ?? fault.message) : String(fault);
    host.log(`A fault in the room: ${plainText(detail)}`);
  }

  function personOf({ member: { id, name, kind } }: Present): Person {
    return { name, kind, isGuest: isGuest(id), table: tables.tableOf(id) };
  }

  function isAtTable(member: string): boolean {
    return tables.tableOf(member) !== null;
  }

  /** A flood of new tokens pushes out its own, and not those who have played. */
  function worth({ id, isRemoved }: StoredPlayer): number {
    if (roster.present.has(id) || isAtTable(id)) return Number.POSITIVE_INFINITY;
    return isRemoved || board.hasPlayed(id) ? 1 : 0;
  }

  const clock = new GuardedClock(host.clock, report);
  const gate = new Gate(clock, options.code);
  const roster = new Roster(clock, (member): boolean => tables.isAtPlay(member));
  const players = new Players(host, () => bulletins.changed("board"));
  const board = new Board(host, players);
  const results = new Results(host, clock, roster, board);
  const reception = new Reception({ host, gate, players, roster, isAtTable, worth });
  const bulletins: Bulletins = new Bulletins(clock, roster, {
    room: () => ({
      type: "room",
      people: [...roster.present.values()].map(personOf),
      tables: tables.list(),
      hasChat: chat.isOn,
    }),
    board: () => board.news(),
  });
  const pace = new GamePace(clock, roster);
  const tables = Tables.open(host, {
    send: (member, news) => roster.present.get(member)?.connection.send(news),
    changed: () => bulletins.changed("room"),
    claimGame: (member) => pace.claim(member),
    finished(game) {
      bulletins.changed("board");
      return results.finish(game);
    },
  });
  const chat = new RoomChat(clock, roster, tables, options.hasChat);
  const games = [...host.games.keys()];
  roster.watchTheTime();
  return {
    games,
    clock,
    queue: new FairQueue(clock),
    gate,
    roster,
    players,
    reception,
    board,
    results,
    bulletins,
    chat,
    tables,
    personOf,
    report,
  };
}
