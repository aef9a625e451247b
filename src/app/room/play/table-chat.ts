// The talk at a table, where the game has the whole screen: a box that opens over it.

import type { RoomClient } from "../../../net/room/client/room-client.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Hint } from "../../../ui/screen.ts";
import { CHAT_KEY, ChatPanel, chatLines } from "../chat/panel.ts";
import { Bookmark } from "../chat/remarks.ts";

const MOST_ROWS = 6;
const MOST_WIDTH = 100;
/** The border, and the line to type on. */
const FRAME_ROWS = 3;
const FRAME_COLUMNS = 4;

/** It outlasts a game, so that a rematch loses no line that is being typed. */
export class TableChat {
  readonly panel: ChatPanel;
  readonly #client: RoomClient;
  readonly #bookmark: Bookmark;

  constructor(client: RoomClient) {
    this.panel = new ChatPanel(client);
    this.#client = client;
    this.#bookmark = new Bookmark(client.state.chat);
  }

  get isOpen(): boolean {
    return this.panel.isTyping;
  }

  /** None where the operator has turned chat off. */
  hints(): Hint[] {
    const { hasChat, name } = this.#client.state;
    const { length } = this.#bookmark.unread.filter(({ speaker = name }) => speaker !== name);
    const does = length > 0 ? `chat (${length})` : "chat";
    return hasChat ? [{ keys: CHAT_KEY, does, press: CHAT_KEY }] : [];
  }

  /** At the foot of the canvas, and no taller than the talk so far. */
  draw(canvas: Canvas, isTouch: boolean): void {
    if (!this.isOpen) return;
    this.#bookmark.takeUnread();
    const { chat, name } = this.#client.state;
    const width = Math.min(MOST_WIDTH, canvas.width);
    const { length } = chatLines(chat.remarks.slice(-MOST_ROWS), width - FRAME_COLUMNS, name);
    const height = FRAME_ROWS + Math.min(length, MOST_ROWS);
    const x = Math.floor((canvas.width - width) / 2);
    const box = canvas.region({ x, y: canvas.height - height, width, height });
    this.panel.draw(box, "To the table", isTouch);
  }
}
