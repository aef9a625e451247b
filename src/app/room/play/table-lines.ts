// Plain mode's lines at a table. They tell what goes on around the game, and take the room's orders.

import type { Cancel } from "../../../engine/clock.ts";
import type { Lines } from "../../../kit/terminal.ts";
import { chatText } from "../../../net/chat.ts";
import type { RoomClient } from "../../../net/room/client/room-client.ts";
import type { TableInfo } from "../../../net/room/news.ts";
import type { RequestToSend } from "../../../net/room/requests.ts";
import { Bookmark, remarkInWords } from "../chat/remarks.ts";
import type { RoomMatch } from "./room-match.ts";
import {
  absenceInWords,
  connectionInWords,
  departureInWords,
  rematchInWords,
} from "./table-status.ts";

type Sources = Pick<RoomMatch, "client"> & Partial<Pick<RoomMatch, "table">>;

export class TableLines implements Lines {
  readonly stop: Cancel;
  readonly #lines: Lines;
  readonly #client: RoomClient;
  readonly #bookmark: Bookmark;
  readonly #requestIn: typeof requestIn;
  /** What has been told of how things stand, so that only a change is told again. */
  #standing: readonly (string | undefined)[] = [];
  #table: TableInfo | undefined;
  #question: AbortController | undefined;
  #isStopped = false;

  constructor(lines: Lines, { client, table }: Sources, readRequest = requestIn) {
    this.#requestIn = readRequest;
    this.#lines = lines;
    this.#client = client;
    this.#table = client.state.table;
    this.#bookmark = new Bookmark(client.state.chat);
    const stopListening = client.listen(() => this.#tellNews());
    const stopHearing = table?.onRefused(({ reason }) => this.#interrupt([reason]));
    this.stop = () => {
      stopListening();
      stopHearing?.();
      this.#interrupt([]);
      this.#isStopped = true;
    };
  }

  get hasTypist(): boolean {
    return this.#lines.hasTypist;
  }

  get ended(): boolean {
    return this.#lines.ended;
  }

  write(text: string): void {
    this.#lines.write(text);
  }

  say(line: string): void {
    this.#lines.say(line);
  }

  remark(line: string): void {
    this.#lines.remark(line);
  }

  askSecret(prompt: string): Promise<string | undefined> {
    return this.#lines.askSecret(prompt);
  }

  cover(): void {
    this.#lines.cover();
  }

  /** It asks again after news, or an order for the room. Once stopped, it never answers. */
  async ask(prompt: string, signal?: AbortSignal): Promise<string | undefined> {
    while (!this.#isStopped) {
      const question = new AbortController();
      const withdraw = (): void => {
        this.#question = undefined;
        question.abort();
      };
      if (signal?.aborted) return undefined;
      this.#question = question;
      signal?.addEventListener("abort", withdraw);
      const line = await this.#lines.ask(prompt, question.signal);
      signal?.removeEventListener("abort", withdraw);
      this.#question = undefined;
      if (line === undefined && question.signal.aborted) continue;
      const request = line === undefined ? undefined : this.#requestIn(line);
      if (!request) return line;
      const refusal = await this.#client.ask(request);
      if (refusal) this.say(refusal.message);
      else if (request.type === "say") this.say("Sent.");
    }
    return new Promise(() => {});
  }

  #tellNews(): void {
    const client = this.#client;
    const [before, me] = [this.#standing, client.state.name];
    const [cut, absence] = [connectionInWords(client), absenceInWords(client)];
    const rematch = rematchInWords(client) ?? departureInWords(client);
    this.#standing = [cut, absence && `${absence}.`, rematch && `${rematch}.`];
    const news = [
      ...(before[0] && client.connection === "connected" ? ["Connected again."] : []),
      ...this.#standing.flatMap((words, at) => (words && words !== before[at] ? [words] : [])),
      ...this.#changesAtTable(),
      ...this.#bookmark
        .takeUnread()
        .filter(({ speaker }) => speaker !== me)
        .map(remarkInWords),
    ];
    if (news.length > 0) this.#interrupt(news);
  }

  /** Who has come back, and who now runs the table. */
  #changesAtTable(): string[] {
    const [before, { table, name: me }] = [this.#table, this.#client.state];
    this.#table = table;
    if (!before || before.id !== table?.id) return [];
    const wasAway = (name: string): boolean =>
      before.sitters.some((sitter) => sitter.name === name && sitter.presence === "away");
    const back = table.sitters.filter(({ name, presence }) => presence === "here" && wasAway(name));
    const host = `${table.host === me ? "You are" : `${table.host} is`} now the host.`;
    return [
      ...back.map(({ name }) => `${name} is back.`),
      ...(table.host === before.host ? [] : [host]),
    ];
  }

  #interrupt(news: readonly string[]): void {
    if (this.#question) this.say("");
    this.#question?.abort();
    this.#question = undefined;
    for (const line of news) this.say(line);
  }
}

function requestIn(line: string): RequestToSend | undefined {
  const [, text] = /^\s*say\s+(\S.*)/i.exec(line) ?? [];
  if (text) return { type: "say", text: chatText(text) };
  return /^\s*resign\s*$/i.test(line) ? { type: "resign" } : undefined;
}
