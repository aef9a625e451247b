// From a terminal's bytes to keys, pastes and the mouse. A sequence that means nothing here is
// ignored whole, so that its tail is never taken for typing.

import type { Cancel, Clock } from "../engine/clock.ts";
import type { InputEvent } from "./input.ts";
import { keyOf } from "./keys.ts";

const ESC = "\x1b";
const PASTE_START = "[200~";
const PASTE_END = `${ESC}[201~`;
/** Long enough for an arrow's bytes to arrive together, too short to notice after Esc alone. */
const ESCAPE_TIMEOUT_MS = 30;
/** For the rest of a sequence that has clearly begun. */
const UNFINISHED_TIMEOUT_MS = 500;
/** A poor link may stall in a paste, whose tail must not then be played as keys. */
const PASTE_TIMEOUT_MS = 3000;
const MAX_SEQUENCE_LENGTH = 4096;
const MAX_PASTE_LENGTH = 65_536;

/** What may follow Esc: the Linux console's, the old mouse's and rxvt's forms, CSI, SS3, a string. */
const SEQUENCE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: A string ends with BEL or with Esc.
  /^(?:\[\[.|\[M.{3}|\[\d+\$|\[(?![[M])[0-?]*[ -/]*[@-~]|O\d*[@-~]|[\]P^_][^\x07\x1b]*(?:\x07|\x1b\\))/s;
// biome-ignore lint/suspicious/noControlCharactersInRegex: As above.
const UNFINISHED = /^(?:\[\[|\[M.{0,2}|\[[0-?]*[ -/]*|O\d*|[\]P^_][^\x07\x1b]*\x1b?|)$/s;
const BROKEN = /^\[[0-?]*[ -/]*/;

const CONTROL_KEYS = new Map([
  ["\r", "enter"],
  ["\n", "enter"],
  ["\t", "tab"],
  ["\b", "backspace"],
  ["\x7f", "backspace"],
]);

/** By a sequence's last letter, or by its number if it ends in a mark. Modifiers are dropped. */
const SEQUENCE_KEYS = new Map(
  Object.entries({
    up: ["A", "a"],
    down: ["B", "b"],
    right: ["C", "c"],
    left: ["D", "d"],
    home: ["H", "1", "7"],
    end: ["F", "4", "8"],
    delete: ["3"],
    pageup: ["5"],
    pagedown: ["6"],
    "shift+tab": ["Z"],
  }).flatMap(([name, codes]) => codes.map((code) => [code, name] as const)),
);

/** In its application mode the keypad sends Esc, O and one of these. */
const KEYPAD_CODES = "pqrstuvwxyjkmnolXM";
const KEYPAD_CHARS = "0123456789*+-./,=\r";

/** A mouse report's button code has these added to the button's number. */
const MOUSE_BITS = { shift: 4, modifiers: 28, moved: 32, wheel: 64 };
const WHEEL_STEPS = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];

export class InputDecoder {
  readonly #clock: Clock;
  readonly #emit: (event: InputEvent) => void;
  readonly #utf8 = new TextDecoder();
  #unread = "";
  #paste: string | undefined;
  #lastChar = "";
  #cancelTimeout: Cancel | undefined;

  constructor(clock: Clock, emit: (event: InputEvent) => void) {
    this.#clock = clock;
    this.#emit = emit;
  }

  /** Bytes may arrive in pieces of any size. */
  feed(bytes: Uint8Array): void {
    this.#cancelTimeout?.();
    this.#unread += this.#utf8.decode(bytes, { stream: true });
    let canGoOn = true;
    while (canGoOn && this.#unread !== "") {
      canGoOn = this.#paste === undefined ? this.#readOne() : this.#readPaste(this.#paste);
    }
    if (this.#unread === "" && this.#paste === undefined) return;
    const mayBeKeys = this.#paste === undefined && this.#unread.length <= 2;
    const patience = this.#paste === undefined ? UNFINISHED_TIMEOUT_MS : PASTE_TIMEOUT_MS;
    const timeout = mayBeKeys ? ESCAPE_TIMEOUT_MS : patience;
    this.#cancelTimeout = this.#clock.after(timeout, () => this.#stopWaiting(mayBeKeys));
  }

  /** False if it needs more input. */
  #readOne(): boolean {
    const [char = ""] = this.#unread;
    if (char !== ESC) {
      this.#typed(this.#take(char.length));
      return true;
    }
    const rest = this.#unread.slice(1, 1 + MAX_SEQUENCE_LENGTH);
    const sequence = SEQUENCE.exec(rest)?.[0];
    if (!sequence && UNFINISHED.test(rest) && rest.length < MAX_SEQUENCE_LENGTH) return false;
    const dropped =
      sequence ?? (UNFINISHED.test(rest) ? rest : (BROKEN.exec(rest)?.[0] ?? altLetterIn(rest)));
    this.#take(1 + (dropped?.length ?? 0));
    if (dropped === undefined) this.#typed(ESC);
    else if (sequence === PASTE_START) this.#paste = "";
    else if (sequence) this.#readSequence(sequence);
    return true;
  }

  #readSequence(sequence: string): void {
    const [, letter, number] =
      /^[[O](?:(?:1;)?\d?([A-Za-z])|(\d+)(?:;\d+)?[~^$@])$/.exec(sequence) ?? [];
    const name = SEQUENCE_KEYS.get(letter ?? number ?? "");
    if (name) this.#emit({ type: "key", key: keyOf(name) });

    const onKeypad = /^O.$/.test(sequence) ? KEYPAD_CODES.indexOf(sequence.charAt(1)) : -1;
    if (onKeypad >= 0) this.#typed(KEYPAD_CHARS.charAt(onKeypad));
    const mouse = mouseEventOf(sequence);
    if (mouse) this.#emit(mouse);
  }

  #readPaste(sofar: string): boolean {
    const end = this.#unread.indexOf(PASTE_END);
    // Its last few characters may be the start of the end mark.
    const length = end < 0 ? Math.max(0, this.#unread.length - PASTE_END.length) : end;
    this.#paste = (sofar + this.#take(length)).slice(0, MAX_PASTE_LENGTH);
    if (end < 0) return false;
    this.#take(PASTE_END.length);
    this.#endPaste(this.#paste);
    return true;
  }

  #endPaste(text: string): void {
    this.#paste = undefined;
    this.#emit({ type: "paste", text });
  }

  #stopWaiting(wereKeys: boolean): void {
    const rest = this.#take(this.#unread.length);
    if (this.#paste !== undefined) this.#endPaste(this.#paste + rest);
    else if (wereKeys && !altLetterIn(rest.slice(1))) for (const char of rest) this.#typed(char);
  }

  #typed(char: string): void {
    const endsPastedLine = this.#lastChar === "\r" && char === "\n";
    this.#lastChar = char;
    const name = endsPastedLine ? undefined : keyNameOf(char);
    if (name) this.#emit({ type: "key", key: keyOf(name) });
  }

  #take(length: number): string {
    const taken = this.#unread.slice(0, length);
    this.#unread = this.#unread.slice(length);
    return taken;
  }
}

/** Only the left button and the wheel count. Shift turns the wheel sideways. */
function mouseEventOf(sequence: string): InputEvent | undefined {
  const [, code, column, row, end] = /^\[<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence) ?? [];
  if (!end) return undefined;
  const button = Number(code) & ~MOUSE_BITS.modifiers;
  const at = { x: Number(column) - 1, y: Number(row) - 1 };
  const step = WHEEL_STEPS[button - MOUSE_BITS.wheel];
  const isShifted = (Number(code) & MOUSE_BITS.shift) !== 0;
  if (step) return { type: "wheel", ...at, by: isShifted ? { x: step.y, y: step.x } : step };
  if (button === MOUSE_BITS.moved) return { type: "move", pointer: "mouse", ...at };
  return button === 0
    ? { type: end === "M" ? "press" : "release", pointer: "mouse", ...at }
    : undefined;
}

/** Esc and a letter, or Backspace, are how a terminal sends Alt with that key, which is none of ours. */
function altLetterIn(afterEscape: string): string | undefined {
  return /^[\p{L}\x7f]/u.exec(afterEscape)?.[0];
}

function keyNameOf(char: string): string | undefined {
  const code = char.charCodeAt(0);
  if (char === ESC) return "escape";
  if (CONTROL_KEYS.has(char)) return CONTROL_KEYS.get(char);
  if (code >= 1 && code <= 26) return `ctrl+${String.fromCharCode(code + 0x60)}`;
  return code < 0x20 ? undefined : char;
}
