import type { Canvas } from "../canvas.ts";
import type { Key } from "../keys.ts";
import { glyphs, textWidth } from "../text.ts";

/** One line of typing, with the usual editing keys and a history on the up and down arrows. */
export class LineEditor {
  readonly #maxLength: number;
  readonly #history: string[] = [];
  #before: string[] = [];
  #after: string[] = [];
  /** How far back in the history we are, and the line that was being typed before that. */
  #stepsBack = 0;
  #draft = "";
  #isSelected = false;

  constructor(maxLength: number, text = "") {
    this.#maxLength = maxLength;
    this.text = text;
  }

  get text(): string {
    return this.#before.join("") + this.#after.join("");
  }

  set text(text: string) {
    this.#before = [...text].slice(0, this.#maxLength);
    this.#after = [];
  }

  /** Typing or pasting then replaces the line, and an editing key keeps it. */
  selectAll(): void {
    this.#isSelected = this.text !== "";
  }

  /** Returns the line, adds it to the history and starts an empty one. */
  submit(): string {
    const { text } = this;
    if (text.trim() !== "" && text !== this.#history.at(-1)) this.#history.push(text);
    this.#stepsBack = 0;
    this.text = "";
    return text;
  }

  /** Says whether the key was one for editing. Enter, Esc and Tab are left to the caller. */
  key(key: Key): boolean {
    if (key.text !== undefined) this.#dropSelected();
    this.#isSelected = false;
    if (key.text === undefined) return this.#edit(key.name);
    if (this.#before.length + this.#after.length < this.#maxLength) this.#before.push(key.text);
    return true;
  }

  /** Takes the first line that has any text, less its control characters. A paste never submits. */
  paste(text: string): void {
    this.#dropSelected();
    const [line = ""] = text.trim().split(/[\r\n]/, 1);
    const room = this.#maxLength - this.#before.length - this.#after.length;
    this.#before.push(...[...line.replaceAll("\t", " ").replace(/\p{Cc}/gu, "")].slice(0, room));
  }

  /** Draws on the canvas's first row, scrolled to keep the cursor in sight. */
  draw(canvas: Canvas, mask?: string): void {
    const shown = (chars: string[]): string => (mask ? mask.repeat(chars.length) : chars.join(""));
    const before = shown(this.#before);
    const start = Math.min(0, canvas.width - 2 - textWidth(before));
    const underCursor = shown(this.#after.slice(0, this.#ahead)) || " ";
    const line = canvas.scrolled(
      { width: Number.MAX_SAFE_INTEGER, height: 1 },
      { x: -start, y: 0 },
    );
    line.text(0, 0, [
      [before, { inverse: this.#isSelected }],
      [underCursor, { inverse: true }],
      shown(this.#after.slice(this.#ahead)),
    ]);
  }

  #dropSelected(): void {
    if (this.#isSelected) this.text = "";
    this.#isSelected = false;
  }

  /** How many characters make the glyph after the cursor. An emoji may have several. */
  get #ahead(): number {
    return [...(glyphs(this.#after.join("")).at(0) ?? "")].length;
  }

  get #behind(): number {
    return [...(glyphs(this.#before.join("")).at(-1) ?? "")].length;
  }

  #edit(name: string): boolean {
    switch (name) {
      case "left":
        this.#after.unshift(...this.#before.splice(-this.#behind));
        return true;
      case "right":
        this.#before.push(...this.#after.splice(0, this.#ahead));
        return true;
      case "home":
      case "ctrl+a":
        this.#after.unshift(...this.#before.splice(0));
        return true;
      case "end":
      case "ctrl+e":
        this.#before.push(...this.#after.splice(0));
        return true;
      case "backspace":
        this.#before.splice(-this.#behind);
        return true;
      case "delete":
        this.#after.splice(0, this.#ahead);
        return true;
      case "ctrl+u":
        this.#before = [];
        return true;
      case "ctrl+k":
        this.#after = [];
        return true;
      case "ctrl+w":
        this.#before = [...this.#before.join("").replace(/\S*\s*$/, "")];
        return true;
      case "up":
      case "down":
        this.#recall(this.#stepsBack + (name === "up" ? 1 : -1));
        return true;
      default:
        return false;
    }
  }

  #recall(stepsBack: number): void {
    if (stepsBack < 0 || stepsBack > this.#history.length) return;
    if (this.#stepsBack === 0) this.#draft = this.text;
    this.#stepsBack = stepsBack;
    this.text = this.#history[this.#history.length - stepsBack] ?? this.#draft;
  }
}
