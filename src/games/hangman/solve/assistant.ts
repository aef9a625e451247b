// The solver on a screen: type a puzzle, and the advice follows.

import type { Cancel } from "../../../engine/clock.ts";
import { UsageProblem } from "../../../engine/problem.ts";
import type { Services } from "../../../kit/services.ts";
import type { Settings } from "../../../kit/settings.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import type { Rect, Size } from "../../../ui/geometry.ts";
import { escapeHint, HELP_HINT } from "../../../ui/hints.ts";
import type { Key } from "../../../ui/keys.ts";
import { shapeOf, splitColumns, splitRows } from "../../../ui/layout.ts";
import type { Hint, Scene, Screen, TouchControls } from "../../../ui/screen.ts";
import { count, truncate, wrapWithin } from "../../../ui/text.ts";
import type { Style } from "../../../ui/theme.ts";
import { button, TYPING_TOUCH } from "../../../ui/touch.ts";
import { gauge } from "../../../ui/widgets/gauge.ts";
import { helpPage } from "../../../ui/widgets/help.ts";
import { LineEditor } from "../../../ui/widgets/line-editor.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import { chosenList } from "../list/chosen-list.ts";
import { BLANK } from "../rules/letters.ts";
import { MAX_WORD_LENGTH } from "../rules/limits.ts";
import type { Hangman } from "../rules/types.ts";
import { capital } from "../screen/word.ts";
import { CHANCES } from "../settings.ts";
import type { NamedList } from "../words/lexicon.ts";
import { type Advice, Adviser, percent } from "./advice.ts";

const TITLE = "Solver's assistant";
const INSTRUCTIONS = "Type the word with _ for each unknown letter, as in h_ll_.";
/** A search can take a moment, so it waits for a pause in the typing. */
const THINK_AFTER_MS = 250;
const MOST_WIDTH = 140;
const MOST_WORDS_SHOWN = 1000;

const HELP = [
  {
    heading: "Asking the solver",
    entries: [
      `${INSTRUCTIONS} The other box is for the letters that were wrong.`,
      "",
      "The best letter is not always the likeliest. The solver looks ahead, and picks the letter " +
        "that loses the fewest of the words with the chances that you have left.",
    ],
  },
];

export async function assist(settings: Settings, services: Services<Hangman>): Promise<void> {
  const { terminal } = services;
  if (terminal.kind !== "screen") throw new Error("The assistant needs a screen.");
  const list = await chosenList(settings, services);
  await terminal.stage.show<void>(
    (scene, close) => new Assistant(list, settings.get(CHANCES), scene, close),
  );
}

class Assistant implements Screen {
  readonly #listName: string;
  readonly #adviser: Adviser;
  readonly #chances: number;
  readonly #scene: Scene;
  readonly #close: () => void;
  readonly #pattern = new LineEditor(MAX_WORD_LENGTH);
  readonly #wrong = new LineEditor(MAX_WORD_LENGTH);
  #focus = this.#pattern;
  #advice: Advice | undefined;
  #message = INSTRUCTIONS;
  #cancelThinking: Cancel | undefined;

  constructor(list: NamedList, chances: number, scene: Scene, close: () => void) {
    this.#listName = list.name;
    this.#adviser = new Adviser(list.words);
    this.#chances = chances;
    this.#scene = scene;
    this.#close = close;
  }

  hints(): Hint[] {
    return [{ keys: "Tab", does: "other box", press: "tab" }, HELP_HINT, escapeHint("back")];
  }

  touch(): TouchControls {
    const top = [button("Blank _", BLANK), button("Other box", "tab")];
    return { rows: [top, ...TYPING_TOUCH.rows.slice(1)] };
  }

