// Where orders are put together, by typing or with the cursor.

import type { Table } from "../../../engine/table.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import { enterHint, escapeHint } from "../../../ui/hints.ts";
import { arrowOf, type Key } from "../../../ui/keys.ts";
import type { Hint } from "../../../ui/screen.ts";
import { LineEditor } from "../../../ui/widgets/line-editor.ts";
import type { CommandDesk, Question, Request } from "../orders/command-desk.ts";
import type { Order } from "../orders/read-order.ts";
import { isSame, type Position } from "../rules/space.ts";
import type { AnyTrek } from "../staff.ts";
import { inTouchWords } from "../wording/touch.ts";
import type { Dial, Fittings } from "./fittings.ts";
import { type Cursor, firstCursor, type GridName, moved, orderAt } from "./picker.ts";

const MAX_LENGTH = 60;
const LEAST_TYPING_ROOM = 8;

/** What may follow an order's first letter, but begins none: `t 6,5`, `t6,5`, `torpedo`, `move`. */
const FOLLOWS_VERB = /^[ \do]$/i;

/** On most keyboards + needs Shift, so = does as well. */
const DIAL_KEYS = new Map<string, keyof Dial>([
  ["-", "less"],
  ["+", "more"],
  ["=", "more"],
]);

export class CommandLine<T extends AnyTrek> {
  readonly #table: Table<T>;
  readonly #desk: CommandDesk<T>;
  readonly #fittings: Fittings<T>;
  readonly #orders = new LineEditor(MAX_LENGTH);
  /** Answers have an editor of their own, to keep them out of the history of orders. */
  #answer = new LineEditor(MAX_LENGTH);
  #cursor: Cursor | undefined;
  /** Whether the text was put there for the captain, so that typing replaces it. */
  #isSuggestion = false;

  constructor(table: Table<T>, desk: CommandDesk<T>, fittings: Fittings<T>) {
    this.#fittings = fittings;
    this.#table = table;
    this.#desk = desk;
  }

  get text(): string {
    return this.#editor.text;
  }

  get isEmpty(): boolean {
    return this.text === "" && !this.#desk.question;
  }

  /** What the text so far would mean. */
  get order(): Order<T["move"]> {
    return this.#desk.read(this.text);
  }

  get wanted(): Question<unknown>["wanted"] | undefined {
    return this.#desk.question?.wanted;
  }

