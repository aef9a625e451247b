// The table's chat during a race: a panel where there is room, and else its latest line for a while.

import type { RoomClient } from "../../../net/room/client/room-client.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Key } from "../../../ui/keys.ts";
import type { Scene } from "../../../ui/screen.ts";
import { ChatPanel } from "../chat-panel.ts";
import { CHAT_KEY } from "../play/table-chat.ts";

const SHOWN_MS = 4000;

export class RaceChat {
  readonly #client: RoomClient;
  readonly #scene: Scene;
  readonly #panel: ChatPanel;
  #seen: { readonly number: number | undefined; readonly until: number };

  constructor(client: RoomClient, scene: Scene, notify: (message: string) => void) {
    this.#client = client;
    this.#scene = scene;
    this.#seen = { number: client.state.chat.remarks.at(-1)?.number, until: 0 };
    this.#panel = new ChatPanel(async (text) => {
      const refusal = await client.ask({ type: "say", text });
      if (refusal) notify(refusal.message);
      return !refusal;
    });
  }

  get isOn(): boolean {
    return this.#client.state.hasChat;
  }

  get isTyping(): boolean {
    return this.#panel.isTyping;
  }

  /** What has only just been said. */
  get latest(): string | undefined {
    const remark = this.#client.state.chat.remarks.at(-1);
    if (!remark || this.#scene.now() >= this.#seen.until) return undefined;
    return remark.speaker ? `${remark.speaker}: ${remark.text}` : remark.text;
  }

  /** Call it after any news. */
  catchUp(): void {
    const number = this.#client.state.chat.remarks.at(-1)?.number;
    if (number !== this.#seen.number) this.#seen = { number, until: this.#scene.now() + SHOWN_MS };
  }

  readonly open = (): void => {
    this.#panel.isTyping = this.isOn;
  };

  key(key: Key): void {
    this.#scene.run(this.#panel.key(key));
  }

  paste(text: string): void {
    this.#panel.paste(text);
  }

  draw(canvas: Canvas): void {
    const { chat, name } = this.#client.state;
    const how = this.#scene.isTouch ? "Tap to chat" : `${CHAT_KEY} to chat`;
    this.#panel.draw(canvas, {
      title: "Chat",
      remarks: chat.remarks,
      me: name,
      invitation: this.isOn ? how : "Chat is off",
      open: this.open,
    });
  }
}
