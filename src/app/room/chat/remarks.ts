// A line of chat, or of the room's own news, as it is drawn and as it is told.

import type { Chat, Remark } from "../../../net/chat.ts";
import type { Line } from "../../../ui/canvas.ts";

export function remarkLine({ speaker, text }: Remark, me: string): Line {
  if (!speaker) return [[text, { color: "muted" }]];
  return [[`${speaker}: `, { color: speaker === me ? "accent" : "rose", bold: true }], text];
}

/** The opening words keep a player's name and text from passing for the game's own. */
export function remarkInWords({ speaker, text }: Remark): string {
  return speaker ? `Chat from ${speaker}: ${text}` : text;
}

/** How far a chat has been read. What was said before it was placed counts as read. */
export class Bookmark {
  readonly #chat: Chat;
  #last = 0;

  constructor(chat: Chat) {
    this.#chat = chat;
    this.takeUnread();
  }

  get unread(): Remark[] {
    return this.#chat.remarks.filter(({ number }) => number > this.#last);
  }

  takeUnread(): Remark[] {
    const { unread } = this;
    this.#last = unread.at(-1)?.number ?? this.#last;
    return unread;
  }
}
