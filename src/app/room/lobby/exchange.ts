// What the lobby and a waiting table share: requests, the reason for a refusal, and chat.

import type { RoomClient } from "../../../net/room/client/room-client.ts";
import type { RequestToSend } from "../../../net/room/requests.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Rect } from "../../../ui/geometry.ts";
import type { Key } from "../../../ui/keys.ts";
import { splitRows } from "../../../ui/layout.ts";
import type { Scene, TouchButton } from "../../../ui/screen.ts";
import { textWidth, wrapWithin } from "../../../ui/text.ts";
import { button } from "../../../ui/touch.ts";
import { CHAT_KEY, ChatPanel } from "../chat/panel.ts";

const MOST_REMARK_ROWS = 3;

export class Exchange {
  readonly #scene: Scene;
  readonly #client: RoomClient;
  readonly #chat: ChatPanel;
  #remark: string | undefined;

  constructor(scene: Scene, client: RoomClient) {
    this.#scene = scene;
    this.#client = client;
    this.#chat = new ChatPanel(client);
  }

  get isTyping(): boolean {
    return this.#chat.isTyping;
  }

  /** None while chat is off. */
  get chatButtons(): TouchButton[] {
    return this.#client.state.hasChat ? [button("Chat", CHAT_KEY)] : [];
  }

  send(request: RequestToSend): void {
    this.#remarkOn(this.#client.ask(request).then((refusal) => refusal?.message));
  }

  /** Says why a key did nothing. */
  remark(text: string): void {
    this.#remark = text;
  }

  /** Says whether the key was for the chat. */
  key(key: Key): boolean {
    this.#remark = undefined;
    if (this.isTyping) this.#remarkOn(this.#chat.key(key));
    else if (key.name === CHAT_KEY) this.#remark = this.#chat.open();
    else return false;
    return true;
  }

  paste(text: string): void {
    this.#chat.paste(text);
  }

  drawChat(canvas: Canvas, title: string): void {
    this.#chat.draw(canvas, title, this.#scene.isTouch);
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

  #remarkOn(refusal: Promise<string | undefined>): void {
    this.#scene.run(refusal.then((reason) => reason && this.remark(reason)));
  }
}
