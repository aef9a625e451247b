// What the lobby and a waiting table share: requests, the reason for a refusal, and chat.

import type { RoomClient } from "../../../net/room/client/room-client.ts";
import type { RequestToSend } from "../../../net/room/requests.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Rect } from "../../../ui/geometry.ts";
import type { Key } from "../../../ui/keys.ts";
import { splitRows } from "../../../ui/layout.ts";
import type { Scene } from "../../../ui/screen.ts";
import { textWidth, wrapWithin } from "../../../ui/text.ts";
import { ChatPanel } from "../chat-panel.ts";

const MOST_REMARK_ROWS = 3;

export class Exchange {
  readonly #scene: Scene;
  readonly #client: RoomClient;
  readonly #chat = new ChatPanel((text) => this.#ask({ type: "say", text }));
  #remark: string | undefined;

  constructor(scene: Scene, client: RoomClient) {
    this.#scene = scene;
    this.#client = client;
  }

  get isTyping(): boolean {
    return this.#chat.isTyping;
  }

  send(request: RequestToSend): void {
    this.#scene.run(this.#ask(request));
  }

  /** Says why a key did nothing. */
  remark(text: string): void {
    this.#remark = text;
  }

  /** Says whether the key was for the chat. */
  key(key: Key): boolean {
    this.#remark = undefined;
    if (this.isTyping) this.#scene.run(this.#chat.key(key));
    else if (key.name === "/") this.#openChat();
    else return false;
    return true;
  }

  paste(text: string): void {
    this.#chat.paste(text);
  }

  drawChat(canvas: Canvas, title: string): void {
    const { chat, name, hasChat } = this.#client.state;
    const invitation = this.#scene.isTouch ? "Tap to chat" : "Press / to chat";
    this.#chat.draw(canvas, {
      title,
      remarks: chat.remarks,
      me: name,
      invitation: hasChat ? invitation : "Chat is off",
      open: () => this.#openChat(),
    });
  }

  /** Draws the last remark at the foot, or else `usual`. Returns the room between it and the title. */
  drawFoot(page: Canvas, usual: string): Rect {
    const size = { width: page.width - 2, height: MOST_REMARK_ROWS };
    const fits = textWidth(usual) <= size.width;
    const lines = this.#remark ? wrapWithin(this.#remark, size) : [fits ? usual : ""];
    const [, body, foot] = splitRows(page.bounds, [1, "fill", lines.length]);
    const style = this.#remark ? ({ color: "warning", bold: true } as const) : {};
    for (const [y, line] of lines.entries()) page.text(1, foot.y + y, line, style);
    return body;
  }

  #openChat(): void {
    if (this.#client.state.hasChat) this.#chat.isTyping = true;
    else this.#remark = "Chat is off in this room.";
  }

  async #ask(request: RequestToSend): Promise<boolean> {
    const refusal = await this.#client.ask(request);
    if (refusal) this.#remark = refusal.message;
    return !refusal;
  }
}