  key(key: Key): void {
    if (key.name === "escape") this.#close();
    else if (key.name === "?") void this.#scene.show(helpPage(TITLE, "rose", HELP));
    else if (["tab", "shift+tab", "enter"].includes(key.name)) {
      this.#focus = this.#focus === this.#pattern ? this.#wrong : this.#pattern;
    } else if (this.#focus.key(key)) this.#thinkSoon();
  }

  paste(text: string): void {
    this.#focus.paste(text);
    this.#thinkSoon();
  }

  size({ width, height }: Size): Size {
    return { width: Math.min(width, MOST_WIDTH), height };
  }

  draw(canvas: Canvas): void {
    const layout = layOut(canvas.bounds);
    const detail = truncate(this.#listName, canvas.width - TITLE.length - 6);
    titleBar(canvas, { title: TITLE, color: "rose", detail });
    this.#drawBox(canvas.region(layout.pattern), "Word so far", this.#pattern);
    this.#drawBox(canvas.region(layout.wrong), "Wrong letters", this.#wrong);
    const words = this.#advice?.words ?? [];
    const title = this.#advice ? count(words.length, "word fits", "words fit") : "Words that fit";
    drawWords(panel(canvas, layout.words, { title }), words);
    const odds = panel(canvas, layout.odds, { title: "Odds" });
    if (this.#advice) drawOdds(odds, this.#advice);
    const style: Style = this.#advice?.best ? { color: "good", bold: true } : { color: "muted" };
    const message = wrapWithin(this.#message, layout.message);
    canvas.region(layout.message).middle(message.map((line) => [[line, style]]));
  }

  #thinkSoon(): void {
    this.#cancelThinking?.();
    this.#cancelThinking = this.#scene.after(THINK_AFTER_MS, () => this.#think());
  }

  #drawBox(canvas: Canvas, title: string, editor: LineEditor): void {
    const hasFocus = editor === this.#focus;
    const box = panel(canvas, canvas.bounds, { title, color: hasFocus ? "rose" : undefined });
    const line = box.region({ x: 1, y: 0, width: box.width - 2, height: 1 });
    if (hasFocus) editor.draw(line);
    else line.text(0, 0, truncate(editor.text, line.width));
    canvas.hotspot(canvas.bounds, () => {
      this.#focus = editor;
    });
  }

  #think(): void {
    this.#advice = undefined;
    this.#message = INSTRUCTIONS;
    if (this.#pattern.text.trim() === "") return;
    try {
      const puzzle = {
        pattern: this.#pattern.text,
        wrong: this.#wrong.text,
        chances: this.#chances,
      };
      this.#advice = this.#adviser.advise(puzzle);
      this.#message = verdict(this.#advice);
    } catch (error) {
      if (!(error instanceof UsageProblem)) throw error;
      this.#message = error.message;
    }
  }
}

function layOut(screen: Rect): Record<"pattern" | "wrong" | "words" | "odds" | "message", Rect> {
  const shape = shapeOf(screen);
  const [, page] = splitColumns(screen, [1, "fill", 1]);
  const [, body, message] = splitRows(page, [shape === "short" ? 1 : 2, "fill", 2]);
  if (shape === "narrow") {
    const [pattern, wrong, odds, words] = splitRows(body, [3, 3, "fill", "fill"]);
    return { pattern, wrong, words, odds, message };
  }
  const [left, , right] = splitColumns(body, ["fill", 1, Math.floor(body.width * 0.38)]);
  const [pattern, words] = splitRows(left, [3, "fill"]);
  const [wrong, odds] = splitRows(right, [3, "fill"]);
  return { pattern, wrong, words, odds, message };
}

function verdict({ best, words, chancesLeft }: Advice): string {
  if (best) return `With ${count(chancesLeft, "chance")} left, guess ${capital(best)}.`;
  return words.length > 0 ? "No letter is missing." : "No word in the list fits that.";
}

function drawWords(canvas: Canvas, words: readonly string[]): void {
  const room = { width: canvas.width - 2, height: canvas.height };
  const lines = wrapWithin(words.slice(0, MOST_WORDS_SHOWN).join(", "), room);
  for (const [y, line] of lines.entries()) canvas.text(1, y, line);
}

function drawOdds(canvas: Canvas, { odds, best }: Advice): void {
  for (const [y, { letter, chance }] of odds.slice(0, canvas.height).entries()) {
    const isBest = letter === best;
    const style = isBest ? ({ color: "good", bold: true } as const) : {};
    canvas.text(1, y, `${isBest ? "▸" : " "} ${capital(letter)}`, style);
    canvas.text(6, y, gauge(chance, canvas.width - 12, isBest ? "good" : "rose"));
    canvas.right(canvas.width - 1, y, percent(chance), style);
  }
}
