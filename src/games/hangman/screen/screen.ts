import type { GameScreen, ResultCard, ScreenSession } from "../../../kit/play.ts";
import { Animation } from "../../../ui/animation.ts";
import type { Canvas, Line } from "../../../ui/canvas.ts";
import { enterHint } from "../../../ui/hints.ts";
import { arrowOf, type Key } from "../../../ui/keys.ts";
import { type Hint, STANDARD_SIZE, type TouchControls } from "../../../ui/screen.ts";
import { count, grouped, truncate, wrap } from "../../../ui/text.ts";
import type { Style } from "../../../ui/theme.ts";
import { button } from "../../../ui/touch.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import { baseOf } from "../rules/letters.ts";
import { HINT } from "../rules/rules.ts";
import type { Event, Hangman, Move, View } from "../rules/types.ts";
import { type Meaning, meaningOf } from "../words/meanings.ts";
import { drawCelebration, drawGallows } from "./gallows.ts";
import { Keyboard } from "./keyboard.ts";
import { layOut } from "./layout.ts";
import { capital, drawWord } from "./word.ts";

const HOW_TO_GUESS = "Type a letter to guess it.";
const ENDING_MS = 900;
const MOST_SPACED_MARKS = 12;

export class HangmanScreen implements GameScreen {
  readonly #session: ScreenSession<Hangman>;
  readonly #keyboard: Keyboard;
  readonly closed: () => void;
  /** Why the last key did nothing. */
  #complaint: string | undefined;
  #ending: Animation | undefined;
  #meaning: Meaning | undefined;

  constructor(session: ScreenSession<Hangman>) {
    const { table, scene } = session;
    this.#session = session;
    this.#keyboard = new Keyboard(table.view().alphabet);
    this.#lookUpWord();
    this.closed = table.listen(() => {
      if (table.outcome()) this.#ending = new Animation(scene, ENDING_MS);
      this.#lookUpWord();
    });
  }

