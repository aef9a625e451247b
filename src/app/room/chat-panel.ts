import { chatText, type Remark } from "../../net/chat.ts";
import { MAX_CHAT_LENGTH } from "../../net/limits.ts";
import type { Canvas, Line } from "../../ui/canvas.ts";
import { clamp } from "../../ui/geometry.ts";
import { enterHint, escapeHint } from "../../ui/hints.ts";
import type { Key } from "../../ui/keys.ts";
import { splitRows } from "../../ui/layout.ts";
import type { Hint } from "../../ui/screen.ts";
import { wrapLine } from "../../ui/styled-text.ts";
import { LineEditor } from "../../ui/widgets/line-editor.ts";
import { panel } from "../../ui/widgets/panel.ts";

export const TYPING_HINTS: readonly Hint[] = [enterHint("send"), escapeHint("close")];

interface Talk {
  readonly title: string;
  readonly remarks: readonly Remark[];
  readonly me: string;
  /** Shown where the line is typed, while it is not. */
  readonly invitation: string;
  open(): void;
}

/** What has been said, the latest at the bottom, over a line to type on. */
export class ChatPanel {
  isTyping = false;
  readonly #editor = new LineEditor(MAX_CHAT_LENGTH);
  readonly #say: (text: string) => Promise<boolean>;
  #rowsBack = 0;
  #page = 1;

  /** `say` gives whether the room took the line. */
  constructor(say: (text: string) => Promise<boolean>) {
    this.#say = say;
  }

  async key(key: Key): Promise<void> {
    if (key.name === "escape") this.isTyping = false;
    else if (key.name === "enter") await this.#send();
    else if (key.name === "pageup") this.#rowsBack += this.#page;
    else if (key.name === "pagedown") this.#rowsBack -= this.#page;
    else this.#editor.key(key);
  }

  paste(text: string): void {
    if (this.isTyping) this.#editor.paste(text);
  }

  draw(canvas: Canvas, { title, remarks, me, invitation, open }: Talk): void {
    const color = this.isTyping ? "rose" : undefined;
    const inside = panel(canvas, canvas.bounds, { title, color });
    const [above, below] = splitRows({ ...inside.bounds, x: 1, width: inside.width - 2 }, [
      "fill",
      1,
    ]);
    this.#drawLog(inside.region(above), chatLines(remarks, above.width, me));
    const line = inside.region(below);
    line.text(0, 0, "›", { color: color ?? "faint", bold: true });
    if (this.isTyping)
      this.#editor.draw(line.region({ ...line.bounds, x: 2, width: line.width - 2 }));
    else line.text(2, 0, invitation, { color: "muted" });
    canvas.hotspot(canvas.bounds, open, "chat");
  }

  async #send(): Promise<void> {
    const text = chatText(this.#editor.submit());
    this.isTyping = false;
    this.#rowsBack = 0;
    // A line that was refused is still there to try again.
    if (text !== "" && !(await this.#say(text)) && this.#editor.text === "")
      this.#editor.text = text;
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
  return remarks.flatMap(({ speaker, text }) => {
    const line: Line = speaker
      ? [[`${speaker}: `, { color: speaker === me ? "accent" : "rose", bold: true }], text]
      : [[text, { color: "muted" }]];
    return wrapLine(line, width - 1).map((row, index) => (index === 0 ? row : [" ", ...row]));
  });
}
