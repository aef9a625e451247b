import { chatText, type Remark } from "../../../net/chat.ts";
import { MAX_CHAT_LENGTH } from "../../../net/limits.ts";
import type { RoomClient } from "../../../net/room/client/room-client.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import { clamp } from "../../../ui/geometry.ts";
import { enterHint, escapeHint } from "../../../ui/hints.ts";
import type { Key } from "../../../ui/keys.ts";
import { splitRows } from "../../../ui/layout.ts";
import type { Hint } from "../../../ui/screen.ts";
import { wrapLine } from "../../../ui/styled-text.ts";
import { LineEditor } from "../../../ui/widgets/line-editor.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { remarkLine } from "./remarks.ts";

export const CHAT_KEY = "/";
export const TYPING_HINTS: readonly Hint[] = [enterHint("send"), escapeHint("close")];

/** What has been said where the player is, the latest at the bottom, over a line to type on. */
export class ChatPanel {
  readonly #client: RoomClient;
  readonly #editor = new LineEditor(MAX_CHAT_LENGTH);
  #isTyping = false;
  #rowsBack = 0;
  #page = 1;

  constructor(client: RoomClient) {
    this.#client = client;
  }

  get isTyping(): boolean {
    return this.#isTyping;
  }

  /** Gives the reason, if nothing can be typed. */
  open(): string | undefined {
    this.#isTyping = this.#client.state.hasChat;
    return this.#isTyping ? undefined : "Chat is off in this room.";
  }

  /** Gives the room's reason, if the key sent a line that it would not take. */
  async key(key: Key): Promise<string | undefined> {
    if (key.name === "enter") return this.#send();
    if (key.name === "escape") this.#isTyping = false;
    else if (key.name === "pageup") this.#rowsBack += this.#page;
    else if (key.name === "pagedown") this.#rowsBack -= this.#page;
    else this.#editor.key(key);
    return undefined;
  }

  paste(text: string): void {
    if (this.isTyping) this.#editor.paste(text);
  }

  draw(canvas: Canvas, title: string, isTouch: boolean): void {
    const { chat, name, hasChat } = this.#client.state;
    const invitation = isTouch ? "Tap to chat" : `Press ${CHAT_KEY} to chat`;
    const color = this.isTyping ? "rose" : undefined;
    const inside = panel(canvas, canvas.bounds, { title, color });
    const [above, below] = splitRows({ ...inside.bounds, x: 1, width: inside.width - 2 }, [
      "fill",
      1,
    ]);
    // Each remark takes a row at least, so no others can be in sight. One more allows scrolling.
    const latest = chat.remarks.slice(-(above.height + Math.max(0, this.#rowsBack) + 1));
    this.#drawLog(inside.region(above), chatLines(latest, above.width, name));
    const line = inside.region(below);
    line.text(0, 0, "›", { color: color ?? "faint", bold: true });
    if (this.isTyping)
      this.#editor.draw(line.region({ ...line.bounds, x: 2, width: line.width - 2 }));
    else line.text(2, 0, hasChat ? invitation : "Chat is off", { color: "muted" });
    canvas.hotspot(canvas.bounds, () => this.open(), "chat");
  }

  async #send(): Promise<string | undefined> {
    const text = chatText(this.#editor.submit());
    this.#isTyping = false;
    this.#rowsBack = 0;
    const refusal = text === "" ? undefined : await this.#client.ask({ type: "say", text });
    // A line that was refused is still there to try again.
    if (refusal && this.#editor.text === "") this.#editor.text = text;
    return refusal?.message;
  }

  #drawLog(canvas: Canvas, lines: readonly Line[]): void {
    this.#page = Math.max(1, canvas.height - 1);
    this.#rowsBack = clamp(this.#rowsBack, 0, lines.length - canvas.height);
    const end = lines.length - this.#rowsBack;
    const shown = lines.slice(Math.max(0, end - canvas.height), end);
    for (const [y, line] of shown.entries()) canvas.text(0, canvas.height - shown.length + y, line);
    if (lines.length <= canvas.height) return;
    canvas.onScroll(canvas.bounds, ({ y }) => {
      this.#rowsBack -= y;
    });
  }
}

/** A remark's later rows are indented, so that none of them can pass for another speaker's. */
export function chatLines(remarks: readonly Remark[], width: number, me: string): Line[] {
  return remarks.flatMap((remark) =>
    wrapLine(remarkLine(remark, me), width - 1).map((row, index) =>
      index === 0 ? row : [" ", ...row],
    ),
  );
}