  key(key: Key): void {
    this.#complaint = undefined;
    const arrow = arrowOf(key);
    const letter = key.name === "enter" ? this.#keyboard.selected : baseOf(key.text ?? "");
    if (this.#session.table.outcome()) this.#ending?.skip();
    else if (arrow) this.#keyboard.move(arrow);
    else if (key.name === "tab") this.#play(HINT);
    else if (letter) this.#play(letter);
    else this.#complaint = HOW_TO_GUESS;
  }

  hints(): Hint[] {
    if (this.#session.table.outcome()) return [];
    const { canHint, alphabet } = this.#session.table.view();
    const letters = [...alphabet].map(capital);
    return [
      { keys: `${letters[0]}-${letters.at(-1)}`, does: "guess" },
      this.#keyboard.selected ? enterHint("guess") : { keys: "←↑↓→", does: "pick" },
      ...(canHint ? [{ keys: "Tab", does: "hint (costs a chance)", press: "tab" }] : []),
    ];
  }

  touch(): TouchControls {
    const view = this.#session.table.view();
    const hint = view.canHint ? [[button("Hint (costs a chance)", "tab")]] : [];
    return { rows: view.word === null ? [...this.#keyboard.touchRows(view), ...hint] : [] };
  }

  draw(canvas: Canvas): void {
    const { table } = this.#session;
    const view = table.view();
    const streak = this.#streak();
    const layout = layOut(canvas.bounds);
    titleBar(canvas, {
      title: view.evil ? "Evil hangman" : "Hangman",
      color: "rose",
      detail: truncate(view.source, 44),
      status:
        this.#session.origin === "replay"
          ? ""
          : [
              ["Streak ", { color: "muted" }],
              [`${streak}`, { color: streak > 0 ? "warning" : "muted", bold: true }],
            ],
    });

    const picture = panel(canvas, layout.gallows);
    const progress = this.#ending?.progress ?? 1;
    if (this.#isWon()) drawCelebration(picture, progress);
    else drawGallows(picture, 1 - view.chancesLeft / view.chances, progress);

    this.#drawLetters(panel(canvas, layout.letters, { title: "Letters" }), view);
    drawWord(canvas.region(layout.word), view);
    const aside = canvas.region(layout.aside);
    for (const [row, line] of asideOn(view, aside.width - 2).entries()) {
      aside.centre(row, line, { color: "info" });
    }
    canvas.region(layout.message).centre(0, this.#message(), { color: "warning" });
  }

  result(): ResultCard | undefined {
    const { table } = this.#session;
    const outcome = table.outcome();
    if (!outcome || this.#ending?.running) return undefined;
    const { word, chancesLeft, wrong } = table.view();
    const won = this.#isWon();
    const area = layOut({ x: 0, y: 0, ...STANDARD_SIZE }).letters;
    const cardLines = (text: string, style: Style): Line[] =>
      text === "" ? [] : wrap(text, area.width - 6).map((line) => [[line, style]]);
    const verdict = won
      ? `Found with ${count(chancesLeft, "chance")} left`
      : word === null
        ? outcome.reason
        : "Out of chances";
    const misses = wrong === "" ? "" : `Wrong: ${spaced([...wrong].map(capital))}`;
    return {
      result: won ? "won" : "lost",
      area,
      lines: [
        ...cardLines(word ?? "", { bold: true }),
        ...cardLines(this.#meaning ? explain(this.#meaning, word) : "", {}),
        "",
        ...cardLines(verdict, { color: "muted" }),
        ...cardLines(misses, { color: "muted" }),
      ],
    };
  }

  #message(): Line {
    const { table } = this.#session;
    const latest = table.events.at(-1);
    if (this.#complaint) return this.#complaint;
    if (table.outcome()) return "";
    if (latest) return news(latest);
    return this.#session.controls?.isMyTurn() ? [[HOW_TO_GUESS, { color: "muted" }]] : "";
  }

  #play(move: Move): void {
    this.#complaint = this.#session.controls?.play(move)?.reason;
  }

  #isWon(): boolean {
    return this.#session.table.outcome()?.winner === 0;
  }

  #streak(): number {
    const { table, streak } = this.#session;
    if (!table.outcome()) return streak;
    return this.#isWon() ? streak + 1 : 0;
  }

  #lookUpWord(): void {
    const { word } = this.#session.table.view();
    if (word === null) return;
    void meaningOf(word).then((meaning) => {
      this.#meaning = meaning;
      this.#session.scene.redraw();
    });
  }

  #drawLetters(canvas: Canvas, view: View): void {
    const keys = canvas.region({ x: 0, y: 1, width: canvas.width, height: 6 });
    this.#keyboard.draw(keys, view, (letter) => this.#play(letter));
    canvas.text(2, 7, "─".repeat(canvas.width - 4), { color: "faint" });

    const { chances, chancesLeft } = view;
    const gap = chances > MOST_SPACED_MARKS ? "" : " ";
    canvas.text(3, 8, [
      ["Chances  ", { color: "muted" }],
      [`${canvas.ascii ? "*" : "♥"}${gap}`.repeat(chancesLeft), { color: "rose" }],
      [`·${gap}`.repeat(chances - chancesLeft), { color: "faint" }],
      [` ${chancesLeft}`, { color: chancesLeft <= 1 ? "danger" : undefined, bold: true }],
    ]);
    canvas.text(3, 9, [
      ["Wrong    ", { color: "muted" }],
      [spaced([...view.wrong].map(capital)), { color: "danger", bold: true }],
    ]);
  }
}

function spaced(letters: readonly string[]): string {
  return letters.join(letters.length > MOST_SPACED_MARKS ? "" : " ");
}

function asideOn({ hint, evil, word, candidateCount }: View, width: number): string[] {
  if (word !== null) return [];
  if (hint !== null) return wrap(`Hint: ${hint}`, width);
  if (!evil) return [];
  if (candidateCount === 1) return ["The host is cornered: only one word is left."];
  return [`The host is hiding among ${grouped(candidateCount)} words.`];
}

function news(event: Event): Line {
  if (event.kind === "hint") return [["The hint cost a chance.", { color: "muted" }]];
  const letter = capital(event.letter);
  if (event.kind === "miss") return [[`No, there is no ${letter}.`, { color: "danger" }]];
  const times = ["once", "twice"][event.times - 1] ?? `${event.times} times`;
  return [[`Yes, ${letter} is there ${times}.`, { color: "good" }]];
}

function explain({ kind, base, definition }: Meaning, word: string | null): string {
  return `(${base === word ? kind : `from "${base}"`}) ${definition}`;
}