  get dial(): Dial | undefined {
    if (this.#desk.question) return undefined;
    return this.#fittings.dialFor?.(this.text, this.#table.view());
  }

  get cursor(): Cursor | undefined {
    return this.#cursor;
  }

  /** The order that the captain has begun to type, or is being asked about. */
  get begun(): string {
    const { question } = this.#desk;
    if (question) return question.wanted === "confirmation" ? "" : question.line;
    return this.#isSuggestion ? "" : this.text.trim().toLowerCase();
  }

  cursorOn(grid: GridName): Position | undefined {
    return this.#cursor?.on === grid ? this.#cursor.at : undefined;
  }

  suggest(text: string): void {
    this.#editor.text = text;
    this.#isSuggestion = true;
  }

  submit(): Request | undefined {
    this.#cursor = undefined;
    this.#isSuggestion = false;
    const request = this.#desk.submit(this.#editor.submit());
    this.#answer = new LineEditor(MAX_LENGTH);
    return request;
  }

  /** Once an order is dealt with: puts ready any answer that the computer has to its own question. */
  takeOffer(): void {
    const { offer } = this.#desk;
    if (offer) this.suggest(String(offer));
  }

  /** Any key but Enter. */
  key(key: Key): void {
    const cursor = this.#cursor;
    const arrow = arrowOf(key);
    const turned = DIAL_KEYS.get(key.name);
    const dialled = turned && this.dial?.[turned];
    if (key.name === "escape") this.#clear();
    else if (dialled) this.#editor.text = dialled.text;
    else if (key.name === "tab" || key.name === "shift+tab") this.#nextGrid(key.name !== "tab");
    else if (cursor && arrow) this.#point(moved(cursor, arrow));
    else if (cursor?.on === "scan" && (key.name === "t" || key.name === "m")) {
      this.#point({ ...cursor, verb: key.name });
    } else this.#type(inLatin(key));
  }

  paste(text: string): void {
    if (this.#isSuggestion) this.#editor.text = "";
    this.#editor.paste(text);
    this.#isSuggestion = false;
    this.#cursor = undefined;
  }

  /** Says whether the cursor was there already, which makes it a second click. */
  click(on: GridName, at: Position): boolean {
    const picked = this.cursorOn(on);
    if (picked && isSame(picked, at)) return true;
    this.#point({ on, at, verb: this.#verb() });
    return false;
  }

  hints(): Hint[] {
    const tab = (does: string): Hint => ({ keys: "Tab", does, press: "tab" });
    if (this.#desk.question) return [enterHint("answer"), escapeHint("cancel")];
    const { dial } = this;
    const turns = dial
      ? [
          { keys: "-", does: dial.less.label.toLowerCase(), press: "-" },
          { keys: "+", does: dial.more.label.toLowerCase(), press: "+" },
        ]
      : [];
    if (this.#cursor) {
      const isOnScan = this.#cursor.on === "scan";
      const verbs = [
        { keys: "t", does: "torpedo", press: "t" },
        { keys: "m", does: "move", press: "m" },
      ];
      const rest = isOnScan ? [...verbs, tab("chart")] : [tab("type")];
      return [
        { keys: "←↑↓→", does: "aim" },
        enterHint("go"),
        ...turns,
        ...rest,
        escapeHint("clear"),
      ];
    }
    const common = [
      enterHint("give order"),
      ...turns,
      tab("pick a target"),
      { keys: "↑↓", does: "history" },
    ];
    return this.isEmpty ? common : [...common, escapeHint("clear")];
  }

  draw(row: Canvas, isTouch: boolean): void {
    const color = this.wanted === "confirmation" ? "danger" : "accent";
    const full = `${isTouch ? inTouchWords(this.#desk.prompt) : this.#desk.prompt} › `;
    const prompt = full.length + LEAST_TYPING_ROOM > row.width ? full.replace(/, .*\)/, ")") : full;
    const x = row.text(0, 0, prompt, { color, bold: true });
    this.#editor.draw(row.region({ x, y: 0, width: row.width - x, height: 1 }));
  }

  get #editor(): LineEditor {
    return this.#desk.question ? this.#answer : this.#orders;
  }

  #type(key: Key): void {
    if (this.#isSuggestion && key.text !== undefined)
      this.#editor.text = this.#keptBefore(key.text);
    if (!this.#editor.key(key)) return;
    this.#isSuggestion = false;
    this.#cursor = undefined;
  }

  /** On the scan `t` and `m` go to the cursor, yet they may be the start of a typed order. */
  #keptBefore(typed: string): string {
    return FOLLOWS_VERB.test(typed) ? (this.#cursor?.verb ?? "") : "";
  }

  #clear(): void {
    this.#desk.cancel();
    this.#orders.text = "";
    this.#answer.text = "";
    this.#cursor = undefined;
    this.#isSuggestion = false;
  }

  #nextGrid(backwards: boolean): void {
    const [first, second] = backwards ? (["chart", "scan"] as const) : (["scan", "chart"] as const);
    if (this.#cursor?.on === second) {
      this.#clear();
      return;
    }
    const opening = this.begun.startsWith("j") ? "chart" : first;
    const on = this.#cursor ? second : opening;
    this.#point({ ...firstCursor(on, this.#table.view()), verb: this.#verb() });
  }

  /** An order that was begun by typing is finished by the cursor. */
  #verb(): Cursor["verb"] {
    if (this.#cursor) return this.#cursor.verb;
    const letter = this.begun.charAt(0);
    return letter === "t" || letter === "m" ? letter : undefined;
  }

  #point(cursor: Cursor): void {
    this.#clear();
    this.#cursor = cursor;
    this.suggest(orderAt(cursor, this.#table.view()));
  }
}

/** Orders are in Latin letters, so a Cyrillic or Greek key types the one that it is named for. */
function inLatin(key: Key): Key {
  return key.text !== undefined && key.text > "~" ? { ...key, text: key.name } : key;
}
