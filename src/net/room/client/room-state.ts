// All that a client has been told of a room.

import type { Clock } from "../../../engine/clock.ts";
import type { Player } from "../../../engine/record.ts";
import { Chat } from "../../chat.ts";
import type { Invitation, News, NewsOf, TableInfo } from "../news.ts";

/** The latest news of a game, with every event so far. Its view and events are yet to be checked. */
export interface GameState extends Omit<NewsOf<"game">, "type" | "from" | "players"> {
  readonly players: readonly Player[];
  /** By the client's clock. Times in the news are counted from it. */
  readonly heardAt: number;
}

export interface RaceState extends Omit<NewsOf<"race">, "type"> {
  /** By the client's clock. Times in the news are counted from it. */
  readonly heardAt: number;
}

export class RoomState {
  name = "";
  isGuest = false;
  /** The games for which a table can be opened. */
  games: readonly string[] = [];
  invitation: Invitation | undefined;
  people: NewsOf<"room">["people"] = [];
  tables: readonly TableInfo[] = [];
  /** By the client's clock. Times in `tables` are counted from it. */
  tablesHeardAt = 0;
  hasChat = true;
  board: Omit<NewsOf<"board">, "type"> = { leaders: [], recent: [] };
  /** Where this client sits or watches. */
  table: TableInfo | undefined;
  /** Undefined for a watcher. */
  seat: number | undefined;
  game: GameState | undefined;
  race: RaceState | undefined;
  /** The last that answered no request, as when an early move turns out to be illegal. */
  refusal: NewsOf<"refused"> | undefined;
  /** By id, those that have been handed out and are not yet kept. */
  readonly records = new Map<string, NewsOf<"record">>();
  readonly #clock: Clock;
  readonly #roomChat: Chat;
  #tableChat: Chat | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#roomChat = this.#newChat();
  }

  /** Each table has its own. */
  get chat(): Chat {
    return this.#tableChat ?? this.#roomChat;
  }

  /** False if the news does not follow from what came before, so that some must have been missed. */
  take(news: News): boolean {
    switch (news.type) {
      case "welcome":
        this.name = news.name;
        this.isGuest = news.isGuest;
        this.games = news.games;
        this.invitation = news.invitation;
        break;
      case "room":
        this.people = news.people;
        this.tables = news.tables;
        this.tablesHeardAt = this.#clock.now();
        this.hasChat = news.hasChat;
        break;
      case "board":
        this.board = news;
        break;
      case "table":
        this.#takeTable(news);
        break;
      case "game":
        return this.#takeGame(news);
      case "race":
        this.race = { ...news, heardAt: this.#clock.now() };
        break;
      case "record":
        this.records.set(news.id, news);
        break;
      case "refused":
        this.refusal = news;
        break;
      case "earlier":
        // After a cut, they have been heard already.
        if (this.#roomChat.remarks.some(({ speaker }) => speaker)) break;
        for (const { speaker, text } of news.remarks) this.#roomChat.add(text, speaker);
        break;
      case "said":
        this.chat.add(news.text, news.speaker);
        break;
    }
    return true;
  }

  #takeTable({ table, seat }: NewsOf<"table">): void {
    const hasMoved = table?.id !== this.table?.id;
    if (hasMoved) this.#tableChat = table ? this.#newChat() : undefined;
    const isRematch = this.table?.phase === "over" && table?.phase !== "over";
    // A client that was cut off may have missed the end of its game.
    const isLeftOut = table?.phase === "waiting" || (seat === null && this.seat !== undefined);
    if (hasMoved || isRematch || isLeftOut) {
      this.game = undefined;
      this.race = undefined;
    }
    this.table = table ?? undefined;
    this.seat = seat ?? undefined;
  }

  #takeGame(news: NewsOf<"game">): boolean {
    const before = this.game?.id === news.id ? this.game : undefined;
    const players = news.players ?? before?.players;
    // A long game has thousands of events, so they are added in place.
    const events = before && news.from > 0 ? before.events : [];
    if (!players || news.from > events.length) return false;
    events.length = news.from;
    for (const event of news.events) events.push(event);
    this.game = { ...news, players, events, heardAt: this.#clock.now() };
    return true;
  }

  #newChat(): Chat {
    return new Chat(this.#clock, () => {});
  }
}
