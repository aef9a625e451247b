// The talk at a table, where the game has the whole screen: a box that opens over it.

import type { Remark } from "../../../net/chat.ts";
import type { RoomClient } from "../../../net/room/client/room-client.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import { clamp } from "../../../ui/geometry.ts";
import type { Key } from "../../../ui/keys.ts";
import type { Hint } from "../../../ui/screen.ts";
import { ChatPanel, chatLines } from "../chat-panel.ts";

export const CHAT_KEY = "/";
const MOST_ROWS = 6;
const MOST_WIDTH = 100;
/** The border, and the line to type on. */
const FRAME_ROWS = 3;
const FRAME_COLUMNS = 4;

/** It outlasts a game, so that a rematch loses no line that is being typed. */
export class TableChat {
  readonly #client: RoomClient;
  readonly #panel = new ChatPanel((text) => this.#say(text));
  #lastRead: number;
  #lastTold: number;
  #refusal: string | undefined;

  constructor(client: RoomClient) {
    this.#client = client;
    this.#lastRead = this.#latest;
    this.#lastTold = this.#latest;
  }

  get isOpen(): boolean {
    return this.#panel.isTyping;
  }

  /** None where the operator has turned chat off. */
  hints(): Hint[] {
    const { hasChat, name } = this.#client.state;
    const { length } = this.#since(this.#lastRead).filter(({ speaker = name }) => speaker !== name);
    const does = length > 0 ? `chat (${length})` : "chat";
    return hasChat ? [{ keys: CHAT_KEY, does, press: CHAT_KEY }] : [];
  }

  /** What has been said since this was last asked. */
  takeNews(): Remark[] {
    const news = this.#since(this.#lastTold);
    this.#lastTold = this.#latest;
    return news;
  }

  open(): void {
    this.#panel.isTyping = true;
  }

  /** Gives the room's reason, if the key sent a line that it would not take. */
  async key(key: Key): Promise<string | undefined> {
    await this.#panel.key(key);
    const refusal = this.#refusal;
    this.#refusal = undefined;
    return refusal;
  }

  paste(text: string): void {
    this.#panel.paste(text);
  }

  /** At the foot of the canvas, and no taller than the talk so far. */
  draw(canvas: Canvas): void {
    if (!this.isOpen) return;
    this.#lastRead = this.#latest;
    const { chat, name: me } = this.#client.state;
    const { remarks } = chat;
    const width = Math.min(MOST_WIDTH, canvas.width);
    const { length } = chatLines(remarks.slice(-MOST_ROWS), width - FRAME_COLUMNS, me);
    const height = FRAME_ROWS + clamp(length, 0, MOST_ROWS);
    const x = Math.floor((canvas.width - width) / 2);
    const box = canvas.region({ x, y: canvas.height - height, width, height });
    this.#panel.draw(box, { title: "To the table", remarks, me, invitation: "", open() {} });
  }

  get #latest(): number {
    return this.#client.state.chat.remarks.at(-1)?.number ?? 0;
  }

  #since(last: number): Remark[] {
    return this.#client.state.chat.remarks.filter(({ number }) => number > last);
  }

  async #say(text: string): Promise<boolean> {
    this.#refusal = (await this.#client.ask({ type: "say", text }))?.message;
    return this.#refusal === undefined;
  }
}
